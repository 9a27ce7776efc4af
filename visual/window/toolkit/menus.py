"""The menu bar. It is handed all the commands there are, and rebuilds the menus that differ."""

import tkinter
from collections.abc import Callable, Sequence
from functools import partial
from tkinter.font import Font
from typing import Any

from visual.drawing import scene
from visual.window.toolkit import keys
from visual.window.toolkit.commands import Action, Command

_RANK = {"File": -2, "Go": -1, "Help": 1}


class MenuBar:
    def __init__(self, root: tkinter.Tk, font: Font, do: Callable[[Action], None]) -> None:
        self._root, self._font, self._do = root, font, do
        self._bar = self._menu(root)
        self._menus: dict[str, tuple[tkinter.Menu, object]] = {}  # by title, with what each shows
        self._actions: dict[str, Action] = {}  # by a command's path, which also names its tick
        root.configure(menu=self._bar)

    def show(self, commands: Sequence[Command], always: Sequence[str]) -> None:
        """The menus named in `always` stay in their places, even when they have no commands.

        File and Go come first, and Help last. The rest keep the order of the commands.
        """
        titles = [*always, *(command.menu.split("/")[0] for command in commands if command.menu)]
        titles.sort(key=lambda title: _RANK.get(title, 0))
        groups: dict[str, list[Command]] = {title: [] for title in titles}
        for command in commands:
            if command.menu:
                groups[command.menu.split("/")[0]].append(command)
                self._actions[_path(command)] = command.action
                if command.ticked is not None:
                    self._root.setvar(_path(command), str(int(command.ticked)))
        if list(groups) != list(self._menus):
            self._start_over(list(groups))
        for title, group in groups.items():
            menu, shown = self._menus[title]
            wanted = [(_path(command), command.keys, command.enabled) for command in group]
            if wanted != shown:
                self._fill(menu, group)
                self._bar.entryconfigure(title, state="normal" if group else "disabled")
                self._menus[title] = menu, wanted

    def drop_down(self, title: str, x: int, y: int) -> None:
        """Open one of the menus at a point of the screen."""
        self._menus[title][0].tk_popup(x, y)

    def _start_over(self, titles: list[str]) -> None:
        _empty(self._bar)
        self._menus, initials = {}, set[str]()
        for title in titles:
            self._menus[title] = self._menu(self._bar), None
            free = next((at for at, c in enumerate(title.lower()) if c not in initials), 0)
            initials.add(title[free].lower())
            self._bar.add_cascade(label=title, menu=self._menus[title][0], underline=free)

    def _fill(self, menu: tkinter.Menu, commands: list[Command]) -> None:
        _empty(menu)
        menus = {"": menu}
        for command in commands:
            if (below := command.menu.partition("/")[2]) not in menus:
                menus[below] = self._menu(menu)
                menu.add_cascade(label=below, menu=menus[below])
            ticks: dict[str, Any] = {} if command.ticked is None else {"variable": _path(command)}
            add = menus[below].add_checkbutton if ticks else menus[below].add_command
            add(
                label=f"{command.label}: {command.point}" if command.point else command.label,
                accelerator=keys.accelerator(command.keys),
                command=partial(self._invoke, _path(command)),
                state="normal" if command.enabled else "disabled",
                **ticks,
            )

    def _invoke(self, path: str) -> None:
        self._do(self._actions[path])

    def _menu(self, parent: tkinter.Misc) -> tkinter.Menu:
        relief: Any = "solid" if isinstance(parent, tkinter.Menu) else "flat"  # or it is the bar
        menu = tkinter.Menu(parent, tearoff=False, font=self._font, relief=relief, borderwidth=1)
        menu.configure(background=scene.PAGE, foreground=scene.INK, selectcolor=scene.PATH_LINE)
        menu.configure(activebackground=scene.INK, activeforeground=scene.WHITE)
        return menu


def _path(command: Command) -> str:
    """With no bracket at its end, which Tcl would take for an index, and no colon."""
    return f"{command.menu}/{command.label}/".replace(":", ";")


def _empty(menu: tkinter.Menu) -> None:
    menu.delete(0, "end")
    for submenu in list(menu.children.values()):
        submenu.destroy()
