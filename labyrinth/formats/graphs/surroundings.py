"""The lines around a graph's edges: counts, lists of nodes, positions, h, the start and the goals.

Each is used, or left out with a note. But one that may be a mistyped edge is refused.
"""

import re
from itertools import groupby, pairwise

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs import facts
from labyrinth.formats.graphs.rows import Line, Remark
from labyrinth.formats.graphs.written import Written, fault, is_count, to_number

_END = (
    r"(?i)\s*((?P<start>start|init|source|origin)|goal|target|dest|destination|end)"
    r"(?:[ _](?:node|state|city))?\s*[:=]\s*(?P<name>[^\s,;]+)\s*"
)
_COST = r":.*[^\W\d]\w*[\s(:,=]+\d"  # of a neighbour, in a list
_DIRECTION = r"(?i)(un)?directed( graph)?"
_MOST_NAMED = 5  # stretches of lines, in a note


def without_ends(lines: list[Line]) -> tuple[list[Line], str, list[str]]:
    """Take out lines such as `Start: S` and `Goal: G`. Return the others, the start and goals."""
    ends = {line: found for line, text in lines if (found := re.fullmatch(_END, text[:200]))}
    if not ends:
        return lines, "", []
    # A word that is also a neighbour is a node. So is Start, above plain lists and with no goal.
    others = [text for line, text in lines if line not in ends]
    names = {found["name"] for found in ends.values()} | set(re.findall(r"\w+", " ".join(others)))
    are_lists = all(":" in text for text in others)
    ends = {line: found for line, found in ends.items() if not (are_lists and found[1] in names)}
    starts = [line for line, found in ends.items() if found["start"]]
    goals = [found["name"] for found in ends.values() if not found["start"]]
    if are_lists and not goals and not any(re.search(_COST, text) for text in others):
        return lines, "", []
    if len(starts) > 1:
        raise fault(starts[1], "it names a second start. Keep one.")
    start = ends[starts[0]]["name"] if starts else ""
    return [line for line in lines if line[0] not in ends], start, goals


def read(lines: list[Line], offered: list[Line], written: Written) -> None:
    """Account for each line that gave no edge. Only those `offered` could have been edges."""
    used = written.used_lines()
    remarks = [Remark.of(line, text) for line, text in lines if line not in used]
    remarks = [remark for remark in remarks if remark.words]
    if not remarks:
        return
    nodes = {*written.nodes, *written.sources, *written.targets}
    remarks = facts.take(remarks, nodes, written)
    remarks = _take_direction(remarks, written)
    first_used = min(used)
    above = [remark for remark in remarks if remark.line < first_used]
    _refuse_wrong_counts(above, nodes, written)

    offered_lines = {line for line, _ in offered}
    strays = [remark for remark in remarks if remark.line in offered_lines]
    _refuse_a_broken_list(strays, nodes, written)
    counts = [top for top in above[:1] if top.words[0] == str(len(nodes)) and len(top.words) < 6]
    suspects = [each for each in strays if _may_be_an_edge(each, nodes) and each not in counts]
    is_whole = written.is_whole or _are_edges_counted(above, written)
    if _are_start_and_goal(suspects, nodes, written, is_whole):
        remarks.remove(suspects[0])
        written.start, *written.goals = suspects[0].words
        written.notes.append(f"took line {suspects[0].line} for the start and the goal")
    elif suspects and not (is_whole and _are_few(suspects, written)):
        raise _not_an_edge(suspects[0], written)
    _note_left_out(_take_names(remarks, nodes, written), written)


def _refuse_a_broken_list(strays: list[Remark], nodes: set[str], written: Written) -> None:
    """No other line may stand between two edges, and the edges must be most of the file."""
    used = written.used_lines()
    first, last = min(used), max(used)
    if between := [stray for stray in strays if first < stray.line < last]:
        raise _not_an_edge(between[0], written)
    long_lines = [stray for stray in strays if len(stray.words) > 2]
    if len(long_lines) > len(used) + 1:
        raise _not_an_edge(long_lines[0], written)
    below = [stray for stray in strays if stray.line > last and stray.text.strip() not in nodes]
    if len(below) > len(used) and not written.is_whole:
        raise _not_an_edge(below[0], written)


def _take_direction(remarks: list[Remark], written: Written) -> list[Remark]:
    """Let a line such as `directed` say what a list of edges means. Return the other lines."""
    said = [remark for remark in remarks if re.fullmatch(_DIRECTION, remark.name)]
    if len(said) != 1 or written.directed is not False:
        return remarks
    written.directed = not said[0].name.lower().startswith("un")
    return [remark for remark in remarks if remark not in said]


def _take_names(remarks: list[Remark], nodes: set[str], written: Written) -> list[Remark]:
    """Take a list of all the nodes, since some may have no edge. Return the other lines."""
    listed = {each.line: each.name for each in remarks if each.words == [each.name]}
    listed = {line: name for line, name in listed.items() if to_number(name) is None}
    if not nodes.issubset(listed.values()):
        return remarks
    written.nodes = list(listed.values())
    written.notes.append(f"took {len(listed):,} of its lines for the names of nodes")
    return [remark for remark in remarks if remark.line not in listed]


def _refuse_wrong_counts(above: list[Remark], nodes: set[str], written: Written) -> None:
    """The first two numbers may count the nodes and the edges. Is one right, and one wrong?"""
    top = [word for remark in above[:2] for word in remark.words][:2]
    if written.directed is not False or len(top) < 2 or not all(map(is_count, top)):
        return
    said_nodes, said_edges = map(int, top)
    edges = len(written.lines)
    if (said_edges, said_nodes) == (len(nodes), edges):  # in the other order
        return
    if said_nodes == said_edges and above[0].words[2:] == [str(edges)]:  # rows, columns and edges
        return
    # Each edge may be listed once in each direction.
    may_be_the_start = top[1] in nodes and abs(said_edges - edges) > 1
    are_edges_wrong = edges not in (said_edges, 2 * said_edges) and not may_be_the_start
    are_nodes_wrong = said_nodes < len(nodes) and top[0] not in nodes
    if (said_nodes == len(nodes) and are_edges_wrong) or (said_edges == edges and are_nodes_wrong):
        said = f"it announces {said_nodes} nodes and {said_edges} edges"
        raise fault(above[0].line, f"{said}, but {len(nodes)} and {edges} follow. Correct it.")


def _are_edges_counted(above: list[Remark], written: Written) -> bool:
    """If a line of counts says how many edges there are, then no other line is one."""
    counts = [remark.words for remark in above if all(map(is_count, remark.words))]
    edges = str(len(set(written.lines)))
    return written.directed is not None and any(edges in words[:2] for words in counts)


def _may_be_an_edge(remark: Remark, nodes: set[str]) -> bool:
    """Return False for what is plainly a title, a list of the nodes, or about one node."""
    words = remark.words
    names = [word for word in words if to_number(word) is None]
    lists_the_nodes = len(words) >= len(nodes) > 2 and nodes in (set(words), set(words[1:]))
    if len(words) < 2 or lists_the_nodes:
        return False
    if len(names) == 1 or (names and remark.name in nodes):
        return words[0] not in names and words[1] not in names  # as in `3 4 x`
    if names == words[1:] and all(map(is_count, nodes)):  # as in `1 Old Mill`
        return False
    if len(names) > 2 and all(map(is_count, nodes)):  # as in `Number of nodes: 25`
        return not nodes.isdisjoint(words[:2])
    ends_like_an_edge = len(words) > 2 and to_number(words[-1]) is not None
    has_a_neighbour = any(
        word in nodes and to_number(after) is not None for word, after in pairwise(words)
    )
    return ends_like_an_edge or has_a_neighbour or not nodes.isdisjoint(words[:2])


def _are_start_and_goal(
    suspects: list[Remark], nodes: set[str], written: Written, is_whole: bool
) -> bool:
    """Return whether there is just one line, of two nodes with no cost, where edges have costs.

    Right next to the edges it is as likely to be one that lacks its cost, unless they are counted.
    """
    if len(suspects) != 1 or written.start or not (written.is_whole or written.has_costs()):
        return False
    line, words = suspects[0].line, suspects[0].words
    is_apart = written.used_lines().isdisjoint([line - 1, line + 1])
    has_own_line = written.directed is None and words[0] in written.nodes
    return len(words) == 2 and nodes.issuperset(words) and (is_apart or is_whole or has_own_line)


def _are_few(suspects: list[Remark], written: Written) -> bool:
    """If most of the file would be left out, its count of edges agrees only by chance."""
    return written.is_whole or sum(len(each.words) for each in suspects) <= 2 * len(written.lines)


def _not_an_edge(remark: Remark, written: Written) -> InputError:
    text = quoted(remark.text.strip())
    if written.directed is None:
        return fault(remark.line, f"{text} is not a node and its neighbours. Write: A: B 3, C 4")
    if len(remark.words) > 3 and len(remark.numbers) == 1 and not written.directed:
        advice = 'Put a name that has spaces in quotes, as in: "Old Mill" A 4'
        return fault(remark.line, f"{text} is not an edge. {advice}")
    ends = "S -> A" if written.directed else "S A"
    example = f"{ends} 4" if written.has_costs() else ends
    if len(remark.words) == 2 and written.has_costs() and remark.line < written.lines[0]:
        advice = (
            f"Write it as {example}. If it is the start and the goal, put a blank line after it."
        )
        return fault(remark.line, f"{text} is not an edge. {advice}")
    return fault(remark.line, f"{text} is not an edge. Write it as: {example}")


def _note_left_out(remarks: list[Remark], written: Written) -> None:
    stretches = []
    # Along a stretch of lines, a line's number and its place in the list rise together.
    for _, stretch in groupby(enumerate(remarks), lambda each: each[1].line - each[0]):
        first, *others = (remark.line for _, remark in stretch)
        stretches.append(f"{first} to {others[-1]}" if others else str(first))
    if stretches[_MOST_NAMED:]:
        stretches[_MOST_NAMED:] = ["and more"]
    if len(remarks) == 1:
        written.notes.append(f"left out line {stretches[0]}, which is no edge")
    elif remarks:
        written.notes.append(f"left out lines {', '.join(stretches)}, which are no edges")
