"""From a table of symbols to a maze, with a note on each guess, or a message on what is unclear."""

import re

from labyrinth.errors import InputError, MissingEnd, Unclear, quoted
from labyrinth.formats import candidates, readings, strangers
from labyrinth.formats.legend import Legend
from labyrinth.formats.table import OUTSIDE, Hints, Table, spelled
from labyrinth.problems.grid import Grid

_COSTS = " We write costs as 5 to 9, since 2 is our exit, and 3 and 4 mark a maze already solved."
_MOST_UNKNOWN = 9  # kinds of symbol that are taken for ground


def maze_of(table: Table, hints: Hints, notes: list[str]) -> Grid:
    if not hints.wall:
        strangers.refuse_table(table, hints)
    legend, *others = readings.best(table, hints, notes)
    if others:
        choices = ", or ".join(map(str, [legend, *others]))
        raise Unclear(f"this has several readings. Give {choices}.")
    unknown = _unknown_symbols(table, hints, legend)
    # Digits that the maze is built of are plainly its ground, unless the user named the wall.
    low_digits = set(unknown) & set("234") - (set() if hints.wall else table.bulk)
    advice = _COSTS if low_digits else ""
    if unknown and not hints.wall and (symbol := _unacceptable(table, legend, unknown)):
        place = table.where(table.symbols.index(symbol))
        way_out = f"Correct it, or give --wall, --start and --exit.{advice}"
        raise InputError(f"{place}: unknown symbol {spelled(symbol)!r}. {way_out}")
    try:
        grid = legend.maze(table, hints, notes)
    except MissingEnd as error:  # the marker may have been on a line that we skipped
        guesses = "".join(f" Note: {note}." for note in notes[:2])
        raise MissingEnd(f"{error}{_COSTS if '3' in unknown else advice}{guesses}") from None
    if unknown or not _is_usual(table, hints, legend):
        notes.append(f"guessed {_described(table, legend, unknown)}; flags overrule this.{advice}")
    elif readings.may_be_sortie(table, legend):
        notes.append("took S for the start; if it is the way out, give --start and --exit")
    return grid


def _unknown_symbols(table: Table, hints: Hints, legend: Legend) -> str:
    """Return those that are neither in the legend nor usual ground."""
    family = table.family
    known = "".join(legend) + hints.markers_in(table) + family.ground + family.costs + OUTSIDE
    if hints.start or hints.exits or table.start:  # then the file's own markers are overruled
        markers = family.starts + family.exits
        known += markers if table.is_ours else markers.replace("2", "")
    return "".join(symbol for symbol in table.counts if symbol not in known)


def _unacceptable(table: Table, legend: Legend, unknown: str) -> str:
    """Return an unknown symbol that may not be taken for ground, if there is one."""
    is_strict = table.is_ours or not table.family.starts  # these formats list all their symbols
    repeated = [digit for digit in "234" if digit in unknown and table.counts[digit] > 1]
    are_costs = len(repeated) > 1 and "1" in legend.walls  # then 1 is the lowest cost, and no wall
    if "|" in unknown and legend.walls in "+-":  # then the walls have several shapes
        return "|"
    if is_strict or are_costs or len(unknown) > _MOST_UNKNOWN or "\t" in unknown:
        return unknown[0]
    # A word such as START has a marker's letter in it, which marks nothing.
    letters = "".join(symbol for symbol in unknown if symbol.isalpha() and symbol not in table.bulk)
    word = re.search(f"[{letters}]{{4}}", table.symbols) if len(letters) > 2 else None
    return word[0][0] if word and len(set(word[0])) > 2 else ""


def _is_usual(table: Table, hints: Hints, legend: Legend) -> bool:
    family, (wall, start, exits) = table.family, legend
    is_one_exit_letter = set(exits) <= set(family.exits) and len(set(exits.upper())) < 2
    is_usual_wall = bool(hints.wall) or wall == candidates.usual_wall(table)
    return is_usual_wall and start in family.starts and is_one_exit_letter


def _described(table: Table, legend: Legend, unknown: str) -> str:
    flags = str(legend._replace(walls="") if table.thin else legend)
    ground = f"{quoted(' '.join(map(spelled, unknown)))} as ground" if unknown else ""
    return ", and ".join(filter(None, [flags, ground]))
