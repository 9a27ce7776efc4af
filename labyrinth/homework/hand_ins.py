"""From what a teacher downloads to one hand-in for each student, in a folder of its own."""

import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from labyrinth.errors import InputError, MissingFile, about, counted
from labyrinth.homework import adapter, archives, downloads, programs
from labyrinth.homework.assignment import Homework
from labyrinth.homework.downloads import Upload
from labyrinth.homework.tasks import TASKS
from labyrinth.homework.workspace import Workspace, entries, files_under, has_suffix

_LOOKED_AT = 200  # of one student's files
_MOST_MARKED = 5


class Program(NamedTuple):
    origin: str  # the file, as the teacher would look for it
    script: str  # where its Python is now
    notes: Sequence[str] = ()


class HandIn(NamedTuple):
    student: str
    origin: str
    programs: Sequence[Program] = ()  # each is marked, and the best counts
    problem: str = ""  # why there is none
    id: str = ""  # in the download
    late: bool = False
    notes: Sequence[str] = ()

    @classmethod
    def of(cls, script: str) -> "HandIn":
        return cls(Path(script).stem, script, [Program(script, script)])


class Collector:
    """Finds hand-ins, and copies or unpacks into a scratch folder those that need it."""

    def __init__(self, scratch: Path, homework: Homework, teachers: Sequence[str] = ()) -> None:
        """`teachers` are any more files and folders that are no hand-ins."""
        self.notes: list[str] = []
        self.systems: set[str] = set()  # that made the downloads
        self._space, self._task = Workspace(scratch), homework.task
        self._wanted = (
            "push" if homework.task == "stack" else adapter.wanted_names(homework.adapter)
        )
        own = filter(None, [*homework.support, homework.adapter, *teachers])
        self._teachers = {Path(path).resolve() for path in own}
        self._support = {Path(path).name for path in homework.support}

    def collect(self, names: Sequence[str]) -> list[HandIn]:
        found: list[HandIn] = []
        files = [Path(name) for name in names if Path(name).is_file()]
        for name in names:
            self._space.room, path = archives.MAX_UNPACKED, Path(name)
            with about(name):
                if not path.exists():
                    raise MissingFile("no such file. Check the name, or use --new-solver.")
                if path.is_dir() or has_suffix(path, ".zip"):
                    found += self._whole_class(path)
                else:
                    found.append(self._named_file(path, files))
        times = Counter(hand_in.student for hand_in in found)
        return [
            one._replace(student=f"{one.student} ({one.origin})") if times[one.student] > 1 else one
            for one in found
        ]

    def _named_file(self, path: Path, all_named: list[Path]) -> HandIn:
        """It sees its folder, but for other hand-ins that are named along with it."""
        classmates = {each.name for each in all_named if each.parent == path.parent} - {path.name}
        is_plain = not programs.is_python_under_another_name(path)
        if is_plain and not classmates and has_suffix(path, ".py"):
            return HandIn.of(str(path))
        folder = self._space.copy_around(path)
        for name in (classmates | self._support if classmates else set()) - {path.name}:
            (folder / name).unlink(missing_ok=True)
        hand_in = HandIn(_student_name(path), str(path))
        try:
            script = self._space.as_python(folder / path.name)
        except InputError as error:
            return hand_in._replace(problem=str(error))
        if not has_suffix(script, ".py") and "def " not in programs.read(script):
            return hand_in._replace(problem=_no_python([path]))
        return hand_in._replace(programs=[self._program(script)])

    def _whole_class(self, path: Path) -> list[HandIn]:
        system, students = self._class(path if path.is_dir() else self._space.unpack(path))
        if not any(student.programs for student in students) and not system:
            raise InputError("there is no .py file, notebook, folder or zip in it. Check the name.")
        self.systems |= {system} - {""}
        read_as = f"a {system} download" if system else "one student for each file or folder"
        self.notes.append(f"{path}: found {counted(len(students), 'student')}; read as {read_as}.")
        return students

    def _class(self, folder: Path) -> tuple[str, list[HandIn]]:
        """Return the system that made the folder, if any did, and its hand-ins."""
        paths = [path for path in entries(folder) if path.resolve() not in self._teachers]
        system, uploads = downloads.recognise(paths, self._is_solver)
        if len(paths) == 1 and paths[0].is_dir() and not system:
            system, inner = self._class(paths[0])
            solvers = [one for one in inner if self._has_solver(one)]
            if system or len(solvers) > 1:
                self.notes.append(f"{self._space.origin(paths[0])} holds the class.")
                return system, inner
        by_id = defaultdict(list)
        for upload in uploads:
            by_id[upload.id].append(upload)
        students = [self._from_uploads(own) for own in by_id.values()]
        named_by_system = {upload.path for upload in uploads}
        others = [path for path in paths if path not in named_by_system]
        return system, students + self._from_entries(others)

    def _from_entries(self, paths: list[Path]) -> list[HandIn]:
        """Each is one student's. A report.pdf beside a report.py is not a second student's."""
        markable = [path for path in paths if self._may_hold_python(path)]
        names, students = set(map(_student_name, markable)), []
        for path in paths:
            if path.name in self._support:
                self.notes.append(
                    f"{self._space.origin(path)}: left out; the --support file is used."
                )
            elif path in markable or _student_name(path) not in names:
                names.add(_student_name(path))
                students.append(self.hand_in(_student_name(path), path))
        return students

    def hand_in(self, student: str, path: Path) -> HandIn:
        """Return the hand-in of a student whose work is one file, folder or zip."""
        return self._from_uploads([Upload(path, student, "", "" if path.is_dir() else path.name)])

    def _from_uploads(self, uploads: list[Upload]) -> HandIn:
        first, is_late = uploads[0], any(upload.late for upload in uploads)
        student = normalize("NFC", first.student)
        hand_in = HandIn(student, self._space.origin(first.path), id=first.id, late=is_late)
        attempts = sorted({upload.attempt for upload in uploads})
        try:
            scripts, notes = self._newest_scripts(uploads, attempts)
        except (InputError, OSError) as error:
            return hand_in._replace(problem=str(error))
        if not scripts:
            return hand_in._replace(problem=_no_python([upload.path for upload in uploads]))
        return hand_in._replace(programs=list(map(self._program, scripts)), notes=notes)

    def _newest_scripts(
        self, uploads: list[Upload], attempts: list[str]
    ) -> tuple[list[Path], list[str]]:
        """Return the files to mark, from the newest attempt that has a solver, and any notes."""
        folder = self._space.new_folder(uploads[0].path)
        chosen: list[Path] = []
        notes: list[str] = []
        for attempt in attempts:
            own = [upload for upload in uploads if upload.attempt == attempt]
            # A later attempt may count on a helper that was sent only with an earlier one.
            earlier, folder = folder, self._space.new_folder(own[0].path)
            shutil.copytree(earlier, folder, dirs_exist_ok=True)
            scripts = self._scripts(self._restore(own, folder, notes))
            if scripts and (not chosen or any(map(self._is_work, scripts))):
                chosen, marked = scripts, attempt
        if chosen and attempts[1:]:
            notes.append(f"Of {len(attempts)} attempts, that of {marked} was marked.")
        if any(map(self._is_work, chosen)):
            chosen = list(filter(self._is_work, chosen))
        return chosen[:_MOST_MARKED], notes

    def _restore(self, uploads: list[Upload], folder: Path, notes: list[str]) -> list[Path]:
        """Give a student's files their own names back. Return those, and any folders."""
        restored = [upload.path for upload in uploads if upload.path.is_dir()]
        versions = defaultdict(list)
        for upload in sorted(uploads, key=lambda upload: upload.number):
            if upload.path.is_file() and upload.file.strip("."):
                versions[upload.first_name].append(upload)
        for name, alike in versions.items():
            works = [upload for upload in alike if self._is_work(upload.path)]
            newest = (works or alike)[-1]
            copy = self._space.copy(newest.path, folder / name)
            if len(alike) > 1 and name not in [upload.file for upload in alike]:
                # hw-1.py and hw-2.py may be two versions of hw.py, or two different files.
                restored += [
                    self._space.copy(upload.path, folder / upload.file) for upload in alike
                ]
                continue
            restored.append(copy)
            if newest.file != name:
                self._space.copy(
                    newest.path, folder / newest.file
                )  # it may be imported by this name
            if len(works) > 1:
                notes.append(f"{name} was sent {len(works)} times, and the newest was marked.")
        return restored

    def _scripts(self, paths: list[Path]) -> list[Path]:
        """Return the Python files that look like the solver, or else the few at the top."""
        files = [file for path in paths for file in islice(files_under(path), _LOOKED_AT)]
        scripts = self._python_among(files)
        if not any(map(self._is_work, scripts)):
            for inner in [file for file in files if has_suffix(file, ".zip")][:3]:
                scripts += (
                    self._scripts([self._space.unpack(inner)])
                    if self._space.depth(inner) < 3
                    else []
                )
        usual = TASKS[self._task].usual_names or self._task
        scripts.sort(key=lambda script: not re.search(usual, script.stem, re.IGNORECASE))
        return list(filter(self._is_solver, scripts)) or scripts[:3]

    def _python_among(self, files: list[Path]) -> list[Path]:
        scripts, damaged = [], None
        for file in files:
            try:
                scripts.append(self._space.as_python(file))
            except InputError as error:
                damaged = error
        scripts = [script for script in scripts if has_suffix(script, ".py")]
        if damaged and not scripts:
            raise damaged
        return scripts

    def _program(self, script: Path) -> Program:
        return Program(
            self._space.origin(script), str(script), self._space.notes_on.get(script, [])
        )

    def _may_hold_python(self, path: Path) -> bool:
        if path.is_dir() or has_suffix(path, ".py", ".zip"):
            return True
        return path.is_file() and programs.is_python_under_another_name(path)

    def _is_solver(self, path: Path) -> bool:
        if has_suffix(path, ".zip", ".ipynb"):
            return True
        with suppress(OSError):
            return programs.defines(programs.read(path), self._wanted)
        return False

    def _is_work(self, path: Path) -> bool:
        return self._is_solver(path) and not programs.is_starter(programs.read(path))

    def _has_solver(self, hand_in: HandIn) -> bool:
        return any(self._is_work(Path(program.script)) for program in hand_in.programs)


def _student_name(path: Path) -> str:
    name = path.name if path.is_dir() else re.sub(r"(?i)\.py$", "", path.stem)
    return normalize("NFC", name)


def _no_python(paths: list[Path]) -> str:
    names = [file.name for path in paths for file in islice(files_under(path), 5)]
    listed = f"; there is only {', '.join(names[:5])}" if names else ""
    return f"no Python file was handed in{listed}"
