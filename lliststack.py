"""A stack kept as a singly linked list.

    top -> [ c | * ] -> [ b | * ] -> [ a | None ]

Only the top node is ever touched, so push, pop and peek take the same time at any size.
"""

from collections.abc import Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class _Node(Generic[Item]):
    """One link. Not a dataclass, whose repr would recurse down the whole chain."""

    __slots__ = ("below", "item")

    def __init__(self, item: Item, below: "_Node[Item] | None") -> None:
        self.item = item
        self.below = below


class Stack(Generic[Item]):
    """Last in, first out."""

    def __init__(self) -> None:
        self._top: _Node[Item] | None = None
        self._size = 0

    def is_empty(self) -> bool:
        return self._top is None

    def push(self, item: Item) -> None:
        """Put an item on top."""
        self._top = _Node(item, self._top)
        self._size += 1

    def peek(self) -> Item:
        """Return the top item and leave it there."""
        if self._top is None:  # not `assert`, which `python -O` skips
            raise AssertionError("Cannot peek at an empty stack")
        return self._top.item

    def pop(self) -> Item:
        """Take the top item off and return it."""
        node = self._top
        if node is None:
            raise AssertionError("Cannot pop from an empty stack")
        self._top = node.below
        self._size -= 1
        return node.item

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Item]:
        """The items from the top down."""
        node = self._top
        while node is not None:
            yield node.item
            node = node.below

    def __repr__(self) -> str:
        return f"<Stack, top first: {list(self)}>"

    # copy and pickle would follow the links by recursion, so they get a flat list.
    def __getstate__(self) -> dict[str, list[Item]]:
        return {"items": list(self)}

    def __setstate__(self, state: dict[str, list[Item]]) -> None:
        self._top, self._size = None, 0
        for item in reversed(state["items"]):
            self.push(item)
