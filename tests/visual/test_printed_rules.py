"""A student who knows only the printed rules answers every question of a round rightly.

Where the rules are silent this student guesses, so a missing rule shows as a wrong answer.
"""

import re
from itertools import count, islice
from random import Random

import pytest

from labyrinth.problems.maze import MazeSpace
from labyrinth.search.conventions import Conventions
from tests import oracles
from tests.labyrinth.test_search import ours
from tests.support import SEARCHES, random_conventions, random_grid, run
from tests.visual.test_export import pdf_text
from visual.algorithms.search_narration import SearchNarration
from visual.boards.kinds import board_of
from visual.teaching.practice import prompt, questions

ESTIMATES = {
    "the rows plus the columns to": "manhattan",
    "the straight-line distance to": "euclidean",
    "the rows or the columns to": "chebyshev",
    "by straight and diagonal moves": "octile",
    "always 0": "zero",
}


class Student:
    def __init__(self, rules, grid, random):
        self.rules, self.grid, self.random = rules, grid, random
        listed = re.search(r"(?:order|Look) (\w+), (\w+), (\w+), (\w+)", rules).groups()
        self.order = "".join(direction[0].upper() for direction in listed)
        self.edges = oracles.graph(grid, self.order)
        self.start, self.exits = grid.cell(grid.start), sorted(map(grid.cell, grid.exits))

    def knows(self, words):
        return words in self.rules or self.random.random() < 0.5

    def visits(self):
        if "priority queue" in self.rules:
            return self.by_priority()
        if "take turns" in self.rules:
            return self.from_both_ends()
        if "on your right" in self.rules:
            return self.along_the_wall()
        if "all its" in self.rules:
            return self.by_stack_or_queue()
        return self.in_rounds()

    def h(self, cell):
        kind = next(kind for words, kind in ESTIMATES.items() if words in self.rules)
        return oracles.estimate(self.grid, cell, kind)

    def rank(self, cell, g, age):
        formula = re.search(r"with the lowest (.*?), and add", self.rules)[1]
        f = g if formula == "g" else self.h(cell)
        if formula.startswith("f"):
            f = g + f * float(re.fullmatch(r"f = g \+ (?:(.*)×)?h", formula)[1] or 1)
        rank = [round(f, 7)]
        for rule in re.search(r"On a tie take (.*?)\.", self.rules)[1].split(", then "):
            facts = {"the older entry": age, "the newer entry": -age}
            facts |= {"the lowest row": cell[0], "the lowest column": cell[1]}
            rank.append(round(self.h(cell), 7) if rule == "the lowest h" else facts[rule])
        return [*rank, self.random.random()]

    def by_priority(self):
        ages = count()
        waiting, added = {self.start: (0, next(ages))}, {self.start}
        while waiting:
            cell = min(waiting, key=lambda each: self.rank(each, *waiting[each]))
            g_here, _ = waiting.pop(cell)
            yield cell
            for other, cost in self.edges[cell].items():
                g = g_here + (cost if self.knows("or the number of a costly cell") else 1)
                if other not in added:
                    waiting[other] = g, next(ages)
                    added.add(other)
                elif other in waiting and g < waiting[other][0] and self.knows("replaces its"):
                    is_newest = self.knows("counts as the newest")
                    waiting[other] = g, next(ages) if is_newest else waiting[other][1]

    def by_stack_or_queue(self):
        waiting, added, visited = [self.start], {self.start}, set()
        while waiting:
            cell = waiting.pop(0 if "Dequeue" in self.rules else -1)
            if cell not in visited:
                visited.add(cell)
                yield cell
                known = added if "never added before" in self.rules else visited
                new = [other for other in self.edges[cell] if other not in known]
                waiting += new
                added.update(new)

    def from_both_ends(self):
        queues = [[self.start], self.exits[:: 1 if self.knows("in reading order") else -1]]
        added = list(map(set, queues))
        side = 0 if self.knows("the start's first") else 1
        while queues[side]:
            layer, queues[side] = queues[side], []
            for cell in layer:
                yield cell
                new = [other for other in self.edges[cell] if other not in added[side]]
                queues[side] += new
                added[side].update(new)
            side = 1 - side

    def in_rounds(self):
        def enter(cell, moves, limit, seen):
            seen[cell] = moves
            yield cell
            for other in self.edges[cell] if moves != limit else ():
                is_shorter = moves + 1 < seen.get(other, 0) and "fewer moves" in self.rules
                if other not in seen or is_shorter:
                    yield from enter(other, moves + 1, limit, seen)

        limits = [None]
        if first := re.search(r"a limit of (\d+) move", self.rules):
            limits = count(int(first[1])) if "and so on" in self.rules else [int(first[1])]
        for self.limit in limits:
            yield from enter(self.start, 0, self.limit, {})

    def along_the_wall(self):
        cell, facing = self.start, None
        first = oracles.WAYS[re.search(r"first walk (\w)", self.rules)[1].upper()]
        while True:
            yield cell
            free = [(row - cell[0], col - cell[1]) for row, col in self.edges[cell]]
            walls = [move for move in map(oracles.WAYS.get, self.order) if move not in free]
            if walls and not facing:
                down, right = walls[0] if self.knows("the first wall you see") else walls[-1]
                facing = -right, down
            if facing:
                down, right = facing
                turns = [(right, -down), facing, (-right, down), (-down, -right)]
                facing = next(turn for turn in turns if turn in free)
            move = facing or first
            cell = cell[0] + move[0], cell[1] + move[1]


def round_of(name, grid, conventions, without=""):
    """The student's answers, and the right ones."""
    narration = SearchNarration(SEARCHES[name](conventions), MazeSpace(grid))
    student = Student(board_of(narration).rules().replace(without, ""), grid, Random(1))
    answers, given, right = islice(student.visits(), 1, None), [], []
    for question in questions(narration):
        given.append(next(answers, None))
        right.append(grid.cell(question.node))
        if name == "iddfs":  # a round's first question is still asked under the last limit
            stated = int(re.search(r"limit is (\d+)", prompt(narration, question))[1])
            assert stated == student.limit or given[-1] == student.start
    return given, right


@pytest.mark.parametrize("name", SEARCHES)
def test_the_rules_decide_every_question(name):
    random = Random(name)
    for _ in range(60):
        chosen = random_conventions(random) | {"limit": random.randint(0, 6)}
        if random.random() < 0.25:
            chosen["ties"] = "name"
        given, right = round_of(name, random_grid(random, 6), Conventions(**chosen))
        assert given == right


def test_swamp_needs_the_whole_tie_rule():
    given, right = round_of("astar", ours("swamp"), Conventions())
    assert given == right and len(right) == 38
    given, right = round_of("astar", ours("swamp"), Conventions(), ", then the older entry")
    assert given != right


def test_a_worksheet_prints_the_same_rules_and_dijkstras_has_no_h(here):
    run("maze.py", "swamp", "--algorithm", "dijkstra", "--worksheet", "sheet.pdf")
    narration = SearchNarration(SEARCHES["dijkstra"](Conventions()), MazeSpace(ours("swamp")))
    sheet, key = (" ".join(" ".join(pdf_text(f)).split()) for f in ("sheet.pdf", "sheet_key.pdf"))
    assert board_of(narration).rules() in sheet
    assert not re.search(r"\b[hf]\b", sheet + key)
