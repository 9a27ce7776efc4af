"""How the benchmarks time a process, make their mazes and print a row."""

import os
import subprocess
import sys
import tempfile
import time
import timeit
import venv
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from labyrinth.formats.writer import to_file
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.editing import blank_maze

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
# As on a user's machine, compiled modules are cached and output is buffered.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.pop("PYTHONUNBUFFERED", None)
os.environ["PYTHONPYCACHEPREFIX"] = str(FOLDER / "cache")
# A child's peak memory starts at its parent's, so a small go-between does the measuring.
MEASURE = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - began if os.environ["WALL"] else usage.ru_utime + usage.ru_stime
print("\\n", seconds, usage.ru_maxrss / 1024, status)
"""


@cache
def python():
    venv.create(FOLDER / "env", with_pip=True, symlinks=True)
    pip = [FOLDER / "env/bin/python", "-m", "pip", "-q", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "networkx", "pathfinding", "scipy"], check=True)
    subprocess.run(
        [*pip, "uninstall", "-y", "setuptools"], capture_output=True
    )  # its start-up hook
    print("Peers:", *subprocess.check_output([*pip, "freeze"], text=True).split(), file=sys.stderr)
    return pip[0]


def process(*args, runs=3, wall=False, statuses=(0, 1)):
    """The least CPU seconds of a whole process, its peak megabytes, and what it printed."""
    results, env = [], os.environ | {"WALL": "yes" * wall, "PYTHONPATH": str(ROOT)}
    for _ in range(runs):
        words = [python(), "-S", "-c", MEASURE, python(), *map(str, args)]
        done = subprocess.run(words, cwd=ROOT, env=env, capture_output=True, text=True)
        *output, seconds, megabytes, status = done.stdout.rsplit(maxsplit=3)
        assert os.waitstatus_to_exitcode(int(status)) in statuses and "Error" not in done.stderr
        results.append((float(seconds), float(megabytes), "".join(output)))
    return min(results)


@cache
def maze_file(kind, side):
    """A numeric file of side x side tiles, to be crossed from corner to corner."""
    if kind == "open room":
        grid = blank_maze(side, side, thin=False)
    elif kind == "sealed room":
        grid = blank_maze(side, side, thin=False)
        grid = grid.with_tiles(dict.fromkeys(grid.neighbors(min(grid.exits)), 0))
    elif kind != "scattered":
        grid = replace(Recipe(side // 2, side // 2, 1).build(), thin=False)
        if kind == "sealed":  # so that every search visits every cell, at any size
            grid = grid.with_tiles(dict.fromkeys(grid.neighbors(min(grid.exits)), 0))
    else:
        grid, random = blank_maze(side, side, thin=False), Random(1)
        tiles = bytes(tile and random.random() > 0.2 for tile in grid.tiles)
        clear = [
            end + way * step
            for end, way in ((grid.start, 1), (min(grid.exits), -1))
            for step in range(9)
        ]
        grid = replace(grid, tiles=tiles).with_tiles(dict.fromkeys(clear, 1))
    path = FOLDER / f"{kind}-{side}.txt"
    path.write_bytes(to_file(grid))
    return path


def row(work, target, figure, met):
    print(f"| {work} | {target} | {figure} | {'yes' if met else '**no**'} |", flush=True)


def best(runs, *works):
    """The best seconds of each piece of work. They take turns, so that noise hits all alike."""
    rounds = [
        [timeit.timeit(work, timer=time.process_time, number=1) for work in works]
        for _ in range(runs)
    ]
    return map(min, zip(*rounds, strict=True))


def ratio_row(work, ours, theirs, most, runs):
    ours, theirs = (process(*each, runs=runs, wall=True)[0] for each in (ours, theirs))
    row(
        work,
        f"{most}× at most",
        f"{ours / theirs:.1f}× ({1000 * ours:.0f} ms)",
        ours / theirs <= most,
    )


@contextmanager
def screen():
    words = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        try:
            yield
        finally:
            server.terminate()
