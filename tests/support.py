"""Ways to run the commands, and to make mazes and levels for tests."""

import json
import linecache
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

import pytest

import maze
import pymaze
import theseus
from labyrinth.formats import Hints, parse_maze
from labyrinth.generate.generators import GENERATORS
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.graph import Graph
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import CHOICES, MazeSpace
from labyrinth.search.conventions import Conventions
from visual.algorithms.searches import catalogue
from visual.algorithms.selection import solve

ROOT = Path(__file__).resolve().parent.parent
MAINS = {
    "maze.py": maze.main,
    "pymaze.py": pymaze.main,
    "theseus.py": theseus.main,
    "input.py": theseus.edit,
    "main.py": lambda: runpy.run_path(str(ROOT / "main.py"), run_name="__main__"),
}
SEARCHES = catalogue(maze.Maze._solve)
needs_no_display = pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")


def outcome(name, grid, **conventions):
    return solve(SEARCHES[name](Conventions(**conventions)), MazeSpace(grid))


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


def command(script, *args):
    return [sys.executable, str(ROOT / script), *map(str, args)]


def run(script, *args, stdin="", window=False):
    """Run a command in this process, which is quick; with no display, unless a window is wanted."""
    streams = [_stream(stdin), _stream(), _stream()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NO_COLOR", "")
        if not window:
            patch.delenv("DISPLAY", raising=False)
        patch.setattr(sys, "argv", command(script, *args)[1:])
        patch.setattr(sys, "path", list(sys.path))
        for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
            patch.setattr(sys, name, stream)
        try:
            status = MAINS[script]()
        except SystemExit as stop:
            status = stop.code
    printed = []
    for stream in streams:
        with stream:
            stream.seek(0)
            printed.append(stream.read())
    assert "Traceback" not in printed[2]
    return subprocess.CompletedProcess([script, *args], status, *printed[1:])


def _stream(text=""):
    """Return a real file, since a student's program may inherit it."""
    file = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (run closes it)
    file.write(text)
    file.seek(0)
    return file


def run_apart(script, *args, stdin="", window=False, **env):
    """Run a command in a process of its own, for what only a whole process shows."""
    env = os.environ | {"PYTHONIOENCODING": "utf-8", "NO_COLOR": ""} | env
    if not window:
        env.pop("DISPLAY", None)
    done = subprocess.run(
        command(script, *args),
        input=stdin,
        env=env,
        capture_output=True,
        encoding="utf-8",
        timeout=200,
    )
    assert "Traceback" not in done.stderr
    return done


def answers(script, *args, **options):
    return [
        json.loads(line) for line in run(script, *args, "--json", **options).stdout.splitlines()
    ]


def refused(done, *words):
    """One clear message, and status 2."""
    assert done.returncode == 2
    assert len(done.stderr.strip().splitlines()) == 1
    for word in words:
        assert word in done.stderr
    return True


def wait_until(condition, seconds=120, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return result


def parse(text, notes=None, **hints):
    hints = Hints.of(hints.get("start"), hints.get("exit"), hints.get("wall"))
    return parse_maze(text, hints, [] if notes is None else notes)


def random_grid(random, largest=9):
    """Blocks or thin walls, with costs, loops and several exits; often with no way out."""
    rows, cols = random.randint(1, largest), random.randint(2, largest)
    if random.random() < 0.35:
        algorithm = random.choice(list(GENERATORS))
        grid = Recipe(cols, rows, random.random(), algorithm, random.choice([0, 100])).build()
        slots = [tile for tile in range(len(grid.tiles)) if grid.is_inner_wall(tile)]
        grid = grid.with_tiles({t: random.randint(0, 1) for t in slots if random.random() < 0.3})
        grid = grid.with_tiles({t: random.choice([1, 1, 1, 5, 9]) for t in grid.cells()})
    else:
        grid = Grid(cols, bytes(random.choices([0, 1, 5, 7, 9], [6, 14, 1, 1, 1], k=rows * cols)))
    start, *exits = random.sample(list(grid.cells()), min(random.randint(2, 4), rows * cols))
    grid = grid.with_tiles({tile: grid.tiles[tile] or 1 for tile in (start, *exits)})
    return replace(grid, start=start, exits=frozenset(exits))


def random_graph(random, largest=9):
    """Directed or not, with costs that may be fractions, and one or two goals."""
    count, directed = random.randint(2, largest), random.random() < 0.5
    costs = random.choice([[1], range(1, 10), [0.1, 0.2, 0.3, 1.5, 2]])
    edges = [{} for _ in range(count)]
    for _ in range(random.randint(1, 2 * count)):
        one, other = random.sample(range(count), 2)
        edges[one][other] = random.choice(costs)
        if not directed:
            edges[other][one] = edges[one][other]
    start, *goals = random.sample(range(count), min(count, random.randint(2, 3)))
    return Graph(random.sample(ascii_uppercase, count), edges, directed, start, goals)


def random_conventions(random):
    """Those of a maze's graph search. test_graph_rules.py has the rest."""
    choices = {**CHOICES, "ties": ["lowest-h", "oldest", "newest"]}
    chosen = {name: random.choice(choices[name]) for name in ("mark", "ties", "heuristic")}
    order, weight = "".join(random.sample("URDL", 4)), random.choice([1, 1, 0, 0.5, 1.1, 3])
    return chosen | {"order": order, "weight": weight}


def random_board(random, largest=5):
    """The arguments of a BoardInput."""
    rows, cols = random.randint(1, largest), random.randint(2, largest)
    rooms = [(row, col) for row in range(rows) for col in range(cols)]
    pairs = [(a, b) for a in rooms for b in ((a[0], a[1] + 1), (a[0] + 1, a[1])) if b in rooms]
    player, minotaur = random.sample(rooms, 2)
    return {
        "numrows": rows,
        "numcols": cols,
        "PlayerStartPos": player,
        "MinotaurStartPos": minotaur,
        "GoalPos": random.choice(rooms),
        "Walls": [pair for pair in pairs if random.random() < 0.35],
    }


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path.read_bytes()


def around_the_lit_line(narration):
    """The lit line of the real code with its neighbours in the file, the folded ones too."""
    listing = narration.source()
    number = listing.numbers[listing.lit]
    lines = linecache.getlines(narration.log.stops[narration.run.cursor - 1][0].co_filename)
    assert lines[number - 1].strip() == listing.lines[listing.lit].strip()
    return "".join(lines[number - 2 : number + 1])
