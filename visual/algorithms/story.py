"""What the player and the exports ask of any run. Every answer is for the timeline's cursor."""

import re
from typing import NamedTuple

from labyrinth.runs.recording import Recording
from visual.drawing import scene

# The rows of a legend: a colour or a mark, and what it means.
Legend = list[tuple[int | str, str]]
ENDS: Legend = [(scene.INK, "wall"), (scene.START, "start"), (scene.EXIT, "exit")]


class Container(NamedTuple):
    title: str
    pointer: str  # what the first entry is called
    rows: list[tuple[str, ...]]  # the first entries
    total: int
    colour: str
    linked: bool = False
    columns: tuple[str, ...] = ()  # the names of the numbers beside each entry

    def in_a_line(self, numbers: bool = True) -> str:
        columns = self.columns if numbers else ()
        entries = [
            row[0] + "".join(f" {k}={v}" for k, v in zip(columns, row[1:], strict=False))
            for row in self.rows
        ]
        if self.total > len(entries):
            entries.append(f"... {self.total - len(entries):,} more")
        return ("; " if columns else " ").join(entries) or "empty"


class Story:
    run: Recording
    title: str
    code: tuple[str, ...]
    legend: Legend
    landmark: tuple[str, bytes]  # what N jumps to, and the pattern of actions that ends there

    def sentence(self) -> str:
        """What just happened, and why."""
        raise NotImplementedError

    def line(self) -> int | None:
        """The line of pseudocode that did it."""
        raise NotImplementedError

    def counters(self) -> list[str]:
        raise NotImplementedError

    def container(self, most: int) -> Container:
        raise NotImplementedError

    def thread(self) -> list[int]:
        """The tiles that the thread runs through."""
        return list(self.run.stack())

    def route(self) -> list[int]:
        """A legal route from the start to an exit, if the run ends with one."""
        return []

    def labels(self, kind: str) -> dict[int, str]:
        """Numbers to write in cells. The kind is "order", "distance" or ""."""
        return {}

    def turtle(self) -> tuple[int, str]:
        """Where the turtle stands, and which way it faces."""
        raise NotImplementedError

    def next_landmark(self, after: int) -> int | None:
        """The next step that N stops at, among those recorded."""
        found = re.compile(self.landmark[1]).search(self.run.actions, after + 1)
        return found.start() if found else None

    def name(self, tile: int) -> str:
        return str(self.run.grid.cell(tile))

    def _facing(self, tile: int, source: int) -> tuple[int, str]:
        return tile, "down" if tile == source else self.run.grid.direction(source, tile)


def first_of(action: int, after: int) -> bytes:
    """The pattern of a step with this action that directly follows a step with that one."""
    return b"(?<=%s)%s" % (any_of(after), any_of(action))


def any_of(*actions: int) -> bytes:
    return b"[%s]" % re.escape(bytes(actions))
