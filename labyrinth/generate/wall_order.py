"""The order in which the original PyMaze considers its walls, so that old seeds still work.

The original pulls walls out of one list at random places. Each `pop` shifts half the list, which
takes quadratic time. Here the walls lie in short blocks, and a tree of counts finds the block
that holds the n-th wall.
"""

from array import array
from random import Random

from labyrinth.problems.grid import Grid

_BLOCK = 8192


def wall_order(grid: Grid, random: Random) -> "array[int]":
    """The tiles of the inner walls, in the order that Kruskal's algorithm takes them."""
    walls = array("i")
    for room in grid.cells():
        if room % grid.width > 1:
            walls.append(room - 1)
        if room > 2 * grid.width:
            walls.append(room - grid.width)
    blocks = [walls[at : at + _BLOCK] for at in range(0, len(walls), _BLOCK)]

    # A binary tree in a list, as in a heap: node k has children 2k and 2k + 1, and the leaves
    # stand for the blocks. on_left[k] is the number of walls under k's left child.
    leaves = 1 << max(len(blocks) - 1, 0).bit_length()
    total = [0] * leaves + [len(block) for block in blocks] + [0] * (leaves - len(blocks))
    for node in range(leaves - 1, 0, -1):
        total[node] = total[2 * node] + total[2 * node + 1]
    on_left = total[::2]

    taken = array("i")
    for remaining in range(len(walls), 0, -1):
        index = (random.randrange(remaining + 1) - 1) % remaining  # randint(0, n) - 1; -1 is last
        node = 1
        while node < leaves:
            if index < on_left[node]:
                on_left[node] -= 1
                node = 2 * node
            else:
                index -= on_left[node]
                node = 2 * node + 1
        taken.append(blocks[node - leaves].pop(index))
    taken.reverse()
    return taken
