"""From what a teacher downloads to one hand-in for each student."""

import re
import shutil
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from labyrinth.errors import InputError, MissingFile, about, quoted
from labyrinth.homework.solver_shapes import likeness

MAX_UNPACKED = 256 * 1024**2  # bytes, in one zip and the zips inside it
MAX_MEMBERS = 20_000
_LOOKED_AT = 200  # of one student's Python files

_CANVAS = re.compile(r"(?P<name>.+?)(_LATE|_late)?_(?P<id>\d+)_\d+_(?P<file>.+\.\w+)")
_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(file|onlinetext)_?(?P<file>.*)")
_SENT_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas turns a second maze.py into maze-1.py


class HandIn(NamedTuple):
    student: str
    solver: str  # the file, as the teacher would look for it
    script: str = ""  # where it is now
    problem: str = ""  # why there is none

    @classmethod
    def of(cls, script: str) -> "HandIn":
        return cls(Path(script).stem, script, script)


class Collector:
    """Finds hand-ins, and unpacks into a scratch folder those that need it."""

    def __init__(self, scratch: Path, task: str, teachers: Sequence[str] = ()) -> None:
        self.notes: list[str] = []
        self._scratch, self._task = scratch, task
        self._own = {Path(path).resolve() for path in teachers}  # the teacher's, so no hand-ins
        self._room, self._folders = MAX_UNPACKED, 0
        self._origins: dict[Path, Path] = {}  # of what lies in the scratch folder

    def collect(self, names: Sequence[str]) -> list[HandIn]:
        found: list[HandIn] = []
        for name in names:
            self._room, path = MAX_UNPACKED, Path(name)
            with about(name):
                if not path.exists():
                    raise MissingFile("no such file. Check the name, or use --new-solver.")
                if not path.is_dir() and not _is(path, ".zip"):
                    found.append(HandIn.of(name))
                elif students := self._class(path if path.is_dir() else self._unpack(path)):
                    found += students
                else:
                    raise InputError("there is no .py file, folder or zip in it. Check the name.")
        times = Counter(hand_in.student for hand_in in found)
        return [
            one._replace(student=f"{one.student} ({one.solver})") if times[one.student] > 1 else one
            for one in found
        ]

    def _class(self, folder: Path) -> list[HandIn]:
        students: dict[tuple[str, str], list[Path]] = {}
        for path in _entries(folder):
            if match := _download(path):
                students.setdefault((match["name"], match["id"]), []).append(path)
            elif (path.is_dir() or _is(path, ".py", ".zip")) and path.resolve() not in self._own:
                students[path.name if path.is_dir() else path.stem, path.name] = [path]
        if any(_download(paths[0]) for paths in students.values()):
            self.notes.append(f"{self._origin(folder)}: read as a Canvas or Moodle download.")
        if len(students) == 1 and (only := next(iter(students.values()))[0]).is_dir():
            inner = [] if _download(only) else self._class(only)
            if len([one for one in inner if one.script and self._likeness(Path(one.script))]) > 1:
                self.notes.append(f"{self._origin(only)} holds several hand-ins: it is the class.")
                return inner
        return [self.hand_in(name, paths) for (name, _), paths in students.items()]

    def hand_in(self, student: str, paths: list[Path]) -> HandIn:
        path = paths[0]
        try:
            if path.is_file() and _download(path):
                path = self._restore(paths)
            elif len(paths) > 1:  # Moodle keeps a student's comments in a folder of their own
                path = max(paths, key=lambda folder: len(list(_files(folder, ".py", ".zip"))))
            script = self._script(path) if path.is_dir() or _is(path, ".zip") else path
        except (InputError, OSError) as error:
            return HandIn(student, self._origin(paths[0]), problem=str(error))
        return HandIn(student, self._origin(script), str(script))

    def _script(self, path: Path) -> Path:
        """The one of a student's files that reads most like a solver."""
        folder = path if path.is_dir() else self._unpack(path)
        scripts = list(islice(_files(folder, ".py"), _LOOKED_AT))
        if not any(map(self._likeness, scripts)):
            for inner in list(islice(_files(folder, ".zip"), 3)):
                scripts += islice(_files(self._unpack(inner), ".py"), _LOOKED_AT)
        if not scripts:
            raise InputError("no Python file was handed in")
        return max(scripts, key=lambda s: (self._likeness(s), self._task in s.stem.lower()))

    def _likeness(self, script: Path) -> int:
        with script.open(encoding="utf-8-sig", errors="replace") as file:
            return likeness(file.read(1024**2), self._task == "stack")

    def _restore(self, paths: list[Path]) -> Path:
        """A folder with one student's files under their own names. The newest of a name wins."""
        folder = self._new_folder(paths[0])
        for path in sorted(paths, key=lambda p: [int(n) for n in re.findall(r"\d+", p.name)]):
            if path.is_file() and (match := _download(path)) and match["file"].strip("."):
                copy = folder / _SENT_AGAIN.sub("", match["file"])
                shutil.copyfile(path, copy)
                self._origins[copy] = Path(self._origin(path))
        return folder

    def _unpack(self, path: Path) -> Path:
        folder = self._new_folder(path)
        try:
            with zipfile.ZipFile(path) as archive:
                members = archive.infolist()
                size = sum(member.file_size for member in members)
                if size > self._room or len(members) > MAX_MEMBERS:
                    raise InputError(
                        f"the zip unpacks to more than {MAX_UNPACKED >> 20} MB or {MAX_MEMBERS:,} "
                        "files. Unpack it yourself, and name the folder."
                    )
                for member in members:
                    member.filename = member.filename.replace("\\", "/")
                    place = PureWindowsPath(member.filename)
                    if place.anchor or ".." in place.parts:
                        name = quoted(member.filename)
                        raise InputError(f"{name} reaches outside the zip's folder. Take it out.")
                self._room -= size
                archive.extractall(folder, members)
        except (InputError, MemoryError):
            raise
        except Exception as error:  # zipfile passes on whatever a decoder or a decompressor raises
            raise InputError(f"the zip cannot be unpacked ({error}). Download it again.") from None
        return folder

    def _new_folder(self, origin: Path) -> Path:
        self._folders += 1
        folder = self._scratch / str(self._folders)
        folder.mkdir()
        self._origins[folder] = Path(self._origin(origin))
        return folder

    def _origin(self, path: Path) -> str:
        known = next((p for p in (path, *path.parents) if p in self._origins), None)
        return str(self._origins[known] / path.relative_to(known) if known else path)


def _is(path: Path, *suffixes: str) -> bool:
    return path.suffix.lower() in suffixes


def _download(path: Path) -> re.Match[str] | None:
    return _MOODLE.fullmatch(path.name) or (None if path.is_dir() else _CANVAS.fullmatch(path.name))


def _entries(folder: Path) -> list[Path]:
    unwanted = (".", "__MACOSX", "__pycache__", "__init__.py")
    names = sorted(path.name for path in folder.iterdir())  # paths sort another way on Windows
    return [folder / name for name in names if not name.startswith(unwanted)]


def _files(top: Path, *suffixes: str) -> Iterator[Path]:
    """The files under a folder, those nearest the top first."""
    folders = [top] if top.is_dir() else []
    for folder in folders:
        for path in _entries(folder):
            if path.is_file() and _is(path, *suffixes):
                yield path
            elif path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
                folders.append(path)
