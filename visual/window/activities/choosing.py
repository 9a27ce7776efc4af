"""The commands that choose the searches and the teacher's conventions."""

from collections.abc import Callable
from functools import partial
from tkinter import Tk, simpledialog

from labyrinth.errors import InputError
from visual.algorithms.searches import FIRST_SIX
from visual.algorithms.selection import Choice, Selection
from visual.window.toolkit.commands import Command

Change = Callable[[Selection], None]

_MOST_BOARDS = 12
_TITLES = {
    "order": "Order of neighbours",
    "mark": "Depth- and breadth-first mark on",
    "ties": "Ties in a priority queue",
    "heuristic": "Heuristic",
    "goal_test": "Test for the goal on",
    "revisit": "Add a visited node again",
    "limit": "Limit of depth-limited search",
    "weight": "Weight of A*",
}
_ORDERS = ["URDL", "UDLR", "DRUL", "RDLU", "LRUD"]  # those that books use most, of the 24
_NUMBERS = {"limit": ["1", "2", "3", "4", "5", "8", "12"], "weight": ["1", "1.5", "2", "3", "5"]}


def searches(selection: Selection, change: Change) -> list[Command]:
    """One search alone."""

    def choose(name: str) -> None:
        change(selection._replace(choices=[Choice(name)]))

    def choose_next() -> None:
        names = _able(selection)
        now = names.index(selection.choices[-1].name) if selection.choices else -1
        choose(names[(now + 1) % len(names)])

    return [
        Command("The next algorithm", "a", choose_next, "Algorithm"),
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


def _able(selection: Selection) -> list[str]:
    """Return the names of the searches that can run on the problem."""
    return [name for name in selection.searches if not selection.why_not(Choice(name))]


def _each(selection: Selection, pick: Callable[[str], None], menu: str) -> list[Command]:
    """One that cannot run stays in the menu, so that choosing it can say why."""

    def try_to_pick(name: str) -> None:
        if reason := selection.why_not(Choice(name)):
            raise InputError(reason)
        pick(name)

    ticked = {choice.name for choice in selection.choices}
    commands = []
    for name in selection.searches:
        record, action = selection.algorithm(Choice(name)), partial(try_to_pick, name)
        commands.append(Command(record.title, "", action, menu, True, name in ticked, record.point))
    return commands


def conventions(root: Tk, selection: Selection, change: Change) -> list[Command]:
    def choose(name: str, typed: str) -> None:
        value = selection.space.read_convention(name, typed)
        change(selection._replace(conventions=selection.conventions.changed({name: value})))

    def ask(name: str) -> None:
        how = " as the letters U, D, L and R" if name == "order" else ""
        prompt, now = f"{_TITLES[name]}{how}:", str(getattr(selection.conventions, name))
        if typed := simpledialog.askstring(
            name.capitalize(), prompt, initialvalue=now, parent=root
        ):
            choose(name, typed)

    presets = dict(_NUMBERS)
    if _ORDERS[0] in selection.space.choices()["order"]:
        presets["order"] = _ORDERS
    commands = []
    for name, values in {**selection.space.choices(), **presets}.items():
        menu, now = f"Conventions/{_TITLES[name]}", str(getattr(selection.conventions, name))
        for value in dict.fromkeys([*values, now] if name in presets else values):
            action = partial(choose, name, value)
            commands.append(Command(value, "", action, menu, ticked=value == now))
        if name in presets:
            commands.append(Command("Another...", "", partial(ask, name), menu))
    return commands
