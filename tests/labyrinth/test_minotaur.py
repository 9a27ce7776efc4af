import re
from contextlib import suppress
from itertools import product
from random import Random

import pytest

from labyrinth import examples
from labyrinth.errors import InputError
from labyrinth.formats import levels
from labyrinth.formats.level_code import make_level, to_code
from labyrinth.generate.invent import invent
from tests import oracles
from tests.labyrinth.boards import random_board
from tests.support import ROOT

CODE = """\
numrows=2,
numcols=2,
PlayerStartPos=(0, 0),
MinotaurStartPos=(1, 1),
GoalPos=(1, 1),
Walls=[
    ((0, 0), (0, 1)),
],
"""
DRAWING = "+---+---+\n| p |   |\n+   +   +\n|     MG|\n+---+---+"
OPEN_TWICE = "+   +---+\n| p |   |\n+   +   +\n|     M\n+---+---+"


def read(here, text):
    (here / "level").write_text(text, encoding="utf-8")
    return levels.read_level("level").level


def test_both_formats_read_back_the_same(here):
    random = Random(10)
    for _ in range(200):
        level = make_level(**random_board(random))
        assert read(here, to_code(level)) == level
        assert read(here, levels.to_file(level, levels.Caption(("# A level",))).decode()) == level


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"===== Copy the code below, it's ready =====\n\n{CODE}=====\n",
        f'"""numrows=9"""\nimport os; os.remove("level")\nb = BoardInput(\n{CODE})\n# numrows=3\n',
        CODE.replace(",\n", "\n", 5).replace("=", " = "),
        CODE.replace("\n", " "),
        CODE.replace("(0, 0), (0, 1)", "(0 0) (0,, 01)"),
        CODE.replace("[", "{").replace("]", "}") + ")",
        "{" + re.sub(r"(\w+)=", r'"\1": ', CODE) + '"name": "mine"}',
        "[{" + re.sub(r"(\w+)=", r'"\1": ', CODE) + "}]",
        CODE.replace("Walls", "-----\nWalls"),
        f"board = BoardInput(\n{CODE})\nplan = [\n    (0, 0),\n]\nprint(board, plan)",
        f"print 'old'\nboard = BoardInput(\n{CODE})\nprint board",
        "My level\r\n" + DRAWING.lower().replace("\n", "\r\n"),
        re.sub("(?m)^", "  ", DRAWING),
    ],
)
def test_a_level_however_it_is_written(here, text):
    assert levels.to_drawing(read(here, text)) == DRAWING
    assert (here / "level").exists()


def test_words_below_the_code_are_announced(here):
    read(here, CODE + "=====\nGood luck\n")
    assert levels.read_level("level").notes == [
        "level: skipped 1 line below the code, from line 10"
    ]


def test_a_stray_bracket_never_gives_another_level(here):
    level = levels.read_level(examples.levels()[2]).level
    code = to_code(level)
    for at, bracket in product(range(code.index("numrows"), len(code)), "()[]"):
        with suppress(InputError):
            assert read(here, code[:at] + bracket + code[at:]) == level


def test_the_one_gap_is_the_exit_unless_there_is_a_g(here):
    level = read(here, OPEN_TWICE.replace("+   +---+", "+---+---+"))
    assert (level.cell(level.goal), level.solve(level.start)) == ((1, 2), None)
    assert read(here, DRAWING.replace("+---", "+   ", 1)) == read(here, DRAWING)


def test_the_lines_around_a_drawing_are_kept(here):
    text = f"Level eighty\n# One. Par 3.\n#   Two\n\n{DRAWING}\n\nHint: go left first\n"
    level, caption = read(here, text), levels.read_level("level").caption
    assert levels.to_file(level, caption).decode() == text
    assert str(caption.without_par()) == "Level eighty One. Two Hint: go left first"


@pytest.mark.parametrize("side", "UDLR")
def test_a_board_grows_and_shrinks_on_any_side(side):
    random, down, right = Random(12), int(side == "U"), int(side == "L")
    for _ in range(50):
        level = make_level(**random_board(random))
        larger = levels.grown(level, side, 1)
        assert larger.walls() == [
            tuple((row + down, col + right) for row, col in wall) for wall in level.walls()
        ]
        row, col = level.cell(level.theseus)
        assert larger.cell(larger.theseus) == (row + down, col + right)
        assert larger.grid.is_cell(larger.goal) == level.grid.is_cell(level.goal)
        assert levels.grown(larger, side, -1) == level


def test_main_py_is_a_level_file():
    assert (
        levels.read_level(str(ROOT / "main.py")).level
        == levels.read_level(examples.levels()[2]).level
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CODE.replace("=2,", "=1+1,", 1), "line 1: numrows .*never run"),
        (CODE.replace("Walls=[", "Walls=[exit(),"), "line 6: Walls"),
        (CODE[:-4], "Walls is cut short"),
        (CODE.replace("Walls=[", "Walls=" + "[" * 9999), "Walls"),
        (CODE.replace("GoalPos=(1, 1),", ""), "no GoalPos"),
        (CODE.replace("(1, 1)", "(1, 2)"), "line 4: MinotaurStartPos .*off the board"),
        (CODE.replace("numcols=2", "numcols=51"), "line 2: .*50"),
        (CODE.replace("1)),\n]", "1))),\n((1, 0), (1, 1)),\n]"), "line 8: .*left over.* line 7"),
        (CODE.replace("1)),\n]", "1))),\n]"), "line 8: '],' is left over"),
        (CODE + "words\n((1, 0), (1, 1)),", "line 10: .*left over"),
        (CODE + "Walls.append(((1, 0), (1, 1)))", "line 9: .*left over"),
        (CODE.replace("],", "], and more"), "line 8: 'and more' is left over"),
        (CODE.replace("numrows=2", "numrows=2,0"), "line 1: '0,' is left over"),
        (CODE.replace("Goal", "oops\nGoal"), "line 5: 'oops' is left over"),
        (CODE.replace("GoalPos=(1, 1)", "GoalPos=(2, 2)"), "line 5: GoalPos .*just outside"),
        (OPEN_TWICE, "lacks the goal.*one gap"),
        (CODE + CODE, "line 9: a second numrows"),
        (DRAWING.replace("G", " "), "lacks the goal"),
        (DRAWING.replace("|   |", "| p |"), "line 2, column 7: Theseus is marked a second"),
        (DRAWING.replace("p", "S"), r"maze\.py"),
        ("1 -1\n0 2", r"maze\.py"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_bad_level_is_explained(here, text, message):
    with pytest.raises(InputError, match=f"level: .*{message}"):
        read(here, text)


def test_a_mutated_level_is_a_level_or_a_clear_error(here):
    random, outcomes = Random(11), set()
    for _ in range(1500):
        text = list(random.choice([CODE, DRAWING]))
        at = random.randrange(len(text))
        text[at : at + random.choice([0, 1, 6])] = random.choices(
            "0-+|pMG,()[] \n#", k=random.randint(0, 2)
        )
        try:
            outcomes.add(read(here, "".join(text)).missing() == [])
        except InputError:
            outcomes.add("error")
    assert outcomes == {True, "error"}


@pytest.mark.slow
@pytest.mark.parametrize(("rows", "cols", "record"), [(6, 6, 62), (8, 8, 95), (8, 9, 186)])
def test_invented_levels_beat_the_published_records(rows, cols, record):
    level, verdict = invent(rows, cols, record + 1, seed=1)
    assert len(oracles.Theseus(oracles.board_of(level)).solve()) == verdict.par > record


def test_a_seed_keeps_its_level_for_ever():
    level, _ = invent(4, 4, 12, seed=5.0)
    assert level.solve(level.start) == "RRDLLDLDRRRU"


@pytest.mark.parametrize("size", [(1, 2), (2, 2), (3, 1)])
def test_inventing_gives_up_with_its_best(size):
    level, verdict = invent(*size, 999, seed=1)
    assert len(level.solve(level.start)) == verdict.par < 999
