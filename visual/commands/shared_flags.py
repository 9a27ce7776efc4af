"""The flags, and the kinds of value, that mean the same in every command."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from typing import Any

from labyrinth.errors import quoted
from labyrinth.system.files import extension
from visual.commands.jobs import Flag, Use


def playing(use: Use, closing: Use | None = None) -> list[Flag]:
    return [
        Flag("paused", "open paused", uses=[use]),
        Flag(
            "speed",
            "how fast to play",
            type=number(0.01, 1e9),
            metavar="STEPS_PER_SECOND",
            uses=[use],
        ),
        Flag("close", "close when the animation ends", uses=[closing or use]),
    ]


def code(*uses: Use) -> Flag:
    return Flag("code", "show the real source in place of the pseudocode", uses=uses)


def saving(other_kinds: str = "") -> list[Flag]:
    kinds = ".png, .svg, .pdf, animated .gif, or .html, which plays in a browser"
    moments = "the moment to save (0 is the start), or several: a .pdf gets a page for each"
    return [
        Flag("save", f"write {other_kinds}{kinds}", metavar="NAME"),
        Flag("step", moments, type=_steps, metavar="N|A-B|all", needs="save"),
    ]


def saved_kind(flags: argparse.Namespace) -> str:
    """Return the ending of the name after --save, or ""."""
    return extension(flags.save or "")


def worksheet(what: str) -> Flag:
    return Flag("worksheet", f"write {what}, and a key: .pdf or .html", metavar="NAME")


def paper(dash: str = "--") -> Flag:
    on_paper = Use(
        f"{dash}worksheet, or {dash}save NAME.pdf",
        lambda flags: flags.worksheet or saved_kind(flags) == ".pdf",
    )
    return Flag(
        "paper",
        "also of a saved .pdf (a4)",
        choices=("a4", "letter"),
        type=str.lower,
        default="a4",
        uses=[on_paper],
    )


TITLE = Flag("title", "its heading", metavar="TEXT", needs="worksheet")


class Files(argparse.Action):
    """For an argument that names files to read. Windows' shells leave `*.txt` for us to fill in."""

    def __call__(
        self, parser: argparse.ArgumentParser, flags: argparse.Namespace, typed: Any, *_: Any
    ) -> None:
        if isinstance(typed, list):
            paths = [path for name in typed for path in _matching(name)]
            setattr(flags, self.dest, [*(getattr(flags, self.dest, None) or []), *paths])
        elif typed is not None:
            path, *others = _matching(typed)
            if others:
                parser.error(f"{typed} matches {len(others) + 1} files; name one of them")
            setattr(flags, self.dest, path)


def _matching(name: str) -> list[str]:
    if os.path.lexists(name) or not {"*", "?"} & set(name):
        return [name]
    from glob import glob

    return sorted(glob(name.replace("[", "[[]"))) or [name]  # a bracket is part of the name


def whole(least: int, most: int = 10**9) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if len(text) > 12 or not text.strip().isdecimal() or not least <= int(text) <= most:
            span = f"of {least} or more" if most == 10**9 else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number {span}")
        return int(text)

    return convert


def _steps(text: str) -> int | slice:
    if text.strip().lower() == "all":
        return slice(0, None)
    if found := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", text):
        first, last = found.groups()
        if last is None:
            return int(first)
        if int(first) <= int(last):
            return slice(int(first), int(last) + 1)
    raise argparse.ArgumentTypeError(
        f"{quoted(text)} is not a whole number of 0 or more, a rising range such as 5-20, or all"
    )


def number(
    least: float = -sys.float_info.max, most: float = sys.float_info.max
) -> Callable[[str], float]:
    def convert(text: str) -> float:
        try:
            if least <= float(text) <= most:
                return float(text)
        except ValueError:
            pass
        kind = "a finite number" if most > 1e300 else f"a number from {least:g} to {most:,.0f}"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not {kind}")

    return convert
