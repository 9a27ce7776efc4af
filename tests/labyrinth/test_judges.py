"""The judges of order and of answers, each by itself, against second opinions."""

from collections import deque
from itertools import combinations, permutations
from random import Random

import pytest

from labyrinth.homework import answers, order
from labyrinth.homework.graph_case import GraphCase
from labyrinth.homework.marked_cells import MarkedCells, judge_marks
from labyrinth.homework.maze_case import MazeCase
from labyrinth.homework.order import SeenSearch
from labyrinth.homework.routes import Grade, judge
from labyrinth.problems.problem import NOWHERE
from tests.support import parse

ROOM = MazeCase(parse("-1 0 0\n0 9 0\n0 0 2\n1 1 1"))
TOP = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]  # the route along the top; it costs 4
MUD = [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]  # as short, but it costs 12
CLOSED = MazeCase(parse("-1 0 1 2"))


def random_case(random):
    """A connected graph of five nodes, with no goal in it. Its h is consistent."""
    edges = {(b, random.choice("ABCDE"[:at])): 0 for at, b in enumerate("BCDE", 1)}
    edges |= dict.fromkeys(random.sample(list(combinations("EDCBA", 2)), 3))
    h = {name: random.randint(0, 2) for name in "ABCDE"}
    return GraphCase({ends: random.randint(2, 4) for ends in edges}, "A", "Z", h)


def spreading_orders(case):
    """Each order in which every node is a neighbour of an earlier one."""
    for rest in permutations(range(1, 5)):
        nodes = (0, *rest)
        if all(set(case.neighbors(node)) & set(nodes[:at]) for at, node in enumerate(rest, 1)):
            yield nodes


def first_wrong_by_priority(case, nodes, costs, uses_h):
    """The call's number, its f and the lowest f; or None."""
    g = {0: 0}
    for number, node in enumerate(nodes):
        f = {n: g[n] + uses_h * case.h[case.names[n]] for n in g if n not in nodes[:number]}
        if f[node] > min(f.values()):
            return number, f[node], min(f.values())
        for other in case.neighbors(node):
            g[other] = min(g.get(other, 99), g[node] + (case.cost(node, other) if costs else 1))
    return None


@pytest.mark.parametrize(
    ("name", "costs", "uses_h", "measure"),
    [("breadth-first", 0, 0, "distance"), ("dijkstra", 1, 0, "cost"), ("astar", 1, 1, "g + h =")],
)
def test_a_call_is_wrong_exactly_when_a_lower_f_waits(name, costs, uses_h, measure):
    random, rule, gaps = Random(1), order.rule_for(name, "given"), set()
    for case in (random_case(random) for _ in range(40)):
        for nodes in spreading_orders(case):
            expected = first_wrong_by_priority(case, nodes, costs, uses_h)
            fault = SeenSearch(case, Grade("optimal", "", calls=nodes)).fault(rule)
            assert bool(fault) == bool(expected)
            if fault:
                number, f, lowest = expected
                gaps.add(f - lowest)
                assert (fault.mistake, fault.wrong_call) == ("wrong-order", number)
                start = f"it expands {case.names[nodes[number]]} with {measure} {f}, while "
                assert fault.message.startswith(start)
                assert fault.message.endswith(f" waits with {measure} {lowest}")
    assert 1 in gaps  # an f that is only one too high


def depth_first_orders(case):
    """Every order that a stack gives, with any order of neighbours, and either time of marking."""

    def go_on(stack, visited, added):
        stack = [node for node in stack if node not in visited]
        if not stack:
            yield visited
            return
        *rest, node = stack
        new = set(case.neighbors(node)) - {*visited, *(added or ())}
        for pushed in permutations(new):
            yield from go_on([*rest, *pushed], (*visited, node), added and added | new)

    return {*go_on([0], (), None), *go_on([0], (), {0})}


def test_a_call_is_wrong_exactly_when_no_stack_could_give_it():
    random, wrong = Random(2), 0
    for case in (random_case(random) for _ in range(40)):
        allowed = depth_first_orders(case)
        for nodes in spreading_orders(case):
            asked_again = [node for at in range(5) for node in (nodes[at], 0)]
            fault = SeenSearch(case, Grade("optimal", "", calls=asked_again)).fault(
                order.DEPTH_FIRST
            )
            assert bool(fault) == (nodes not in allowed)
            if fault:
                wrong += 1
                good = max(n for n in range(5) for each in allowed if each[:n] == nodes[:n])
                assert fault.wrong_call == 2 * good
    assert wrong > 50


def seen(case, names, second_pass=False, **answer):
    grade = Grade("optimal", "", calls=tuple(map(case.node_at, names)), **answer)
    return SeenSearch(case, grade, second_pass)


def graph(edges, goals="G", cost=1):
    return GraphCase(dict.fromkeys(map(tuple, edges.split()), cost), "S", goals, {})


def test_a_search_from_the_exit_is_judged_too_unless_costs_are_in_the_way():
    edges = "GA GB AC CD DS"
    assert not seen(graph(edges), "GABC").fault(order.BREADTH_FIRST)
    assert seen(graph(edges), "GACB").fault(order.BREADTH_FIRST).wrong_call == 2
    assert seen(graph(edges), "GACB").fault(order.DIJKSTRA).wrong_call == 2
    assert seen(graph(edges, cost=2), "GACB").fault(order.BREADTH_FIRST).wrong_call == 2
    assert not seen(graph(edges, cost=2), "GACB").fault(order.DIJKSTRA)
    assert seen(graph("SA SB AC CD DG"), "SGAC").fault(order.BREADTH_FIRST).wrong_call == 3


def test_calls_count_until_the_exit_is_seen_and_a_second_pass_by_itself():
    case = graph("SA SB AC CD BG")
    assert seen(case, "SBAC").arrives and not seen(case, "SAC").arrives
    assert order.obeys([seen(case, "SBCDA"), seen(case, "SAB")], order.BREADTH_FIRST)
    assert not order.obeys([seen(case, "SAB"), seen(case, "SACB")], order.BREADTH_FIRST)
    assert not seen(case, "SACBSAB", second_pass=True).fault(order.BREADTH_FIRST)
    assert seen(case, "SABSACB", second_pass=True).fault(order.BREADTH_FIRST).wrong_call == 5
    assert seen(case, "SACB", second_pass=True).nodes == []
    assert len(seen(case, "SACB", second_pass=True, says_found=True).nodes) == 4
    assert seen(case, "SB").stops_on_seeing_the_exit()
    assert not any(seen(case, calls).stops_on_seeing_the_exit() for calls in ("SBA", "SA"))
    assert seen(case, "SACDB").lists_each_node_once()
    assert not any(seen(case, calls).lists_each_node_once() for calls in ("SACB", "SACDBS"))


@pytest.mark.parametrize(("edges", "allowed"), [("SA", 16), ("SA SB SC SD SE", 20)])
def test_a_node_may_be_asked_about_four_times_for_each_edge_or_sixteen_times(edges, allowed):
    case = graph(edges)
    assert not seen(case, "S" * allowed).fault(order.DIJKSTRA)
    fault = seen(case, "S" * (allowed + 1)).fault(order.DIJKSTRA)
    assert (fault.mistake, fault.wrong_call) == ("expands-again", allowed)
    assert f"{allowed + 1} times in all" in fault.message
    assert not seen(case, "S" * 99).fault(order.DEPTH_FIRST)


def test_a_route_must_come_from_the_calls():
    case = graph("SA SB AC BC CG")

    def with_route(calls, route):
        return seen(case, calls, route=tuple(map(case.node_at, route)), moves=len(route) - 1)

    assert with_route("SABC", "SACG").grew_the_route()
    assert not any(with_route(c, "SACG").grew_the_route() for c in ("SBC", "SBCA", "SAB", "SBCSAC"))
    assert with_route("SBCAC", "SACG").grew_the_route() and with_route("G", "SACG").grew_the_route()
    assert seen(case, "SB").grew_the_route()
    assert with_route("SABC", "SACG").keeps_first_parents()
    assert not with_route("SABC", "SBCG").keeps_first_parents()


def test_which_path_each_kind_of_student_prefers():
    changes = [(f, g) for f in (-1, 0, 1) for g in (-1, 0, 1)]
    table = ["".join("x" if rule(*each) else "." for each in changes) for rule in order.PREFERENCES]
    assert table == ["x..x..x..", ".........", "xxx......", "xxxx....."]


@pytest.mark.parametrize(
    ("route", "least", "verdict", "message"),
    [
        (TOP, "cost", "optimal", "a cheapest route: 4 moves, cost 4"),
        (MUD, "cost", "valid", "a legal route, but it costs 12 and the cheapest 4"),
        (MUD, "moves", "optimal", "a right route: 4 moves"),
        (TOP[:2] + TOP, "moves", "valid", "a legal route of 6 moves, but 4 would do"),
        (TOP[:2] + TOP, "", "optimal", "a right route: 6 moves"),
        (None, "cost", "wrong", "it returned None, but there is a route of 4 moves"),
    ],
)
def test_a_route_is_measured_as_the_task_asks(route, least, verdict, message):
    grade = judge(ROOM, route, least)
    assert (grade.verdict, grade.message, grade.says_found) == (verdict, message, bool(route))
    assert grade.moves == (route and len(route) - 1)


@pytest.mark.parametrize(
    ("route", "mistake", "words", "broken"),
    [
        (TOP[::-1], "backwards", "backwards", None),
        (TOP[1:], "wrong-start", "begins at (0, 1), not at the start (0, 0)", None),
        (TOP[:-1], "wrong-end", "ends at (1, 2)", (1, 2)),
        ([*TOP[:2], *TOP[1:]], "repeats", "move 2, from (0, 1) to (0, 1), stays", (0, 1)),
        ([*TOP[:2], *TOP[3:]], "jump", "move 2, from (0, 1) to (1, 2)", (1, 2)),
        ([*TOP, (3, 2)], "through-wall", "move 5, from (2, 2) to (3, 2)", (3, 2)),
        ([*TOP[:3], (0, 3)], "through-wall", "move 3, from (0, 2) to (0, 3)", (0, 2)),
    ],
)
def test_the_first_fault_of_a_route_is_named_and_shown(route, mistake, words, broken):
    grade = judge(ROOM, route)
    assert not grade.passed and words in grade.message and "(x, y)" not in grade.message
    assert grade.mistake == mistake
    assert grade.broken == (ROOM.node_at(broken) if broken else NOWHERE)
    assert grade.route == tuple(ROOM.node_at(cell) for cell in route if cell != (0, 3))


def judged(value, case=ROOM, yes_or_no=False, printed=""):
    return answers.judge_answer(case, answers.read(case, value, yes_or_no), "cost", printed)


@pytest.mark.parametrize(
    ("value", "mistake"),
    [
        (TOP[::-1], "backwards"),
        (TOP[:0:-1], "backwards"),
        (TOP[-2::-1], "backwards"),
        (TOP[1:], "wrong-start"),
        (TOP[1:-1], "wrong-start"),
        (TOP[:-1], "wrong-end"),
        ([cell for cell in TOP for _ in "12"], "repeats"),
        ((TOP, 4), "wrapped-route"),
        ((4, 9, "x", TOP), "wrapped-route"),
        (str(TOP), "not-a-route"),
    ],
)
def test_a_slip_of_form_is_named_and_the_route_that_was_meant_is_judged(value, mistake):
    grade = judged(value)
    assert (grade.passed, grade.mistake, grade.says_found) == (False, mistake, True)
    assert (grade.forgiven.passed, grade.forgiven.cost) == (True, 4)
    assert grade.forgiven.returned == grade.returned == repr(value) and grade.route


def test_other_forms_of_answer():
    assert judged(tuple(TOP)).passed and judged(deque(map(list, TOP))).passed
    assert judged(TOP).meant is None
    for iterator in (iter(TOP), iter([TOP, 4])):
        grade = judged(iterator)
        assert "an iterator" in grade.message and grade.forgiven.passed
        assert grade.mistake == "not-a-route"
    assert "item 2 of the answer is not a (row, col): 7" in judged([*TOP[:2], 7]).message
    assert judged("x" * 70).message.startswith(f"solve returned '{'x' * 59}; return a list")
    assert "an empty list" in judged([]).message and not judged([]).says_found
    assert not any(judged(v).forgiven.passed for v in (TOP[2:], (1, 2, 3, 4, TOP), 4, True, []))
    wide = MazeCase(parse("0 -1 0\n1 1 2"))
    grade = judged([(1, 0), (2, 0), (2, 1)], wide)
    assert grade.mistake == "swapped" and "not (x, y)" in grade.message


def test_yes_and_no():
    assert judged(True, yes_or_no=True).passed and judged(True, yes_or_no=True).says_found
    assert judged(False, CLOSED, yes_or_no=True).passed and judged(None, CLOSED).passed
    assert judged(False, yes_or_no=True).mistake == "gives-up"
    assert judged(True, CLOSED, yes_or_no=True).mistake == "false-route"
    assert judged([(0, 0), (0, 1)], CLOSED).mistake == "false-route"
    for nothing in ([], False, "no path"):
        grade = judged(nothing, CLOSED)
        assert (grade.mistake, grade.forgiven.passed) == ("no-way-form", True)
    assert not judged(True, CLOSED).forgiven.passed and judged(True).says_found


@pytest.mark.parametrize(
    "printed",
    [
        f"{TOP}\ndone\n",
        f"{TOP[::-1]}\n",
        "\n".join(map(str, [(0, 0), (1, 0), *TOP])),
        f"{TOP}\n" + "(0, 0)\n" * 9,
    ],
)
def test_a_printed_route_is_found(printed):
    grade = judged(None, printed=printed)
    assert (grade.mistake, grade.forgiven.cost) == ("prints-route", 4)
    assert judged(TOP[2:], printed=printed).mistake == "wrong-start"


@pytest.mark.parametrize(
    ("case", "found", "marks", "mistake", "broken"),
    [
        (ROOM, True, TOP, "", None),
        (ROOM, True, TOP[1:-1], "", None),
        (CLOSED, False, [], "", None),
        (ROOM, False, TOP, "no-answer", None),
        (ROOM, False, [], "gives-up", None),
        (ROOM, True, [], "unmarked", None),
        (ROOM, True, [*TOP, (3, 1)], "through-wall", (3, 1)),
        (ROOM, True, [*TOP, (1, 0), (2, 0)], "dead-ends", (2, 0)),
        (ROOM, True, [(0, 1), (1, 2)], "diagonal", (1, 2)),
        (ROOM, True, [(1, 0), (2, 1)], "diagonal", (2, 1)),
        (ROOM, True, [(0, 1), (0, 2)], "jump", (0, 2)),
        (CLOSED, True, [(0, 1)], "false-route", None),
    ],
)
def test_what_is_wrong_with_marks_and_where(case, found, marks, mistake, broken):
    grade = judge_marks(case, MarkedCells(found, marks))
    assert (grade.mistake, grade.passed, grade.says_found) == (mistake, not mistake, found)
    assert grade.broken == (case.node_at(broken) if broken else NOWHERE)
    assert grade.marks == tuple(sorted(map(case.node_at, marks)))
    assert judged(MarkedCells(found, marks), case) == grade._replace(returned=str(found))
