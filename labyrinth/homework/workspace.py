"""The scratch folder into which hand-ins are copied and unpacked, and where each came from."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from labyrinth.homework import archives, programs
from labyrinth.system import children

_LITTER = (".", "__MACOSX", "__pycache__", "__init__.py", "Thumbs.db", "desktop.ini", "~$")


class Workspace:
    def __init__(self, scratch: Path) -> None:
        self.room = archives.MAX_UNPACKED  # bytes that may still be unpacked
        self.notes_on: dict[Path, list[str]] = {}
        self._scratch, self._folders = scratch, 0
        self._origins: dict[Path, Path] = {}

    def origin(self, path: Path) -> str:
        """Return a file's name as the teacher would look for it."""
        known = next((p for p in (path, *path.parents) if p in self._origins), None)
        return str(self._origins[known] / path.relative_to(known) if known else path)

    def depth(self, path: Path) -> int:
        """Return in how many zips a file lies."""
        return self.origin(path.parent).lower().count(".zip")

    def new_folder(self, origin: Path) -> Path:
        self._folders += 1
        folder = self._scratch / str(self._folders)
        folder.mkdir()
        self._origins[folder] = Path(self.origin(origin))
        return folder

    def unpack(self, path: Path) -> Path:
        folder = self.new_folder(path)
        self.room -= archives.unpack(path, folder, self.room)
        return folder

    def copy(self, path: Path, copy: Path) -> Path:
        shutil.copyfile(path, copy)
        self._origins[copy] = Path(self.origin(path))
        return copy

    def copy_around(self, path: Path) -> Path:
        """Copy a file with what lies beside it, and return the new folder."""
        folder = self.new_folder(path.parent) / (path.absolute().parent.name or "files")
        self._origins[folder] = Path(self.origin(path.parent))
        children.copy_folder(path, folder)
        return folder

    def as_python(self, path: Path) -> Path:
        """Return a notebook or the like as a .py file in the scratch folder; others as they are."""
        if not programs.is_python_under_another_name(path):
            return path
        name, program, notes = programs.as_python(path)
        folder = path.parent
        if self._scratch not in path.parents or (folder / name).exists():
            folder = self.copy_around(path)
        (folder / name).write_bytes(program)
        self._origins[folder / name] = Path(self.origin(path))
        self.notes_on[folder / name] = notes
        return folder / name


def has_suffix(path: Path, *suffixes: str) -> bool:
    return path.suffix.lower() in suffixes


def entries(folder: Path) -> list[Path]:
    names = sorted(path.name for path in folder.iterdir())  # paths sort another way on Windows
    return [folder / name for name in names if not name.startswith(_LITTER)]


def files_under(top: Path) -> Iterator[Path]:
    """Yield a file itself, or the files under a folder, those nearest the top first."""
    if top.is_file():
        yield top
    folders = [top] if top.is_dir() else []
    for folder in folders:
        for path in entries(folder):
            if path.is_file():
                yield path
            elif path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
                folders.append(path)
