"""Practice: the student says which node is visited next. It is a view of any search's recording."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from labyrinth.errors import counted
from labyrinth.runs.outcome import count_visits
from labyrinth.runs.steps import ADD, ADD_BACK, ERASE, IMPROVE, POP, VISITING
from visual.algorithms.search_narration import SearchNarration
from visual.teaching.mistakes import KINDS, Question, explain

PRAISE = "Right."
GIVE_UP = "Give up this round? Your answers so far will be lost."
LETTERS = "ABCD"  # of the candidates for a show of hands
OTHER_COUNTS = {"hint": "a hint taken", "skipped": "not answered"}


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


def count_questions(narration: SearchNarration) -> int:
    """Return how many a whole round has. This records the run to its end."""
    run = narration.run
    run.record()
    if narration.algorithm.walks:
        return sum(1 for _ in questions(narration))
    return max(count_visits(run.actions) - 1, 0)


def prompt(narration: SearchNarration, question: Question) -> str:
    """This moves the narration's cursor to the step at which the question is asked."""
    narration.run.seek(question.shown)
    if narration.algorithm.walks:
        return "Where does it step next?"
    words, limit = f"Which {narration.problem.wording.noun} is visited next?", narration.limit()
    return words if limit is None else f"The limit is {limit}. {words}"


def step_taken(narration: SearchNarration, question: Question) -> str:
    """This moves the narration's cursor to the step that answers the question."""
    narration.run.seek(question.step)
    return narration.sentence()


def correction(narration: SearchNarration, question: Question) -> str:
    return f"No, it is {narration.name(question.node)}."


def how_to_go_on(narration: SearchNarration, question: Question) -> str:
    return f"Choose {narration.name(question.node)} to go on."


def score(right: int, total: int) -> str:
    return f"{right:,} right out of {counted(total, 'question')}"


def tally(narration: SearchNarration, kind: str, times: int) -> str:
    """Return a line of the score. `kind` is a kind of mistake, or one of OTHER_COUNTS."""
    words, ranked_by = (KINDS | OTHER_COUNTS)[kind], "".join(narration.columns[-1:])
    return f"{times:,} × {narration.problem.wording.fill(words, ranked_by=ranked_by)}"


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
    """One student's way through one search. Only the first answer to a question counts."""

    def __init__(self, narration: SearchNarration) -> None:
        self.narration, self.asked, self.mistakes = narration, 0, list[Mistake]()
        self.question = question_after(narration, 0)
        self.hints = 0
        self.has_hint = self.has_slipped = False  # on the present question

    @property
    def right(self) -> int:
        return self.asked - len(self.mistakes)

    @cached_property
    def total(self) -> int:
        return count_questions(self.narration)

    def take_hint(self) -> None:
        """The hint is the container in its true order. After a slip it gives nothing away."""
        if not (self.has_hint or self.has_slipped):
            self.hints += 1
        self.has_hint = True

    def answer(self, node: int) -> str:
        """Mark an answer, and move on whether it is right or wrong. Return what to say."""
        words = self._mark(node)
        self._move_on()
        return words

    def click(self, node: int) -> str:
        """Mark an answer, but move on only from the right one. Return what to say."""
        narration, question = self.narration, self.question
        assert question
        if node == question.node:
            words = self._taken() if self.has_slipped else self._mark(node)
            self._move_on()
            return words
        if not self.has_slipped:
            self.has_slipped = True
            return f"{self._mark(node)} {how_to_go_on(narration, question)}"
        reason = explain(narration, question, node)
        assert reason
        return f"{reason.why} {how_to_go_on(narration, question)}"

    def _mark(self, node: int) -> str:
        narration, question, to_json = self.narration, self.question, self.narration.space.to_json
        assert question
        self.asked += 1
        reason = explain(narration, question, node)
        if not reason:
            return f"{PRAISE} {self._taken()}"
        expected = to_json(question.node)
        self.mistakes.append(Mistake(self.asked, to_json(node), expected, reason.why, reason.kind))
        return f"{correction(narration, question)} {reason.why}"

    def _taken(self) -> str:
        assert self.question
        return step_taken(self.narration, self.question)

    def _move_on(self) -> None:
        assert self.question
        self.question = question_after(self.narration, self.question.step)
        self.has_hint = self.has_slipped = False

    def score(self) -> list[str]:
        """The score, a line for each kind of mistake, the most frequent first, and other counts."""
        counts = Counter(mistake.kind for mistake in self.mistakes).most_common()
        counts += [("hint", self.hints), ("skipped", self.total - self.asked)]
        return [
            score(self.right, self.total),
            *(tally(self.narration, kind, times) for kind, times in counts if times),
        ]
