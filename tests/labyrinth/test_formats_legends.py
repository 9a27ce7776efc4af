"""Legends that nobody has listed, and the misreadings that must never be silent."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from labyrinth.errors import InputError, Unclear
from labyrinth.evidence import score
from labyrinth.formats import NO_HINTS, from_rows, to_table
from labyrinth.formats.legend import Legend
from labyrinth.formats.readings import WALLS, Reading, Walk
from labyrinth.formats.writer import to_text
from labyrinth.generate.recipe import Recipe
from labyrinth.problems.grid import Grid
from tests.support import outcome, parse

ROWS = ["#######", "#S  # #", "### # #", "#     #", "# ### #", "#   #E#", "#######"]
MAZE = parse("\n".join(ROWS))


def written(legend, gap="", rows=ROWS):
    """`legend` is the wall, the ground, the start and the exit."""
    symbols = dict(zip("# SE", legend, strict=True))
    return "\n".join(gap.join(symbols.get(s, s) for s in row) for row in rows)


def numbered(text, gap):
    return "\n".join(f"{at}{gap}{row}" for at, row in enumerate(text.split("\n")))


def rows_of(grid):
    symbols = [" " if tile else "#" for tile in grid.tiles]
    symbols[grid.start], symbols[min(grid.exits)] = "S", "E"
    return ["".join(symbols[at : at + grid.width]) for at in range(0, len(symbols), grid.width)]


@pytest.mark.parametrize(
    "legend",
    [
        *("woSE", "W-SF", "#.RC", "#xse", "10IX", ". SE", "#*SE", "0123", "BOSX", "XbpG", "3412"),
        *("# @$", "* 01", "# EX", "hkda", "1029", "01SE", "█░SZ", "1 SE"),
        ["255", "0", "200", "201"],
    ],
    ids=str,
)
def test_an_invented_legend_is_worked_out_and_announced(legend):
    gaps = ["", " ", ","] if isinstance(legend, str) else [" ", ","]
    for seed, gap in product(range(8), gaps[: 1 if " " in legend else 3]):
        rooms = Recipe(3 + seed, 4, seed).build()
        grid, notes = Grid(rooms.width, rooms.tiles, False, rooms.start, rooms.exits), []
        text = written(legend, gap, rows_of(grid))
        assert parse(text, notes) == grid, text
        flags = dict(re.findall(r'--(\w+) "?([^\s",;]+)', notes[-1]))
        assert flags == {"wall": legend[0], "start": legend[2], "exit": legend[3]}
        assert parse(text, **flags) == grid


@pytest.mark.parametrize("legend", ["# SE", "10SE", "1023", "%.AB", "XOSG"])
def test_a_usual_legend_needs_no_note(legend):
    notes = []
    assert parse(written(legend), notes) == MAZE and notes == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (written("# SE").replace("#     #", "#$ k $#"), r"'\$ k' as ground"),
        (written("# AE").replace("#     #", "#  B  #"), "'B' as ground"),
        (written("# SE").replace("#     #", "#P G G#").replace("#   #", "# P #"), "as ground"),
        ("start: 1,1\nend = (5, 5)\n" + written("#   "), r"\(1, 1\) and \(5, 5\)"),
        ("1 1\n5 5\n" + written("#..."), r"\(1, 1\) and \(5, 5\)"),
        ("7 7\n1 1\n5 5\n" + written("0111", " "), "--wall 0"),
        ("0,1,2,3,4,5,6\n" + written(["1", "0", "-1", "2"], ","), "column numbers"),
        ("A;B;C;D;E;F;G\n" + written("#.SE", ";"), "column numbers"),
        (",0,1,2,3,4,5,6\n" + numbered(written("#.SE", ","), ","), "column numbers"),
        ("0 1 2 3 4 5 6\n" + numbered(written("10SE", " "), " "), "column numbers"),
        (written("#.SE", "   "), "gaps"),
    ],
)
def test_what_lies_in_and_around_a_maze_is_announced(text, said):
    notes = []
    assert parse(text, notes) == MAZE
    assert re.search(said, " ".join(notes))


def test_labelled_ends_may_be_x_and_y():
    assert parse("start: 0,1\nexit: 3,1\n####\n....\n####") == parse("####\nS..E\n####")


def test_a_narrow_pandas_header_is_skipped_only_if_the_exit_is_elsewhere():
    assert parse("0,1,2\n-1,0,0\n2,0,0").rows == 2
    notes = []
    assert parse("0,1,2\n-1,0,0\n1,0,0", notes).rows == 3 and "as a row" in notes[0]


def test_one_long_row_opens_no_way_round():
    notes = []
    grid = parse("####\n#S..\n####.\n#E..\n####", notes)
    assert [grid.tiles[grid.tile(row, 4)] for row in (1, 3)] == [0, 0] and "line 3" in notes[0]


def test_lost_line_ends_are_suspected():
    notes = []
    assert parse("".join(ROWS), notes).rows == 1 and "single row" in notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "i1111\n00001\n00f11\n00000",  # either symbol makes a path
        "1i11111\n1000001\n1011101\n1000f01\n1011111\n0000000",
    ],
)
def test_where_walls_and_ground_may_be_swapped_both_readings_are_named(text):
    with pytest.raises(Unclear) as error:
        parse(text)
    assert "--wall 0" in str(error.value) and "--wall 1" in str(error.value)


@pytest.mark.parametrize("text", ["000000\n0S11E0\n000000", "S11\n001\n11E"])
def test_a_tiny_maze_in_the_usual_legend_keeps_it_with_a_note(text):
    notes = []
    assert parse(text, notes) == parse(text, wall=1) and "--wall 0" in notes[0]


def test_a_margin_is_no_wall():
    rows = ["0" * 9, *(f"0{row}0" for row in written("10SE").split()), "0" * 9]
    assert parse("\n".join(rows)) == parse("\n".join(rows), wall=1)


def test_our_own_format_is_taken_at_its_word():
    text, notes = written(["0", "1", "-1", "2"], " "), []
    assert parse(text, notes) == parse(text, wall=1) and notes == []


def test_with_no_border_the_wall_is_the_one_that_leaves_a_route():
    rooms, notes = Recipe(6, 4, 1).build(), []
    rows = [row[1:-1] for row in rows_of(replace(rooms, thin=False))[1:-1]]
    assert parse(written("01SE", rows=rows), notes) == parse("\n".join(rows))
    assert "--wall 0" in notes[-1]


@pytest.mark.parametrize("legend", ["#.SE", "10SE", "XOSG"])
def test_a_maze_with_no_way_out_is_not_turned_inside_out(legend):
    for seed in range(20):
        rooms = Recipe(5, 4, seed).build()
        grid = Grid(rooms.width, rooms.tiles, False, rooms.start, rooms.exits)
        route, notes = outcome("bfs", grid).route, []
        blocked = grid.with_tiles({route[len(route) // 2]: 0})
        assert parse(written(legend, rows=rows_of(blocked)), notes) == blocked and notes == []


def test_the_points_of_a_reading_are_the_sum_of_its_evidence():
    table = to_table(written("10SE"), NO_HINTS, [])
    walk = Walk(reached=19, share=1, arrives=True, detours=False)
    reading = Reading(table, Legend("1", "S", "E"), Legend("1", "S", "E"), walk=walk)
    assert score(WALLS, reading) == 1.5 + 1.5 + 3 + 2 + 5 + 4 + 3 + 2


def test_two_plausible_readings_are_both_named():
    with pytest.raises(Unclear, match=r"--wall . --start S --exit E, or --wall . "):
        parse("hSkhh\nhhkhk\nkhkkk\nkhhEh")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A,B,7\nB,E,2\nS,A,5", "--graph"),
        ("Arad Sibiu 140\nSibiu Fagaras 99", "--graph"),
        ("4\n3\n0 3 1.5\n3 1 0.75\n1 2 2.25", "--graph"),
        ("0 1 4\n0 2 8\n1 3 2\n2 3 5\n3 4 1", "--graph"),
        ("S -> A\nA -> G", "--graph"),
        ("0 3 9 0\n0 0 2 6\n0 0 0 1\n0 0 0 0", "adjacency matrix.*--graph"),
        ("0 2 3\n2 0 1\n3 1 0", "adjacency matrix.*--graph"),
        ("8 1 3\n4 0 2\n7 6 5", "does not look like a maze"),
        ("S 1 1 3\n2 1 3 1\n1 2 1 1\n1 4 1 E", "costs as 5 to 9"),
        ("S0p|p\n0+-+0\np0p0p\n-+0+-\np0p0E", r"unknown symbol '\|'"),
        ("     #####\nSTART    #\n     ### E", "unknown symbol 'T'"),
    ],
)
def test_what_is_no_maze_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


@pytest.mark.parametrize(
    "text",
    [
        written("#.SE") + "\n*",
        "1\n7 7\n" + written("#.SE"),
        written("1000", " ") + "\n1,1\n5,5",
        written(["wall", "path", "start", "end"], ","),
        written(["⬛\ufe0f", "⬜", "🐭", "🧀"]),
        written("#.xy"),
        "7\n7\n1,1\n5,5\n" + written("+000"),
        "7 7\n" + written("1000", " ") + "\n1 1 5 5",
        written("# po"),
    ],
)
def test_more_spellings_of_one_maze(text):
    assert parse(text) == MAZE


@pytest.mark.parametrize(
    "text", ["1 1 1\n-1 0 9\n1 0 1", "0 0 0\n1 0 2", "0 5 0\n1 7 2\n9 0 0", "1 0 1\n1 0 1\n1 0 1"]
)
def test_a_numeric_grid_without_an_end_is_an_assertion_error(text):
    with pytest.raises(AssertionError):
        parse(text)


def test_low_digits_that_look_like_costs_get_a_message():
    notes = []
    parse("1 2 1\n0 1 1", notes, wall=0, start="0,0", exit="1,2")
    assert "costs as 5 to 9" in notes[0]
    for text in ("-1 3 0\n4 0 2", "1 2 3\n4 3 2\n2 4 1"):
        with pytest.raises(InputError, match="costs as 5 to 9"):
            parse(text)


def test_a_digit_named_as_an_end_is_no_cost():
    assert parse("8 5 9", start=8, exit=9).tiles == bytes([1, 5, 1])


@pytest.mark.parametrize("text", ["# R #\n# . .\nC . #", "# 0 0 0\n0 0 0 E\n# S 0 #"])
def test_a_row_that_starts_with_a_hash_is_no_comment(text):
    assert parse(text).rows == 3


def test_flags_as_windows_cmd_hands_them_on():
    assert parse(written("#.o*"), wall="'#'", start="'o'", exit="'*'") == MAZE


def test_lines_that_are_drawn_as_blocks():
    text = "-------\n|S  | |\n|-- | |\n|     |\n| --- |\n|   |E|\n-------"
    assert parse(text) == MAZE


def test_underscores_hold_markers():
    drawing = "+-+-+-+\n|S  |X|\n+ + + +\n|   | |\n+-+ + +\n|     |\n+-+-+-+"
    assert to_text(parse(" _____\n|S  |E|\n|_  | |\n|_____|")) == drawing


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [row + "\n" for row in ROWS],
        [list(row) for row in ROWS],
        [[{"#": 1, " ": 0, "S": -1, "E": 2}[s] for s in row] for row in ROWS],
        (tuple({"#": 1.0, " ": 0.0}.get(s, s) for s in row) for row in ROWS),
        [[{"#": True, " ": False}.get(s, s) for s in row] for row in ROWS],
    ],
)
def test_a_python_list_of_rows(rows):
    assert from_rows(rows, NO_HINTS, []) == MAZE


def test_a_list_keeps_its_open_edges():
    assert from_rows(["   ", " S ", " #E"], NO_HINTS, []).tiles == bytes([1] * 7 + [0, 1])


@pytest.mark.parametrize("rows", [[], [[]], [[-1, 0], [2]], [[-1, None, 2]], [1, 0, 2]])
def test_a_bad_list_is_explained(rows):
    with pytest.raises(InputError):
        from_rows(rows, NO_HINTS, [])


def test_a_mutated_legend_is_a_maze_or_a_clear_error():
    random, outcomes = Random(1), set()
    texts = [written(legend, gap) for legend in ("woda", "0123", ". SE") for gap in ("", ",")]
    texts += [
        " ___\n|S|E|\n|___|",
        "┌─┬─┐\n│S E│\n└─┴─┘",
        "height 1\nwidth 2\nmap\n..",
        "D3\nD6\nstart 0,0",
    ]
    for _ in range(3000):
        text = list(random.choice(texts))
        for _ in range(random.randint(1, 5)):
            at = random.randrange(len(text) + 1)
            text[at : at + random.choice([0, 1, 1, 8])] = random.choices(
                "0129|_#SE, \n\ufffd─", k=random.randint(0, 2)
            )
        try:
            grid = parse("".join(text))
            outcomes.add(all(grid.tiles[end] for end in (grid.start, *grid.exits)))
        except InputError as error:
            outcomes.add(str(error)[-1])
    assert outcomes == {True, "."}


FIELD = ["S # #  #", "# # ## #", "     # #", "# ## #  ", "# #     ", "## ## #E"]


@pytest.mark.parametrize("legend", ["01SE", "OXSE", ".#SE", "-+AB", "0123"])
def test_an_open_field_with_walls_and_ground_swapped_is_never_silent(legend):
    notes = []
    try:
        parse(written(legend, rows=FIELD), notes)
    except Unclear as error:
        notes.append(str(error))
    assert re.search(f'--wall "?{re.escape(legend[0])}', " ".join(notes))


@pytest.mark.parametrize("legend", ["10SE", "XOSE", "#.SE", "+-AB"])
def test_an_open_field_in_a_usual_legend_needs_no_note(legend):
    notes = []
    assert parse(written(legend, rows=FIELD), notes) == parse("\n".join(FIELD)) and notes == []


@pytest.mark.parametrize("legend", [". SE", "0213"])
def test_with_no_usual_wall_a_usual_ground_may_be_the_wall(legend):
    notes = []
    assert parse(written(legend, rows=FIELD), notes) == parse("\n".join(FIELD))
    assert "guessed --wall" in notes[-1]


@pytest.mark.parametrize("legend", ["-+AB", "OXSE"])
def test_usual_ground_that_closes_the_border_is_the_wall(legend):
    notes = []
    assert parse(written(legend), notes) == MAZE and "guessed --wall" in notes[-1]


@pytest.mark.parametrize("text", [written("# ES"), written("#   ").replace("#     #", "#   SG#")])
def test_an_s_that_may_stand_for_sortie_is_pointed_out(text):
    notes = []
    parse(text, notes)
    assert "if it is the way out" in notes[0]


@pytest.mark.parametrize(
    "top", ["0.0,1.0,2.0,3.0,4.0,5.0,6.0\n", '"V1","V2","V3","V4","V5","V6","V7"\n', ""]
)
def test_row_and_column_numbers_come_together_or_alone(top):
    body = written(["1.0", "0.0", "-1.0", "2.0"], ",")
    for text in (top + body, "," * bool(top) + top + numbered(body, ",")):
        notes = []
        assert parse(text, notes) == MAZE and (text == body or "numbers" in notes[0])


def test_ends_that_run_off_the_grid_are_counted_from_one():
    notes = []
    assert parse("2 3\n1 1\n2 3\n.#.\n...", notes) == parse("S#.\n..E")
    assert "(0, 0) and (1, 2)" in notes[0]
    with pytest.raises(InputError, match="inside a wall"):
        parse("3 3\n1 1\n2 2\n..#\n.#.\n...")


def test_a_row_with_an_x_among_its_digits_is_no_size_line():
    assert parse("110x01\n100001\n1y1111") == parse("##.S.#\n#....#\n#E####")


def test_a_lone_number_above_the_maze_may_be_its_width():
    assert parse("5\n10001\n1S0E1\n10001").rows == 3


def test_a_size_line_may_hold_a_code_pages_no_break_space():
    assert parse("7\ufffd7\n" + written("#.SE")) == MAZE


def test_an_arrow_in_the_border_is_a_plain_opening():
    notes, drawing = [], "+v+-+\n|   |\n+ + +\n|   >\n+-+-+"
    assert parse(drawing, notes) == parse(re.sub("[v>]", " ", drawing))
    assert len(notes) == 1 and "two openings" in notes[0]


@pytest.mark.parametrize("top", ["0123456", "7 7 0"])
def test_numbers_above_a_maze_with_no_digits_are_no_row(top):
    notes = []
    assert parse(f"{top}\n{written('#.SE')}", notes) == MAZE and "line 1" in notes[0]


def test_a_field_of_costs_with_no_wall_keeps_its_ground():
    text = "0 0 0 0 0 0\n0 S 9 9 9 0\n0 9 9 9 E 0\n0 0 0 0 0 0"
    assert all(parse(text).tiles)
