"""Measure every figure in docs/benchmarks.md, side by side in one run. For Linux, with Xvfb.

    python tests/benchmarks/run.py [PART ...]      the parts are listed at the end of this file

The peers are installed into a throwaway environment, in which every whole process is also run.
"""

import json
import platform
import subprocess
import sys
import time
import timeit
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
sys.path[0] = str(ROOT)

from labyrinth import examples  # noqa: E402
from labyrinth.formats.levels import read_level  # noqa: E402
from labyrinth.generate.recipe import Recipe  # noqa: E402
from tests import oracles  # noqa: E402
from tests.benchmarks import samples  # noqa: E402
from tests.benchmarks.measuring import (  # noqa: E402
    FOLDER,
    SCRATCH,
    best,
    maze_file,
    process,
    ratio_row,
    row,
    screen,
)
from theseus import BFSSolve, BoardInput  # noqa: E402
from visual.algorithms.searches import FIRST_SIX  # noqa: E402
from visual.drawing.shapes import Picture, Tiles  # noqa: E402
from visual.export.raster import to_png  # noqa: E402


def peers():
    for kind in ("perfect", "scattered"):
        path = maze_file(kind, 1001)
        commands = {peer: (HERE / "peers.py", peer, path) for peer in ("networkx", "pathfinding")}
        commands["ours"] = "maze.py", path, "--algorithm", "bfs", "--json"
        # They take turns, so that a slow minute of the machine hits all alike.
        rounds = [{name: process(*commands[name], runs=1) for name in commands} for _ in range(5)]
        seconds, memory, ours = min(each["ours"] for each in rounds)
        for peer in ("networkx", "pathfinding"):
            their_seconds, their_memory, theirs = min(each[peer] for each in rounds)
            assert json.loads(ours)["moves"] == json.loads(theirs)["moves"]
            speed, share = their_seconds / seconds, memory / their_memory
            figure = f"{speed:.1f}× ({seconds:.2f} s), {share:.2f} of the memory ({memory:.0f} MB)"
            least = 9 if peer == "networkx" else 5
            met = speed >= least and share <= 1 / 3
            row(f"File to route, {kind}, against {peer}", f"{least}×, 0.33", figure, met)


def graph():
    """A random connected graph of 100,000 edges, from its first node to its last."""
    for nodes in (10_000, 25_000, 50_000):
        random, path = Random(1), FOLDER / "edges.txt"
        edges = {(node, random.randrange(node)) for node in range(1, nodes)}
        while len(edges) < 100_000:
            edges.add(tuple(sorted(random.sample(range(nodes), 2), reverse=True)))
        path.write_text("".join(f"n{a} n{b} {random.randint(1, 100)}\n" for a, b in edges))
        ends = "n0", f"n{nodes - 1}"
        ours = "maze.py", "--graph", path, "--start", ends[0], "--exit", ends[1], "--json"
        theirs = (
            f"import networkx as n; n.dijkstra_path(n.read_weighted_edgelist('{path}'), *{ends})"
        )
        times = [
            (process(*ours, "--algorithm", "dijkstra", runs=1)[0], process("-c", theirs, runs=1)[0])
            for _ in range(7)
        ]
        seconds, their_seconds = map(min, zip(*times, strict=True))
        speed = their_seconds / seconds
        work = f"100,000 edges on {nodes:,} nodes to the cheapest route, against networkx"
        row(work, "2×", f"{speed:.1f}× ({seconds:.2f} s)", speed >= 2)


def puzzle():
    """The hardest 8-puzzle, against a plain A* on the same functions."""
    import runpy

    from maze import search_problem

    defined = runpy.run_path(str(ROOT / "mazes/puzzles/eight-puzzle.py")) | {"start": "867254301"}
    searches = partial(search_problem, defined, "astar"), partial(oracles.plain_astar, defined)
    times = [[timeit.timeit(search, number=1) for search in searches] for _ in range(15)]
    ours, plain = map(min, zip(*times, strict=True))
    work = "A* on the hardest 8-puzzle, against a plain one"
    row(work, "1.5× at most", f"{ours / plain:.2f}× ({ours:.2f} s)", ours <= 1.5 * plain)


def limit():
    """How far plain Python is from compiled code."""
    for kind in ("perfect", "scattered"):
        times = json.loads(process(HERE / "limit.py", maze_file(kind, 1001), runs=1)[2])
        ours, theirs = times["ours"], times["scipy"]
        figure = f"{ours / theirs:.0f}× slower ({1000 * ours:.0f} ms against {1000 * theirs:.1f})"
        print(f"| Breadth-first search alone, {kind}, against SciPy | none | {figure} | |")


def heaps():
    ours, plain = (
        process("maze.py", maze_file("sealed room", 1001), "--algorithm", name, "--json", runs=2)
        for name in ("astar", "dijkstra")
    )
    slower, bigger = ours[0] / plain[0], ours[1] / plain[1]
    figure = f"{slower:.1f}× time ({ours[0]:.1f} s), {bigger:.1f}× memory ({ours[1]:.0f} MB)"
    row("A* against Dijkstra, sealed room", "3×, 3×", figure, max(slower, bigger) <= 3)
    flags = ["--algorithm", "astar", "--trace"]
    small, large = (
        process("maze.py", maze_file("sealed room", n), *flags, runs=1) for n in (101, 201)
    )
    slower, longer = large[0] / small[0], large[2].count("\n") / small[2].count("\n")
    figure = f"{slower:.1f}× time ({large[0]:.1f} s) for {longer:.1f}× the lines"
    row("A* `--trace`, 201 against 101 a side", "follows the lines", figure, slower < 1.3 * longer)


def scaling():
    for kind, algorithm in product(("sealed", "perfect"), FIRST_SIX):
        small, large = (
            process("maze.py", maze_file(kind, side), "--algorithm", algorithm, "--json", runs=2)
            for side in (1001, 3165)
        )
        slower, bigger = large[0] / small[0], large[1] / small[1]
        visits = json.loads(large[2])["visited"] / json.loads(small[2])["visited"]
        figure = f"{slower:.1f}× time, {bigger:.1f}× memory, for {visits:.1f}× the visits"
        row(
            f"Ten times the cells, {kind}, {algorithm}",
            "15×, 12×",
            figure,
            slower <= 15 and bigger <= 12,
        )


def kruskal():
    ours, plain = best(3, Recipe(500, 500, 1).build, partial(oracles.plain_kruskal, 500, 500, 1))
    figure = f"{plain / ours:.1f}× ({ours:.2f} s)"
    row("Kruskal 500 × 500, against `list.pop`", "4×", figure, plain / ours >= 4)
    (large,) = best(1, Recipe(2000, 2000, 1).build)
    figure = f"{large / ours:.0f}× ({large:.0f} s)"
    print(f"| Kruskal at 16 times the rooms | close to linear | {figure} | |")


def theseus():
    for path in examples.levels()[12:15]:
        values = oracles.board_of(read_level(path).level)
        ours, plain = best(
            300, partial(BFSSolve, BoardInput(**values)), oracles.Theseus(values).solve
        )
        figure = f"{plain / ours:.1f}× ({1000 * ours:.2f} ms)"
        row(f"Theseus BFS, {Path(path).stem}, against plain BFS", "3×", figure, plain / ours >= 3)


def start():
    ratio_row(
        "`--no-window` on the example, against `-c pass`",
        ["maze.py", "--no-window"],
        ["-c", "pass"],
        5,
        40,
    )


def window():
    frames = HERE / "frames.py"
    with screen():
        ratio_row(
            "First frame, against an empty turtle window",
            [frames, "first"],
            [frames, "turtle"],
            3,
            10,
        )
        for side in (201, 1001):
            for algorithm in ("backtracking", "bfs", "astar"):
                times = json.loads(
                    process(frames, maze_file("perfect", side), algorithm, runs=1)[2]
                )
                figure = f"{times['frame']:.1f} ms; slowest scrub {times['scrub']:.0f} ms"
                met = times["frame"] <= 16 and times["scrub"] <= 100
                row(f"95% of frames, {side} × {side}, {algorithm}", "16 ms; 100 ms", figure, met)


def recording():
    """Against the first release, which recorded only mazes, and knew less of each step."""
    (first := FOLDER / "first").mkdir()
    archive = subprocess.check_output(["git", "archive", "dd40a86"], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=first, check=True)
    for name in ("bfs", "astar"):
        words = maze_file("perfect", 1001), name
        times = {ROOT: [], first: []}
        for root in [ROOT, first] * 5:
            times[root].append(json.loads(process(HERE / "recording.py", root, *words, runs=1)[2]))
        for index, work in enumerate(("Recording", "23 jumps in")):
            ours, theirs = (min(each[index] for each in runs) for runs in times.values())
            figure = f"{ours / theirs:.2f}× ({ours:.2f} s)"
            row(f"{work} {name}, against the first release", "1× at most", figure, ours <= theirs)


def waits():
    """Work that is far too long must be done quickly, or refused quickly."""
    page, picture, deck = (FOLDER / f"long.{kind}" for kind in ("html", "png", "pdf"))
    for work, side, flags in [
        ("`iddfs` is cut off", 100, ["iddfs", "--no-window"]),
        ("`iddfs` as a page is refused", 201, ["iddfs", "--save", page]),
        ("`bfs` is saved as a PNG", 4001, ["bfs", "--save", picture]),
    ]:
        words = "maze.py", maze_file("open room", side), "--algorithm", *flags
        seconds, memory, _ = process(*words, runs=1, statuses=(0, 1, 2))
        figure = f"{seconds:.0f} s, {memory:.0f} MB"
        row(f"{work}, open room of {side} × {side}", "30 s", figure, seconds < 30)
    words = "maze.py", maze_file("perfect", 41), "--algorithm", "bfs", "--save", deck, "--step"
    short, long = (process(*words, steps)[0] for steps in ("0-99", "0-999"))
    figure = f"{long / short:.1f}× ({long:.1f} s)"
    row("A deck of 1,000 pages against 100", "10× at most", figure, long <= 10 * short)


def marking():
    for name, count, source, target in [
        ("100 right A* hand-ins", 100, samples.ASTAR, 30),
        ("An endless loop", 1, "def solve(maze):\n    while True: pass", 10),
        ("Endless recursion with a limit of a million", 1, samples.ENDLESS_RECURSION, 10),
        ("A search with no visited set", 1, samples.NO_VISITED_SET, 10),
    ]:
        (folder := FOLDER / name).mkdir()
        for number in range(count):
            (folder / f"student{number}.py").write_text(source)
        flags = ["--task", "astar", "--solver", folder, "--json"]
        seconds, _, lines = process("maze.py", *flags, runs=1, wall=True)
        assert lines.count('"passed": true') == (count if source is samples.ASTAR else 0)
        row(f"{name}, by the clock", f"{target} s", f"{seconds:.1f} s", seconds < target)


def tracing():
    for side in (21, 101):
        (program := FOLDER / "theirs.py").write_text(samples.PROGRAM.replace("SIDE", str(side)))
        seconds, _, line = process("maze.py", "--program", program, "--json", runs=2, wall=True)
        found = json.loads(line)
        figure = f"{seconds:.1f} s for {found['lines']:,} lines and {found['visited']:,} cells"
        print(f"| `--program`, {side} × {side}, by the clock | none | {figure} | |")


def pictures():
    grid = replace(Recipe(1000, 1000, 1).build(), thin=False)
    grid = grid.with_tiles({1: 1, len(grid.tiles) - 2: 1})  # two gaps in the border
    edges, colours = tuple(range(2002)), ("#000000", "#FFFFFF")
    picture = Picture(2001, 2001, [Tiles(edges, edges, grid.tiles, colours + ("",) * 254)])
    (path := FOLDER / "large.png").write_bytes(to_png(picture))
    with screen():
        seconds = process("maze.py", path, "--algorithm", "bfs", "--json", runs=2, wall=True)[0]
    row("A 2001 × 2001 picture to its route", "15 s", f"{seconds:.1f} s", seconds < 15)


def web():
    page = FOLDER / "run.html"
    seconds, size = process("maze.py", "--save", page)[0], page.stat().st_size / 1000
    row(
        "The example as a web page",
        "300 kB",
        f"{size:.0f} kB, written in {seconds:.1f} s",
        size < 300,
    )


def other():
    gif = FOLDER / "run.gif"
    seconds, size = process("maze.py", "--save", gif)[0], gif.stat().st_size / 1000
    row(
        "The example as a GIF",
        "2 s, 300 kB",
        f"{seconds:.1f} s, {size:.0f} kB",
        seconds < 2 and size < 300,
    )
    for board, moves in (("6x6", 63), ("8x8", 96), ("8x9", 187)):
        flags = ["theseus.py", "--generate", board, "--min-moves", moves, "--seed"]
        seconds = max(process(*flags, seed, runs=1)[0] for seed in range(1, 6))
        row(
            f"Invent {moves} moves on {board}, slowest of seeds 1 to 5",
            "60 s",
            f"{seconds:.1f} s",
            seconds < 60,
        )


if __name__ == "__main__":
    searching = [peers, graph, puzzle, limit, heaps, scaling, kruskal, theseus]
    showing = [start, window, recording, waits, pictures, web]
    parts = {part.__name__: part for part in (*searching, *showing, marking, tracing, other)}
    print(f"Python {platform.python_version()}, {platform.platform()}, {time.strftime('%F')}\n")
    print("| Work | Target | Measured | Met |\n|---|---|---|---|")
    with SCRATCH:
        for name in sys.argv[1:] or parts:
            parts[name]()
