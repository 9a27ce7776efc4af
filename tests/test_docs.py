"""Every command in the README, the manual and --help really works, and links lead somewhere."""

import re
import shlex
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.support import ROOT, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SCRIPTS = ("maze.py", "pymaze.py", "theseus.py", "input.py", "main.py")
# No way out, a search that gives up, and a starter that is not finished yet.
EXITS_WITH_1 = (
    "no-way-out|dfs(,bfs)? --revisit always|"
    "--limit 2|island --algorithm wall-follower|--solver bfs.py"
)
SOLVER = """
def solve(maze):
    routes, seen = [[maze.start]], {maze.start}
    while routes:
        route = routes.pop(0)
        if maze.is_exit(route[-1]):
            return route
        for cell in maze.neighbors(route[-1]):
            if cell not in seen:
                seen.add(cell)
                routes.append([*route, cell])
"""
PROGRAM = """
grid = [[0, 0, 1], [1, 0, 1], [0, 0, 0]]
queue, seen = [(0, 0)], {(0, 0)}
while queue:
    r, c = queue.pop(0)
    for a, b in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= a < 3 and 0 <= b < 3 and not grid[a][b] and (a, b) not in seen:
            seen.add((a, b))
            queue.append((a, b))
"""


@pytest.fixture
def closing_windows(display, monkeypatch):
    """Close each window once it has drawn itself, as a click on its cross would."""
    import tkinter

    mainloop = tkinter.Tk.mainloop

    def briefly(root):
        root.update()
        root.after(50, lambda: root.tk.call(root.protocol("WM_DELETE_WINDOW")))
        mainloop(root)

    monkeypatch.setattr(tkinter.Tk, "mainloop", briefly)


def commands(text):
    """Those on a line of their own, and those in backquotes that hold no PLACEHOLDER."""
    lines = re.findall(r"(?m)^ *(python .*?)(?:  +[a-z].*)?$", text)
    inline = [" ".join(code.split()) for code in re.findall(r"`(python [^`]+)`", text)]
    lines += [code for code in inline if not re.search(r"\[|\b(NAME|FILE|SEED|LEVEL)", code)]
    split = [shlex.split(line.partition(" < ")[0], comments=True)[1:] for line in lines]
    return [words for words in split if words[0] in SCRIPTS]


def check(shown):
    """In a folder that has the files which the manual supposes."""
    shutil.copytree(ROOT / "mazes", "mazes")
    shutil.copy(ROOT / "main.py", "main.py")
    shutil.copy(ROOT / "mazes/tiny.txt", "maze.txt")
    Path("theirs.py").write_text(PROGRAM)
    Path("graph.txt").write_text("S A 3\nS B 2\nA G 7\nB G 9\n")
    Path("arrays.py").write_text("")
    run("maze.py", "tiny", "--save", "picture.png", "--step", 0)
    with zipfile.ZipFile("class.zip", "w") as hand_ins:
        hand_ins.writestr("student1.py", SOLVER)
    for words in shown:
        done = run(*words, window=True)
        assert not re.search("Traceback|No window|does nothing", done.stderr), (words, done.stderr)
        if "-interactive" in words:  # its flags are sound; test_terminal.py plays it
            assert "needs a terminal" in done.stderr
        else:
            assert done.returncode == bool(re.search(EXITS_WITH_1, " ".join(words))), (
                words,
                done.stderr,
            )


@pytest.mark.parametrize(
    "page", [p for p in PAGES if commands(p.read_text(encoding="utf-8"))], ids=lambda p: p.name
)
@pytest.mark.slow
def test_the_commands_shown_work(page, closing_windows, here):
    check(commands(page.read_text(encoding="utf-8")))


@pytest.mark.slow
@pytest.mark.parametrize("script", SCRIPTS[:-1])
def test_the_examples_in_the_help_work(script, closing_windows, here):
    shown = commands(run(script, "--help-all").stdout)
    assert len(shown) >= 3
    check(shown)


def test_links_lead_somewhere():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for link, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([\w-]*)', text):
            target = page.parent / link if link else page
            assert target.exists(), (page.name, link)
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else []
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert not anchor or anchor in anchors, (page.name, link, anchor)


def test_the_map_of_the_code_is_true():
    text = (ROOT / "docs/code.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`((?:labyrinth|visual|tests)/[\w/.]*)`", text))
    assert [path for path in named if not (ROOT / path).exists()] == []
    for package in ("labyrinth", "visual"):
        parts = [path for path in (ROOT / package).iterdir() if not path.name.startswith("_")]
        listed = {path.split("/")[1] for path in named if path.startswith(package)}
        assert {path.name for path in parts} <= listed
