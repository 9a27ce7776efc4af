"""Slide the tiles into the gap, one at a time, until they read 1 to 8 with the gap last.

A state lists the tiles row by row, with 0 for the gap. The moves, in order: the gap goes up,
right, down or left.
"""

SIDE, GOAL = 3, "123456780"
HOME = {tile: divmod(place, SIDE) for place, tile in enumerate(GOAL)}  # its row and column

start = "162573048"


def neighbors(state):
    row, col = divmod(state.index("0"), SIDE)
    states = []
    for to_row, to_col in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
        if 0 <= to_row < SIDE and 0 <= to_col < SIDE:
            tile = state[to_row * SIDE + to_col]
            states.append(state.translate(str.maketrans(tile + "0", "0" + tile)))
    return states


def is_goal(state):
    return state == GOAL


def h_manhattan(state):
    """Return the rows and columns from each tile to its home, all added up."""
    total = 0
    for place, tile in enumerate(state):
        if tile != "0":
            row, col = divmod(place, SIDE)
            home_row, home_col = HOME[tile]
            total += abs(row - home_row) + abs(col - home_col)
    return total


def h_misplaced(state):
    """Return the number of tiles that are not at home. The gap is no tile."""
    return len([tile for place, tile in enumerate(state) if tile not in ("0", GOAL[place])])


h = h_manhattan


def show(state):
    tiles = state.replace("0", ".")
    return "\n".join(tiles[first : first + SIDE] for first in range(0, len(GOAL), SIDE))


def parse(text):
    state = "".join(letter for letter in text if letter not in " ,")
    if sorted(state) != sorted(GOAL):
        raise ValueError("give each digit from 0 to 8 once, row by row, as in 867254301")
    return state
