"""The recorder sees what the program does, and changes none of it."""

import heapq
import random
import subprocess
import sys
from collections import Counter, deque

import pytest

from labyrinth.tracing.trace import MAX_ENTRIES, Ending, Trace
from labyrinth.tracing.values import pairs
from labyrinth.tracing.watching import Containers, TooFull
from tests.labyrinth.tracing.programs import SEARCHES, filled

COUNT_LINES = """
import runpy, sys
lines = []
def note(frame, event, _):
    if frame.f_code.co_filename == "theirs.py":
        lines.extend([frame.f_lineno] * (event == "line"))
        return note
sys.settrace(note)
runpy.run_path("theirs.py", run_name="__main__")
print(lines, file=sys.stderr)
"""


def test_lines_and_output_are_those_of_a_plain_run(traced, tmp_path):
    trace = traced(filled(SEARCHES["deque"], 1) + "print('é', end='')")
    command = [sys.executable, "-X", "utf8", "-c", COUNT_LINES]
    plain = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (str(list(trace.lines)), trace.output) == (plain.stderr.strip(), plain.stdout)


def test_only_its_own_files_are_traced_and_its_folder_is_left_alone(traced, tmp_path):
    (tmp_path / "helper.py").write_text("def twice(n):\n    return 2 * n\n")
    (tmp_path / "data.txt").write_text("21")
    trace = traced(
        "import json, sys, helper\n"
        "print(helper.twice(json.load(open(sys.argv[1]))), __name__)\n"
        "open('data.txt', 'w').close()\n",
        "data.txt",
    )
    assert (trace.output, set(trace.sources)) == ("42 __main__\n", {"theirs.py", "helper.py"})
    assert (tmp_path / "data.txt").read_text() == "21"
    assert not (tmp_path / "__pycache__").exists()


def test_tracing_outlives_a_caught_recursion_error(traced):
    trace = traced(
        "def down(n):\n    down(n + 1)\n"
        "try:\n    down(0)\nexcept RecursionError:\n    print('caught')\n"
        "print('on')\n"
    )
    assert (trace.ending, trace.output) == (Ending.FINISHED, "caught\non\n")
    assert list(trace.lines[-2:]) == [6, 7]
    assert 990 < trace.lines.count(2) <= 1000


def test_a_crash_ends_on_the_failing_line(traced):
    trace = traced(
        "def zero():\n    return 0\n"
        "def fail():\n    return 1 / zero()\n"
        "try:\n    fail()\nfinally:\n"
        "    try:\n        [][0]\n    except IndexError:\n        pass\n"
    )
    assert (trace.ending, trace.failed_at) == (Ending.CRASHED, ("theirs.py", 4))
    assert trace.detail.startswith("ZeroDivisionError")
    assert trace.lines[-1] == 4
    assert [call.function for call in trace.running[-1].stack()] == ["fail", "<module>"]


@pytest.mark.parametrize(
    ("text", "ending", "detail"),
    [
        ("x = 1\nprint 'old'", Ending.CRASHED, "SyntaxError"),
        ("import sys, time\ntime.sleep(1000)\nsys.exit(1)", Ending.FINISHED, ""),
        ("import os\nos._exit(0)", Ending.FINISHED, ""),
        ("import sys\nsys.settrace(None)\nx = 1", Ending.UNTRACED, ""),
        ("import turtle\ntry:\n    turtle.fd(9)\nexcept:\n    pass", Ending.WINDOW, "turtle"),
        ("import tkinter\nx = 1", Ending.FINISHED, ""),
        ("while True:\n    try:\n        pass\n    except:\n        pass", Ending.TOO_LONG, ""),
    ],
)
def test_each_way_of_ending(traced, text, ending, detail):
    trace = traced(text)
    assert trace.ending is ending and trace.detail.startswith(detail)
    assert trace.sources["theirs.py"] == text.split("\n")


@pytest.mark.parametrize("kind", ["stack", "queue", "heap", "set"])
def test_the_changes_add_up_to_what_a_container_holds(kind):
    chance, trace, held = random.Random(kind), Trace(), Counter()
    containers = Containers(trace, trace.cells.holders, pairs)
    items = {"queue": deque(), "set": set()}.get(kind, [])
    put = {"heap": lambda item: heapq.heappush(items, item), "set": lambda item: items.add(item)}
    take = {"heap": lambda: heapq.heappop(items), "queue": lambda: items.popleft()}
    for _ in range(1500):
        if not items or chance.random() < 0.7:
            (put.get(kind) or items.append)((chance.randrange(999), chance.randrange(9)))
        else:
            (take.get(kind) or items.pop)()
        containers.look("key", (1, "items"), items)
    for change in trace.cells.holders[0].changes:
        assert len(change.added) + len(change.removed) == 1
        held.update(entry[""] for entry in change.added)
        held.subtract(entry[""] for entry in change.removed)
    assert +held == Counter(items)


def test_a_frontier_may_not_grow_for_ever_but_a_list_of_cells_may_be_long():
    containers, queue = Containers(Trace(), [], pairs), deque([(0, 0), (0, 1)])
    containers.look("all", (1, "cells"), [(0, col) for col in range(2 * MAX_ENTRIES)])
    containers.look("key", (1, "queue"), queue)
    queue.pop()
    containers.look("key", (1, "queue"), queue)
    queue.extend([(1, 1)] * MAX_ENTRIES)
    with pytest.raises(TooFull, match="queue"):
        containers.look("key", (1, "queue"), queue)


@pytest.mark.slow
def test_a_loop_on_one_line_is_stopped(traced):
    trace = traced("x = 1\nwhile True: pass")
    assert trace.ending in (Ending.STANDSTILL, Ending.TOO_LONG) and trace.lines[-1] == 2


@pytest.mark.slow
def test_a_program_that_runs_out_of_memory_keeps_its_run(traced, capfd):
    trace = traced(
        "import sys\nif sys.platform != 'linux':\n    raise MemoryError\n"
        "import resource\nresource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))\n"
        "hoard = []\nhoard.extend(map(str, range(10**10)))"
    )
    assert (trace.ending, trace.detail) == (Ending.CRASHED, "MemoryError")
    assert len(trace.lines) >= 3 and "Traceback" not in capfd.readouterr().err
