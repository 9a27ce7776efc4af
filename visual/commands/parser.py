"""The parser of every command. It finds the job, and has a word for any flag that is ignored."""

import argparse
import re
import sys
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from labyrinth import VERSION
from labyrinth.errors import InputError
from labyrinth.system.names import command_line, program
from visual.commands import abbreviations
from visual.commands.jobs import Flag, Group, Job
from visual.messages import note


class _ShortHelp(argparse.Action):
    def __init__(self, option_strings: Sequence[str], dest: str, help: str) -> None:
        super().__init__(option_strings, argparse.SUPPRESS, nargs=0, help=help)

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        assert isinstance(parser, Parser)
        print(parser.short_help(), end="")
        parser.exit()


class Parser(argparse.ArgumentParser):
    def __init__(
        self, name: str, usage: str, about: str, groups: Sequence[Group] = (), dash: str = "--"
    ) -> None:
        super().__init__(
            prog=program(name),
            usage=f"%(prog)s {usage}",
            description=about,
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
            add_help=False,
            allow_abbrev=False,  # argparse would refuse an abbreviation once a new flag shares it
        )
        self._script, self._dash, self._groups = name, dash, groups
        self._flags = [flag for group in groups for flag in group.flags]
        self._typed: list[Flag] = []
        self.add_argument("-h", *self._spellings("help"), action=_ShortHelp, help="show examples")
        self.add_argument(*self._spellings("help-all"), action="help", help="show every option")
        version = f"Maze Classroom {VERSION}"
        self.add_argument(*self._spellings("version"), action="version", version=version)
        for group in groups:
            self._add(group)

    def _spellings(self, name: str) -> list[str]:
        return list(dict.fromkeys([self._dash + name, f"--{name}"]))

    def _add(self, group: Group) -> None:
        section = self.add_argument_group(group.title, self._example(group))
        for flag in group.flags:
            spellings = [each for name in flag.names for each in self._spellings(name)]
            section.add_argument(*spellings, help=flag.help, **flag.options)

    def _example(self, group: Group) -> str:
        return f"{command_line(self._script)} {group.example}"

    def short_help(self) -> str:
        """Return what fits on one screen: an example of each job."""
        if not self._groups:
            return self.format_help()
        summary = (self.description or "").splitlines()[0]
        lines = [self.format_usage() + summary, ""]
        for group in self._groups:
            if group.is_job:
                lines += [f"{group.title}:", f"  {self._example(group)}"]
        lines += ["", f"{self._dash}help-all lists every option.", ""]
        return "\n".join(lines)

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
        names = abbreviations.meanings(typed, self._script, known)
        if len(names) > 1:
            choices = " or ".join(dashes + name for name in names)
            self.error(f"{dashes}{typed} could mean {choices}")
        return dashes + names[0] + value if names else word

    def read(self, argv: Sequence[str] | None) -> argparse.Namespace:
        """Return the flags. Their `typed` is the set of the names of those that were given."""
        words = self.spelled_out(argv)
        flags = self.parse_intermixed_args(words)
        actions = (self._option_string_actions.get(word.partition("=")[0]) for word in words)
        flags.typed = {action.dest.replace("_", "-") for action in actions if action}
        self._typed = [flag for flag in self._flags if flag.name in flags.typed]
        return flags

    def choose(self, jobs: Sequence[Job], flags: argparse.Namespace) -> Job:
        """Return the first job that is asked for, or else the last. Refuse what it cannot take."""
        job = next((job for job in jobs if job.trigger in flags.typed), jobs[-1])
        for flag in self._typed:
            if not job.accepts(flag.name):
                if job.ignores_others:
                    continue
                self._refuse(flag.name, job, jobs)
            if flag.needs and flag.needs not in flags.typed:
                self._needs(flag.name, [flag.needs])
            if flag.instead_of in flags.typed:
                self._clash(flag.instead_of, flag.name)
        if complaint := job.check(flags):
            self.error(complaint)
        return job

    def _refuse(self, name: str, job: Job, jobs: Sequence[Job]) -> NoReturn:
        triggers = [other.trigger for other in jobs if other.accepts(name)]
        if "" in triggers or name in triggers:
            self._clash(job.trigger, name)
        self._needs(name, triggers)

    def _needs(self, name: str, others: Sequence[str]) -> NoReturn:
        self.error(f"{self._dash}{name} needs {' or '.join(self._dash + n for n in others)}")

    def _clash(self, one: str, other: str) -> NoReturn:
        self.error(f"{self._dash}{one} and {self._dash}{other} do not go together; choose one")

    def note_idle(self, job: Job, flags: argparse.Namespace) -> None:
        """Say which of the flags that were given will have no effect."""
        for flag in self._typed:
            typed = self._dash + flag.name
            if not job.accepts(flag.name):
                note(f"{typed} does nothing beside {self._dash}{job.trigger}")
            elif unmet := [use for use in flag.uses if not use.applies(flags)]:
                purpose = unmet[0].purpose
                purpose = purpose() if callable(purpose) else purpose
                note(f"{typed} does nothing here: it is for {purpose}")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{self.prog}: {message}. See {self._dash}help.")
