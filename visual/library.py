"""What `Maze` offers a program or a notebook, beyond the backtracking that maze.py spells out."""

import os
import sys
from array import array
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from labyrinth import examples
from labyrinth.errors import InputError, about, quoted
from labyrinth.formats import Hints, from_rows
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.runs.outcome import finish
from labyrinth.runs.steps import CUT_OFF, Route, SearchSteps
from labyrinth.search.conventions import MOST_STATES, Conventions
from visual.algorithms.provided import Provided
from visual.algorithms.record import TOO_LONG
from visual.algorithms.searches import catalogue, usual_name
from visual.algorithms.selection import Choice, Selection
from visual.commands import answers, common, reading
from visual.messages import note
from visual.playback import Playback


def read(filename: str, hints: Hints) -> Grid:
    grid, guesses = reading.maze_file(filename).read(hints)
    note(*guesses)
    return grid


def to_grid(rows: Iterable[Iterable[object]] | Grid, hints: Hints) -> Grid:
    if isinstance(rows, Grid):
        return rows
    rows, guesses = list(rows), list[str]()
    with about("the list of rows"):
        if not all(isinstance(row, Iterable) for row in rows):
            raise InputError("each row is a list or a string, as in [[-1, 0], [1, 2]].")
        grid = from_rows(rows, hints, guesses)
    note(*guesses)
    return grid


class Subject(NamedTuple):
    """A `Maze` as it stands at one moment."""

    path: str
    grid: Grid
    provide: Callable[[], Provided]  # its algorithms; only the player needs usual directions

    def selection(self, choice: Choice) -> Selection:
        provided = self.provide()
        searches, conventions = catalogue(provided.backtracking), Conventions(provided.order)
        return Selection(self.path, MazeSpace(self.grid), searches, [choice], conventions)


class KeptSearch:
    """A search and the steps that it took, so that a notebook shows what really happened."""

    def __init__(self, subject: Subject, choice: Choice) -> None:
        self.subject, self.choice = subject, choice
        self.route: Route | None = None
        self._steps = array("i")

    def keep(self, steps: SearchSteps) -> SearchSteps:
        try:
            while True:
                self._steps.extend(step := next(steps))
                yield step
        except StopIteration as end:
            route: Route | None = end.value
        self.route = route
        return route

    def replay(self) -> SearchSteps:
        yield from zip(self._steps[::3], self._steps[1::3], self._steps[2::3], strict=True)
        return self.route


def find_path(subject: Subject, steps: SearchSteps, visualization: bool) -> KeptSearch:
    """The window plays these very steps. It searches again only if the maze is changed there."""
    run = KeptSearch(subject, Choice("backtracking"))
    if not visualization or _in_a_notebook():
        if finish(run.keep(steps)).ending == CUT_OFF:
            note(TOO_LONG)
        return run
    from visual.algorithms.search_narration import SearchNarration

    selection = subject.selection(run.choice)
    narration = SearchNarration(selection.algorithm(run.choice), selection.space, run.keep(steps))
    narration.run.record()
    if narration.run.actions[-1] == CUT_OFF:
        note(TOO_LONG)
    selection = selection._replace(recorded=narration)
    common.shown(subject.provide(), Playback(), lambda window: window.watch_searches(selection))
    return run


def search(
    subject: Subject, name: str, conventions: Mapping[str, object]
) -> tuple[KeptSearch, dict[str, object]]:
    choice = _choice(MazeSpace(subject.grid), name, conventions)
    run = KeptSearch(subject, choice)
    return run, answers.Answer(subject.selection(choice), choice, run.keep).fields()


def _choice(space: Space, name: str, conventions: Mapping[str, object]) -> Choice:
    if usual_name(name) not in catalogue():
        raise InputError(f"{quoted(name)} is not one of {', '.join(catalogue())}")
    own = tuple((key, space.read_convention(key, str(value))) for key, value in conventions.items())
    return Choice(usual_name(name), own)


class Result(dict[str, object]):
    """The fields of --json. A notebook shows it as the player."""

    def __init__(self, name: str, space: Space, algorithm: str, conventions: Mapping[str, object]):
        choice = _choice(space, algorithm, conventions)
        self._selection = Selection(name, space, catalogue(), [choice], space.usual)
        if reason := self._selection.why_not(choice):
            raise InputError(reason)
        answer = answers.Answer(self._selection, choice)
        if answer.outcome.route and answer.algorithm.caveat:
            note(answer.algorithm.caveat)
        super().__init__(answer.fields())

    def _repr_html_(self) -> str:
        from visual.export import notebook

        return notebook.player(self._selection.narrations()[0], self._selection.path)


def search_graph(
    graph: Mapping[Any, Any],
    start: object,
    goal: object = None,
    algorithm: str = "dijkstra",
    h: Mapping[Any, float] | None = None,
    **conventions: object,
) -> Result:
    """Search a dict of dicts, as in {"S": {"A": 2}, "A": {"G": 3}}. Return what --json prints.

    `goal` is a node, a list of nodes, or None to cover the graph. `h` has a number for each node.
    """
    from labyrinth.formats.graphs import values

    written = values.from_dict(graph, values.LineFinder())
    written.estimates = {str(node): values.cost_in(0, each) for node, each in (h or {}).items()}
    made = written.build()
    note(*written.notes)
    goals = goal if isinstance(goal, list | set) else [goal]
    ends = [made.find(str(each)) for each in goals if each is not None]
    made = replace(made, start=made.find(str(start)), goals=ends)
    return Result("graph", made, algorithm, conventions)


def search_problem(
    problem: str | os.PathLike[str] | Mapping[str, Any],
    algorithm: str = "bfs",
    start: str | None = None,
    max_states: int = MOST_STATES,
    **conventions: object,
) -> Result:
    """Search a puzzle, and return what --json prints.

    `problem` is what --problem takes, or a dict of the definitions themselves, such as `globals()`.
    """
    from labyrinth.problems.puzzle import Puzzle
    from labyrinth.problems.puzzle_file import PuzzleFile

    if isinstance(problem, Mapping):
        name, puzzle = "puzzle", Puzzle(PuzzleFile(problem), start, max_states)
    else:
        name = os.fspath(problem)
        puzzle = examples.puzzle(name, start, max_states)
    return Result(name, puzzle, algorithm, conventions)


def html(subject: Subject, run: KeptSearch | None) -> str:
    from visual.algorithms.search_narration import SearchNarration
    from visual.export import notebook

    name = os.path.basename(subject.path)
    if run is None:
        return notebook.picture(subject.grid, name)
    algorithm = run.subject.selection(run.choice).algorithm(run.choice)
    narration = SearchNarration(algorithm, MazeSpace(run.subject.grid), run.replay())
    narration.log = None  # the code that runs now is only the replay
    return notebook.player(narration, name)


def _in_a_notebook() -> bool:
    """Spyder's console is a kernel too, but it has a desktop, and shows no HTML."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel") and "spyder_kernels" not in sys.modules
