"""A table of symbols, one for each tile: what every reader makes, and a legend gives sense to."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from labyrinth.errors import InputError
from labyrinth.problems.grid import MAX_TILES, Cell

Place = Cell | str  # (row, col), "ROW,COL" or a symbol of the file

# A tile is one character, so these borrow characters that nobody types.
MINUS_ONE, OUTSIDE, SPACE = "\x01", "\x02", "\x03"  # SPACE is one in quotes: it is never trimmed
_LONG = {str(n): chr(0xE010 + n) for n in (*range(-9, -1), *range(10, 1000))} | {"-1": MINUS_ONE}
_NUMBER = r"([-\ufffd][1-9]|-?0|(?!11+$)[1-9]\d{0,2})(\.0*)?([eE][-+]0+)?"


class Hints(NamedTuple):
    """What the user says about a file: --start, --exit and --wall."""

    start: Place | None = None
    exits: Sequence[Place] = ()
    wall: str = ""
    can_ask: bool = False  # whether a window is there, in which a person can settle a small doubt

    @staticmethod
    def of(start: Place | None, exits: object, wall: object) -> "Hints":
        """From keyword arguments, where `exits` may be None, one place or several."""

        def bare(value: object) -> str:  # Windows' cmd hands on the quotes of --wall '#'
            return "" if value is None else re.sub("^'(.+)'$", r"\1", str(value))

        if not isinstance(exits, list | tuple) or any(isinstance(part, int) for part in exits):
            exits = [] if exits is None else [exits]
        walls = bare("".join(map(str, wall)) if isinstance(wall, Iterable) else wall)
        walls = walls if len(walls) < 2 else re.sub("[ ,]", "", walls)
        return Hints(None if start is None else bare(start), list(map(bare, exits)), walls)

    def markers_in(self, table: "Table") -> str:
        """Return the symbols that are named as the start or as an exit."""
        return "".join(map(table.named, (self.start, *self.exits)))


class Family(NamedTuple):
    """What the symbols usually mean in one kind of file. In each string the likeliest is first."""

    walls: str
    ground: str
    starts: str = "SsPpAa"
    exits: str = "EeGgFfXxBb"
    costs: str = ""
    certain: bool = False  # the walls are beyond doubt
    guesses_ends: bool = True  # unmarked ends are guessed, not refused


CHARACTERS = Family("#*%@+█Xx", " .-_Oo0·" + SPACE)
NUMBERS = Family("1", "0", MINUS_ONE + "SsPpAa", "EeGgFfXx2Bb", "56789", guesses_ends=False)
DRAWN = Family("#", " ", costs=NUMBERS.costs, certain=True)


class Table:
    def __init__(
        self,
        rows: list[str],
        family: Family,
        place: Callable[[int, int], str],  # from a tile's row and column to where it is in the file
        thin: bool = False,
        start: Cell | None = None,  # ends that the file gives as numbers
        exits: Sequence[Cell] = (),
        either_order: bool = False,  # those numbers may be the other way round
    ) -> None:
        self.rows, self.family, self.place, self.thin = rows, family, place, thin
        self.start, self.exits, self.either_order = start, exits, either_order
        self.file_name = ""  # which may raise a doubt, but decides nothing

    @cached_property
    def symbols(self) -> str:
        return "".join(self.rows)

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each symbol occurs, in the order in which they first do."""
        common = {s: self.symbols.count(s) for s in {*self.symbols[:: len(self.symbols) // 50 | 1]}}
        rare = Counter(self.symbols.translate(dict.fromkeys(map(ord, common))))  # the slow way
        return dict(sorted((common | rare).items(), key=lambda x: self.symbols.find(x[0])))

    @cached_property
    def commonest(self) -> list[str]:
        """The symbols by how often they occur. Of equals, a usual wall or ground comes first."""
        usual = self.family.walls + self.family.ground
        symbols = [symbol for symbol in self.counts if symbol != OUTSIDE]
        return sorted(symbols, key=lambda symbol: (-self.counts[symbol], symbol not in usual))

    @cached_property
    def is_ours(self) -> bool:
        """Whether it is in our own numbers: its start is -1, or is spelled out as we do it."""
        is_spelled = self.family is NUMBERS and self.start is not None and not self.either_order
        return is_spelled or 0 < self.counts.get(MINUS_ONE, 0) < 5

    @cached_property
    def bulk(self) -> set[str]:
        """What the maze is built of. That is no marker, whatever its letter."""
        if self.is_ours or self.thin:
            return set()
        return {symbol for symbol in self.commonest[:2] if self.counts[symbol] > 4}

    @cached_property
    def border(self) -> str:
        sides = "".join(row[0] + row[-1] for row in self.rows[1:-1])
        return self.rows[0] + self.rows[-1] + sides

    @cached_property
    def is_framed(self) -> bool:
        """Whether it has a frame apart from its walls, which `frames` has made OUTSIDE."""
        return self.rows[0][0] == self.rows[-1][-1] == OUTSIDE

    def where(self, tile: int) -> str:
        return self.place(*divmod(tile, len(self.rows[0])))

    def named(self, name: Place | None) -> str:
        """The symbol that a flag names, in the case that the file has it in; '' for a cell."""
        symbol = symbol_of(name) if isinstance(name, str) else ""
        return next((s for s in (symbol, symbol.swapcase()) if s in self.counts), symbol)


@lru_cache(maxsize=256)
def symbol_of(entry: str) -> str:
    """The one character that an entry stands for, or '' if it is no cell."""
    if len(entry) == 1 or (entry in _LONG and entry.strip("1")):
        return _LONG.get(entry, entry)
    found = re.fullmatch(_NUMBER, entry)  # with a typographic minus, perhaps, in a code page
    return symbol_of(str(int(found[1].replace("\ufffd", "-")))) if found else ""


def spelled(symbols: str) -> str:
    """The reverse of `symbol_of`."""
    return symbols.translate({ord(symbol): entry for entry, symbol in _LONG.items()})


def check_size(*sides: int) -> None:
    if max(sides) > MAX_TILES:
        limit = f"{MAX_TILES} x {MAX_TILES} tiles ({MAX_TILES // 2} x {MAX_TILES // 2} rooms)"
        raise InputError(f"the maze is over the limit of {limit}. Open a smaller one.")
