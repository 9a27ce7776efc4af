"""Copies of unsaved drawings, for when a window ends with no chance to ask.

A logout or a power cut gives no warning, so a copy is written at each change. It is three files in
the settings folder: NAME.txt is the drawing as Save would write it, NAME.json says what it is, and
NAME.lock is locked for as long as a window looks after it. The system unlocks it when that
window's process ends, however it ends.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from labyrinth.errors import InputError
from labyrinth.formats import levels, read_maze, writer
from labyrinth.problems.grid import Grid
from labyrinth.system import settings
from labyrinth.system.files import write_files

if TYPE_CHECKING:
    from labyrinth.problems.graph import Graph


class Work(NamedTuple):
    path: str  # what it was called
    drawing: "Grid | Graph | levels.LevelFile"

    @property
    def kind(self) -> str:
        if isinstance(self.drawing, Grid):
            return "maze"
        return "level" if isinstance(self.drawing, levels.LevelFile) else "graph"

    def to_file(self) -> bytes:
        if isinstance(self.drawing, Grid):
            return writer.to_file(self.drawing)
        if isinstance(self.drawing, levels.LevelFile):
            return levels.to_file(self.drawing.level, self.drawing.caption)
        from labyrinth.formats.graphs import node_link

        return node_link.to_file(self.drawing)


class Copy:
    def __init__(self, name: str = "") -> None:
        self._name = name or f"unsaved-{os.urandom(6).hex()}"
        self._lock: BinaryIO | None = None
        self.work: Work | None = None
        self.file = Path(settings.folder(), f"{self._name}.txt")

    def keep(self, work: Work | None) -> bool:
        """Bring the copy up to date; None removes it. Returns False if the writing failed."""
        if work == self.work:
            return True
        self.work = work
        if work is None:
            self._remove()
            return True
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self._take()
            write_files({str(self.file): work.to_file()})
        except (OSError, InputError):
            return False
        return settings.save(self._name, {"kind": work.kind, "path": work.path})

    def release(self) -> None:
        """Leave it for a later window to find."""
        if self._lock:
            self._lock.close()
            self._lock = None

    def _remove(self) -> None:
        self.release()
        for ending in (".json", ".txt", ".lock"):
            with suppress(OSError):
                self.file.with_suffix(ending).unlink()

    def _take(self) -> None:
        """Raises OSError if another window has it."""
        if not self._lock:
            self._lock = self.file.with_suffix(".lock").open("ab")
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(self._lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _read(self) -> Work | None:
        match settings.load(self._name):
            case {"kind": "maze", "path": str(path)}:
                return Work(path, read_maze(str(self.file))[0])
            case {"kind": "graph", "path": str(path)}:
                from labyrinth.formats.graphs import read_graph

                return Work(path, read_graph(str(self.file))[0])
            case {"kind": "level", "path": str(path)}:
                level = levels.read_level(str(self.file), unfinished_ok=True)
                return Work(path, level._replace(path=path, is_drawing=False))  # so Save asks where
        return None


def abandoned() -> Iterator[tuple[Copy, Work]]:
    """The copies that no window looks after, the newest first. Each is ours until it is released.

    One that is damaged, or that a later release wrote, is left as it is.
    """
    found = []
    with suppress(OSError):
        found = sorted(Path(settings.folder()).glob("unsaved-*.txt"), key=os.path.getmtime)
    for file in reversed(found):
        copy = Copy(file.stem)
        with suppress(OSError, InputError):
            copy._take()
            copy.work = copy._read()
        if copy.work:
            yield copy, copy.work
        else:
            copy.release()
