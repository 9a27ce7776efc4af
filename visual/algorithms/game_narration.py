"""The narration of a solver of Theseus and the Minotaur. Its nodes are states, not cells."""

from collections.abc import Collection, Iterable, Iterator
from sys import maxsize

from labyrinth.errors import counted
from labyrinth.problems.theseus.rules import MOVES, Level
from labyrinth.problems.theseus.space import LevelSpace
from labyrinth.problems.theseus.tries import Tries
from labyrinth.runs.marks import FRONTIER, OVERDONE, PATH, REPEATED, TRIED, WRONG
from labyrinth.runs.source_log import SourceLog
from labyrinth.runs.steps import RESTART, cut_off
from visual.algorithms.game_solvers import OFTEN, Solver
from visual.algorithms.narration import Held, Narration
from visual.algorithms.search_tree import SearchTree

MOST_STEPS = 30_000
_WORDS = {move: "Waiting" if move == "S" else f"Going {name}" for move, name in MOVES.items()}


class GameNarration(Narration):
    def __init__(self, solver: Solver, level: Level) -> None:
        self.solver, self.level, self.log = solver, level, SourceLog()
        steps = cut_off(self.log.watch(solver.steps(level)), MOST_STEPS)
        super().__init__(solver.algorithm, LevelSpace(level).problem(), steps)
        self._tries = Tries(self.run)

    def fork(self) -> "GameNarration":
        other = super().fork()
        other._tries = Tries(other.run)
        return other

    @property
    def tries(self) -> Tries:
        self._tries.catch_up()
        return self._tries

    def _spelled(self, state: int) -> str:
        return "Theseus {}, Minotaur {}".format(*self.level.cells(state))

    def limit(self) -> int | None:
        rising = super().limit()
        return self.solver.limit if rising is None else rising

    def facts(self) -> dict[str, object]:
        run, level = self.run, self.level
        state, path = run.node(run.cursor) if run.cursor else level.start, self.path()
        times, solution = self.tries.times_tried(state), level.moves(run.route)
        return {
            "state": self._spelled(state),
            "move": _WORDS.get(level.moves(path[-2:]), ""),
            "again": f", now tried {times:,} times" if times > 1 else "",
            "depth": counted(len(path) - 1, "move"),
            "limit": counted(self.limit() or 0, "move"),
            "sequence": self._sequence() or "no moves at all",
            "tries": f"{self.tries.total[run.cursor]:,}",
            "moves": counted(len(solution), "move"),
            "solution": solution if len(solution) < 40 else solution[:36] + "...",
            "steps": f"{MOST_STEPS:,}",
        }

    def _sequence(self) -> str:
        """Brute force's sequences are numbered as a spreadsheet's columns are lettered."""
        number = self.run.source(self.run.last_step_with(RESTART))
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
            f"tries {self.tries.total[run.cursor]:,}",
            f"states {self.tries.states:,}",
            f"busiest {self.tries.most[run.cursor]:,}",
            f"moves {len(run.route) - 1:,}" if run.at_end and run.route else "moves -",
        ]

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

    def tree(self) -> "StateTree":
        return StateTree(self)

    def path(self, pointed: int = 0) -> list[int]:
        run, tries = self.run, self.tries
        if run.at_end and run.route and not pointed:
            return run.route
        return tries.path_to(pointed or tries.about[run.cursor]) or [self.level.start]


class StateTree(SearchTree):
    """It has each state once, where it was first tried, with how often it has been tried."""

    title = "Tries of each state"

    def __init__(self, narration: GameNarration) -> None:
        super().__init__(narration.run, narration.problem)
        self._narration, self._tries = narration, narration.tries

    def branches(self, last: int, after: int = 0) -> dict[int, int]:
        tries, parents = self._tries, {}
        for step in tries.first_tries:
            if after < step <= last:
                parents[step] = tries.first_try(self.run.source(step)) if tries.before[step] else 0
        return parents

    def badge(self, entry: int) -> str:
        return f"{self._tries.times_tried(self.run.node(entry)):,}"

    def route(self) -> list[int]:
        return [self._tries.first_try(state) for state in self.run.route]

    def path(self, pointed: int = 0, most: int = maxsize) -> list[int]:
        states = self._narration.path(pointed) if self.run.cursor else []
        return [self._tries.first_try(state) for state in states[-most:]]

    def marks(self, entries: Iterable[int]) -> dict[int, int]:
        run, narration = self.run, self._narration
        solution = set(run.route) if run.at_end else set()
        has_frontier = narration.algorithm.containers[0].mark == FRONTIER
        waiting = set(map(run.node, run.contents.entries())) if has_frontier else set()

        def mark(state: int) -> int:
            if state in solution:
                return PATH
            if narration.level.is_lost(state):
                return WRONG
            if state in waiting:
                return FRONTIER
            times = self._tries.times_tried(state)
            if times >= OFTEN:
                return OVERDONE
            return REPEATED if times > 1 else TRIED

        return {entry: mark(run.node(entry)) for entry in entries}


def narrations_of(solvers: Collection[Solver], level: Level) -> list[GameNarration]:
    """One solver as it is, or several with the same job."""
    alone = len(solvers) == 1
    return [
        GameNarration(solver if alone else solver.for_a_shortest(), level) for solver in solvers
    ]
