"""Why a node is not the one that a search visits next. Every reason is read off the recording."""

from collections.abc import Iterable
from typing import NamedTuple

from labyrinth.problems.problem import Problem
from labyrinth.runs.marks import PATH, TRIED
from labyrinth.runs.steps import PUSH, VISIT
from visual.algorithms.phrases import decimal
from visual.algorithms.search_narration import SearchNarration

# Each kind of mistake, as the score names it. The likeliest come first.
KINDS = {
    "opposite": "stack and queue mixed up",
    "tie": "a tie broken the wrong way",
    "priority": "not the lowest {ranked_by}",
    "turn": "the other side's turn",
    "order": "neighbours in the wrong order",
    "waiting": "a {noun} that must wait",
    "limit": "past the limit",
    "early": "going back too early",
    "unreached": "a {noun} not reached yet",
    "visited": "a {noun} visited already",
    "wall": "a wall",
}


class Question(NamedTuple):
    shown: int  # the step at which it is asked: the last visit, with its neighbours added
    step: int  # the step that answers it
    node: int  # the right answer
    source: int  # the node that the search comes to it from


class Reason(NamedTuple):
    kind: str  # one of KINDS
    why: str


def explain(narration: SearchNarration, question: Question, node: int) -> Reason | None:
    """What is wrong with an answer; None for the right one. This moves the narration's cursor."""
    run = narration.run
    if node == question.node:
        return None
    run.seek(question.step - 1)
    if narration.problem.is_wall(node):
        return Reason("wall", f"{narration.name(node)} is a wall.")
    if narration.algorithm.walks:
        return _walking(narration, question, node)
    if run.actions[question.step] == VISIT:
        return _from_a_frontier(narration, question, node)
    return _along_a_path(narration, question, node)


def _from_a_frontier(narration: SearchNarration, question: Question, node: int) -> Reason:
    run, contents, noun = narration.run, narration.run.contents, narration.problem.wording.noun
    answer, expected = narration.name(node), narration.name(question.node)
    may_come_back = narration.algorithm.conventions.revisit != "never"
    entry = next(filter(contents.holds, run.entries_of(node)), 0)
    if entry and may_come_back:  # of its entries, the first to leave
        entry = next(each for each in narration.entries() if run.node(each) == node)
    elif run.visit_number(node):
        return Reason("visited", f"{answer} has been visited already.")
    if not entry:
        return Reason("unreached", f"{answer} is not waiting: no visited {noun} leads to it yet.")

    taken = contents.taken_by(question.step)
    which, turn = contents.container_of(entry), contents.container_of(taken)
    container, other = (narration.algorithm.containers[n - 1] for n in (which, turn))
    waits = f"{answer} is in the {container.title.lower()}, but"
    if which != turn:
        return Reason(
            "turn", f"{waits} it is the {other.title.lower()}'s turn: a turn is a whole layer."
        )
    if narration.algorithm.priority:
        return _by_priority(narration, entry, taken)
    why = f"{waits} {expected} {container.sooner}."
    backwards = map(run.node, contents.entries(which, not container.newest_first))
    if node == next(node for node in backwards if may_come_back or not run.visit_number(node)):
        return Reason("opposite", f"{why} Taking {answer} is what {container.opposite} would do.")
    return Reason("waiting", why)


def _by_priority(narration: SearchNarration, entry: int, taken: int) -> Reason:
    answer, expected = (narration.name(narration.run.node(each)) for each in (entry, taken))
    (g, h, f), (best_g, best_h, best_f) = narration.numbers(entry), narration.numbers(taken)
    key = narration.columns[-1]
    if f != best_f:
        mine, best = _told_apart(f, best_f)
        lure = "g" if g < best_g else "h" if h < best_h else ""
        hint = f" Its {lure} is lower, but the queue goes by {key}." if lure else ""
        return Reason(
            "priority",
            f"{answer} is waiting, but its {key} is {mine}, and {expected} has {best}.{hint}",
        )
    tied = f"{answer} and {expected} both have {key} = {decimal(f)}"
    if narration.algorithm.conventions.ties == "lowest-h" and h != best_h:
        mine, best = _told_apart(h, best_h)
        return Reason("tie", f"{tied}, so the lower h wins: {expected} has {best}, not {mine}.")
    if narration.algorithm.conventions.ties == "name":
        return Reason("tie", f"{tied}. This tie goes to the first name, which is {expected}.")
    age = "older" if taken < entry else "newer"
    return Reason("tie", f"{tied}. This tie goes to the {age} entry, which is {expected}.")


def _told_apart(one: float, other: float) -> tuple[str, str]:
    """Two numbers with two decimals at most, or with as many more as it takes."""
    digits = next((n for n in range(2, 15) if round(one, n) != round(other, n)), 15)
    return decimal(one, digits), decimal(other, digits)


def _along_a_path(narration: SearchNarration, question: Question, node: int) -> Reason:
    """The dead ends have been popped by now, so the right answer is a neighbour of the top."""
    run, top, limit = narration.run, question.source, narration.limit()
    answer, box = narration.name(node), narration.algorithm.containers[0].title.lower()
    if question.node == top:
        return Reason("limit", "This round has nothing left to try. The next begins at the start.")

    problem, status = narration.problem, run.state_of(node).status
    around = list(problem.neighbors(top))
    comes_later = node in around[around.index(question.node) :]
    if narration.algorithm.conventions.revisit == "always":  # then marks say nothing
        return _order_from(narration, question, node)
    if status == PATH:
        return Reason("visited", f"{answer} is on the {box} already.")
    if status == TRIED and limit is None:
        return Reason("visited", f"{answer} has been visited already, and was a dead end.")
    if comes_later:
        right, wrong = (_move(problem, top, to) for to in (question.node, node))
        return Reason("order", f"From {narration.name(top)}, {right} is tried before {wrong}.")
    if status == TRIED:
        offer = f"{narration.name(top)} offers no shorter path to it"
        return Reason("visited", f"{answer} has been visited in this round, and {offer}.")

    beside = {
        run.state_of(other).status: problem.name(other) for other in _leading_to(narration, node)
    }
    if TRIED in beside:  # nothing but a limit makes a search leave a free neighbour behind
        why = f"{beside[TRIED]} is at this round's limit of {limit}, so it cannot lead to {answer}."
        return Reason("limit", why)
    if PATH in beside:
        why = f"{narration.name(top)} is higher on the {box} and still has a neighbour to try"
        return Reason("early", f"{answer} is next to {beside[PATH]}, but {why}.")
    return Reason("unreached", f"No {problem.wording.noun} on the {box} leads to {answer}.")


def _order_from(narration: SearchNarration, question: Question, node: int) -> Reason:
    top, expected = narration.name(question.source), narration.name(question.node)
    if node not in narration.problem.neighbors(question.source):
        return Reason(
            "unreached", f"It goes on from {top}, which does not lead to {narration.name(node)}."
        )
    return Reason("order", f"Of the neighbours of {top}, it is the turn of {expected}.")


def _move(problem: Problem, node: int, neighbor: int) -> str:
    """Return the direction of a move, or else where it leads."""
    return problem.direction(node, neighbor) if problem.direction else problem.name(neighbor)


def _leading_to(narration: SearchNarration, node: int) -> Iterable[int]:
    """Return the nodes that lead to this one, or at least those that have been pushed."""
    problem, run = narration.problem, narration.run
    if problem.predecessors:
        return problem.predecessors(node)
    pushed = dict.fromkeys(map(run.node, run.steps_with(PUSH)))
    return [other for other in pushed if node in problem.neighbors(other)]


def _walking(narration: SearchNarration, question: Question, node: int) -> Reason:
    here = question.source
    if node not in narration.problem.neighbors(here):
        return Reason(
            "unreached", f"{narration.name(node)} is not one move from {narration.name(here)}."
        )
    right, wrong = (_move(narration.problem, here, to) for to in (question.node, node))
    rule = narration.algorithm.walks
    return Reason("order", f"From {narration.name(here)} it goes {right}, not {wrong}: {rule}.")
