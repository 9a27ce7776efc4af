"""Opening any maze file, text or picture. Commands, `Maze` and the window all come through here."""

from collections.abc import Callable

from labyrinth.errors import InputError, about
from labyrinth.formats import NO_HINTS, Hints, to_table
from labyrinth.formats.interpret import maze_of
from labyrinth.formats.table import Table
from labyrinth.problems.grid import Grid
from labyrinth.system.files import (
    CHUNK_VERSION,
    OUR_CHUNK,
    OUR_EDGE_LIST,
    OUR_VERSION_KEY,
    decode,
    name_of,
    picture_size,
    png_chunk,
    read_bytes,
)

Decoder = Callable[[bytes], tuple[int, bytes]]  # gives a picture's width, and its pixels as RGB


class MazeFile:
    """A file's text or pixels. Making one may need Tk; reading it is for any thread."""

    def __init__(self, path: str, decoder: Decoder) -> None:
        self.name, self.text, self._pixels = name_of(path), "", (0, b"")
        with about(self.name):
            data = read_bytes(path)
            if (ours := png_chunk(data, OUR_CHUNK)).startswith(CHUNK_VERSION):
                self.text = decode(ours.removeprefix(CHUNK_VERSION))
            elif picture_size(data):
                self._pixels = decoder(data)
            else:
                self.text = decode(data)

    @property
    def is_our_graph(self) -> bool:
        return self.text.startswith(OUR_EDGE_LIST) or f'"{OUR_VERSION_KEY}"' in self.text[:1000]

    def read(self, hints: Hints = NO_HINTS) -> tuple[Grid, list[str]]:
        notes: list[str] = []
        with about(self.name):
            if self.is_our_graph:
                raise InputError("this is a graph, and a maze is needed here.")
            grid = maze_of(self.table(hints, notes), hints, notes)
        return grid, [f"{self.name}: {note}" for note in notes]

    def as_chosen(self, grid: Grid, flags: str) -> tuple[Grid, list[str]]:
        """What `read` would give, for a reading that a person chose."""
        return grid, [f"{self.name}: read with {flags}"]

    def table(self, hints: Hints, notes: list[str]) -> Table:
        if self.text:
            return to_table(self.text, hints, notes, self.name)
        if hints.wall:
            raise InputError("in a picture, whatever is dark is a wall. Leave out --wall.")
        from labyrinth.formats import pixels

        return pixels.read(*self._pixels, notes)
