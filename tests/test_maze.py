import subprocess
import sys
from random import Random

import pytest

import maze
from labyrinth.formats.writer import to_file
from maze import Maze, _CellPosition
from tests import oracles
from tests.support import ROOT, random_grid

SOLVED = """\
1 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 3 1 1 4 4 4 4 4 1 4 4 4 1 4 1
1 3 3 1 4 1 1 1 4 4 4 1 4 1 4 1
1 1 3 1 4 4 4 1 1 4 1 4 4 1 4 1
1 3 3 4 4 1 4 1 4 4 1 4 1 4 4 1
1 3 1 4 1 4 4 1 1 1 1 1 4 1 4 1
1 3 1 1 1 4 1 1 3 3 3 3 3 4 4 1
1 3 4 4 1 1 1 3 3 1 0 1 3 1 1 1
1 3 1 4 1 3 3 3 1 1 0 1 3 1 4 1
1 3 1 4 1 3 1 1 4 4 1 0 3 4 4 1
1 3 1 4 1 3 3 3 1 4 1 1 3 1 1 1
1 3 1 1 1 1 1 3 3 3 1 0 3 3 3 1
1 3 3 3 3 3 1 1 1 3 1 0 1 1 3 1
1 1 1 0 1 3 1 4 1 3 1 0 1 0 3 1
1 0 0 0 1 3 3 3 3 3 1 0 0 1 3 3
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"""


def from_text(here, text, **options):
    (here / "m.txt").write_text(text)
    return Maze(here / "m.txt", visualization=False, **options)


def test_the_example_is_solved_as_in_the_original(example):
    m = Maze(example, visualization=False)
    assert (m._start, m._exit) == (_CellPosition(0, 1), _CellPosition(14, 15))
    assert (m.FREE, m.MAZE_WALL, m.EXIT, m.PATH_TOKEN, m.TRIED_TOKEN) == (0, 1, 2, 3, 4)
    for _ in range(2):
        assert m.find_path() is True
        assert str(m) == SOLVED
    m.reset()
    assert str(m) + "\n" == (ROOT / "mazes/example.txt").read_text()


def test_with_no_way_out_every_reached_cell_is_tried(here):
    m = from_text(here, "-1 0 1 0\n0 0 1 2\n")
    assert m.find_path() is False
    assert m.maze == [[4, 4, 1, 0], [4, 4, 1, 2]]


def test_the_helpers(here):
    m = from_text(here, "-1 0 1\n2 0 5\n")
    valid = [
        m._valid_move(*cell) for cell in [(0, 1), (1, 0), (1, 2), (0, 2), (-1, 1), (0, 3), (2, 0)]
    ]
    assert valid == [True] * 3 + [False] * 4
    assert [m._exit_found(*cell) for cell in [(1, 0), (0, 1), (0, 3)]] == [True, False, False]
    m._mark_path(0, 1)
    m._mark_tried(1, 1)
    assert m.maze == [[-1, 3, 1], [2, 4, 5]]
    assert not m._valid_move(0, 1) and not m._valid_move(1, 1)


def test_the_loop_really_uses_the_helpers_and_the_stack(example, monkeypatch):
    pushed = []

    class Spy(maze.Stack):
        def push(self, item):
            pushed.append((item.row, item.col))
            super().push(item)

    class Blocked(Maze):
        def _valid_move(self, row, col):
            return row < 3 and super()._valid_move(row, col)

    monkeypatch.setattr(maze, "Stack", Spy)
    assert Blocked(example, False).find_path() is False
    assert pushed == [(0, 1), (1, 1), (2, 1), (2, 2)]


def test_a_wall_put_into_the_list_counts(example):
    m = Maze(example, False)
    m.find_path()
    m.maze[14][14] = Maze.MAZE_WALL
    assert m.find_path() is False


def test_moved_ends_count_in_the_answer_and_in_the_window(example):
    m = Maze(example, False)
    m._start, m._exit = _CellPosition(1, 1), _CellPosition(2, 2)
    m.maze[5][1] = Maze.MAZE_WALL
    assert m.find_path() and str(m).count("3") == 3
    grid = m._as_grid()
    assert (grid.start, grid.exits, grid.tiles[5 * 16 + 1]) == (17, {34}, 0)


@pytest.mark.parametrize("text", ["0 0 2", "-1 0 0"])
def test_a_missing_end_is_an_assertion_error_even_when_optimised(here, text):
    with pytest.raises(AssertionError, match=r"--start|--exit"):
        from_text(here, text)
    code = (
        f"import maze\ntry: maze.Maze({str(here / 'm.txt')!r})\nexcept AssertionError: print('yes')"
    )
    assert subprocess.check_output([sys.executable, "-O", "-c", code], cwd=ROOT).strip() == b"yes"


def test_a_missing_file_is_a_file_not_found_error():
    with pytest.raises(FileNotFoundError, match=r"nowhere\.txt"):
        Maze("nowhere.txt")


@pytest.mark.parametrize("exit", [(0, 2), "0,2", "q", [(0, 2)], ["q", (0, 2)]])
def test_keywords_say_where_things_are(here, exit):
    m = from_text(here, "rWq\n...\n", start="r", exit=exit, wall="W")
    assert m.find_path()
    assert m.maze == [[3, 1, 3], [3, 3, 3]]


def test_thin_walls_count_in_rooms_and_print_as_a_drawing(here):
    m = from_text(here, "+-+-+\n|S  |\n+ +-+\n|  X|\n+-+-+\n")
    assert (m.maze, m._exit) == ([[-1, 0], [0, 2]], _CellPosition(1, 1))
    assert m.find_path()
    assert str(m) == "+-+-+\n|S .|\n+*+-+\n|**X|\n+-+-+"


def test_agrees_with_the_oracle(here):
    random = Random(2)
    for _ in range(150):
        grid = random_grid(random)
        m = from_text(here, to_file(grid).decode())
        assert m.find_path() == (oracles.best(grid, weighted=False) is not None)
