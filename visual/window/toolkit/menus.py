"""The menu bar."""

import tkinter
from collections.abc import Callable
from functools import partial
from tkinter.font import Font

from visual.drawing import scene
from visual.window.controls import Action

# A label, its key and its action; perhaps also whether it is ticked. None draws a line.
MenuItem = tuple[str, str, Action] | tuple[str, str, Action, Callable[[], bool]] | None


def build(
    root: tkinter.Tk, menus: dict[str, list[MenuItem]], font: Font, do: Callable[[Action], None]
) -> None:
    def menu(parent: tkinter.Misc) -> tkinter.Menu:
        made = tkinter.Menu(parent, tearoff=False, font=font, relief="flat")
        made.configure(background=scene.PAGE, foreground=scene.INK)
        made.configure(activebackground=scene.INK, activeforeground=scene.WHITE)
        return made

    ticks: dict[str, Callable[[], bool]] = {}  # by the name of a Tcl variable

    def refresh() -> None:
        for name, ticked in ticks.items():
            root.setvar(name, str(int(ticked())))

    bar = menu(root)
    for title, items in menus.items():
        cascade = menu(bar)
        cascade.configure(postcommand=refresh, selectcolor=scene.THREAD)
        bar.add_cascade(label=title, menu=cascade, underline=0)
        for item in items:
            if item is None:
                cascade.add_separator()
                continue
            label, key, command = item[0], item[1], partial(do, item[2])
            if len(item) == 3:
                cascade.add_command(label=label, accelerator=key, command=command)
            else:
                ticks[name := f"tick{len(ticks)}"] = item[3]
                cascade.add_checkbutton(label=label, accelerator=key, command=command)
                cascade.entryconfigure("end", variable=name)
    root.configure(menu=bar)
