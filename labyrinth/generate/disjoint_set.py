"""The sets that Kruskal's and Eller's algorithms merge."""

from array import array


class DisjointSet:
    """Which rooms are already connected. Each set is a tree, known by its root."""

    def __init__(self, size: int) -> None:
        self._parent = array("i", [-1]) * size  # a root holds minus the size of its set

    def find(self, item: int) -> int:
        parent = self._parent
        while (above := parent[item]) >= 0:
            if parent[above] >= 0:
                parent[item] = parent[above]  # shorten the path for next time
            item = above
        return item

    def union(self, one: int, other: int) -> bool:
        """Merge two items' sets, the smaller into the larger. False if they were one already."""
        parent = self._parent
        large, small = self.find(one), self.find(other)
        if large == small:
            return False
        if parent[large] > parent[small]:
            large, small = small, large
        parent[large] += parent[small]
        parent[small] = large
        return True
