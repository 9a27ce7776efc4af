"""Three missionaries and three cannibals must cross a river in a boat for one or two.

On neither bank may the cannibals outnumber the missionaries, if there are any. A state is
(missionaries on the left bank, cannibals on the left bank, where the boat is). The moves, in
order: the boat takes one missionary, two, one cannibal, two, or one of each.
"""

PEOPLE = 3  # of each kind
LOADS = [(1, 0), (2, 0), (0, 1), (0, 2), (1, 1)]

start = (PEOPLE, PEOPLE, "left")


def neighbors(state):
    missionaries, cannibals, boat = state
    for some_missionaries, some_cannibals in LOADS:
        if boat == "left":
            after = (missionaries - some_missionaries, cannibals - some_cannibals, "right")
        else:
            after = (missionaries + some_missionaries, cannibals + some_cannibals, "left")
        if is_safe(after[0], after[1]) and is_safe(PEOPLE - after[0], PEOPLE - after[1]):
            yield after


def is_safe(missionaries, cannibals):
    """Return whether these can be on one bank."""
    if missionaries < 0 or cannibals < 0:
        return False
    return missionaries == 0 or missionaries >= cannibals


def is_goal(state):
    return state == (0, 0, "right")


def h(state):
    """Return half the number of people on the left bank."""
    missionaries, cannibals, _ = state
    return (missionaries + cannibals) / 2


def show(state):
    missionaries, cannibals, boat = state
    lines = []
    for letter, on_the_left in ("M", missionaries), ("C", cannibals):
        left, right = letter * on_the_left, letter * (PEOPLE - on_the_left)
        lines.append(f"{left:>{PEOPLE}}|{right:<{PEOPLE}}")
    lines.append(f"{'B':>{PEOPLE}}|" if boat == "left" else f"{'':{PEOPLE}}|B")
    return "\n".join(lines)
