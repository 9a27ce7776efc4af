"""Opening any maze file, text or picture. Commands, `Maze` and the window all come through here."""

from collections.abc import Callable
from contextlib import suppress

from labyrinth.errors import InputError, about
from labyrinth.formats import NO_HINTS, Hints, parse_maze, to_table
from labyrinth.formats.legend import Survey
from labyrinth.problems.grid import Grid
from labyrinth.system.files import decode, name_of, picture_size, png_chunk, read_bytes

Decoder = Callable[[bytes], tuple[int, bytes]]  # a picture's width, and its pixels as RGB

# Our PNGs carry their maze as text too, since markers hide what lies under them. The capital E
# tells a paint program to drop this chunk when the picture is changed.
OUR_CHUNK = b"maZE"
CHUNK_VERSION = b"1\n"


def open_maze(path: str, hints: Hints = NO_HINTS) -> tuple[Grid, list[str]]:
    """The maze in a file, and a note on each guess that reading it took."""
    return MazeFile(path).read(hints)


class MazeFile:
    """A file's text or pixels. Making one may need Tk; reading it is for any thread."""

    def __init__(self, path: str, decoder: Decoder | None = None) -> None:
        self.name, self._text, self._pixels = name_of(path), "", (0, b"")
        with about(self.name):
            data = read_bytes(path)
            if (ours := png_chunk(data, OUR_CHUNK)).startswith(CHUNK_VERSION):
                self._text = decode(ours.removeprefix(CHUNK_VERSION))
            elif picture_size(data):
                self._pixels = (decoder or _pixels_of)(data)
            else:
                self._text = decode(data)

    def read(self, hints: Hints = NO_HINTS) -> tuple[Grid, list[str]]:
        notes: list[str] = []
        with about(self.name):
            if self._text:
                grid = parse_maze(self._text, hints, notes)
            else:
                grid = self.survey(hints, notes).grid()
        return grid, [f"{self.name}: {note}" for note in notes]

    def ask(self, hints: Hints) -> tuple[Grid, list[str]] | None:
        """Let the person choose between readings; None if they cancel, or no window can open."""
        from visual import window

        with suppress(window.NoWindow):
            if chosen := window.choose_reading(self, hints):
                return self.as_chosen(*chosen)
        return None

    def as_chosen(self, grid: Grid, flags: str) -> tuple[Grid, list[str]]:
        """What `read` would give, for a reading that a person chose."""
        return grid, [f"{self.name}: read with {flags}"]

    def survey(self, hints: Hints, notes: list[str]) -> Survey:
        """The table of symbols, for a person to choose its legend."""
        if self._text:
            return Survey(to_table(self._text, hints, notes), hints, notes)
        if hints.wall:
            raise InputError("in a picture, whatever is dark is a wall. Leave out --wall.")
        from labyrinth.formats import pixels

        return Survey(pixels.read(*self._pixels, notes), hints, notes)


def _pixels_of(data: bytes) -> tuple[int, bytes]:
    from visual import window

    try:
        return window.decode_picture(data)
    except window.NoWindow as reason:
        raise InputError(f"a picture needs a display and Tk to be read. {reason}") from None
