"""The parser of every command: flags grouped by job, and a word for any that would be ignored."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from labyrinth import VERSION
from labyrinth.errors import InputError, quoted
from visual.commands import abbreviations
from visual.messages import note

Add = Callable[..., object]  # adds a flag to a group, as `add_argument` does


class Parser(argparse.ArgumentParser):
    """Flags are named without their dashes here, since pymaze.py takes one or two."""

    def __init__(self, name: str, usage: str, about: str, dash: str = "--") -> None:
        super().__init__(
            prog=name,
            usage=f"%(prog)s {usage}",
            description=about,
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
            add_help=False,
            allow_abbrev=False,  # argparse would refuse an abbreviation once a new flag shares it
        )
        self._dash = dash
        self.typed: set[str] = set()
        self.add_argument("-h", *self._spellings("help"), action="help", help="show this help")
        version = f"Maze Classroom {VERSION}"
        self.add_argument(*self._spellings("version"), action="version", version=version)

    def _spellings(self, name: str) -> list[str]:
        return list(dict.fromkeys([self._dash + name, f"--{name}"]))

    def job(self, title: str, example: str) -> Add:
        """A group of flags in the help. One that names no kind of value is a switch."""
        group = self.add_argument_group(title, f"python {self.prog} {example}")

        def add(names: str, help: str, **options: Any) -> None:
            if not options:
                options["action"] = "store_true"
            spellings = [each for name in names.split() for each in self._spellings(name)]
            group.add_argument(*spellings, help=help, **options)

        return add

    def spelled_out(self, argv: Sequence[str] | None) -> list[str]:
        """Return the arguments with each abbreviated flag written in full."""
        words = list(sys.argv[1:] if argv is None else argv)
        end = words.index("--") if "--" in words else len(words)
        return [self._in_full(word) for word in words[:end]] + words[end:]

    def _in_full(self, word: str) -> str:
        flag = re.fullmatch(r"(--?)([a-z][a-z-]*)(=.*)?", word, re.DOTALL)
        if not flag or word == "-h" or flag[1] not in (self._dash, "--"):
            return word
        dashes, typed, value = flag.groups(default="")
        known = [name[2:] for name in self._option_string_actions if name.startswith("--")]
        names = abbreviations.meanings(typed, self.prog, known)
        if len(names) > 1:
            choices = " or ".join(dashes + name for name in names)
            self.error(f"{dashes}{typed} could mean {choices}")
        return dashes + names[0] + value if names else word

    def read(self, argv: Sequence[str] | None) -> argparse.Namespace:
        words = self.spelled_out(argv)
        flags = self.parse_intermixed_args(words)
        for word in words:
            if action := self._option_string_actions.get(word.partition("=")[0]):
                self.typed.add(action.dest.replace("_", "-"))
        return flags

    def refuse_together(self, names: str, others: str = "") -> None:
        """One of `names` at most, and then none of `others`."""
        mine, theirs = ([n for n in each.split() if n in self.typed] for each in (names, others))
        if mine and len(given := [self._dash + name for name in mine + theirs]) > 1:
            self.error(f"{given[0]} and {given[1]} do not go together; choose one")

    def require(self, names: str, one_of: str) -> None:
        needed = one_of.split()
        for name in names.split():
            if name in self.typed and self.typed.isdisjoint(needed):
                self.error(
                    f"{self._dash}{name} needs {' or '.join(self._dash + n for n in needed)}"
                )

    def note_idle(self, names: str, is_used: object, purpose: str) -> None:
        """A note and no error: scripts written for an earlier release must keep working."""
        for name in names.split():
            if name in self.typed and not is_used:
                self.typed.remove(name)
                note(f"{self._dash}{name} does nothing here: it is for {purpose}")

    def only(self, mode: str, options: str = "") -> None:
        """Note every flag that was typed beside one that options few others."""
        for name in sorted(self.typed - {mode, *options.split()}) if mode in self.typed else ():
            self.typed.remove(name)
            note(f"{self._dash}{name} does nothing beside {self._dash}{mode}")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{self.prog}: {message}. See {self._dash}help.")


# Flags that mean the same in every command


def add_playing(add: Add) -> None:
    add("paused", "open paused")
    add("speed", "how fast to play", type=number(0.01, 1e9), metavar="STEPS_PER_SECOND")
    add("close", "close when the animation ends")
    add("code", "show the real source in place of the pseudocode")


def add_saving(add: Add, other_kinds: str = "") -> None:
    kinds = ".png, .svg, .pdf, animated .gif, or .html, which plays in a browser"
    add("save", f"write {other_kinds}{kinds}", metavar="NAME")
    moments = "the moment to save (0 is the start), or several: a .pdf gets a page for each"
    add("step", moments, type=_steps, metavar="N|A-B|all")


def add_worksheets(add: Add, what: str) -> None:
    add("worksheet", f"write {what}, and a key: .pdf or .html", metavar="NAME")
    add("title", "its heading", metavar="TEXT")
    add(
        "paper", "also of a saved .pdf (a4)", choices=("a4", "letter"), type=str.lower, default="a4"
    )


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
