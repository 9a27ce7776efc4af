"""The narration of a solver of Theseus and the Minotaur. Its nodes are states, not cells."""

from collections.abc import Collection, Iterable, Iterator
from copy import copy

from labyrinth.errors import counted
from labyrinth.problems.theseus.rules import MOVES, PIECES, Level
from labyrinth.problems.theseus.tries import MOST_STEPS, StateRecording
from labyrinth.runs.marks import FRONTIER, OVERDONE, PATH, REPEATED, TRIED, WRONG
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import RESTART
from visual.algorithms.game_solvers import OFTEN, Solver
from visual.algorithms.narration import Held, Narration

_WORDS = {move: "Waiting" if move == "S" else f"Going {way}" for move, way in MOVES.items()}


class GameNarration(Narration):
    run: StateRecording
    noun, tree_first = "state", True

    def __init__(self, solver: Solver, level: Level) -> None:
        self.solver, self.level, self.log = solver, level, SourceLog()
        super().__init__(
            solver.algorithm, StateRecording(level, self.log.watch(solver.steps(level)))
        )
        self.legend = solver.algorithm.legend
        self._pointed = 0

    # In words

    def name(self, node: int) -> str:
        return "T{0[0]},{0[1]} M{1[0]},{1[1]}".format(*self.level.cells(node))

    def widest_name(self) -> int:
        last = len(self.run.grid.tiles) - 1
        return len(self.name(self.level.pack(last, last))) + 1  # an exit may be at -1

    def _spelled(self, state: int) -> str:
        return "Theseus {}, Minotaur {}".format(*self.level.cells(state))

    def limit(self) -> int | None:
        rising = super().limit()
        return self.solver.limit if rising is None else rising

    def facts(self) -> dict[str, object]:
        run, level = self.run, self.level
        state, way = run.node(run.cursor) if run.cursor else level.start, self._way()
        times, solution = run.times_tried(state), level.moves(run.route)
        return {
            "state": self._spelled(state),
            "move": _WORDS.get(level.moves(way[-2:]), ""),
            "again": f", now tried {times:,} times" if times > 1 else "",
            "depth": counted(len(way) - 1, "move"),
            "limit": counted(self.limit() or 0, "move"),
            "sequence": self._sequence() or "no moves at all",
            "tries": f"{run.total[run.cursor]:,}",
            "moves": counted(len(solution), "move"),
            "solution": solution if len(solution) < 40 else solution[:36] + "...",
            "steps": f"{MOST_STEPS:,}",
        }

    def _sequence(self) -> str:
        """Brute force's sequences are numbered as a spreadsheet's columns are lettered."""
        number = next(map(self.run.source, self.run.steps_with(RESTART)), 0)
        moves = ""
        while number:
            number, digit = divmod(number - 1, len(MOVES))
            moves = list(MOVES)[digit] + moves
        return moves

    def counters(self) -> list[str]:
        limit = [] if self.limit() is None else [f"limit {self.limit():,}"]
        return [*limit, *self.scores()[:2]]

    def scores(self) -> list[str]:
        run = self.run
        return [
            f"tries {run.total[run.cursor]:,}",
            f"states {run.states:,}",
            f"busiest {run.most[run.cursor]:,}",
            f"moves {len(run.route) - 1:,}" if run.at_end and run.route else "moves -",
        ]

    # The container

    def entries(self, which: int = 1) -> Iterator[int]:
        """What lies beyond depth-first's horizon is shown below all that lies before it."""
        if not (horizon := self.solver.horizon):
            return super().entries(which)
        costs = self.run.costs
        return self.run.contents.ranked(lambda entry: ((costs[entry] - 1) // horizon, -entry))

    def containers(self, most: int, last: int = 0) -> list[Held]:
        if not self.solver.in_sequences:
            return super().containers(most, 0 if self.solver.horizon else last)
        moves = self._sequence()
        return [Held(self.algorithm.containers[0], [(move,) for move in moves[:most]], len(moves))]

    # The board

    def pointing_at(self, entry: int) -> "GameNarration":
        other = copy(self)
        other._pointed = entry
        return other

    def _way(self) -> list[int]:
        """The states that lead to the one on the board."""
        run = self.run
        if run.at_end and run.route and not self._pointed:
            return run.route
        return run.way_to(self._pointed or run.about[run.cursor]) or [self.level.start]

    def pieces(self) -> dict[str, int]:
        return dict(zip(PIECES, self.level.at(self._way()[-1]).pieces, strict=True))

    def tile_of(self, node: int) -> int:
        return self.level.unpack(node)[0]

    def thread(self) -> list[int]:
        return list(map(self.tile_of, self._way()))

    def labels(self, kind: str) -> dict[int, str]:
        return {}

    def turtle(self) -> None:
        return None

    # The graph: each state once, where it was first tried

    def branches(self, last: int) -> dict[int, int]:
        run = self.run
        firsts = (step for step in run.first_tries if step <= last)
        return {step: run.before[step] and run.first_try(run.source(step)) for step in firsts}

    def tree_label(self, entry: int) -> str:
        return f"{self.run.times_tried(self.run.node(entry)):,}"

    def tree_thread(self) -> list[int]:
        return list(map(self.run.first_try, self._way())) if self.run.cursor else []

    def marks_of(self, entries: Iterable[int]) -> dict[int, int]:
        run = self.run
        solution = run.route_entries if run.at_end else set()
        has_frontier = self.algorithm.containers[0].mark == FRONTIER
        waiting = set(map(run.node, run.contents.entries())) if has_frontier else set()

        def mark(entry: int) -> int:
            state = run.node(entry)
            if entry in solution:
                return PATH
            if self.level.is_lost(state):
                return WRONG
            if state in waiting:
                return FRONTIER
            times = run.times_tried(state)
            return OVERDONE if times >= OFTEN else REPEATED if times > 1 else TRIED

        return {entry: mark(entry) for entry in entries}


def narrations_of(solvers: Collection[Solver], level: Level) -> list[GameNarration]:
    """One solver as it is, or several with the same job."""
    alone = len(solvers) == 1
    return [
        GameNarration(solver if alone else solver.for_a_shortest(), level) for solver in solvers
    ]
