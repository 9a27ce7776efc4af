"""The questions that the windows ask."""

import os
import tkinter
from collections.abc import Callable
from tkinter import filedialog, messagebox, simpledialog

from visual import scene

_PICTURES = [
    ("PNG picture", ".png"),
    ("SVG drawing", ".svg"),
    ("PDF page", ".pdf"),
    ("GIF animation", ".gif"),
]


def _colour(root: tkinter.Tk) -> None:
    """Tk draws its own dialogs on Linux, and a dark desktop would leave them unreadable."""
    root.option_add("*TkFDialog*foreground", scene.INK)
    root.option_add("*TkFDialog*Listbox.background", scene.WHITE)


def ask_open(root: tkinter.Tk, what: str) -> str:
    _colour(root)
    return filedialog.askopenfilename(parent=root, title=f"Open a {what}") or ""


def ask_save(root: tkinter.Tk, name: str) -> str:
    _colour(root)
    stem = os.path.splitext(name)[0]
    return (
        filedialog.asksaveasfilename(
            parent=root, title="Save as", initialfile=f"{stem}.txt", defaultextension=".txt"
        )
        or ""
    )


def ask_export(root: tkinter.Tk, name: str) -> str:
    _colour(root)
    title, stem = "Export as .png, .svg, .pdf or .gif", os.path.splitext(name)[0]
    path = filedialog.asksaveasfilename(
        parent=root, title=title, initialfile=stem, filetypes=_PICTURES, defaultextension=".png"
    )
    return path or ""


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
