"""What the four commands have in common."""

import argparse
import os
import re
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NoReturn

from labyrinth import VERSION, signals
from labyrinth.errors import InputError, quoted
from visual import streams
from visual.messages import OUT_OF_MEMORY, note

DONE, NO_SOLUTION, BAD_INPUT = 0, 1, 2
_SIGNALLED = 128  # and the signal's number, as shells expect: 130 after Ctrl-C

Group = argparse._ArgumentGroup  # of flags, in the help


class Parser(argparse.ArgumentParser):
    def __init__(self, name: str, usage: str, about: str, examples: str, dash: str = "--") -> None:
        super().__init__(
            prog=name,
            usage=f"%(prog)s {usage}",
            description=about,
            epilog=f"examples:\n{examples}",
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
            add_help=False,
            allow_abbrev=False,  # an abbreviation would stop working when a flag is added
        )
        self._dashes = list(dict.fromkeys([dash, "--"]))
        self.add_argument("-h", *self.spellings("help"), action="help", help="show this help")
        version = f"Maze Classroom {VERSION}"
        self.add_argument(*self.spellings("version"), action="version", version=version)

    def spellings(self, name: str) -> list[str]:
        return [dash + name for dash in self._dashes]

    def add_window_flags(self, group: Group | None = None) -> None:
        add, spell = (group or self.add_argument_group("playing")).add_argument, self.spellings
        add(*spell("paused"), action="store_true", help="open paused")
        add(
            *spell("speed"),
            type=number(0.01, 1e9),
            metavar="STEPS_PER_SECOND",
            help="how fast to play",
        )
        add(*spell("close"), action="store_true", help="close when the animation ends")

    def add_export_flags(
        self, worksheet: str, kinds: str = "", groups: Sequence[Group] = ()
    ) -> None:
        """`groups` are where the help lists those for pictures, and those for worksheets."""
        pictures, sheets = groups or [self.add_argument_group("saving, with no window")] * 2
        add, spell = pictures.add_argument, self.spellings
        kinds += ".png, .svg, .pdf, animated .gif, or .html, which plays in a browser"
        add(*spell("save"), metavar="NAME", help=f"write {kinds}")
        add(
            *spell("step"),
            type=_steps,
            metavar="N|A-B|all",
            help="the moment to save (0 is the start), or several: a .pdf gets a page for each",
        )
        add = sheets.add_argument
        add(*spell("worksheet"), metavar="NAME", help=f"{worksheet}, and a key: .pdf or .html")
        add(*spell("paper"), choices=("a4", "letter"), type=str.lower, default="a4", help="for PDF")

    def refuse_together(self, flags: argparse.Namespace, *names: str) -> None:
        given = [self.spellings(n)[0] for n in names if vars(flags)[n] not in (None, False, [])]
        if len(given) > 1:
            self.error(f"{given[0]} and {given[1]} do not go together; choose one")

    def require(self, flags: argparse.Namespace, name: str, needed: str) -> None:
        if getattr(flags, name.replace("-", "_")) is not None and not getattr(flags, needed):
            self.error(f"{self.spellings(name)[0]} needs {self.spellings(needed)[0]}")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{self.prog}: {message}. See {self.spellings('help')[0]}.")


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


def run(command: Callable[[], int]) -> int:
    """Run a command so that nothing the user does ends in a traceback, or in a false status."""
    with streams.guarded() as output:
        try:
            with signals.caught():
                status = _attempt(command)
                output.flush()
        except KeyboardInterrupt as stop:
            return _SIGNALLED + getattr(stop, "number", signal.SIGINT)
        if output.failure:
            note(_refusal(output.failure, "The output"))
        return BAD_INPUT if output.failure else status


def each(names: Iterable[str], command: Callable[[str], int]) -> int:
    """Run a command on every file. One bad file does not stop the rest; the worst status counts."""
    return max((_attempt(partial(command, name), name) for name in names), default=DONE)


def _attempt(command: Callable[[], int], subject: str = "Maze Classroom") -> int:
    try:
        return command()
    except InputError as error:
        problem = str(error)
    except OSError as error:
        problem = _refusal(error, subject)
    except MemoryError:
        problem = ""  # even a message must wait until the error has let go of the work
    sys.stdout.flush()
    note(problem or f"{subject}: {OUT_OF_MEMORY}")
    return BAD_INPUT


def _refusal(error: OSError, subject: str) -> str:
    return f"{error.filename or subject}: {error.strerror or error}. Check the disk and the rights."
