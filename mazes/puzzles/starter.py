"""Get from 1 to 23 as cheaply as you can. The moves, in order: add 1 for 1, or double for 2."""

# A puzzle for Maze Classroom, version 1. The first line is printed on worksheets as the rules.
# A state is any hashable value: a number, a string, a tuple or a frozenset, but not a list.

TARGET = 23

start = 1


def neighbors(state):
    """Return the states that are one move away, in the order in which they are tried."""
    return [after for after in (state + 1, state * 2) if after <= TARGET]


def is_goal(state):
    return state == TARGET


# You may delete any of the rest.


def cost(state, next_state):
    """Without this, each move costs 1."""
    return 1 if next_state == state + 1 else 2


def h(state):
    """Return 1, or 0 at the goal."""
    # Other estimates are called h_NAME, and are chosen with --heuristic NAME.
    return 0 if state == TARGET else 1


def show(state):
    """Several lines are drawn as a small board."""
    return str(state)


def parse(text):
    """Return the state that --start names."""
    return int(text)
