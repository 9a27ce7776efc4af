"""Practice marks answers as a hand trace would, and each reason that it gives is true."""

import re
from itertools import islice
from random import Random

import pytest

from labyrinth.problems.maze import MazeSpace
from labyrinth.search.conventions import Conventions
from tests import oracles
from tests.support import SEARCHES, parse, random_conventions, random_grid
from visual.algorithms.search_narration import SearchNarration
from visual.teaching.mistakes import KINDS, explain
from visual.teaching.practice import Round, candidates, questions

WAYS = {(-1, 0): "up", (0, 1): "right", (1, 0): "down", (0, -1): "left"}


def way(cell, to):
    return WAYS[to[0] - cell[0], to[1] - cell[1]]


def frontier_states(grid, name, order, mark, ties, heuristic, weight):
    """Before each visit: the next cell, and what is visited and waiting (oldest first)."""
    edges, start = oracles.graph(grid, order), grid.cell(grid.start)
    exits = sorted(map(grid.cell, grid.exits))
    sides = [[start], exits[:] if name == "bidirectional" and start not in exits else []]
    owner, g, visited = dict.fromkeys(sides[1], 1) | {start: 0}, {start: 0}, set()
    is_heap, turn, left = name in ("dijkstra", "greedy", "astar"), 0, 1

    def h(cell):
        return 0 if name == "dijkstra" else oracles.estimate(grid, cell, heuristic)

    def f(cell):
        return round(h(cell) if name == "greedy" else g[cell] + weight * h(cell), 7)

    while waiting := [cell for cell in sides[turn] if cell not in visited]:
        cell = waiting[-1 if name == "dfs" else 0]
        if is_heap:
            ordered = waiting[:: -1 if ties == "newest" else 1]
            cell = min(ordered, key=lambda c: (f(c), h(c) * (ties == "lowest-h")))
        state = {"visited": visited, "waiting": waiting, "other": sides[1 - turn]}
        yield cell, state | {"f": f, "g": g, "h": h}
        visited.add(cell)
        sides[turn] = [other for other in waiting if other != cell]
        if (cell in exits and name != "bidirectional") or (cell == start and cell in exits):
            return
        for other, cost in edges[cell].items():
            if owner.get(other, turn) != turn:
                return
            if is_heap and other in sides[0] and g[cell] + cost < g[other]:
                sides[0].remove(other)
            elif other in (visited if name in ("dfs", "bfs") and mark == "take" else owner):
                continue
            owner[other], g[other] = turn, g.get(cell, 0) + cost
            sides[turn].append(other)
        if name == "bidirectional" and not (left := left - 1) and sides[turn]:
            turn = 1 - turn
            left = len(sides[turn])


def path_states(grid, name, order, **_):
    edges, exits = oracles.graph(grid, order), set(map(grid.cell, grid.exits))

    def enter(cell, path, depths, limit):
        yield cell, {"path": path, "depths": depths, "limit": limit}
        depths[cell] = len(path)
        if cell in exits:
            return True
        for other in edges[cell] if limit is None or len(path) < limit else ():
            again = limit is not None and len(path) + 1 < depths.get(other, 0)
            is_free = other not in depths or again
            if is_free and (yield from enter(other, [*path, cell], depths, limit)):
                return True
        return False

    reached = 0
    for limit in range(999) if name == "iddfs" else [None]:
        depths = {}
        if (yield from enter(grid.cell(grid.start), [], depths, limit)) or len(depths) == reached:
            return
        reached = len(depths)


def walk_states(grid, name, order, **_):
    """A hand on the wall, for ever; the test stops when the questions do."""
    edges, cell = oracles.graph(grid), grid.cell(grid.start)
    moves, facing = [oracles.WAYS[letter] for letter in order], None
    yield cell, {}
    while cell not in map(grid.cell, grid.exits) and edges[cell]:
        free = [(to[0] - cell[0], to[1] - cell[1]) for to in edges[cell]]
        if not facing and len(free) < 4:
            down, right = next(move for move in moves if move not in free)
            facing = -right, down
        move = moves[0]
        if facing:
            down, right = facing
            turns = [(right, -down), facing, (-right, down), (-down, -right)]
            move = facing = next(turn for turn in turns if turn in free)
        yield (ahead := (cell[0] + move[0], cell[1] + move[1])), {"here": cell}
        cell = ahead


def check(reason, answer, expected, state, edges, name, ties):
    """Everything that the sentence claims."""
    kind, why = reason
    cells = [(int(row), int(col)) for row, col in re.findall(r"\((\d+), (\d+)\)", why)]
    numbers = list(map(float, re.findall(r"\d+(?:\.\d+)?", re.sub(r"\(.*?\)", "", why))))
    assert (kind == "wall") == (answer not in edges)
    if kind == "wall":
        assert cells == [answer]
    elif "here" in state:
        assert (kind == "order") == (answer in edges[state["here"]]) and state["here"] in cells
        assert kind != "order" or f"{way(cells[0], expected)}, not {way(cells[0], answer)}" in why
    elif "path" in state:
        check_path(kind, why, cells, numbers, answer, expected, edges, **state)
    elif answer in state["visited"]:
        assert (kind, cells) == ("visited", [answer])
    elif answer in state["other"]:
        assert (kind, cells) == ("turn", [answer])
    elif answer not in state["waiting"]:
        assert kind == "unreached" and not state["visited"] & edges[answer].keys()
    else:
        assert cells[:2] == [answer, expected]
        check_waiting(kind, why, numbers, answer, expected, name, ties, **state)


def check_waiting(kind, why, numbers, answer, expected, name, ties, waiting, f, g, h, **_):
    if kind == "priority":
        assert numbers == pytest.approx([f(answer), f(expected)], abs=0.0051)
        assert numbers[0] > numbers[1]
        assert "Its g is lower" not in why or g[answer] < g[expected]
        assert "Its h is lower" not in why or h(answer) < h(expected)
    elif kind == "tie":
        assert f(answer) == f(expected) == pytest.approx(numbers[0], abs=0.0051)
        if "lower h" in why:
            assert numbers[1:] == pytest.approx([h(expected), h(answer)], abs=0.0051)
            assert ties == "lowest-h" and numbers[1] < numbers[2]
        else:
            assert ("older" in why) == (waiting.index(expected) < waiting.index(answer))
            assert ("newer" in why) == (ties == "newest")
    else:
        is_stack = name == "dfs"
        assert ("was pushed later" if is_stack else "has waited longer") in why
        confused = answer == waiting[0 if is_stack else -1]
        assert kind == ("opposite" if confused else "waiting")
        assert (f"what a {'queue' if is_stack else 'stack'} would do" in why) == confused


def check_path(kind, why, cells, numbers, answer, expected, edges, path, depths, limit):
    if not path:
        assert kind == "limit" and "begins at the start" in why
    elif kind == "visited":
        assert answer in depths and (answer in path) == ("is on the" in why)
        if "no shorter" in why:
            assert cells[1] == path[-1]
            assert answer not in edges[path[-1]] or depths[answer] <= len(path)
    elif kind == "order":
        around = list(edges[path[-1]])
        assert around.index(expected) < around.index(answer) and cells == [path[-1]]
        assert f"{way(path[-1], expected)} is tried before {way(path[-1], answer)}" in why
    elif kind == "limit":
        assert numbers == [limit] == [depths[cells[0]]] and answer in edges[cells[0]]
    elif kind == "early":
        assert answer in edges[cells[1]] and cells[1] in path[:-1] and cells[2] == path[-1]
    else:
        assert kind == "unreached" and not edges[answer].keys() & path


STATES = dict.fromkeys(["backtracking", "recursive", "iddfs"], path_states)
STATES["wall-follower"] = walk_states


def test_every_question_and_every_reason_agrees_with_a_hand_trace():
    random, kinds = Random(1), set()
    for name in [name for name in SEARCHES if name != "dls"] * 40:  # dls is one round of iddfs
        grid, chosen = random_grid(random, 6), random_conventions(random)
        narration = SearchNarration(SEARCHES[name](Conventions(**chosen)), MazeSpace(grid))
        states = islice(STATES.get(name, frontier_states)(grid, name, **chosen), 1, None)
        edges = oracles.graph(grid, chosen["order"])
        for question in questions(narration):
            expected, state = next(states)
            assert grid.cell(question.node) == expected
            assert question.shown < question.step
            for tile in grid.cells():
                reason = explain(narration, question, tile)
                assert (reason is None) == (tile == question.node)
                if reason:
                    kinds.add(reason.kind)
                    check(reason, grid.cell(tile), expected, state, edges, name, chosen["ties"])
        gave_up = name == "wall-follower" and not narration.run.route
        assert gave_up or next(states, None) is None
    assert kinds == set(KINDS)


@pytest.mark.parametrize("name", SEARCHES)
def test_a_round_keeps_the_score_and_a_show_of_hands_has_the_answer(name):
    random = Random(name)
    for _ in range(10):
        grid, wrong = random_grid(random, 6), []
        round = Round(SearchNarration(SEARCHES[name](Conventions()), MazeSpace(grid)))
        while question := round.question:
            offered = candidates(round.narration, question)
            assert question.node in offered and len(set(offered)) == len(offered) <= 4
            assert len(offered) > 1 or not grid.neighbors(grid.start)
            answer = random.choice(offered)
            assert round.answer(answer).startswith("Right") == (answer == question.node)
            wrong += [(round.asked, grid.cell(answer))] * (answer != question.node)
        assert [mistake[:2] for mistake in round.mistakes] == wrong
        score, *kinds = round.score()
        assert score.startswith(f"{round.asked - len(wrong)} right out of {round.asked} ")
        assert sum(int(line.split()[0]) for line in kinds) == len(wrong)


def round_on(name, text):
    narration = SearchNarration(SEARCHES[name](Conventions()), MazeSpace(parse(text)))
    return Round(narration), narration.space.grid.tile


def test_only_the_first_click_counts_and_a_hint_counts_once_before_it():
    round, tile = round_on("bfs", "-1 0 0\n0 0 0\n0 0 2")
    round.take_hint()
    round.take_hint()
    assert round.has_hint and round.click(tile(0, 1)).startswith("Right. ")
    assert not round.has_hint
    assert round.click(tile(1, 1)).startswith("No, it is (1, 0). ")
    round.take_hint()  # the answer is known by now
    again = round.click(tile(2, 2))
    assert again.endswith("Choose (1, 0) to go on.") and not again.startswith("No")
    assert not round.click(tile(1, 0)).startswith("Right")
    assert (round.asked, round.right, round.hints, round.total) == (2, 1, 1, 8)
    assert round.mistakes[0][:3] == (2, (1, 1), (1, 0))
    score = round.score()
    assert score[0] == "1 right out of 8 questions"
    assert score[2:] == ["1 × a hint taken", "6 × not answered"]


@pytest.mark.parametrize("name", SEARCHES)
def test_a_round_has_as_many_questions_as_it_says(name):
    random = Random(name)
    for _ in range(15):
        round = Round(
            SearchNarration(SEARCHES[name](Conventions()), MazeSpace(random_grid(random, 5)))
        )
        while round.question:
            round.answer(round.question.node)
        assert round.total == round.asked == round.right


@pytest.mark.parametrize("name", ["bfs", "dfs", "astar", "backtracking", "bidirectional"])
def test_a_show_of_hands_offers_the_different_mistakes_that_a_student_might_make(name):
    """Only the cell where the turtle stands, and visited cells, are a last resort."""
    round, _ = round_on(
        name, "0 0 0 0 0 0\n" * 2 + "0 0 -1 0 0 0\n" + "0 0 0 0 0 0\n" * 2 + "0 0 0 0 0 2"
    )
    narration = round.narration
    while question := round.question:
        offered = candidates(narration, question)
        assert len(offered) == 4 and offered == sorted(offered, key=narration.problem.name_key)
        kinds = [reason.kind for node in offered if (reason := explain(narration, question, node))]
        possible = {
            reason.kind for node in range(36) if (reason := explain(narration, question, node))
        }
        if name != "backtracking":
            assert "opposite" in kinds or "opposite" not in possible
        assert len(set(kinds)) >= min(len(possible - {"visited"}), 2)
        round.answer(question.node)
