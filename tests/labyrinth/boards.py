"""Theseus levels for tests."""

from tests import support


def random_board(random, largest=5):
    """The arguments of a BoardInput. Half of them have their goal in the outer wall."""
    board = support.random_board(random, largest)
    row, col = board["GoalPos"]
    outside = [(-1, col), (board["numrows"], col), (row, -1), (row, board["numcols"])]
    return board | {"GoalPos": random.choice(outside + [(row, col)] * 4)}
