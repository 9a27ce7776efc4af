"""Random graphs, written out as courses write them. Each must come back whole, or be refused."""

import re
from collections import Counter
from random import Random

import pytest

from labyrinth.errors import InputError
from labyrinth.formats.graphs import parse_graph

TOWNS = ["Ash", "Birch", "Cedar", "Dale", "Elm", "Fir", "Glen", "Holt", "Ivy", "Juniper"]


def random_roads(random):
    """Return the names, and the cost of each one-way road. Every node has a road."""
    size = random.randint(5, 10)
    first = random.choice([0, 1])
    numbers = [str(first + n) for n in range(size)]
    names = random.choice([TOWNS[:size], list("SABCDEFHIG"[:size]), numbers])
    pairs = {(random.randrange(node), node) for node in range(1, size)}
    pairs |= {tuple(sorted(random.sample(range(size), 2))) for _ in range(size)}
    most = random.choice([9, 99])
    return names, {(names[a], names[b]): random.randint(2, most) for a, b in sorted(pairs)}


def edge_lines(random, names, roads):
    form = random.choice(["{} {} {}", "{}, {}, {}", "{}\t{}\t{}", "({},{}): {}", "{}-{}: {}"])
    form = random.choice([form, form, "{} -> {} {}", "edge {} {} {}", "road({}, {}, {})."])
    return [form.format(a, b, cost) for (a, b), cost in roads.items()]


def node_lines(random, names, roads):
    head, pair = random.choice([("{}: ", "{}({})"), ("{} ", "{},{}"), ("{} {} ", "{} {}")])
    lists = {a: [pair.format(b, roads[a, b]) for b in names if (a, b) in roads] for a in names}
    return [head.format(name, len(pairs)) + " ".join(pairs) for name, pairs in lists.items()]


def matrix_lines(random, names, roads):
    blank = random.choice([0, -1, "inf", 10000])
    rows = [[0 if a == b else roads.get((a, b), blank) for b in names] for a in names]
    return [" ".join(map(str, row)) for row in [names, *rows][names[0].isdigit() :]]


def with_surroundings(random, names, roads, body):
    size, ends = len(names), f"{names[0]} {names[-1]}"
    places = [f"{name} {random.randint(20, 500)} {random.randint(20, 500)}" for name in names]
    above = [[], [size], [f"{size} {len(roads)}"], [size, len(roads)], ["Week four"]]
    above += [[size, *names, len(roads)], [size, *places, len(roads)], [*places, ""]]
    above += [[f"{size} {len(roads)}", ends], [f"{size} {len(roads)} {names[0]}"]]
    below = [[], [], ["", ends], [names[0], names[-1]], [f"{name} 12" for name in names]]
    return "\n".join(map(str, [*random.choice(above), *body, *random.choice(below)]))


def roads_in(text):
    graph, notes = parse_graph(text, directed=True)
    return {(graph.names[a], graph.names[b]): cost for a, b, cost in graph.edge_list()}, notes


@pytest.mark.parametrize("shape", [edge_lines, node_lines, matrix_lines])
def test_a_graph_among_other_lines_is_read_rightly_or_refused(shape):
    random, outcomes = Random(1), Counter()
    for _ in range(600):
        names, roads = random_roads(random)
        text = with_surroundings(random, names, roads, shape(random, names, roads))
        # The rows of a matrix count from 0, unless the lines of positions number them.
        if shape is matrix_lines and names[0] == "1" and not re.search(r"(?m)^1 \d+ \d+$", text):
            roads = {(str(int(a) - 1), str(int(b) - 1)): cost for (a, b), cost in roads.items()}
        try:
            assert roads_in(text)[0] == roads, text
            outcomes["right"] += 1
        except InputError:
            outcomes["refused"] += 1
    assert outcomes["right"] > 500, outcomes


@pytest.mark.parametrize(
    ("head", "item"),
    [
        ("{name}: ", "{other} {cost}"),
        ("{name} -> ", "{other} {cost}"),
        ("{name}: ", "{other}"),
        ("{name}: {count} ", "{other}"),
        ("{name} ", "{other} {cost}"),
    ],
)
def test_numbers_with_no_punctuation_are_read_rightly_refused_or_noted(head, item):
    random, outcomes = Random(3), Counter()
    for _ in range(300):
        names, roads = random_roads(random)
        if not names[0].isdigit():
            continue
        lines = []
        for name in names:
            items = [item.format(other=b, cost=cost) for (a, b), cost in roads.items() if a == name]
            lines.append(head.format(name=name, count=len(items)) + " ".join(items))
        expected = roads if "cost" in item else dict.fromkeys(roads, 1)
        try:
            found, notes = roads_in("\n".join(lines))
        except InputError:
            outcomes["refused"] += 1
            continue
        assert found == expected or notes[1:], lines
        outcomes["right" if found == expected else "noted"] += 1
    assert outcomes["right"] > 0.95 * outcomes.total(), outcomes


def test_a_mistyped_edge_is_never_lost_without_a_word():
    random, outcomes = Random(2), Counter()
    for _ in range(600):
        _, roads = random_roads(random)
        lines = [f"{a} {b} {cost}" for (a, b), cost in roads.items()]
        at = random.choice([0, 1, len(lines) - 1])
        a, b, cost = lines[at].split()
        lines[at] = random.choice([f"{a} {b}", f"{a} {b}{cost}", f"{a} {b} {cost} x", f"{a} {b} ?"])
        try:
            _, notes = roads_in("\n".join(lines))
            assert at == 0 and any("line 1" in note for note in notes), lines
            outcomes["noted"] += 1
        except InputError as error:
            assert f"line {at + 1}:" in str(error), lines
            outcomes["refused"] += 1
    assert outcomes["refused"] > 500, outcomes
