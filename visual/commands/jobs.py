"""A job of a command line is one record, which lists the flags that it takes.

The help, and the message for a flag that does not belong, follow from these records.
"""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple


class Use(NamedTuple):
    """When a flag has an effect. At other times it gets a note, so old scripts keep working."""

    purpose: str | Callable[[], str]  # what it is for; a function, if that is slow to work out
    applies: Callable[[Namespace], object]


class Flag:
    def __init__(
        self,
        names: str,
        help: str,
        needs: str = "",
        instead_of: str = "",
        uses: Sequence[Use] = (),
        **options: Any,
    ) -> None:
        """Names have no dashes, since pymaze.py takes one or two. Any second name is an alias.

        It means nothing without the flag `needs`, and it contradicts the flag `instead_of`.
        `options` are for argparse; with none, it is a switch.
        """
        self.name, self.names, self.help = names.split()[0], names.split(), help
        self.needs, self.instead_of, self.uses = needs, instead_of, uses
        self.options = options or {"action": "store_true"}


class Group(NamedTuple):
    """Flags that stand together in the help, under an example."""

    title: str
    example: str
    flags: Sequence[Flag]
    is_job: bool = True  # the short help has an example of each job

    @property
    def names(self) -> str:
        return " ".join(flag.name for flag in self.flags)


class Job(NamedTuple):
    trigger: str  # the flag that asks for it; "" for the job that is done when none does
    run: Callable[[Namespace], int]  # returns the exit status
    takes: str = ""  # the names of its other flags
    check: Callable[[Namespace], str] = lambda flags: ""  # says what is wrong with their values
    ignores_others: bool = False  # then any other flag gets a note, and is not refused

    def accepts(self, name: str) -> bool:
        return name == self.trigger or name in self.takes.split()
