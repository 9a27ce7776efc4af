"""The generator that builds walls instead of taking them down."""

from random import Random

from labyrinth.generate.dice import heads
from labyrinth.problems.grid import Grid
from labyrinth.runs.steps import CHAMBER, CLEAR, JOIN, RAISE, SKIP, VISIT, Steps
from lliststack import Stack


def division(grid: Grid, random: Random) -> Steps:
    """Part a chamber by a wall with one gap in it, then each part, until only corridors remain."""
    right, down = grid.offset("R"), grid.offset("D")
    first, last = grid.corners()  # a chamber is known by its top-left and bottom-right rooms
    chambers: Stack[tuple[int, int]] = Stack()
    chambers.push((first, last))
    yield CLEAR, first, last
    while not chambers.is_empty():
        first, last = chambers.pop()
        # Sizes are in moves, so a corridor measures 0.
        height, rest = divmod(last - first, down)
        width = rest // right
        if height == 0 or width == 0:
            yield SKIP, first, last
            continue
        yield VISIT, first, last

        # The wall runs the short way, which keeps the chambers near to square.
        if height > width or (height == width and heads(random)):
            across, places, along, length = down, height, right, width
        else:
            across, places, along, length = right, width, down, height
        near = first + random.choice(range(places)) * across
        # The rooms on the near side of the wall:
        beside = range(near, near + length * along + 1, along)
        yield RAISE, beside[0] + across // 2, beside[-1] + across // 2
        gap = random.choice(beside)
        yield JOIN, gap + across, gap
        for part in (near + across, last), (first, beside[-1]):
            chambers.push(part)
            yield CHAMBER, *part
