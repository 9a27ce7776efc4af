"""What `Maze` offers a program or a notebook, beyond the backtracking that maze.py spells out."""

import os
import sys
from array import array
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from labyrinth.errors import InputError, about, quoted
from labyrinth.formats import Hints, from_rows
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace, read_convention
from labyrinth.runs.steps import CUT_OFF, Route, SearchSteps, finish
from labyrinth.search.conventions import Conventions
from visual.algorithms.provided import Provided
from visual.algorithms.record import TOO_LONG
from visual.algorithms.searches import catalogue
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
    own = tuple((key, read_convention(key, str(value))) for key, value in conventions.items())
    choice = Choice(name.lower().replace("a*", "astar"), own)
    selection, run = subject.selection(choice), KeptSearch(subject, choice)
    if choice.name not in selection.searches:
        raise InputError(f"{quoted(name)} is not one of {', '.join(selection.searches)}")
    return run, answers.Answer(selection, choice, run.keep).fields()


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
