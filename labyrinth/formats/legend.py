"""What a table's symbols mean: what they usually do, unless the table's shape says otherwise.

Every author invents a legend, but all mazes are built alike. The ends occur once; the wall runs
round the border and leaves the ends joined; the rest is ground.
"""

from itertools import combinations
from typing import NamedTuple

from labyrinth.errors import InputError, MissingEnd, Unclear, quoted
from labyrinth.formats.ends import with_ends
from labyrinth.formats.table import MINUS_ONE, OUTSIDE, SPACE, Hints, Table, spelled
from labyrinth.problems.grid import OPEN, WALL, Grid

_LINES = "+-|" + "".join(map(chr, range(0x2500, 0x2580)))  # one wall, in many shapes
_START_TO_EXIT = {s: rank for rank, s in enumerate("SPD@IMRAO0123456789B?EGFX")}  # ?: any other
_COSTS = " We write costs as 5 to 9, since 2 is our exit, and 3 and 4 mark a maze already solved."


class Legend(NamedTuple):
    walls: str
    start: str = ""
    exits: str = ""

    def __str__(self) -> str:
        """As flags. Only double quotes work in every shell."""
        flags = [("wall", self.walls), ("start", self.start), *(("exit", s) for s in self.exits)]
        names = [(flag, spelled(symbols)) for flag, symbols in flags if symbols]
        return " ".join(f"--{flag} " + (x if x.isalnum() else f'"{x}"') for flag, x in names)


def _may_be_sortie(grid: Grid, legend: Legend) -> bool:
    """In French, Spanish and Portuguese, S is the way out and E the way in.

    Then E lies above and to the left of it; or a G stands right beside it, as a guard.
    """
    (row, col), (exit_row, exit_col) = grid.cell(grid.start), grid.cell(min(grid.exits))
    if legend.exits.upper() == "E":
        return exit_row <= row and exit_col <= col
    return abs(row - exit_row) + abs(col - exit_col) == 1 and legend.exits.upper() == "G"


class Survey:
    """What can be told about a table from its counts, its border and its routes."""

    def __init__(self, table: Table, hints: Hints, notes: list[str]) -> None:
        self.table, self.hints, self.notes = table, hints, notes
        self.family, self.counts = family, counts = table.family, table.counts
        self.named = "".join(map(table.named, (hints.start, *hints.exits)))
        self.no_start = not (hints.start or table.start)  # so a symbol must mark it
        self.no_exit = not (hints.exits or table.exits)
        self.plain = family.ground + family.costs
        # Our own format is taken at its word, so that whatever we save reads back the same.
        self.ours = 0 < counts.get(MINUS_ONE, 0) < 5
        usual = family.walls + family.ground
        self.commonest = sorted(counts, key=lambda s: (-counts[s], s not in usual))[:2]
        # What the maze is built of is no marker, whatever its letter.
        self.bulk = {s for s in self.commonest if counts[s] > 4 and not (self.ours or table.thin)}
        self.walls = self._given_walls() if hints.wall else self._usual_walls()

    def grid(self) -> Grid:
        """The maze by the one plausible legend, which is announced unless it is the usual one."""
        if len(found := self.legends()) > 1:
            raise Unclear(f"this has several readings. Give {', or '.join(map(str, found))}.")
        legend, family, hints = found[0], self.family, self.hints
        known = "".join(legend) + self.named + self.plain + OUTSIDE
        if hints.start or hints.exits or self.table.start:  # markers that are overruled
            known += (family.starts + family.exits).replace("2", "2" * self.ours)
        strange = [symbol for symbol in self.counts if symbol not in known]
        advice = _COSTS if {*strange} & {*"234"} - (set() if hints.wall else self.bulk) else ""
        strict = self.ours or not family.starts or len(strange) > 9 or "\t" in strange
        if strange and strict and not hints.wall:
            place = self.table.where(self.table.symbols.index(strange[0]))
            way_out = f"Correct it, or give --wall, --start and --exit.{advice}"
            raise InputError(f"{place}: unknown symbol {spelled(strange[0])!r}. {way_out}")
        try:
            grid = self.build(legend, self.notes)
        except MissingEnd as error:  # the marker may have been on a line that we skipped
            guesses = "".join(f" Note: {note}." for note in self.notes[:2])
            raise MissingEnd(f"{error}{_COSTS if '3' in strange else advice}{guesses}") from None
        usual = legend.walls == self.walls and legend.start in family.starts
        usual &= set(legend.exits) <= set(family.exits) and len(set(legend.exits.upper())) < 2
        if strange or not usual:
            flags = str(legend._replace(walls="") if self.table.thin else legend)
            ground = f"{quoted(' '.join(map(spelled, strange)))} as ground" if strange else ""
            guess = ", and ".join(filter(None, [flags, ground]))
            self.notes.append(f"guessed {guess}; flags overrule this.{advice}")
        elif legend.start.upper() == "S" and _may_be_sortie(grid, legend):
            self.notes.append("took S for the start; if it is the way out, give --start and --exit")
        return grid

    def tiles(self, legend: Legend) -> Grid:
        table, walls = self.table, legend.walls + OUTSIDE
        costs = set(self.family.costs) - set(legend.start + legend.exits + self.named)
        kinds = {s: WALL if s in walls else int(s) if s in costs else OPEN for s in self.counts}
        tiles = table.symbols.translate(str.maketrans(kinds)).encode()
        return Grid(len(table.rows[0]), tiles, table.thin)

    def build(self, legend: Legend, notes: list[str]) -> Grid:
        return with_ends(self.tiles(legend), self.table, legend[1:], self.hints, notes)

    def legends(self) -> list[Legend]:
        """The best legend, and any others that are about as good."""
        usual, rivals = self.walls, self._rival_walls()
        walls = [usual, *rivals] if usual else rivals or [""]
        found = [Legend(wall, *ends) for wall in walls for ends in self._ends(wall)]
        if len(found) == 1:
            return found
        points = {x: self._points(x) for x in found if x.walls != usual}
        familiar = bool(usual and rivals) and (self.ours or rivals[0] in self.plain)
        if familiar and max(points.values()) <= 1:  # no rival joins the ends: save a long walk
            return [x for x in found if x.walls == usual][:4]
        points |= {x: self._points(x) for x in found if x.walls == usual}
        ranked = sorted(found, key=points.__getitem__, reverse=True)
        close = [x for x in ranked if points[x] >= max(points[ranked[0]] - 1, 0)] or found[:1]
        # Usual symbols keep their usual meaning in a close call, and a plain wall does in any.
        fixed = familiar and (self.ours or usual in "#*%@█" or self._is_margin(rivals[0]))
        kept = [x for x in (found if fixed else close) if familiar and x.walls == usual]
        if kept and any(x.walls != usual for x in close):
            self.notes.append(f"assumed {Legend(usual)}; or else give {Legend(rivals[0])}")
        return (kept or close)[:4]

    def _points(self, legend: Legend) -> int:
        """How much speaks for a legend: custom, the border, and where one can walk."""
        try:
            grid = self.build(legend, [])
        except InputError:  # an end is missing, or lies in this wall
            return -9
        reached, frontier, neighbors = {grid.start}, [grid.start], grid.neighbors_in("URDL")
        while frontier:
            frontier += (new := set(neighbors(frontier.pop())) - reached)
            reached |= new
        joins = not reached.isdisjoint(grid.exits)
        roomy = joins and len(reached) >= max(10, 0.45 * (grid.rows - 2) * (grid.cols - 2))
        wall, family = legend.walls, self.family
        custom = 2 * (wall in self.walls + family.walls + "Ww") - (wall in family.ground)
        return custom + 3 * joins + (2 + 3 * roomy) * self._encloses(wall)

    def _encloses(self, symbols: str) -> bool:
        rows = self.table.rows
        border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])
        return 4 * sum(map(border.count, symbols)) >= 3 * len(border)

    def _is_margin(self, symbol: str) -> bool:
        """Whether a symbol lies round a box whose top and bottom are closed."""
        box = [row.strip(symbol) for row in self.table.rows if row.strip(symbol)]
        closed = len(box) > 2 and len(box[0]) == len(box[-1]) and symbol not in box[0] + box[-1]
        return closed and self._encloses(symbol)

    def _given_walls(self) -> str:
        name, named = self.hints.wall, self.table.named
        walls = named(name) if named(name) in self.counts else "".join(map(named, name))
        if self.table.thin:
            raise InputError("this maze has thin walls, not wall symbols. Leave out --wall.")
        if not self.counts.keys() & set(walls):
            raise InputError(f"--wall {quoted(name)} names no symbol of this file. Check it.")
        return walls

    def _usual_walls(self) -> str:
        """The commonest of the usual walls; none, if it occurs once and is more likely a marker."""
        family, counts = self.family, self.counts
        if family.certain:
            return family.walls
        wall = max(family.walls, key=lambda symbol: counts.get(symbol, 0))
        lines = "".join(symbol for symbol in _LINES if symbol in counts)
        if lines.strip("+-") and sum(map(counts.__getitem__, lines)) > 2 * counts.get(wall, 0) + 2:
            return lines
        only_exit = wall in "Xx" and (counts.keys() - self.bulk) & set(family.exits) == {wall}
        if counts.get(wall) == 1 and (only_exit or self.bulk - set(self.plain)):
            return ""
        return "".join(s for s in ("Xx" if wall in "Xx" else wall) if s in counts)

    def _rival_walls(self) -> list[str]:
        """What else the wall may be, unless the usual one closes the border."""
        family = self.family
        if self.hints.wall or family.certain or self._encloses(self.walls):
            return []
        markers = set(family.starts + family.exits) - self.bulk | set(self.named)
        terrain = [s for s in self.commonest if self.counts[s] > 1 and s not in markers]
        terrain = [s for s in terrain if s not in family.costs or self._encloses(s)]
        # Ground is in question only where the maze is built of two symbols that may be swapped.
        built_of = self.walls in terrain if self.walls else self.bulk == set(terrain)
        swap = built_of and len(terrain) == 2
        rivals = [s for s in terrain if s not in self.plain or swap]
        rivals = [s for s in rivals if self._encloses(s) or not self.ours]
        return [s for s in rivals if s not in self.walls + " " + SPACE + OUTSIDE]

    def _ends(self, walls: str) -> list[tuple[str, str]]:
        """The start's symbol and the exits'; several pairs, if nothing tells between them."""
        family, no_start, no_exit = self.family, self.no_start, self.no_exit
        taken = {*walls, *self.bulk, *self.named, " ", SPACE, OUTSIDE}
        free = {symbol: count for symbol, count in self.counts.items() if symbol not in taken}
        starts = [s for s in family.starts if s in free and no_start]
        exits = "".join(s for s in family.exits if s in free and not self.hints.exits)
        start = min(starts, key=lambda symbol: free[symbol] > 1 and not self.ours, default="")
        dots, spaces = self.counts.get(".", 0), " " in self.counts
        if walls == "%" and not exits.strip("Gg") and (dots == 1 or (dots and spaces)):
            return [(start, "." * (dots == 1 and no_exit))]  # Pac-Man, where G is a ghost
        if self.ours or not family.starts:
            return [(start, exits)]
        # Beside a likelier exit, B is a second player, and a letter that repeats is an item.
        best = exits[:1].upper() + exits[:1].lower()
        exits = "".join(s for s in exits if s in best or (free[s] == 1 and s not in "Bb"))
        exits = exits or "." * (dots == 1 and spaces and no_exit)
        if (free.get(start) == 1 or start.upper() == "S") and (exits or not no_exit):
            return [(start, exits)]
        return self._lone_ends(free, start, exits) or [(start, exits)]

    def _lone_ends(self, free: dict[str, int], start: str, exits: str) -> list[tuple[str, str]]:
        """Failing the usual letters, the ends are among the symbols that occur once."""
        family, thin = self.family, self.table.thin
        lone = [s for s in free if free[s] == 1 and (s not in self.commonest or s in start + exits)]
        player = "B" * (len(lone) > 2 and "B" not in exits)
        odd = [s for s in lone if s not in family.ground + family.costs * thin + player]
        lone = lone if len(odd) == 1 and not (start or exits) else odd
        lone.sort(key=lambda symbol: _START_TO_EXIT.get(symbol.upper(), _START_TO_EXIT["?"]))
        no_start, no_exit = self.no_start, self.no_exit and free.get(exits[:1], 1) == 1
        marked = set(lone) & {start, exits[:1] * no_exit}
        picks = [x for x in combinations(lone[:5], no_start + no_exit) if x and marked <= set(x)]
        if len(picks) > 1 and set(lone) & set(family.costs):
            return []
        return [(pick[0] * no_start, pick[-1] if no_exit else exits) for pick in picks]
