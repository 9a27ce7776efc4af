"""The commands that choose the searches and the teacher's conventions."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations
from tkinter import Tk, simpledialog

from labyrinth.problems.grid import WAYS
from labyrinth.search.conventions import CHOICES
from visual.algorithms.searches import FIRST_SIX
from visual.algorithms.selection import Choice, Selection
from visual.window.toolkit.commands import Command

Change = Callable[[Selection], None]

_MOST_BOARDS = 12
_SETTINGS: dict[str, tuple[str, Sequence[object]]] = {
    "order": ("Order of neighbours", ["".join(order) for order in permutations(WAYS)]),
    "mark": ("Depth- and breadth-first mark on", CHOICES["mark"]),
    "ties": ("Ties in a heap", CHOICES["ties"]),
    "heuristic": ("Heuristic", CHOICES["heuristic"]),
    "weight": ("Weight of A*", (1, 1.5, 2, 3, 5)),
}


def searches(selection: Selection, change: Change) -> list[Command]:
    """One search alone."""
    names, ticked = list(selection.searches), [choice.name for choice in selection.choices]
    following = names[(names.index(ticked[-1]) + 1) % len(names)] if ticked else names[0]

    def choose(name: str) -> None:
        change(selection._replace(choices=[Choice(name)]))

    return [
        Command("The next algorithm", "a", partial(choose, following), "Algorithm"),
        *_each(selection, choose, "Algorithm"),
    ]


def comparisons(selection: Selection, change: Change) -> list[Command]:
    chosen = list(selection.choices)

    def choose(*choices: Choice) -> None:
        if choices or selection.solver:
            change(selection._replace(choices=choices[:_MOST_BOARDS]))

    def toggle(name: str) -> None:
        others = [choice for choice in chosen if choice.name != name]
        choose(*(others if others != chosen else [*chosen, Choice(name)]))

    def keep() -> None:
        """The copy has every convention for its own, so the menu changes only the other."""
        last = chosen[-1]
        own = tuple(selection.algorithm(last).conventions._asdict().items())
        choose(*chosen[:-1], Choice(last.name, own), Choice(last.name))

    return [
        *_each(selection, toggle, "Compare"),
        Command("The first six", "", partial(choose, *map(Choice, FIRST_SIX)), "Compare"),
        Command("The same, with other conventions", "", keep, "Compare", enabled=bool(chosen)),
    ]


def _each(selection: Selection, pick: Callable[[str], None], menu: str) -> list[Command]:
    ticked = {choice.name for choice in selection.choices}
    titles = {name: selection.algorithm(Choice(name)).title for name in selection.searches}
    return [
        Command(title, "", partial(pick, name), menu, ticked=name in ticked)
        for name, title in titles.items()
    ]


def conventions(root: Tk, selection: Selection, change: Change) -> list[Command]:
    def choose(name: str, value: object) -> None:
        change(selection._replace(conventions=selection.conventions.changed(name, value)))

    def ask_weight() -> None:
        if typed := simpledialog.askstring("Weight", "W, for f = g + W × h:", parent=root):
            choose("weight", typed)

    now = selection.conventions._asdict()
    return [
        *(
            Command(
                str(value),
                "",
                partial(choose, name, value),
                f"Conventions/{title}",
                ticked=value == now[name],
            )
            for name, (title, values) in _SETTINGS.items()
            for value in values
        ),
        Command("Another...", "", ask_weight, f"Conventions/{_SETTINGS['weight'][0]}"),
    ]
