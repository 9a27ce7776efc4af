"""What a table's symbols might mean. `readings` decides which of these candidates is right."""

from collections.abc import Iterator
from itertools import combinations

from labyrinth.errors import InputError, quoted
from labyrinth.formats.legend import Legend
from labyrinth.formats.table import OUTSIDE, SPACE, Hints, Table

_BLANKS = " " + SPACE + OUTSIDE
_LINES = "+-|" + "".join(map(chr, range(0x2500, 0x2580)))  # one wall, in many shapes
# Of two symbols that mark the ends, the one that comes first here is the start. ? is any other.
_START_TO_EXIT = "SPD@IMRAO0123456789B?EGFXY"
_MOST_WALKED = 100_000  # cells; in a larger maze, a plain wall is not worth a walk to confirm it
_MOST_LONE = 5  # symbols that are tried as ends


# The wall


def walls(table: Table, hints: Hints) -> list[str]:
    """Return what the wall may be: the usual symbol first, then others that are common."""
    if hints.wall:
        return [_given_wall(table, hints.wall)]
    usual = usual_wall(table)
    if table.family.certain or table.is_ours:
        return [usual]
    if len(table.symbols) > _MOST_WALKED and (usual == "#" or runs_round(usual, table)):
        return [usual]
    markers = set(table.family.starts + table.family.exits) - table.bulk
    markers |= set(hints.markers_in(table))
    common = [s for s in table.commonest[:2] if table.counts[s] > 1 and s not in markers]
    excluded = usual if table.is_framed else usual + _BLANKS  # in a frame, spaces may be walls
    others = [s for s in common if s not in excluded and _may_be_wall(s, table, common)]
    return [usual, *others] if usual else others or [""]


def usual_wall(table: Table) -> str:
    """Return the commonest of the usual walls; none, if it is more likely a marker."""
    family, counts = table.family, table.counts
    if family.certain:
        return family.walls
    wall = max(family.walls, key=lambda symbol: counts.get(symbol, 0))
    lines = "".join(symbol for symbol in _LINES if symbol in counts)
    if lines.strip("+-") and sum(map(counts.__getitem__, lines)) > 2 * counts.get(wall, 0) + 2:
        return lines
    if counts.get(wall) == 1:
        is_only_exit = (counts.keys() - table.bulk) & set(family.exits) == {wall}
        if is_only_exit or table.bulk - set(family.ground + family.costs):
            return ""
    return "".join(symbol for symbol in ("Xx" if wall in "Xx" else wall) if symbol in counts)


def _may_be_wall(symbol: str, table: Table, common: list[str]) -> bool:
    """Usual ground is in question only where the maze is built of two symbols, which may swap."""
    family, usual = table.family, usual_wall(table)
    if symbol in family.costs and not runs_round(symbol, table):
        return False
    if symbol not in family.ground + family.costs:
        return True
    pair = [s for s in common if s not in family.costs or runs_round(s, table)]
    return len(pair) == 2 and (usual in pair if usual else table.bulk == set(pair))


def runs_round(symbols: str, table: Table) -> bool:
    """Return whether some symbols are three quarters of the border."""
    return 4 * sum(map(table.border.count, symbols)) >= 3 * len(table.border)


def _given_wall(table: Table, name: str) -> str:
    if table.thin:
        raise InputError("this maze has thin walls, not wall symbols. Leave out --wall.")
    symbols = table.named(name)
    if symbols not in table.counts:  # then the name lists several
        symbols = "".join(map(table.named, name))
    if table.counts.keys().isdisjoint(symbols):
        raise InputError(f"--wall {quoted(name)} names no symbol of this file. Check it.")
    return symbols


# The ends


def usual_ends(table: Table, hints: Hints, wall: str) -> Legend:
    """Return the legend in which the usual letters mark the ends, as far as the file has them."""
    family, free = table.family, _free(table, hints, wall)
    starts = [s for s in family.starts if s in free and not (hints.start or table.start)]
    single = [s for s in starts if free[s] == 1 or table.is_ours]
    start = next(iter(single + starts), "")
    exits = "".join(s for s in family.exits if s in free and not hints.exits)
    is_one_dot = table.counts.get(".") == 1 and not (hints.exits or table.exits)
    if _is_pac_man(table, wall, exits):  # there G is a ghost, and the exit is the only food
        return Legend(wall, start, "." if is_one_dot else "")
    if table.is_ours or not family.starts:
        return Legend(wall, start, exits)
    # Beside a likelier exit, B is a second player, and a letter that repeats is an item.
    likeliest = exits[:1].upper() + exits[:1].lower()
    exits = "".join(s for s in exits if s in likeliest or (free[s] == 1 and s not in "Bb"))
    if not exits and is_one_dot and " " in table.counts:
        exits = "."
    return Legend(wall, start, exits)


def ends(table: Table, hints: Hints, wall: str) -> Iterator[Legend]:
    """Yield the usual ends, and then each way to take them from the symbols that occur once."""
    usual, free = usual_ends(table, hints, wall), _free(table, hints, wall)
    yield usual
    if table.is_ours or not table.family.starts or _is_pac_man(table, wall, usual.exits):
        return
    lone = _lone(table, free)
    needs_start = not (hints.start or table.start) and usual.start.upper() != "S"
    # An exit that occurs several times stays, as the ends below occur once.
    needs_exit = not (hints.exits or table.exits) and free.get(usual.exits[:1], 1) == 1
    if needs_start and needs_exit:
        yield from (Legend(wall, start, exit) for start, exit in combinations(lone, 2))
    elif needs_start:
        yield from (usual._replace(start=start) for start in lone if start not in usual.exits)
    elif needs_exit:
        yield from (usual._replace(exits=exit) for exit in lone if exit != usual.start)


def _free(table: Table, hints: Hints, wall: str) -> dict[str, int]:
    """Return the symbols that could be markers, with their counts."""
    taken = {*wall, *table.bulk, *hints.markers_in(table), *_BLANKS}
    return {symbol: count for symbol, count in table.counts.items() if symbol not in taken}


def _lone(table: Table, free: dict[str, int]) -> list[str]:
    """Return the symbols that occur once, from the likeliest start to the likeliest exit."""
    family, others = table.family, _START_TO_EXIT.index("?")
    letters, costs = family.starts + family.exits, set(family.costs) & free.keys()
    lone = [symbol for symbol in free if free[symbol] == 1]
    if len(table.counts) != 3 or len(lone) != 2:  # or it is an empty room with its two ends
        lone = [s for s in lone if s not in table.commonest[:2] or s in letters]
    lone = [symbol for symbol in lone if symbol not in "-_'"]  # more likely a slip of the finger
    if table.thin or len(costs) > 1:  # then those digits are costs
        lone = [symbol for symbol in lone if symbol not in costs]
    lone.sort(
        key=lambda s: _START_TO_EXIT.index(s.upper()) if s.upper() in _START_TO_EXIT else others
    )
    return lone[:_MOST_LONE]


def _is_pac_man(table: Table, wall: str, exits: str) -> bool:
    dots = table.counts.get(".", 0)
    has_food = dots == 1 or (dots > 1 and " " in table.counts)
    return wall == "%" and has_food and not exits.strip("Gg.")
