"""A student's stack: its points, its mistake, and the shortest sequence of calls that shows it."""

import pytest

from tests.labyrinth.marking import earned, mark, mark_here
from tests.support import ROOT

LINKED = (ROOT / "lliststack.py").read_text()
LIST = """class Stack:
    def __init__(self): self.items = []
    def push(self, item): self.items.append(item)
    def pop(self): return self.items.pop()
    def peek(self): return self.items[-1]
    def isEmpty(self): return not self.items
    def __len__(self): return len(self.items)
"""
FULL = {"pop": 40, "peek": 15, "size": 15, "items": 10, "separate": 10, "large": 10}


def changed(old, new, **settings):
    assert old in LIST
    return mark_here(LIST.replace(old, new), "stack", **settings)


def test_a_right_stack_passes_and_a_wrapped_list_is_noted(here):
    linked, wrapped = mark(here, LINKED, task="stack"), mark_here(LIST, "stack")
    assert (linked.passed, linked.score, linked.notes) == (True, 100, [])
    assert (wrapped.passed, wrapped.notes) == (True, ["It only wraps a Python list."])
    assert earned(wrapped) == ", ".join(f"{name} {points}" for name, points in FULL.items())
    # Up to four calls of two kinds, twice, and of four kinds; 9 odd items; separate and large;
    # one to four calls of five kinds; 90 random sequences, and a long one.
    assert wrapped.met == 2 * 31 + 341 + 9 + 2 + 780 + 90 + 1
    assert wrapped.grade.message == "right on all 1,285 sequences of calls"


@pytest.mark.parametrize(
    ("old", "new", "mistake", "lost", "words"),
    [
        (
            "items[-1]",
            "items.pop()",
            "peek-removes",
            {"peek": 15},
            "len(s) gave 0, where 1 was expected | s.push(1) s.peek() len(s)",
        ),
        (
            "items[-1]",
            "items[0]",
            "wrong-peek",
            {"peek": 15},
            "s.peek() gave 1, where 2 was expected | s.push(1) s.push(2) s.peek()",
        ),
        (
            "def __init__(self): self.",
            "",
            "shared-items",
            {"separate": 10},
            "len(s) gave 1, where 0 was expected | s.push(1) s = Stack() len(s)",
        ),
        (
            "not self.items",
            "not any(self.items)",
            "wrong-is-empty",
            {"items": 10},
            "s.is_empty() gave True, where False was expected | s.push(0) s.is_empty()",
        ),
        (
            "len(self.items)",
            "len(self.items) + 1",
            "wrong-len",
            {"size": 15, "items": 10, "separate": 10},
            "len(s) gave 1, where 0 was expected | len(s)",
        ),
        (
            "self.items.append(item)",
            "item in self.items or self.items.append(item)",
            "wrong-len",
            {"items": 10},
            None,
        ),
    ],
)
def test_a_wrong_stack_loses_its_points_and_gets_its_calls(old, new, mistake, lost, words):
    result = changed(old, new)
    assert result.grade.mistake == mistake and not result.why_less
    assert {x.name: x.possible - x.earned for x in result.points if x.earned < x.possible} == lost
    assert result.score == 100 - sum(lost.values())
    said = " ".join(result.grade.message.split())
    assert not words or said.replace("The shortest failing sequence: s = Stack()", "|") == words


def test_a_queue_gets_no_more_than_another_algorithm_does():
    result = changed("items.pop()", "items.pop(0)")
    assert (result.grade.mistake, result.score) == ("first-in-first-out", 40)
    assert result.grade.message.split()[-3:] == ["s.push(1)", "s.push(2)", "s.pop()"]
    assert result.why_less == "A queue in place of a stack gets 40 at most."
    assert changed("items.pop()", "items.pop(0)", rubric={"other-algorithm": 5}).score == 5


def test_a_missing_method_is_named():
    result = changed("def peek", "def top")
    assert (result.grade.message, result.score) == ("Stack has no peek", 85)


def test_a_stack_that_holds_one_item_gets_nothing_and_one_that_holds_two_gets_some():
    one, two = (changed("self.items.append(item)", f"self.items[{n}:] = [item]") for n in (0, 1))
    assert one.score == 0 and two.score > 0


@pytest.mark.parametrize(("room", "score"), [(100, 90), (1099, 90), (1100, 100)])
def test_it_must_hold_1100_items(room, score):
    result = changed("self.items.append", f"len(self) < {room} and self.items.append")
    assert (result.score, result.grade.mistake) == (score, "" if score == 100 else "only-few")


def test_a_long_sequence_is_shown_by_its_two_ends():
    result = changed("self.items.append", "len(self) < 20 and self.items.append")
    assert [line.strip() for line in result.grade.message.splitlines()[2:]] == [
        "s = Stack()",
        *(f"s.push({item})" for item in range(1, 6)),
        "... and so on, 23 calls in all ...",
        *(f"s.push({item})" for item in range(17, 22)),
        result.grade.message.split()[0],
    ]
