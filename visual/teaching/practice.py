"""Practice: the student says which node is visited next. It is a view of any search's recording."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from labyrinth.errors import counted
from labyrinth.runs.steps import ADD, ADD_BACK, ERASE, IMPROVE, POP, VISITING
from visual.algorithms.search_narration import SearchNarration
from visual.teaching.mistakes import KINDS, Question, explain

LETTERS = "ABCD"  # of the candidates for a show of hands


def question_after(narration: SearchNarration, step: int) -> Question | None:
    """About the first visit after a step, but never the start's; None if there are no more.

    The run is recorded only as far as that takes, so a huge maze can be practised at once.
    """
    run = narration.run
    visits = VISITING | {POP, ERASE} if narration.algorithm.walks else VISITING
    last = next((at for at in range(step, 0, -1) if run.actions[at] in visits), 0)
    while True:
        step += 1
        if step > len(run):
            run.record(100)
        if step > len(run):
            return None
        if run.actions[step] not in visits:
            continue
        action, node, source = run.step(step)
        if action not in VISITING:  # a walker steps back; one move may cut several nodes off
            node, source = source, node
            if run.actions[last] == ERASE and run.source(last) == node:
                last = step
                continue
        if last:
            while run.actions[last + 1] in (ADD, ADD_BACK, IMPROVE):
                last += 1
            return Question(last, step, node, source)
        last = step


def questions(narration: SearchNarration) -> Iterator[Question]:
    question = question_after(narration, 0)
    while question:
        yield question
        question = question_after(narration, question.step)


def prompt(narration: SearchNarration) -> str:
    if narration.algorithm.walks:
        return "Where does it step next?"
    return f"Which {narration.problem.wording.noun} is visited next?"


def praise(narration: SearchNarration, question: Question) -> str:
    """This moves the narration's cursor to the step that answers the question."""
    narration.run.seek(question.step)
    return f"Right. {narration.sentence()}"


def correction(narration: SearchNarration, question: Question) -> str:
    return f"No, it is {narration.name(question.node)}."


def score(right: int, asked: int) -> str:
    return f"{right:,} right out of {counted(asked, 'question')}"


def tally(narration: SearchNarration, kind: str, times: int) -> str:
    return f"{times:,} × {narration.problem.wording.fill(KINDS[kind])}"


def candidates(narration: SearchNarration, question: Question) -> list[int]:
    """The right answer and the most tempting wrong ones, in the order of names, which hides it."""
    run, neighbors = narration.run, narration.problem.neighbors
    run.seek(question.shown)
    near, here = [question.source, question.node], narration.here()
    for which in range(1, len(narration.algorithm.containers) + 1):
        near += map(run.node, islice(narration.entries(which), 6))
        near += map(run.node, islice(run.contents.entries(which, newest_first=True), 2))
        near += map(run.node, islice(run.contents.entries(which), 2))
    near += [other for node in near for other in neighbors(node)]

    # One of each kind of mistake, the likeliest first, before a second of any kind.
    ranks, seen = {}, Counter[str]()
    for node in dict.fromkeys(near):
        if reason := explain(narration, question, node):
            ranks[node] = _Rank(
                is_here=node == here,
                is_visited=reason.kind == "visited",
                repeats=seen[reason.kind],
                rarity=list(KINDS).index(reason.kind),
            )
            seen[reason.kind] += 1
    wrong = sorted(ranks, key=ranks.__getitem__)[: len(LETTERS) - 1]
    return sorted([question.node, *wrong], key=narration.problem.name_key)


class _Rank(NamedTuple):
    """How poor a wrong answer is as a candidate."""

    is_here: bool  # the turtle would hide its letter
    is_visited: bool  # nobody would choose it
    repeats: int  # of the same kind of mistake
    rarity: int


class Mistake(NamedTuple):
    step: int  # the question's number, from 1
    answer: object  # as --json has it
    expected: object
    why: str
    kind: str


class Round:
    """One student's way through one search. Right or wrong, the right step is then taken."""

    def __init__(self, narration: SearchNarration) -> None:
        self.narration, self.asked, self.mistakes = narration, 0, list[Mistake]()
        self.question = question_after(narration, 0)

    @property
    def right(self) -> int:
        return self.asked - len(self.mistakes)

    def answer(self, node: int) -> str:
        """Mark an answer, and move on. Returns what to tell the student."""
        narration, question, to_json = self.narration, self.question, self.narration.space.to_json
        assert question
        self.asked += 1
        reason = explain(narration, question, node)
        self.question = question_after(narration, question.step)
        if not reason:
            return praise(narration, question)
        expected = to_json(question.node)
        self.mistakes.append(Mistake(self.asked, to_json(node), expected, reason.why, reason.kind))
        return f"{correction(narration, question)} {reason.why}"

    def score(self) -> list[str]:
        """The score, and then a line for each kind of mistake, the most frequent first."""
        kinds = Counter(mistake.kind for mistake in self.mistakes).most_common()
        return [
            score(self.right, self.asked),
            *(tally(self.narration, kind, times) for kind, times in kinds),
        ]
