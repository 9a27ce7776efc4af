"""Which levels the player has won, and in how few moves.

A level is known by its drawing: it may be renamed or moved, but a changed one is a new level.
"""

from zlib import crc32

from labyrinth.formats.levels import to_drawing
from labyrinth.problems.theseus.rules import Level
from labyrinth.system import settings

_FILE = "theseus"


def best(level: Level) -> int | None:
    """The fewest moves in which a level has been won; None if it never was."""
    moves = settings.load(_FILE).get(_key(level))
    return moves if type(moves) is int and moves >= 0 else None


def record_win(level: Level, moves: int) -> None:
    known = best(level)
    if known is None or moves < known:
        settings.save(_FILE, settings.load(_FILE) | {_key(level): moves})


def _key(level: Level) -> str:
    return f"{crc32(to_drawing(level).encode()):08x}"
