import hashlib
import random
import re
from dataclasses import replace
from itertools import product

import pytest

from labyrinth.formats.writer import to_file, to_portals
from labyrinth.generate.dice import Dice
from labyrinth.generate.generators import GENERATORS, PLAIN_RANDOM
from labyrinth.generate.recipe import Recipe
from labyrinth.runs.marks import SETS
from labyrinth.runs.steps import KEEP, MERGE, SPARE
from tests import oracles
from tests.support import parse
from visual.algorithms.growth_narration import GrowthNarration


def portals(grid):
    return [(int(a), int(b)) for a, b in re.findall(rb"\((\d+), (\d+)\)", to_portals(grid))]


def dead_ends(grid):
    return sum(len(ways) == 1 for ways in oracles.graph(grid).values())


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_maze_is_a_spanning_tree(algorithm):
    pick = random.Random(7)
    sizes = [*product(range(1, 10), repeat=2), (60, 3), (2, 70)]
    sizes += [(pick.randint(1, 9), pick.randint(1, 9)) for _ in range(30)]
    for seed, (cols, rows) in enumerate(sizes):
        grid = Recipe(cols, rows, seed, algorithm).build()
        assert len(portals(grid)) == cols * rows - 1
        assert len(oracles.distances(grid, weighted=False)) == cols * rows


@pytest.mark.parametrize(
    ("cols", "rows", "seed"), [(1, 1, 0), (1, 9, 1), (3, 3, 7), (20, 12, -2.5), (150, 140, 13.1)]
)
def test_kruskal_keeps_the_originals_order_of_walls(cols, rows, seed):
    assert portals(Recipe(cols, rows, seed).build()) == oracles.plain_kruskal(cols, rows, seed)


def test_the_originals_portals_example():
    grid = parse("+-+-+-+\n|S  | |\n+ + + +\n| | | |\n+ + + +\n| |  X|\n+-+-+-+")
    assert to_portals(grid) == b"(0, 1) (0, 3) (1, 4) (2, 5) (3, 6) (4, 7) (5, 8) (7, 8)\n"


@pytest.mark.parametrize(
    ("algorithm", "digest"),
    [
        ("kruskal", "caeafd3a610d"),
        ("backtracker", "bfc21843e0ac"),
        ("prim", "27522ba31e04"),
        ("wilson", "740f8e55a916"),
        ("division", "94bb24e3f489"),
        ("eller", "bd4ccd561e8b"),
        ("sidewinder", "d4e0c568d71f"),
        ("binary-tree", "4f4d357d5134"),
        ("hunt-and-kill", "e71bb9bfe9d6"),
    ],
)
def test_a_seed_keeps_its_maze_for_ever(algorithm, digest):
    recipes = [
        Recipe(9, 7, 1, algorithm),
        Recipe(9, 7, 2.5, algorithm, 40),
        Recipe(55, 8, 3, algorithm),
    ]
    files = b"".join(to_file(recipe.build()) for recipe in recipes)
    assert hashlib.sha256(files).hexdigest()[:12] == digest


@pytest.mark.parametrize("algorithm", [n for n in GENERATORS if GENERATORS[n] not in PLAIN_RANDOM])
def test_seeds_rest_on_the_one_call_that_python_keeps_the_same(algorithm, monkeypatch):
    recipe = Recipe(9, 7, 1, algorithm, loops=50)
    maze = recipe.build()
    for name in dir(random.Random):
        if not name.startswith("__") and name not in ("random", "seed", *vars(Dice)):
            monkeypatch.setattr(Dice, name, None)
    monkeypatch.setattr(Dice, "_randbelow", None)
    assert recipe.build() == maze


def test_each_generator_leaves_its_own_signature():
    cols, rows = 12, 9
    for seed in range(10):
        binary, sidewinder, division = (
            set(portals(Recipe(cols, rows, seed, name).build()))
            for name in ("binary-tree", "sidewinder", "division")
        )
        # Every room but the first has exactly one passage up or left.
        assert sorted(b for _, b in binary) == list(range(1, cols * rows))
        # A row has as many ways up as it has runs, and the top row is one run.
        for row in range(rows):
            steps = [b - a for a, b in sidewinder if b // cols == row]
            assert steps.count(1) + steps.count(cols) == cols - (row == 0)
        # The first wall runs right across, but for one gap.
        gaps = [a % cols for a, b in division if b - a == 1]
        assert any(gaps.count(col) == 1 for col in range(cols - 1))


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_progress_rises_steadily_to_the_end(algorithm):
    shares = []
    Recipe(150, 150, 1, algorithm).build(shares.append)
    assert shares == sorted(shares) and shares[-1] > 0.8
    assert any(0.3 < share < 0.7 for share in shares)


def test_wilson_favours_no_maze():
    mazes = [Recipe(3, 2, seed, "wilson").build().tiles for seed in range(3000)]
    counts = [mazes.count(maze) for maze in set(mazes)]
    assert len(counts) == 15 and min(counts) > 150 and max(counts) < 250


def test_the_global_random_state_is_left_alone():
    before = random.getstate()
    Recipe(5, 5, 1, loops=50).build()
    assert random.getstate() == before


@pytest.mark.parametrize("percent", [10, 50, 100])
def test_loops_open_that_share_of_the_dead_ends(percent):
    perfect, looped = Recipe(30, 20, 1).build(), Recipe(30, 20, 1, loops=percent).build()
    assert set(portals(perfect)) < set(portals(looped))
    assert dead_ends(looped) == pytest.approx(dead_ends(perfect) * (1 - percent / 100), abs=1.5)


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_the_growth_ends_in_the_maze_and_rewinds_to_the_start(algorithm):
    for seed, size in enumerate([(1, 1), (1, 4), (4, 1), (2, 2)] + [(6, 5)] * 8):
        recipe = Recipe(*size, seed, algorithm, loops=50 * (seed % 2))
        narration = GrowthNarration(recipe)
        growth = narration.growth
        first = bytes(growth.marks)
        growth.run.record()
        for step in range(len(growth.run) + 1):
            growth.run.seek(step)
            (held,) = narration.containers(999)
            assert len(held.rows) == held.total
        assert growth.marks == recipe.build().tiles
        assert growth.removed == len(portals(recipe.build()))
        growth.run.seek(0)
        assert growth.marks == first


def test_kruskals_colours_are_its_sets():
    growth = GrowthNarration(Recipe(8, 6, 1)).growth
    growth.run.record()
    for step in range(1, len(growth.run)):
        action, one, other = growth.run.step(step)
        growth.run.seek(step - 1)
        assert action == (KEEP if growth.marks[one] == growth.marks[other] else MERGE)
        colours = {growth.marks[room] for room in growth.grid.cells()}
        assert len(colours) == 48 - growth.removed


def test_ellers_sets_are_the_rooms_that_are_connected():
    growth = GrowthNarration(Recipe(7, 6, 1, "eller")).growth
    growth.run.record()
    actions = set()
    for step in range(1, len(growth.run)):
        action, one, other = growth.run.step(step)
        growth.run.seek(step - 1)
        if action in (KEEP, MERGE, SPARE):
            now = replace(growth.grid, tiles=bytes(map(bool, growth.marks)), start=one)
            connected = growth.grid.cell(other) in oracles.distances(now, weighted=False)
            assert growth.marks[one] in SETS
            assert connected == (action == KEEP) == (growth.marks[one] == growth.marks[other])
            actions.add(action)
    assert len(actions) == 3
