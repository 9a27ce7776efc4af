"""Our own levels, and those that --choices invents, as the oracle sees them."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from labyrinth import examples
from labyrinth.formats.levels import level_name, read_level
from labyrinth.generate.invent import choices, invent
from tests import oracles


class Facts:
    def __init__(self, level):
        game = self.game = oracles.Theseus(oracles.board_of(level))
        self.moves, self.line = game.solve(), [game.start]
        for move in self.moves:
            self.line.append(game.turn(self.line[-1], move))
        self.rooms = [theseus for theseus, _ in self.line]

        layer, self.states, self.best_ways = Counter([game.start]), set(), 0
        while layer:
            self.states |= set(layer)
            self.best_ways = self.best_ways or sum(n for s, n in layer.items() if s[0] == game.goal)
            earlier, layer = layer, Counter()
            for state, ways in earlier.items():
                for after in self.safe(state):
                    if after not in self.states:
                        layer[after] += ways

        self.walk, todo = {game.goal: 0}, [game.goal]  # with no Minotaur
        for row, col in todo:
            for room in ((row + down, col + right) for down, right in oracles.WAYS.values()):
                if room not in self.walk and game.can((row, col), room):
                    self.walk[room] = self.walk[row, col] + 1
                    todo.append(room)
        self.away = [self.walk[b] > self.walk[a] for a, b in pairwise(self.rooms)]

    def safe(self, state):
        afters = [self.game.turn(state, move) for move in "UDLRS" if state[0] != self.game.goal]
        return [after for after in afters if after and after[0] != after[1]]

    def has_real_choices(self):
        tempting = [
            after
            for state, best in pairwise(self.line)
            for after in self.safe(state)
            if after != best and self.walk[after[0]] < self.walk[state[0]]
        ]
        return len(self.states) >= 5 * len(self.moves) and tempting and any(self.away)


# What a caption may claim, and what must then be true of the solution.
CLAIMS = {
    r"Walk away first|Set off away": lambda f: f.away[0],
    r"a wall is in the way": lambda f: f.walk[f.rooms[0]] > 2,
    r"round the top": lambda f: {(0, 0), (0, 1), (0, 2)} <= set(f.rooms),
    r"starts on the goal|guards the goal": lambda f: f.game.start[1] == f.game.goal,
    r"starts beside the exit": lambda f: f.walk[f.game.start[1]] == 1,
    r"same room|cross your own thread": lambda f: len(set(f.rooms)) < len(f.rooms),
    r"best move is to wait": lambda f: "S" in f.moves,
    r"[Ww]ait once": lambda f: f.moves.count("S") == 1,
    r"Wait before .* twice more": lambda f: f.moves[0] == "S" and f.moves.count("S") == 3,
    r"step out and a step back": lambda f: re.search("UDU|DUD|LRL|RLR", f.moves),
    r"Go up first": lambda f: f.moves[0] == "U",
    r"is (\d+) steps away": lambda f, steps: f.walk[f.rooms[0]] == int(steps),
    r"long way round|again and again|long walk": lambda f: sum(f.away) > 15,
    r"[Oo]nly one .*is best": lambda f: f.best_ways == 1,
    r"Over a thousand states": lambda f: len(f.states) > 1000,
    r"Par (\d+)\.$": lambda f, par: len(f.moves) == int(par),
}


@pytest.mark.parametrize("path", examples.levels(), ids=level_name)
def test_a_caption_is_true(path):
    opened = read_level(path)
    facts, caption = Facts(opened.level), str(opened.caption)
    assert opened.notes == [] and "Par" in caption
    for claim, holds in CLAIMS.items():
        if found := re.search(claim, caption):
            assert holds(facts, *found.groups()), claim


def test_both_series_rise_and_the_second_has_real_choices():
    facts = [Facts(read_level(path).level) for path in examples.levels()]
    for series in (facts[:15], facts[15:]):
        pars = [len(level.moves) for level in series]
        assert len(pars) >= 15 and pars == sorted(pars)
    assert all(level.has_real_choices() and level.best_ways == 1 for level in facts[15:])


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_inventor_can_be_asked_for_real_choices(seed):
    level, verdict = invent(6, 6, 16, seed, choices)
    facts = Facts(level)
    assert facts.has_real_choices() and len(facts.moves) == verdict.par >= 16
