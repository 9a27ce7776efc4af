"""A file of h: a name and a number on each line, or a dict of them."""

import re
from dataclasses import replace

from labyrinth.errors import InputError, about, quoted
from labyrinth.formats.graphs import programs, values
from labyrinth.formats.graphs.rows import lines_of
from labyrinth.formats.graphs.written import estimates_of, fault, number_at, to_number
from labyrinth.problems.graph import Graph
from labyrinth.system.files import read_text


def with_estimates(graph: Graph, path: str) -> tuple[Graph, list[str]]:
    """Return the graph with the h of a file, and any notes on that file."""
    notes: list[str] = []
    with about(path):
        text = read_text(path)
        found = _from_a_dict(text) if "{" in text else _from_lines(text, notes)
        if not found:
            raise InputError("found no h in it. Write a name and a number on each line.")
        estimates = estimates_of(graph.names, found, notes)
    return replace(graph, estimates=estimates), [f"{path}: {note}" for note in notes]


def _from_a_dict(text: str) -> dict[str, float]:
    tables = [each for each in programs.literals_in(text) if values.is_table_of_numbers(each.value)]
    if len(tables) > 1:
        raise fault(tables[1].line, "a second dict of numbers follows. Keep one.")
    return {str(name): number_at(each.line, h) for each in tables for name, h in each.value.items()}


def _from_lines(text: str, notes: list[str]) -> dict[str, float]:
    estimates: dict[str, float] = {}
    for index, (line, words) in enumerate(lines_of(text)):
        found = re.fullmatch(
            r'"?([^,;:=\t]+?)"?[\s,;:=]+"?([^\s;:="]+?)"?[\s,;]*', words[:300].strip()
        )
        number = to_number(found[2]) if found else None
        if index == 0 and not re.search(r"\d\W*$", words):
            notes.append(f"took line {line} for a heading")
        elif not found or number is None:
            raise fault(line, f"{quoted(words)} is not a name and a number. Write it as: S 10")
        elif number < 0:
            raise fault(line, f"the h of {quoted(found[1])} is negative. It must be 0 or more.")
        elif estimates.setdefault(found[1], number) != number:
            raise fault(line, f"{quoted(found[1])} has a second, different h. Keep one.")
    return estimates
