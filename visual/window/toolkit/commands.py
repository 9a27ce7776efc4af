"""A command is declared once. The menus, the key bindings and the help are all made from that."""

from collections.abc import Callable
from typing import NamedTuple

Action = Callable[[], object]


class Command(NamedTuple):
    label: str
    keys: str  # as keys.py names them, apart by spaces: "u Ctrl-z"
    action: Action
    menu: str = ""  # "File", or "View/Numbers" for a submenu; with none it is a key alone
    enabled: bool = True
    ticked: bool | None = None  # None for a command that is no setting
    point: str = ""  # a few words about it, which its menu shows after the label


def gesture(how: str, label: str) -> Command:
    """A line of the help about the mouse."""
    return Command(label, how, lambda: None)
