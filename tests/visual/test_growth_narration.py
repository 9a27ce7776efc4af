"""What a generation says of each step is held against what the step did to the picture."""

import re

import pytest

from labyrinth.generate.generators import GENERATORS
from labyrinth.generate.recipe import Recipe
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, SETS, UNCARVED
from visual.algorithms.growth_narration import GrowthNarration
from visual.boards.kinds import board_of

# For each line that can be lit: whether walls go up (+) or come down (-), and what then shows in
# the room that the step is about.
EFFECTS = {
    "kruskal": {"remove it, merge the sets": "- set", "keep it": "set"},
    "backtracker": {
        "push the first room": "path",
        "dig to one, and push it": "- path",
        "pop the top": "open",
    },
    "prim": {
        "start the maze with one room": "open",
        "join it to the maze": "- open",
        "add its new neighbours": "waiting",
    },
    "wilson": {
        "start the maze with one room": "open",
        "from each room outside it:": "path",
        "walk on at random": "path",
        "erase any loop": "rock",
        "join the walk to the maze": "- open",
    },
    "division": {
        "clear one big chamber, push it": "- waiting",
        "pop it: it is a corridor": "open",
        "else pop it, and:": "divided",
        "build a wall across it": "+ wall",
        "open one gap in the wall": "- divided",
        "push both parts": "waiting",
    },
    "eller": {
        "give each new room its own set": "set",
        "if inside one set: keep it": "set",
        "remove it, merge the sets": "- set",
        "else: keep it": "set",
        "dig down from every set": "- set",
    },
    "sidewinder": {
        "start a run at the next room": "path",
        "dig right, or stop at the edge": "- path",
        "dig up from one room of the run": "- open",
        "empty the run": "open",
    },
    "binary-tree": {"start the maze in the corner": "open", "dig up or left, at random,": "- open"},
    "hunt-and-kill": {
        "start the maze with one room": "open",
        "dig to one, and go there": "- open",
        "hunt for the first not dug": "waiting",
        "join it to the maze, go there": "- open",
    },
}
LOOKS = {0: "wall", 1: "open", PATH: "path", FRONTIER: "waiting", UNCARVED: "rock"}
LOOKS |= {BACK_FRONTIER: "divided"} | dict.fromkeys(SETS, "set")


def told(algorithm, cols=7, rows=6, seed=1):
    """Each step but the last: the narration at it, the lit line, and the picture before."""
    narration = GrowthNarration(Recipe(cols, rows, seed, algorithm))
    narration.run.record()
    for step in range(1, len(narration.run)):
        before = bytes(narration.growth.marks)
        narration.run.seek(step)
        listing = narration.listing()
        yield narration, listing.lines[listing.lit].strip(), before


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_the_lit_line_fits_the_step(algorithm):
    seen, down = set(), 0
    for narration, line, _ in told(algorithm):
        run, growth = narration.run, narration.growth
        change = "- " * (growth.removed > down) + "+ " * (growth.removed < down)
        seen.add((line, change + LOOKS[growth.marks[run.node(run.cursor)]]))
        down = growth.removed
        if PATH not in growth.marks:  # a random walk is drawn through walls that still stand
            gaps = [t for t, mark in enumerate(growth.marks) if mark and not growth.grid.is_cell(t)]
            assert len(gaps) == down
    assert seen == set(EFFECTS[algorithm].items())


def test_a_hunt_begins_only_when_stuck_and_finds_the_first_room():
    last = ""
    for narration, line, before in told("hunt-and-kill", 9, 9):
        _, room, other = narration.run.step(narration.run.cursor)
        grid = narration.growth.grid
        assert line.startswith("join") == last.startswith("hunt")
        if line.startswith("hunt"):
            around = [tile for tile in grid.cells() if abs(tile - other) in (2, 2 * grid.width)]
            assert room == before.index(UNCARVED)
            assert all(before[tile] != UNCARVED for tile in around)
        last = line


def test_division_names_the_wall_that_it_builds_and_the_chamber_that_it_pops():
    top = None
    for narration, line, before in told("division"):
        growth, sentence = narration.growth, narration.sentence()
        if line.startswith("build"):
            kind, near, far = re.search(r"(rows|columns) (\d+) and (\d+)", sentence).groups()
            raised = [t for t, mark in enumerate(growth.marks) if before[t] and not mark]
            places = {divmod(tile, growth.grid.width)[kind == "columns"] for tile in raised}
            assert places == {2 * int(near) + 2} == {2 * int(far)}
        if "pop" in line:
            corners = r"\((\d+), ?(\d+)\)"
            assert set(re.findall(corners, sentence)) == set(re.findall(corners, top))
        (held,) = narration.containers(1)
        top = held.rows[0][0] if held.rows else None


@pytest.mark.parametrize("algorithm", ["binary-tree", "sidewinder"])
def test_a_coin_is_named_only_where_there_is_a_choice(algorithm):
    for narration, line, _ in told(algorithm):
        row, col = narration.growth.grid.cell(narration.run.node(narration.run.cursor))
        if line.startswith(("dig right", "dig up or left")):
            assert ("coin" in narration.sentence()) == (row > 0 and col > 0)


@pytest.mark.parametrize("name", GENERATORS)
def test_the_code_panel_names_rooms_as_the_board_does(name):
    narration = GrowthNarration(Recipe(4, 5, 1, algorithm=name))
    narration.run.record()
    numbers = set()
    for step in range(1, len(narration.run)):
        narration.run.seek(step)
        numbers |= {variable for variable, value in narration.source().variables if value.isdigit()}
    assert not numbers & {"room", "gap", "chosen", "done", "found", "first", "last"}


def test_the_legend_has_no_s_or_e_where_arrows_replace_them():
    def legend(openings):
        return {words for _, words in board_of(GrowthNarration(Recipe(3, 3, 1), openings)).legend}

    assert legend(False) - legend(True) == {"start", "exit"}
