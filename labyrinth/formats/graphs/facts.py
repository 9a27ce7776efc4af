"""Lines that give numbers for a node: `S 10` is its h, and `S 0 0` its position."""

from labyrinth.errors import quoted
from labyrinth.formats.graphs.rows import Remark
from labyrinth.formats.graphs.written import Written, fault, to_number


def take(remarks: list[Remark], nodes: set[str], written: Written) -> list[Remark]:
    """Give the graph any positions and h. Return the other lines."""
    positions, estimates = _with_numbers(2, remarks, nodes), _with_numbers(1, remarks, nodes)
    if 2 * len(positions) < len(nodes):
        _refuse_slips(positions)
        positions = []
    if positions:
        written.places = {each.name: (each.numbers[0], each.numbers[1]) for each in positions}
        written.nodes = [*written.places, *written.nodes]
        written.notes.append(f"took {len(positions):,} of its lines for positions")
    if estimates:
        written.estimates = {each.name: each.numbers[0] for each in estimates}
        written.estimates_line = estimates[0].line
        written.notes.append(f"took {len(estimates):,} of its lines for values of h")
    taken = {each.line for each in positions + estimates}
    return [remark for remark in remarks if remark.line not in taken]


def _refuse_slips(positions: list[Remark]) -> None:
    """Where few nodes have a position, `A 6 4` is more likely a slip for `A G 4`."""
    for each in positions:
        if each.words[0] == each.name and "(" not in each.text:
            problem = f"{quoted(each.text)} is a position or a mistyped edge. Correct it."
            raise fault(each.line, problem)


def _with_numbers(count: int, remarks: list[Remark], nodes: set[str]) -> list[Remark]:
    """Return the lines that are a name and so many numbers, if they are about these nodes."""
    alike = [remark for remark in remarks if len(remark.numbers) == count]
    if not alike:
        return []
    if all(to_number(node) is not None for node in nodes):
        # Such lines could be anything, unless there is one for each node, all in a row.
        for first in 2, 1, 0:  # counts may come before them
            listed = alike[first : first + len(nodes)]
            if {each.name for each in listed} == nodes:
                return listed
        return []
    facts = [each for each in alike if each.name in nodes or each.name.isidentifier()]
    if count == 1:  # `1 Arad` only numbers a node
        facts = [each for each in facts if to_number(each.words[0]) is None]
    if nodes.isdisjoint(each.name for each in facts):
        return []
    seen = set()
    for fact in facts:
        if fact.name in seen:
            problem = f"{quoted(fact.name)} is listed twice, or a name here is a number."
            raise fault(fact.line, problem)
        seen.add(fact.name)
    return facts
