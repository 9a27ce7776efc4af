"""Files on either side of each line that the readers draw. The results are spelled out in full."""

from random import Random

import pytest

from labyrinth.errors import InputError
from labyrinth.formats import pixels, read_maze
from labyrinth.formats.graphs import parse_graph
from labyrinth.formats.graphs.written import to_number
from labyrinth.formats.table import check_size
from tests.support import parse


def drawn(text, notes=None, **hints):
    """The maze that is read, a word for each row."""
    grid = parse(text, notes, **hints)
    ends = dict.fromkeys(grid.exits, "E") | {grid.start: "S"}
    symbols = "".join(ends.get(at, "#....56789"[tile]) for at, tile in enumerate(grid.tiles))
    return " ".join(symbols[at : at + grid.width] for at in range(0, len(symbols), grid.width))


BOX = "#####\n#...#\n#####\n"


@pytest.mark.parametrize(
    "text",
    [
        f"3 5\n1 1\n1 3\n{BOX}",  # rows first
        f"5 3\n1 1\n3 1\n{BOX}",  # the width first, so x comes before y
        f"1 1\n1 3\n{BOX}",
        f"3 5\n{BOX}1 1 1 3",
        f"{BOX}1 1\n1 3",
        f"3\n5\n1 1\n1 3\n{BOX}",
        f"1\n3 5\n1 1\n1 3\n{BOX}",
        f"start: 1,1\nend: 1,3\n{BOX}",
        f"start: 1,1\nend: 3,1\n{BOX}",
        "start: 9,9\nend: 8,8\n#####\n#S.E#\n#####",
        "#####\n\n#S.E#\n\n#####\n\n",
        "# # # # #\n# S . E #\n# # # # #",
        "#  #  #  #  #\n#  S  .  E  #\n#  #  #  #  #",
        "#   #   #   #   #\n#   S   .   E   #\n#   #   #   #   #",
        ",#,#,#,#,#\n,#,S,,E,#\n,#,#,#,#,#",
        "   #####\n   #S E#\n   #####",
        "#####\n#S.E#\n#####\n*",
        "Maze 1\n======\n\n#####\n#S.E#\n#####\n\nThe end",
        "wall wall wall wall wall\nwall start path goal wall\nwall wall wall wall wall",
        "0,1,2,3,4\n1,1,1,1,1\n1,-1,0,2,1\n1,1,1,1,1",
        "1 1 1 1 1\n1 2 0 3 1\n1 1 1 1 1",
    ],
)
def test_one_maze_with_its_ends_in_the_same_places(text):
    assert drawn(text) == "##### #S.E# #####"


def test_ends_after_a_width_that_comes_first_are_swapped_even_if_both_readings_are_open():
    field = "#...\n....\n....\n"
    assert drawn(f"3 4\n0 1\n2 1\n{field}") == "#S.. .... .E.."
    assert drawn(f"4 3\n0 1\n2 1\n{field}") == "#... S.E. ...."


@pytest.mark.parametrize(
    ("text", "maze", "note"),
    [
        ("S.#.\n.#\n...E", "S.#. .#.. ...E", "some rows are short"),
        ("S.#.\n.##.\n...E", "S.#. .##. ...E", ""),
        ("S.#\n.#.\n....\n#.E", "S.## .#.# .... #.E#", "line 3 is too long"),
        ("S.#\n....\n#.E", "S.#. .... #.E.", "some rows are short"),
        ("S.#\n\n#.E\n#..\n...", "S.# ... #.E #.. ...", "line 2 is blank"),
        ("S" + "." * 18 + "E", "S" + "." * 18 + "E", ""),
        ("S" + "." * 19 + "E", "S" + "." * 19 + "E", "a single row"),
        (" S#\n # \n  E", ".S# .#. ..E", "on the left as ground"),
        ("3 3\n0 0\n2 2\n * \n * \n\n", "S#. .#. ..E", None),
        ("3 3\n0 0\n2 2\n\n * \n * \n", "S.. .#. .#E", None),
        ("S# \n#  \nE  ", "S#. #.. E..", "fill out"),
        ("S# \n # \nE  ", "S# .# E.", ""),  # beyond a wall, they are a margin
    ],
)
def test_spaces_and_short_rows(text, maze, note):
    notes = []
    assert drawn(text, notes) == maze
    if note is not None:
        assert note in " ".join(notes) if note else notes == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 9\n1 1\n1 3\n1 2\n#####\n#####", "the size line says 3 by 9, but the maze is 2 by 5"),
        ("1 1 1\n-1 0\n1 1 2", "line 2, column 5: this row has 2 cells, but others have 3"),
        ("1 1 1\n-1 7 q\n1 1 2", "line 2, column 6: unknown symbol 'q'"),
        ("1,1,1\n-1,,0\n1,1,2", "line 2, column 4: an empty cell"),
        ("[[1, 1],\n [-1, 2],\n [1, 1", "line 2: the list of rows breaks off"),
        ("[[-1, 2]]\n\n[[-1, 2]]", "a second list of rows"),
        ("+--+--+\n|S   E|\n+--+--+ x", "line 3, column 8: this sticks out"),
        ("+--+--+\n|SE   |\n+--+--+", "line 2, column 3: two symbols in one room"),
        ("+--+--+\n|S  |E|\n+--+--+", "line 2, column 4: the walls from here on"),
        ("+--+--+\n|S * E|\n+--+--+", "line 2, column 4: this is already solved"),
        ("wall start\nwall goal path\nwall wall", "this row has 3 cells, but others have 2"),
        (
            "type octile\nheight 2\nwidth 3\nmap\n...\n",
            "the map is 1 by 3, but the header says 2 by 3",
        ),
    ],
)
def test_a_message_has_the_right_place_and_numbers(text, words):
    with pytest.raises(InputError) as error:
        parse(text)
    assert words in str(error.value)


def test_the_largest_maze():
    check_size(4001, 4001)
    with pytest.raises(InputError, match=r"4001 x 4001 tiles \(2000 x 2000 rooms\)"):
        check_size(1, 4002)


def test_a_mark_in_a_picture_is_a_spot_of_pixels_that_touch():
    random = Random(1)
    for _ in range(200):
        # Three rectangles with room between them
        spots, picture = [], [[" "] * 30 for _ in range(12)]
        for left in (0, 10, 20):
            x, y = left + random.randint(0, 3), random.randint(0, 5)
            width, height = random.randint(1, 5), random.randint(1, 6)
            for row in picture[y : y + height]:
                row[x : x + width] = "S" * width
            spots.append((x + width / 2, y + height / 2, max(width, height)))
        found = pixels._marks("".join(map("".join, picture)), 30, "S", largest=4)
        assert sorted(found) == [spot for spot in spots if spot[2] <= 4]
    assert pixels._marks("S   " + " S  " + "S   ", 4, "S", 9) == [(1, 1.5, 3)]


def test_a_frame_is_a_wall_beside_the_mazes_own():
    notes = []
    rows = ["444444", "421104", "400104", "411104", "410004", "411113", "444444"]
    for wall in "", "0", "04":
        assert sum(parse("\n".join(rows), wall=wall).tiles) == 13
    framed = "+-----+\n|S..#.|\n|##.#.|\n|...#.|\n|.###.|\n|....E|\n+-----+"
    grid = parse(framed, notes)
    assert sum(grid.tiles) == 17 and "read the border of + - | as a frame" in notes
    assert sum(parse("+---+\n|S  |\n|   |\n|  E|\n+---+", wall="+-|").tiles) == 9


def test_1_stays_the_wall_if_it_gives_a_route_between_the_usual_ends():
    notes = []
    grid = parse("2 1 1 1 1 1\n0 0 0 0 1 1\n1 1 1 0 0 1\n0 0 1 1 0 1\n1 1 1 1 0 3", notes)
    assert sum(grid.tiles) == 12 and notes == ["assumed --wall 1; or else give --wall 0"]


def test_the_size_and_both_ends_may_share_a_line():
    grid = parse("2 3 1 1 0 2\n+-+-+-+\n|     |\n+ +-+ +\n|   | |\n+-+-+-+")
    assert (grid.cell(grid.start), grid.cell(min(grid.exits))) == ((1, 1), (0, 2))
    grid = parse("0010\n1000\n0100\nStart cell: 1, 2\nGoal cell: 0, 0")
    assert (grid.cell(grid.start), grid.cell(min(grid.exits))) == ((1, 2), (0, 0))


def test_an_empty_room_may_have_any_two_ends():
    grid = parse("0 0 0 4\n0 0 0 0\n3 0 0 0")
    assert all(grid.tiles) and (grid.start, grid.exits) == (8, {3})


def test_hex_walls_may_have_their_bits_in_the_reverse_order():
    notes = []
    assert parse("BC\nB6\n\n0,0\n0,1", notes) == parse("D3\nD6\n\n0,0\n0,1")
    assert "N 8, E 4, S 2, W 1" in notes[0]


def test_a_line_of_spaces_beside_open_ground_gets_a_note():
    notes = []
    assert parse("#A####\n# ## B\n#\n      ", notes).rows == 3
    assert "line 4 is only spaces, so did not read it as a row" in notes


def test_a_portuguese_name_raises_the_doubt_that_s_is_the_way_out(here):
    for name, count in ("labirinto.txt", 1), ("maze.txt", 0):
        (here / name).write_text("#S###\n#   #\n###E#")
        grid, notes = read_maze(name)
        assert grid.start == 1 and len(notes) == count


def edges(text):
    """As in "S>A 2, A-G 3", where a dash goes both ways."""
    graph, _ = parse_graph(text)
    sign = ">" if graph.directed else "-"
    return ", ".join(f"{graph.names[a]}{sign}{graph.names[b]} {c}" for a, b, c in graph.edge_list())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # An edge with no cost costs 1, in every shape.
        ("S A\nA G", "S-A 1, A-G 1"),
        ("S: A\nA: G", "S>A 1, A>G 1"),
        ('{"S": ["A"], "A": ["G"]}', "S>A 1, A>G 1"),
        ('{"0": [1], "1": [2]}', "0>1 1, 1>2 1"),
        ('{"S": {"A": {}}, "A": {"G": {"colour": "red"}}}', "S>A 1, A>G 1"),
        ('[["S", "A"], ["A", "G"]]', "S-A 1, A-G 1"),
        ('[{"from": "S", "to": "A"}]', "S-A 1"),
        ("digraph { S -> A; A -> G [color=2] }", "S>A 1, A>G 1"),
        ("p edge 3 2\ne 1 2\ne 2 3", "1-2 1, 2-3 1"),
        # Counts, or an edge?
        ("3 2\n1 2\n2 3", "1-2 1, 2-3 1"),
        ("3 1\n1 2\n2 4", "3-1 1, 1-2 1, 2-4 1"),
        ("2 2\n1 2\n2 3", "2-1 1, 2-3 1"),
        ("3\n2\nS A 4\nA G 5", "S-A 4, A-G 5"),
        ("2\nS A 4\nA G 5", "S-A 4, A-G 5"),
        ("3 2\nS A 4\nA G 5\nS\nG", "S-A 4, A-G 5"),
        ("99999999 2\nS A 4\nA G 5", "S-A 4, A-G 5"),
        ("100000000 2\n1 2\n2 3", "100000000-2 1, 2-1 1, 2-3 1"),
        # A matrix, or a few edges?
        ("0 1 5\n1 2 6\n2 0 7", "0-1 5, 0-2 7, 1-2 6"),
        ("0 1 5\n1 0 6\n5 6 0", "0-1 1, 0-2 5, 1-2 6"),
        ("3\n0 4 999\n-1 0 6\ninf - 0", "0>1 4, 1>2 6"),
        ("[[0, 4], [0, 0]]", "0>1 4"),
        ("[[0, 1, 5], [1, 2, 6], [2, 0, 7]]", "0-1 5, 0-2 7, 1-2 6"),
        # Costs, or more neighbours?
        ("0: 1 4\n1: 2", "0>1 1, 0>4 1, 1>2 1"),
        ("0: 1(4)\n1: 2(5)", "0>1 4, 1>2 5"),
        ("0 -> 1 4\n1 -> 2 5", "0>1 4, 1>2 5"),
        ("S -> A 4\nA -- G 5", "S>A 4, A>G 5, G>A 5"),
        ("High Street -> Old Mill\nOld Mill -> G", "High Street>Old Mill 1, Old Mill>G 1"),
        ("S A\nA B G", "S>A 1, A>B 1, A>G 1"),
        ('{"S": [[4, "A"]], "A": [["G", 5]]}', "S>A 4, A>G 5"),
        ('{"S": {"A": {"weight": 4, "length": 9}}, "A": {}}', "S>A 4"),
        ('{"S": {"A": 4}}', "S>A 4"),
        ('{"directed": true, "edges": [{"source": "S", "target": "A", "id": 7}]}', "S>A 1"),
        ("g = {}\ng['S'] = {}\ng['S']['A'] = 4\ng['A'] = {'G': 5}", "S>A 4, A>G 5"),
        ("a = {'S': ['A'], 'A': []}\ngraph = {'S': ['G'], 'G': []}", "S>G 1"),
        ("S 1 4\n1 2 5\n2 G 6", "S-1 4, 1-2 5, 2-G 6"),
        ("S 1 4\n1 2 5\n2 3 6", "S-1 4, 1-2 5, 2-3 6"),
        ("S A 2\nB C 3\nD G 4", "S-A 2, B-C 3, D-G 4"),
        ("S A 0\nA G 0.5", "S-A 0, A-G 0.5"),
    ],
)
def test_the_edges_that_a_file_means(text, expected):
    assert edges(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[]", "found no graph"),
        ("[1, 2]", "found no graph"),
        ('[{"from": "S", "to": "A"}, 3]', "found no graph"),
        ('[{"name": "S"}]', "found no graph"),
        ('{"S": [0, 1], "A": [5, 6]}', "found no graph"),
        ("3 3\nS A 4\nA G 5", "line 1: it announces 3 nodes and 3 edges, but 3 and 2 follow"),
        ("2 2\nS A 4\nA G 5", "line 1: it announces 2 nodes and 2 edges, but 3 and 2 follow"),
        ("S A 4\nA G -1", "line 2: the cost -1 is negative"),
        ("S A 4\nA G 5\nA S 6", "line 3: the edge from 'A' to 'S' costs 6 here, but 4 on line 1"),
        ('{\n"S": {"A": 4},\n"A": {\n"G": -2}}', "line 4: the cost -2"),
        ("x = 1\n\ng = {'S': {'A': 4},\n 'A': {'G': -2}}", "line 4: the cost -2"),
        ("a = {'S': ['A'], 'A': []}\nb = {'S': ['G'], 'G': []}", "line 2: a second graph"),
        ('{"S": {"A": {"toll": 4}}, "A": {}}', "whether 'toll' is the cost"),
        (
            "0 160 115\n1 250 160\n2 90 80\n0 1 4\n1 2 5",
            "line 1: these 3 lines may be positions",
        ),
        ("S A 4\nA G 5\nS 3\nA -1\nG 0", "the h of 'A' is negative"),
        ("S A 4\nA G 5\nS 3", "there is no h for 'A' and 1 other node"),
        ("S A 4\n" + "A" * 101 + " G 5", "line 2: a node needs a name of 1 to 100 letters"),
    ],
)
def test_a_graph_is_refused_with_the_right_line_and_numbers(text, words):
    with pytest.raises(InputError) as error:
        parse_graph(text)
    assert words in str(error.value)


def test_what_is_a_number():
    clear = {"12": 12, "1,5": 1.5, "0,125": 0.125, "1,25": 1.25, "2.0": 2, "9" * 15: 10**15 - 1}
    assert {word: to_number(word) for word in clear} == clear
    assert {to_number(x) for x in ("1,234", "1_0", "inf", "1e15", "1" + "0" * 15, "")} == {None}


def test_a_lone_sign_under_a_wall_ends_the_file_unless_the_maze_is_too_narrow_to_tell():
    assert drawn("S.#\n.E#\n###\n*") == "S.# .E# ###"
    assert drawn("S.\n.E\n##\n-") == "S. .E ## .."


def test_a_symmetric_maze_is_no_matrix_if_a_wall_lies_on_its_diagonal():
    text = "0 0 0 1\n0 1 0 0\n0 0 0 0\n1 0 0 0"
    with pytest.raises(InputError, match="adjacency matrix"):
        parse(text.replace("0 1 0 0", "0 0 0 0"))
    with pytest.raises(InputError, match="start"):
        parse(text)
