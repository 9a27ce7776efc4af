"""Put a queen in each row of a chess board, so that no two share a column or a diagonal.

A state has a letter for each row, from the top: the column of its queen, or a dot if it has none
yet. A move puts a queen in the first empty row, where no other attacks it. The columns are tried
from a onward.
"""

from string import ascii_lowercase as COLUMNS

start = "." * 8


def neighbors(state):
    row = state.find(".")
    if row == -1:
        return []
    free = [column for column in range(len(state)) if not is_attacked(state, row, column)]
    return [state[:row] + COLUMNS[column] + state[row + 1 :] for column in free]


def is_attacked(state, row, column):
    for other_row in range(row):
        across = abs(COLUMNS.index(state[other_row]) - column)
        if across == 0 or across == row - other_row:
            return True
    return False


def is_goal(state):
    return "." not in state


def show(state):
    columns = COLUMNS[: len(state)]
    rows = ["".join("Q" if column == queen else "." for column in columns) for queen in state]
    return "\n".join(rows)


def parse(text):
    """--start gives the size of the board."""
    if not text.isdecimal() or not 1 <= int(text) <= len(COLUMNS):
        raise ValueError(f"give the size of the board, from 1 to {len(COLUMNS)}")
    return "." * int(text)
