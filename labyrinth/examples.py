"""The mazes, graphs, puzzles and levels that come with the program."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from labyrinth.errors import InputError
from labyrinth.search.conventions import MOST_STATES

if TYPE_CHECKING:  # a maze is answered sooner without them
    from labyrinth.problems.graph import Graph
    from labyrinth.problems.puzzle import Puzzle

_HERE = os.path.dirname(os.path.abspath(__file__))
# A wheel keeps them inside this package, a checkout beside it.
MAZES = os.path.join(_HERE, "mazes")
if not os.path.isdir(MAZES):
    MAZES = os.path.join(os.path.dirname(_HERE), "mazes")
LEVELS = os.path.join(MAZES, "theseus")
GRAPHS = os.path.join(MAZES, "graphs")
PUZZLES = os.path.join(MAZES, "puzzles")

POINTS = {
    "example": "backtracking meets dead ends, and finds the exit all the same",
    "tiny": "small enough to trace by hand",
    "no-way-out": "a search must try every cell it can reach before it may say no",
    "long-way-round": "depth-first takes the long way round; breadth-first does not",
    "open-room": "breadth-first floods an open room while A* goes straight",
    "greedy-trap": "greedy follows its estimate into a trap; A* finds the shortest route",
    "swamp": "the shortest route is not the cheapest",
    "two-exits": "any exit ends the search, but only some searches find the nearest",
    "false-promise": "when the estimate points in the wrong direction, A* saves nothing",
    "hasty": "with --weight 2, A* hurries, and misses the shortest route",
    "island": "the exit is on an island, which a hand on the outer wall never touches",
}
GRAPH_POINTS = {
    "letters": "breadth-first goes level by level; depth-first goes down one branch",
    "towns": "Dijkstra replaces a distance when it finds a cheaper path",
    "early-goal": "with --goal-test add, Dijkstra stops at the first route, not the cheapest",
    "overestimate": "an h that is too high makes A* miss the cheapest route",
    "inconsistent": "an inconsistent h misleads A*, unless it may --revisit cheaper",
    "cycle": "with --revisit always, depth-first goes round for ever; breadth-first does not",
    "romania": "the road with the fewest towns is not the shortest (Russell and Norvig's map)",
}
PUZZLE_POINTS = {
    "jugs": "a state need not be a place: measure 2 litres with jugs of 4 and 3",
    "river": "three missionaries and three cannibals need 11 crossings, and some go backward",
    "queens": "backtracking takes a queen off when the next row has no safe square",
    "eight-puzzle": "a better estimate saves work: --heuristic manhattan against misplaced",
    "keys": "with a key in your hand, the same cell is another state",
}


def locate(name: str, folder: str) -> str:
    """The user's own file if there is one; otherwise a bare name means one of ours."""
    if os.path.isfile(name) or os.path.dirname(name):
        return name
    for ours in sorted(os.listdir(folder)):
        stem = os.path.splitext(ours)[0]
        number, _, title = stem.partition("-")
        short = (title, number, number.lstrip("0")) if number.isdigit() else ()
        if stem != ours and name in (ours, stem, *short):
            return os.path.join(folder, ours)
    return name


def levels() -> list[str]:
    """The paths of our Theseus levels, by number."""
    names = sorted(name for name in os.listdir(LEVELS) if name.endswith(".txt"))
    return [os.path.join(LEVELS, name) for name in names]


def level_series() -> dict[str, list[str]]:
    """The same paths as they are offered to a player: the better puzzles first."""
    paths = levels()
    return {"With real choices": paths[15:], "Long and narrow": paths[:15]}


def graph(name: str) -> Graph:
    """Return one of GRAPH_POINTS."""
    from labyrinth.formats.graphs import read_graph

    return read_graph(os.path.join(GRAPHS, f"{name}.json"))[0]


def puzzle(name: str, start: str | None = None, most_states: int = MOST_STATES) -> Puzzle:
    """Run the user's own file, or else return one of PUZZLE_POINTS."""
    from labyrinth.problems.puzzle import Puzzle
    from labyrinth.problems.puzzle_file import PuzzleFile

    if name in PUZZLE_POINTS:
        name = os.path.join(PUZZLES, f"{name}.py")
    if not os.path.isfile(name):
        ours = ", ".join(PUZZLE_POINTS)
        raise InputError(f"{name}: no such file. Give a puzzle's .py file, or one of {ours}.")
    if not name.lower().endswith(".py"):
        raise InputError(f"{name}: a puzzle is a Python program, so its name ends with .py.")
    return Puzzle(PuzzleFile.run(name), start, most_states)
