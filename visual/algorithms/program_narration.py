"""A student's own program, told line by line."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from labyrinth.errors import counted
from labyrinth.problems.grid import OPEN, Grid
from labyrinth.runs.marks import FRONTIER, PATH, TRIED, WRONG
from labyrinth.runs.steps import ADD, BREAK, DONE, LINE, POP, PUSH, READY, ROUND, SKIP, VISIT
from labyrinth.tracing.found import FoundBoard, FoundGraph, FoundGrid, FoundSearch
from labyrinth.tracing.replay import Replay
from labyrinth.tracing.trace import (
    MAX_ENTRIES,
    MAX_LINES,
    MAX_STANDSTILL,
    Call,
    Change,
    Ending,
    Positions,
    Trace,
    during,
    latest,
)
from labyrinth.tracing.trails import Kind, Trail
from visual.algorithms.listing import Listing
from visual.algorithms.narration import Held, Narration
from visual.algorithms.record import ALONE, CALL_STACK, Algorithm, Container, Landmark, any_of
from visual.algorithms.search_tree import SearchTree
from visual.messages import printable

_SENTENCES = {
    READY: "{found}",
    LINE: "{doing}",
    PUSH | ALONE: "It starts at {node}.",
    PUSH: "It steps to {node}.",
    POP | ALONE: "It leaves {node}, where it started.",
    POP: "It goes back from {node} to {other}.",
    ADD: "{node} joins {holder}.",
    VISIT: "It visits {node}.",
    SKIP: "It takes {node} out again, and adds nothing.",
    ROUND: "A new search begins.",
    BREAK: "It keeps coming back to {node}.",
    DONE: "{ending}",
}
_ENDINGS = {
    Ending.FINISHED: "The program ran to its end.",
    Ending.CRASHED: "The program crashed{place}: {detail}",
    Ending.TOO_LONG: f"Stopped after {MAX_LINES:,} lines, the most that are recorded.",
    Ending.TOO_FULL: f"Stopped when {{detail}} passed {MAX_ENTRIES:,} entries.",
    Ending.STANDSTILL: f"Stopped{{place}}, which had been running for {MAX_STANDSTILL} seconds.",
    Ending.UNTRACED: "The program ran to its end, but tracing was switched off{place}.",
    Ending.WINDOW: "Stopped{place}: the program opens a window of its own, with {detail}.",
}


class ProgramNarration(Narration):
    def __init__(
        self, trace: Trace, searches: Sequence[FoundSearch], maze: Grid | None = None
    ) -> None:
        """Only the searches on the first one's board are drawn."""
        given = FoundGrid(maze) if maze else None
        self.board: FoundBoard | None = searches[0].board if searches else given
        board = self.board or FoundGrid(Grid(1, bytes([OPEN])))  # its lines need some node
        self.searches = [search for search in searches if search.board.layout == board.layout]
        self.trace, self.undrawn = trace, len(searches) - len(self.searches)
        self.replay = Replay(trace, self.searches, board)
        problem = board.space.problem()
        if not self.board:
            problem = problem._replace(space=None)
        landmark = Landmark("line", any_of(LINE))
        if searches:
            landmark = Landmark(problem.wording.noun, any_of(PUSH, POP, VISIT))
        title = "Program" if searches else "No search found"
        record = Algorithm(title, Replay.steps, [CALL_STACK], [], _SENTENCES, [], landmark)
        super().__init__(record, problem, self.replay.steps())
        kinds = {search.trail.kind for search in self.searches}
        marks = [
            (PATH, "its path", kinds & {Kind.RECURSION, Kind.VARIABLE}),
            (FRONTIER, "waiting", Kind.FRONTIER in kinds),
            (TRIED, "visited", searches),
            (WRONG, "circled", self.replay.circled),
        ]
        self.legend = [(mark, words) for mark, words, shown in marks if shown]
        self._sources = {
            file: [printable(line.expandtabs(4)) for line in lines]
            for file, lines in trace.sources.items()
        }
        self._holders = {id(s.trail): _container(s.trail) for s in self.searches if s.trail.holder}
        self._cells = {  # of the calls of a recursion, by when each began
            move.time: move.position
            for search in self.searches
            if search.trail.kind is Kind.RECURSION
            for move in search.trail.moves
        }

    @property
    def grid(self) -> Grid | None:
        return self.board.grid if isinstance(self.board, FoundGrid) else None

    @property
    def time(self) -> int:
        return self.replay.times[self.run.cursor]

    def place(self) -> tuple[Call | None, int]:
        """The call and the line that took this step."""
        if not (time := self.time):
            return None, 0
        call, line = self.trace.running[time - 1], self.trace.lines[time - 1]
        # In `cell = stack.pop()`, the cell changes after the last line of pop.
        if self.run.actions[self.run.cursor] in (ADD, VISIT, SKIP, PUSH, POP):
            while call.end == time and call.caller and call.start not in self._cells:
                call, line = call.caller, call.called_at
        return call, line

    def trails(self) -> list[Trail]:
        """The search under way, or its two halves; before any, the first."""
        trails = [search.trail for search in self.searches]
        last = next((trail for trail in trails[::-1] if trail.start <= self.time), None)
        last = last or next(iter(trails), None)
        return [t for t in trails if last and t.start <= last.end and last.start <= t.end]

    def listing(self) -> Listing:
        trace, (call, line) = self.trace, self.place()
        file = call.file if call else next(iter(self._sources), "")
        if self.run.at_end and trace.failed_at and trace.failed_at[0] in self._sources:
            file, line = trace.failed_at
        lines = self._sources.get(file, [""])
        variables = call.variables(self.time) if call else []
        on_the_line = re.findall(r"\w+", "".join(lines[line - 1 : line]))
        variables.sort(key=lambda variable: variable[0] not in on_the_line)
        numbers = range(1, len(lines) + 1)
        return Listing(printable(file), lines, line - 1 if line else None, variables, numbers)

    def facts(self) -> dict[str, object]:
        _, node, other = self.run.step(self.run.cursor)
        holders = [trail.holder.name for trail in self.trails() if trail.holder]
        return {
            "node": self.name(node),
            "other": self.name(other),
            "holder": holders[0]
            if len(holders) == 1
            else f"the {self.problem.wording.noun}s reached",
            "doing": self._doing(),
            "found": self.found(),
            "ending": self.ending(),
        }

    def _doing(self) -> str:
        call, line = self.place()
        if not call:
            return ""
        printed = "".join(text for _, text in during(self.trace.printed, self.time, self.time))
        printed = " ".join(re.sub(r"\x1b\[[\d;]*\w", "", printed[:500]).split())
        inside = "" if call.function == "<module>" else f", in {call.function}"
        if printed:
            return f"Line {line}{inside}. Printed: {printable(printed)}"
        return f"Line {line}{inside}."

    def found(self) -> str:
        """What was taken for the grid, the frontier and the position."""
        if not self.searches:
            advice = (
                ""
                if self.board or self.trace.graphs
                else " If the program holds no grid, give its MAZE too."
            )
            return f"No search was found, so only the lines are shown.{advice}"
        board, trail = self.searches[0]
        frontier = [trail.holder.name] if trail.holder else []
        if trail.kind is Kind.RECURSION:
            frontier.append("the call stack")
        position = trail.name or f"what leaves {frontier[0]}"
        if trail.kind is Kind.MARKS:
            position = f"the marks in {trail.name}"
        elif trail.function not in ("", "<module>"):
            position += f" in {trail.function}"
        containers = " and ".join(frontier) or "none"
        return f"{_described(board)}. Frontier: {containers}. Position: {position}."

    def ending(self) -> str:
        trace, circled = self.trace, self.replay.circled
        last = (trace.running[-1].file, trace.lines[-1]) if trace.lines else None
        place = " in {}, line {}".format(*at) if (at := trace.failed_at or last) else ""
        words = _ENDINGS[trace.ending].format(place=place, detail=printable(trace.detail))
        if circled:
            cells = ", ".join(map(str, circled[:6]))
            if len(circled) > 6:
                cells += f" and {counted(len(circled) - 6, 'more ' + self.problem.wording.noun)}"
            words = f"{words.removesuffix('.')}. It keeps coming back to {cells}."
        return words

    def counters(self) -> list[str]:
        return [f"visited {self.run.visited:,}"] if self.searches else []

    def containers(self, most: int, last: int = 0) -> list[Held]:
        """Their own stack or queue as it really stands, then their call stack."""
        found = []
        for trail in self.trails():
            if trail.holder:
                container, from_back = self._holders[id(trail)]
                change = latest(trail.holder.changes, self.time)
                entries = (change.back if from_back else change.front)[:most] if change else []
                cells = [entry.get(trail.part) for entry in entries]
                rows = [(printable(str(trail.position(cell))) if cell else "?",) for cell in cells]
                found.append(Held(container, rows, change.size if change else 0))
        call, _ = self.place()
        calls = list(call.stack()) if call else []
        rows = [(self._called(each),) for each in islice(calls, most)]
        recursive = any(trail.kind is Kind.RECURSION for trail in self.trails())
        stack = CALL_STACK._replace(pointer="", mark=PATH if recursive else TRIED)
        return [*found, Held(stack, rows, len(calls))]

    def _called(self, call: Call) -> str:
        """Return a call's function, and in a recursion the position that it was given."""
        position = self._cells.get(call.start, "")
        argument = f"({position})" if position and isinstance(position, str) else str(position)
        return printable(call.function + argument)

    def tree(self) -> SearchTree | None:
        return SearchTree(self.run, self.problem) if self.searches else None


def _described(board: FoundBoard) -> str:
    if isinstance(board, FoundGraph):
        return f"Graph: {board.name}, with {board.space.summary()}"
    if not board.name:
        return "Grid: the maze given"
    if board.grid.thin:
        return f"Grid: {board.name}, whose cells hold their walls"
    walls = " or ".join(map(repr, board.walls[:4])) or "nothing"
    return f"Grid: {board.name}, where {walls} is a wall"


def _container(trail: Trail) -> tuple[Container, bool]:
    """How to show a container, and whether from its back: the end that it is taken from."""
    assert trail.holder
    changes = trail.holder.changes
    taken = [(c.removed[0], before) for before, c in pairwise(changes) if len(c.removed) == 1]
    given = [(c.added[0], c) for c in changes if len(c.added) == 1]

    def at_end(moved: list[tuple[Positions, Change]], back: bool) -> bool:
        return all((change.back if back else change.front)[0] == entry for entry, change in moved)

    ends = [back for back in (False, True) if at_end(taken or given, back)]
    from_back = ends == [True]
    pointer = "" if not ends else "top" if at_end(given, from_back) else "next"
    mark = FRONTIER if trail.kind is Kind.FRONTIER else PATH
    return Container(trail.holder.name, pointer, mark=mark, linked=trail.holder.linked), from_back
