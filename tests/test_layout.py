"""The rules on imports, and the installed package."""

import ast
import os
import shutil
import subprocess
import sys
import venv
from graphlib import TopologicalSorter

import pytest

from tests.support import ROOT, need

TOP = {"maze", "theseus", "pymaze", "input", "main"}
MAY_IMPORT = {
    "lliststack": set(),
    "labyrinth": {"labyrinth", "lliststack"},
    "visual": {"visual", "labyrinth", "lliststack"},
} | {name: {"visual", "labyrinth", "lliststack", "maze", "theseus"} for name in TOP}
SOURCES = [*ROOT.glob("*.py"), *ROOT.glob("labyrinth/**/*.py"), *ROOT.glob("visual/**/*.py")]


def module(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def test_imports_go_one_way_and_stay_in_the_standard_library():
    for path in SOURCES:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        names += [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
        roots, own = {name.split(".")[0] for name in names}, module(path)
        assert roots - sys.stdlib_module_names <= MAY_IMPORT[own.split(".")[0]], own
        assert own.startswith("visual.window") or not roots & {"tkinter", "turtle"}, own
        called = {
            n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)
        }
        assert not called & {"eval", "exec"}, own
        assert not own.startswith("labyrinth") or "print" not in called, own


# Inside `visual`, a part imports only from its own row and those below it.
ROWS = [
    {"library"},
    {"commands"},
    {"window", "terminal", "export"},
    {"playback", "drawing", "teaching", "boards"},
    {"algorithms"},
    {"messages", "move_keys", "streams"},
]


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_go_one_way_inside_visual():
    row = {part: at for at, parts in enumerate(ROWS) for part in parts}
    for path in SOURCES:
        own = module(path).split(".")
        for name in imported(path) if own[0] == "visual" and own[1:] else ():
            other = name.split(".")
            assert other[0] != "visual" or row[other[1]] >= row[own[1]], (own, name)
            if own[1:3] == ["window", "toolkit"]:  # it knows nothing of mazes
                assert not name.startswith(("labyrinth", "visual.algorithms")), (own, name)


def test_no_imports_go_round_in_a_circle_even_inside_functions():
    modules = set(map(module, SOURCES))
    graph = {
        module(path): {n if n in modules else n.rpartition(".")[0] for n in imported(path)}
        for path in SOURCES
    }
    assert "maze" not in graph["theseus"]
    assert set(TopologicalSorter(graph).static_order()) >= modules  # or it raises CycleError


def test_every_package_is_installed():
    listed = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    assert all(f'"{module(path)}"' in listed for path in SOURCES if path.stem == "__init__")


def test_importing_does_nothing_and_needs_no_tk():
    names = [name for name in map(module, SOURCES) if not name.startswith("visual.window.")]
    code = f"import sys; sys.modules['tkinter'] = None; import {', '.join(names)}"
    done = subprocess.run([sys.executable, "-c", code, "--bogus"], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@pytest.mark.slow
@pytest.mark.parametrize("how", ["wheel", "git", "editable"])
def test_the_installed_commands_work_from_any_folder(how, tmp_path):
    source, away = tmp_path / "source", tmp_path / "away"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__")
    )
    away.mkdir()
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")

    def call(program, *args):
        return subprocess.run([scripts / program, *args], cwd=away, capture_output=True, text=True)

    if call("pip", "download", "-q", "--no-deps", "-d", tmp_path, "setuptools").returncode:
        pytest.skip("building needs setuptools, and no package index can be reached")
    target = ["-e", source]
    if how == "git":
        need("git")
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for args in (["init"], ["add", "."], [*who, "commit", "-m", "test"]):
            subprocess.run(["git", *args], cwd=source, check=True, capture_output=True)
        target = [f"git+{source.as_uri()}"]
    elif how == "wheel":
        assert call("pip", "wheel", "-w", tmp_path, source).returncode == 0
        target = list(tmp_path.glob("maze_classroom*.whl"))
    assert call("pip", "install", *target).returncode == 0

    assert "54 moves" in call("maze", "--no-window").stdout
    assert call("maze", "--new-solver", "mine.py").returncode == 0
    assert "valid" in call("maze", "open-room", "--solver", "mine.py", "--no-window").stdout
    assert call("maze", "tiny", "--save", "run.html").returncode == 0  # with its script and style
    assert "cost 418" in call("maze", "romania", "--algorithm", "astar", "--no-window").stdout
    assert "6 moves" in call("maze", "--problem", "jugs", "--algorithm", "bfs", "--trace").stdout
    assert call("pymaze", "-out", "-").stdout.startswith("+-+")
    assert "424 moves" in call("theseus", "monster").stdout
    for name in ("maze", "pymaze", "theseus", "theseus-editor"):
        shown = call(name, "--help").stdout
        assert f"\n  {name} " in shown and "python" not in shown
    assert call("maze", "--bogus").stderr.startswith("maze: ")
    assert "with: maze --task bfs" in call("maze", "--new-adapter", "adapter.py").stderr
    assert call("python", "-c", "import maze, lliststack, theseus").returncode == 0
    for name in ("input", "main", "mazes"):
        assert "No module" in call("python", "-c", f"import {name}").stderr
