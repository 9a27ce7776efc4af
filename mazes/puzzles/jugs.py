"""A large jug holds 4 litres and a small one 3. Get exactly 2 litres into the large jug.

A state is (litres in the large jug, litres in the small jug). The moves, in order: fill the large,
fill the small, empty the large, empty the small, pour the large into the small, and pour the small
into the large. Pouring stops when one jug is empty or the other is full.
"""

LARGE, SMALL = 4, 3

start = (0, 0)


def neighbors(state):
    large, small = state
    into_small = min(large, SMALL - small)
    into_large = min(small, LARGE - large)
    return [
        (LARGE, small),
        (large, SMALL),
        (0, small),
        (large, 0),
        (large - into_small, small + into_small),
        (large + into_large, small - into_large),
    ]


def is_goal(state):
    large, _ = state
    return large == 2
