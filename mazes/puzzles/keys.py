"""Walk from @ to the star. A door, A or B, opens only if you have stepped on its key, a or b.

A state is (row, column, the keys that you hold), counting from 0. The moves, in order: up, right,
down and left. # is a wall.
"""

MAZE = [
    "b.A...#a",
    "###.#.#.",
    "*.B.@...",
]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
CELLS = {(row, col): cell for row, line in enumerate(MAZE) for col, cell in enumerate(line)}
PLACES = {cell: place for place, cell in CELLS.items()}

start = (*PLACES["@"], "")


def neighbors(state):
    row, col, keys = state
    for down, right in STEPS:
        cell = CELLS.get((row + down, col + right), "#")
        is_locked = cell.isupper() and cell.lower() not in keys
        if cell != "#" and not is_locked:
            held = "".join(sorted({*keys, cell})) if cell.islower() else keys
            yield row + down, col + right, held


def is_goal(state):
    row, col, _ = state
    return (row, col) == PLACES["*"]


def h(state):
    """Return the rows plus the columns to the star, ignoring walls and doors."""
    (row, col, _), (goal_row, goal_col) = state, PLACES["*"]
    return abs(row - goal_row) + abs(col - goal_col)


def show(state):
    """A key that you hold is gone from the picture, and so is its door."""
    row, col, keys = state
    gone = "@" + keys + keys.upper()
    rows = [["." if cell in gone else cell for cell in line] for line in MAZE]
    rows[row][col] = "@"
    return "\n".join("".join(line) for line in rows)
