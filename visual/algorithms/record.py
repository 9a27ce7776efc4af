"""An algorithm is a record, not a name: all that differs between two of them is a field."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from labyrinth.problems.problem import Priority, Problem
from labyrinth.runs.marks import FRONTIER, PATH
from labyrinth.search.conventions import Conventions

# An *event* is a step's action. These narrow one down, as in `PUSH | ALONE`:
ALONE = 64  # the step's node is reached from itself, as a start is
AGAIN = 128  # the step before had the same action
HEADED = 256  # the move has a direction with a name, such as "up"
BACK = 512  # the node has been in the container before

TOO_LONG = "Cut off here: this run goes on and on. Does it try the same things again and again?"

Legend = Sequence[tuple[int, str]]  # marks, and what each means


class CodeLine(NamedTuple):
    text: str
    events: tuple[int, ...]  # that light it


def line(text: str, *events: int) -> CodeLine:
    return CodeLine(text, events)


class Container(NamedTuple):
    title: str
    pointer: str  # what the entry that leaves next is called
    put: str = "add"
    take: str = "take"
    newest_first: bool = False
    mark: int = FRONTIER  # whose colour its entries have
    linked: bool = False  # drawn as the nodes of a linked list
    sooner: str = "has waited longer"  # why one entry leaves before another
    opposite: str = "a stack"  # what takes from the other end

    @property
    def caption(self) -> str:
        """For its entries in a row: "Stack, top first"."""
        return f"{self.title}, {self.pointer} first" if self.pointer else self.title


STACK = Container("Stack", "top", "push", "pop", newest_first=True, linked=True)._replace(
    sooner="was pushed later", opposite="a queue"
)
PATH_STACK = STACK._replace(mark=PATH)  # it holds the path so far
CALL_STACK = Container("Call stack", "top", "call", "return", newest_first=True, mark=PATH)
QUEUE = Container("Queue", "front", "enqueue", "dequeue")
PRIORITY_QUEUE = Container("Priority queue", "next")


class Landmark(NamedTuple):
    """What N jumps to."""

    name: str
    pattern: bytes  # a regular expression over the run's actions, a byte to a step


def any_of(*actions: int) -> bytes:
    return b"[%s]" % re.escape(bytes(actions))


def first_of(action: int, after: int) -> bytes:
    """Return the pattern of a step with this action that directly follows a step with that one."""
    return b"(?<=%s)%s" % (any_of(after), any_of(action))


class Need(NamedTuple):
    """Something that a search needs, and that not every problem has."""

    field: str  # of Problem
    why: str  # a sentence for when it is missing


class Algorithm(NamedTuple):
    """Its texts have blanks, such as {noun}, which are filled from the problem's Wording."""

    title: str
    run: Callable[..., Any]  # makes its steps: a search from a Problem, a generator from a grid
    containers: Sequence[Container]
    pseudocode: Sequence[CodeLine]
    sentences: Mapping[int, str]  # for each event; a Narration fills in {node} and the like
    legend: Legend
    landmark: Landmark
    # For searches
    method: str = ""  # how to trace it by hand, for a worksheet
    conventions: Conventions = Conventions()
    usual: Conventions = Conventions()  # for this kind of problem
    needs: tuple[Need, ...] = ()
    options: tuple[str, ...] = ("order",)  # the conventions that make a difference to it
    says: tuple[str, ...] = ()  # those of them that its title names even when they are usual
    priority: Priority | None = None  # what its priority queue is ordered by
    numbers: tuple[str, ...] = ()  # those of g, h and f that a table of it needs
    sum: str = ""  # how a board writes a node's f, with blanks for g and h
    caveat: str = ""  # what the user should know about its answer
    point: str = ""  # what sets it apart, in a few words, for a menu
    confused_with: tuple[str, ...] = ()  # the searches that an exam must tell it from
    walks: str = ""  # its rule, if it goes on foot: then a step back is a visit too
    visits_once: bool = False  # it visits no node twice, so to count them it need not list them
    # For generators
    sets: bool = False  # whether each room starts as a set of its own
    holds: Callable[..., tuple[list[str], int]] | None = None  # see growth_lists.py

    @property
    def unusual(self) -> dict[str, object]:
        """The conventions that make a difference to it, and are not the usual ones."""
        chosen, usual = self.conventions._asdict(), self.usual._asdict()
        return {
            name: chosen[name]
            for name in self.options
            if chosen[name] != usual[name] or name in self.says
        }

    @property
    def full_title(self) -> str:
        settings = ", ".join(
            f"{name.replace('_', ' ')} {value}" for name, value in self.unusual.items()
        )
        return f"{self.title} ({settings})" if settings else self.title

    def why_not(self, problem: Problem) -> str:
        """Return why it cannot run on a problem, or "" if it can."""
        for need in self.needs:
            if not getattr(problem, need.field):
                return problem.wording.fill(need.why)
        return ""
