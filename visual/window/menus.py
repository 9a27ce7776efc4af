"""The menu bar."""

import tkinter
from collections.abc import Callable
from functools import partial
from tkinter.font import Font

from visual import scene
from visual.window.controls import Action

MenuItem = tuple[str, str, Action] | None  # a label, its key and its action; None draws a line


def build(
    root: tkinter.Tk, menus: dict[str, list[MenuItem]], font: Font, do: Callable[[Action], None]
) -> None:
    def menu(parent: tkinter.Misc) -> tkinter.Menu:
        made = tkinter.Menu(parent, tearoff=False, font=font, relief="flat")
        made.configure(background=scene.PAGE, foreground=scene.INK)
        made.configure(activebackground=scene.INK, activeforeground=scene.WHITE)
        return made

    bar = menu(root)
    for title, items in menus.items():
        cascade = menu(bar)
        bar.add_cascade(label=title, menu=cascade, underline=0)
        for item in items:
            if item is None:
                cascade.add_separator()
            else:
                label, key, action = item
                cascade.add_command(label=label, accelerator=key, command=partial(do, action))
    root.configure(menu=bar)
