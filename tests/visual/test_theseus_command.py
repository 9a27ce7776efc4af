"""theseus.py, run as a user runs it."""

from pathlib import Path

from labyrinth import examples
from labyrinth.formats.levels import read_level
from labyrinth.problems.theseus import progress
from tests.support import answers, refused, run


def test_theseus_tells_a_limit_from_no_solution(here):
    limited = run("theseus.py", "lure", "--solver", "all", "--max-moves", 5)
    assert limited.stdout.count("none within 5 moves") == 2
    assert [line.split()[:3] for line in limited.stdout.splitlines()[8:10]] == [
        ["bfs", "-", "6"],
        ["dfs", "-", "6"],
    ]
    hopeless = run("theseus.py", "-", stdin="+---+---+---+\n| p   M   G |\n+---+---+---+")
    assert hopeless.stdout.endswith("no solution\n") and hopeless.returncode == 1
    answer = answers("theseus.py", "1")[0]
    assert answer.pop("tries") > answer.pop("states") > 6
    assert answer == {
        "file": "1",
        "solver": "bfs",
        "solved": True,
        "solution": "UUDDLL",
        "moves": 6,
        "limit": None,
    }
    assert [
        run("theseus.py", "1", "--moves", moves).returncode for moves in ("uuddll", "UU", "L")
    ] == [0, 1, 1]


def test_generate_saves_its_level_or_its_best(here):
    assert (
        run(
            "theseus.py", "--generate", "4x4", "--min-moves", 15, "--seed", 2, "--out", "a.txt"
        ).returncode
        == 0
    )
    assert answers("theseus.py", "a.txt")[0]["moves"] >= 15
    done = run("theseus.py", "--generate", "2x2", "--min-moves", 99, "--out", "b.txt")
    assert done.returncode == 1 and "Gave up" in done.stderr and Path("b.txt").exists()


def test_generate_can_ask_for_choices(here):
    done = run("theseus.py", "--generate", "5x5", "--choices", "--seed", 1, "--out", "a.txt")
    assert done.returncode == 0 and "--min-moves 12 --seed 1 --choices" in Path("a.txt").read_text()
    level = read_level("a.txt").level
    assert not level.grid.is_cell(level.goal)
    assert refused(run("theseus.py", "--choices"), "--generate")


def test_the_table_gives_all_four_the_same_job():
    first, growth = run("theseus.py", "3", "--solver", "all").stdout.replace(",", "").split("\n\n")
    rows = [line.split() for line in first.splitlines()[8:12]]
    assert [row[1:3] for row in rows] == [["-", "9"], ["-", "9"], ["9", "9"], ["9", "9"]]
    bfs, _, backtracking, brute_force = tries = [int(row[3]) for row in rows]
    assert 100 * bfs < 20 * backtracking < brute_force
    table = [list(map(int, line.split())) for line in growth.splitlines()[2:]]
    assert [row[0] for row in table] == list(range(1, 10)) and table[-1][1:] == tries


def test_a_step_of_the_solution_is_saved_as_a_level(here):
    assert run("theseus.py", "side-door", "--save", "a.txt", "--step", 2).returncode == 0
    assert answers("theseus.py", "a.txt")[0]["solution"] == "LLLUL"
    assert "Par" not in Path("a.txt").read_text()
    assert refused(run("theseus.py", "side-door", "--save", "a.txt", "--step", 7), "0 to 6")


def test_the_list_shows_what_is_won():
    for path, moves in zip(examples.levels(), (6, 8), strict=False):
        progress.record_win(read_level(path).level, moves)
    lines = {line[:2]: line for line in run("theseus.py", "--list").stdout.splitlines()}
    assert "won in 6, par " in lines["01"] and "won in 8, par +2" in lines["02"]
    assert "won" not in lines["03"]


def test_the_picture_of_a_level_with_no_solution_says_so(here):
    level = "+---+---+---+\n| p   M   G |\n+---+---+---+"
    assert run("theseus.py", "-", "--save", "a.svg", stdin=level).returncode == 1
    assert "No solution was found" in Path("a.svg").read_text(encoding="utf-8")
