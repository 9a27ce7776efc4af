"""The questions that the windows ask."""

import os
import tkinter
from collections.abc import Callable
from tkinter import filedialog, messagebox, simpledialog

from visual.drawing import scene
from visual.messages import printable

PICTURES = {
    "PNG picture": ".png",
    "SVG drawing": ".svg",
    "PDF page": ".pdf",
    "GIF animation": ".gif",
    "Web page": ".html",
}


def _colour(root: tkinter.Tk) -> None:
    """Tk draws its own dialogs on Linux, and a dark desktop would leave them unreadable."""
    root.option_add("*TkFDialog*foreground", scene.INK)
    root.option_add("*TkFDialog*Listbox.background", scene.WHITE)


def ask_open(root: tkinter.Tk, what: str) -> str:
    _colour(root)
    return filedialog.askopenfilename(parent=root, title=f"Open a {what}") or ""


def ask_save(root: tkinter.Tk, name: str, ending: str = ".txt") -> str:
    _colour(root)
    stem = os.path.splitext(name)[0]
    return (
        filedialog.asksaveasfilename(
            parent=root, title="Save as", initialfile=stem + ending, defaultextension=ending
        )
        or ""
    )


def ask_export(root: tkinter.Tk, name: str, kind: str) -> str:
    """`kind` is the one of PICTURES that the dialog starts with."""
    _colour(root)
    root.setvar("export_kind", kind)
    path = filedialog.asksaveasfilename(
        parent=root,
        title="Export",
        initialfile=name.removesuffix(".txt"),
        filetypes=sorted(PICTURES.items(), key=lambda each: each[0] != kind),
        typevariable="export_kind",
    )
    if not path or os.path.splitext(path)[1][1:].isalpha():
        return path or ""
    # Not every desktop adds the ending of the chosen kind, and then it has not asked either.
    path += PICTURES.get(str(root.getvar("export_kind")), ".png")
    question = f"{printable(path)} exists. Replace it?"
    return (
        path
        if not os.path.exists(path) or messagebox.askyesno("Export", question, parent=root)
        else ""
    )


def cancel(root: tkinter.Tk) -> None:
    """Close the open dialog as its own X would, if it is one that Tk draws itself."""
    for dialog in root.tk.splitlist(root.tk.call("grab", "current")):
        root.tk.eval(str(root.tk.call("wm", "protocol", dialog, "WM_DELETE_WINDOW")))


def confirm(root: tkinter.Tk, question: str) -> bool:
    return messagebox.askokcancel("Maze Classroom", question, parent=root)


def ask_number(root: tkinter.Tk, name: str, now: int, most: int) -> int | None:
    prompt = f"{name}, from 1 to {most}:"
    return simpledialog.askinteger(
        name, prompt, parent=root, initialvalue=now, minvalue=1, maxvalue=most
    )


def may_discard(root: tkinter.Tk, what: str, save: Callable[[], bool]) -> bool:
    """Ask about unsaved work. False means that the user wants to stay with it."""
    answer = messagebox.askyesnocancel(
        "Unsaved work", f"Save the changes to this {what}?", parent=root
    )
    return answer is False or (answer is True and save())


def ask_recover(root: tkinter.Tk, what: str) -> bool | None:
    """None leaves the question for the next start."""
    return messagebox.askyesnocancel(
        "Unsaved work",
        f"The {printable(what)} had unsaved changes when its window ended. Bring it back?",
        detail="No deletes the changes. Cancel asks again next time.",
        parent=root,
    )
