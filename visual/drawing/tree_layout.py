"""Which part of a search tree is drawn, and in which row and column each of its nodes stands.

A whole tree is far too large to be read. So we take the path down to one entry, the focus, and
then the entries nearest to it, for as long as there are columns left. The rest is folded away.
"""

from bisect import bisect_right
from collections import deque
from itertools import pairwise
from typing import NamedTuple

from visual.algorithms.search_tree import SearchTree

MOST_NODES = 700


class Family:
    """The parent, children and depth of each entry up to the cursor. Entry 0 is above the roots."""

    def __init__(self, tree: SearchTree) -> None:
        self.run, self._known = tree.run, 0
        self.parents: dict[int, int] = {}
        self.depths = {0: -1}
        self._children: dict[int, list[int]] = {}

    def catch_up(self, tree: SearchTree) -> None:
        for entry, parent in tree.branches(self.run.cursor, after=self._known).items():
            self.parents[entry], self.depths[entry] = parent, self.depths[parent] + 1
            self._children.setdefault(parent, []).append(entry)
        self._known = max(self._known, self.run.cursor)

    def children(self, entry: int) -> list[int]:
        children = self._children.get(entry, [])
        return children[: bisect_right(children, self.run.cursor)]

    def beside(self, entry: int, step: int) -> int:
        """Return the next entry of the same depth, to the right (+1) or the left (-1), or 0."""
        depth, below = self.depths[entry], entry
        while below:
            siblings = self.children(self.parents[below])[::step]
            waiting = siblings[siblings.index(below) + 1 :][::-1]
            while waiting:  # depth-first, the nearest branch first
                other = waiting.pop()
                if self.depths[other] == depth:
                    return other
                waiting += self.children(other)[::-step]
            below = self.parents[below]
        return 0


class Place(NamedTuple):
    row: int
    column: float  # counted from the middle
    folded: int  # how many of its children are not drawn


def arrange(family: Family, focus: int, rows: int, columns: int) -> dict[int, Place]:
    """Return the places of the entries around the focus. A parent comes before its children."""
    # The top row moves down several rows at a time, so that the picture is mostly at rest.
    stride = max(rows // 3, 1)
    hidden_rows = max(family.depths[focus] + min(2, rows) - rows, 0)
    top = min(-(-hidden_rows // stride) * stride, max(family.depths[focus], 0))
    path = [focus]
    while path[-1] and (top == 0 or family.depths[path[-1]] > top):
        path.append(family.parents[path[-1]])
    drawn = _nearest(family, path, top + rows - 1, columns)

    order, waiting = [], [path[-1]]
    while waiting:
        order.append(entry := waiting.pop())
        waiting += sorted(drawn[entry], reverse=True)
    leaves = [entry for entry in order if not drawn[entry]]
    at = {leaf: column - (len(leaves) - 1) / 2 for column, leaf in enumerate(leaves)}
    for entry in reversed(order):
        if children := drawn[entry]:
            at[entry] = (at[min(children)] + at[max(children)]) / 2
    return {
        entry: Place(
            family.depths[entry] - top, at[entry], len(family.children(entry)) - len(drawn[entry])
        )
        for entry in order
        if entry
    }


def _nearest(family: Family, path: list[int], deepest: int, columns: int) -> dict[int, list[int]]:
    """Return the children that are drawn of each entry that is. `path` leads up from the focus.

    A first child stands under its parent. Each further one takes a column.
    """
    drawn = {path[0]: list[int]()}
    for child, parent in pairwise(path):
        drawn[parent] = [child]
    used = 1
    for ancestor in path:
        waiting = deque([ancestor])
        while waiting:
            entry = waiting.popleft()
            for child in family.children(entry) if family.depths[entry] < deepest else ():
                if len(drawn) > MOST_NODES or (drawn[entry] and used == columns):
                    break
                if child not in drawn:
                    if drawn[entry]:
                        used += 1
                    drawn[entry].append(child)
                    drawn[child] = []
                    waiting.append(child)
    return drawn
