"""What the stack, queue or priority queue held at any step of a run.

Nothing is simulated here: the run says what goes in and what comes out. An *entry* is known by
the number of the step that put it in.
"""

from array import array
from bisect import bisect_left, insort
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Any

from labyrinth.runs.steps import ADD_BACK, ENTERING

Rank = tuple[Any, ...]

_CONTAINERS = bytearray(256)  # for each action, the container that it puts an entry into
for _action in ENTERING:
    _CONTAINERS[_action] = 2 if _action == ADD_BACK else 1


class Contents:
    def __init__(self) -> None:
        # For each step: the container that it put an entry into, 1 or 2, the entry that it took
        # out, and the container which that came from. 0 stands for none.
        self._put_into, self._took, self._took_from = bytearray(1), array("I", [0]), bytearray(1)
        self._holder = bytearray(1)  # for each entry up to the cursor, where it is now
        self._sizes = [0, 0, 0]
        self._ranked: list[tuple[Rank, int]] = []
        self._ranked_at = 0

    def record(self, actions: bytearray, taken_entries: Sequence[int]) -> None:
        """Note more steps: the action of each, and the entry that it took out."""
        self._put_into += actions.translate(_CONTAINERS)
        self._took.extend(taken_entries)
        self._took_from += bytes(map(self._put_into.__getitem__, taken_entries))

    def seek(self, step: int) -> None:
        holder, put_into, cursor = self._holder, self._put_into, len(self._holder) - 1
        passed = slice(min(cursor, step) + 1, max(cursor, step) + 1)
        taken = filter(None, self._took[passed])
        if step > cursor:
            holder += put_into[passed]
            for entry in taken:
                holder[entry] = 0
        else:
            for entry in taken:
                holder[entry] = put_into[entry]
            del holder[passed]
        for which in (1, 2):
            growth = put_into[passed].count(which) - self._took_from[passed].count(which)
            self._sizes[which] += growth if step > cursor else -growth

    def fork(self) -> "Contents":
        other = copy(self)
        other._holder, other._sizes = self._holder[:], self._sizes[:]
        other._ranked = self._ranked[:]
        return other

    def size(self, which: int = 1) -> int:
        return self._sizes[which]

    def container_of(self, entry: int) -> int:
        """Which container an entry was put into."""
        return self._put_into[entry]

    def holds(self, entry: int) -> bool:
        return entry < len(self._holder) and self._holder[entry] > 0

    def taken_by(self, step: int) -> int:
        return self._took[step]

    def entries(self, which: int = 1, newest_first: bool = False) -> Iterator[int]:
        """`find` skips the entries that have left far faster than a loop would."""
        holder = self._holder
        entry = len(holder) if newest_first else 0
        for _ in range(self._sizes[which]):
            entry = holder.rfind(which, 0, entry) if newest_first else holder.find(which, entry + 1)
            yield entry

    def ranked(self, rank: Callable[[int], Rank]) -> Iterator[int]:
        """Return a priority queue's entries, lowest rank first.

        If the cursor has moved only a few steps on, the last sorted list is updated.
        """
        ranked, cursor = self._ranked, len(self._holder) - 1
        if 0 <= cursor - self._ranked_at <= len(ranked):
            for step in range(self._ranked_at + 1, cursor + 1):
                if took := self._took[step]:
                    del ranked[bisect_left(ranked, (rank(took), took))]
                if self._put_into[step]:
                    insort(ranked, (rank(step), step))
        else:
            ranked[:] = sorted((rank(entry), entry) for entry in self.entries())
        self._ranked_at = cursor
        return (entry for _, entry in ranked)
