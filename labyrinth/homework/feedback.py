"""A mark in words for the student, and as a record for other programs."""

from collections.abc import Sequence
from textwrap import indent

from labyrinth import VERSION
from labyrinth.errors import counted
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.cases import Case
from labyrinth.homework.hand_ins import HandIn
from labyrinth.homework.mistakes import MISTAKES
from labyrinth.homework.tasks import TASKS

_SHOWN = 30  # nodes of a list


def message(mark: Mark) -> str:
    """Return the mistake, what showed it, and any notes."""
    fault = "" if mark.passed else f"It {mark.headline}: "
    return "\n".join([fault + mark.grade.message, *(f"Note: {note}" for note in mark.notes)])


def review_reason(mark: Mark) -> str:
    return f"It {mark.headline}: {mark.grade.in_a_line}" if mark.needs_review else ""


def record(hand_in: HandIn, homework: Homework, mark: Mark) -> dict[str, object]:
    rubric = {line.name: [round(line.earned, 1), round(line.possible, 1)] for line in mark.points}
    return {
        "student": hand_in.student,
        "solver": mark.solver,
        "task": homework.task,
        "passed": mark.passed,
        "score": mark.score,
        "mistake": mark.grade.mistake or None,
        "message": message(mark),
        "maze": mark.case and mark.case.to_text(),
        "mazes": mark.met,
        "needs_review": mark.needs_review,
        "review_reason": review_reason(mark) or None,
        "id": hand_in.id or None,
        "late": hand_in.late,
        "rubric": rubric,
    }


def letter(student: str, homework: Homework, mark: Mark) -> str:
    parts = [_heading(student, homework, mark)]
    if mark.passed:
        parts.append(f"Your code is {mark.grade.message}.")
    elif mark.needs_review:
        reason = [f"Your hand-in {mark.headline}.", _sentence(mark.grade.message)]
        parts.append(_section("Why a teacher must look at it", reason))
    else:
        parts += _explanation(homework, mark)
    if mark.notes:
        parts.append(_section("Notes", mark.notes))
    if mark.points:
        parts.append(_points(mark))
    parts.append(f"Marked by Maze Classroom {VERSION}, with seed {homework.seed}.")
    return "\n\n".join(parts) + "\n"


def _heading(student: str, homework: Homework, mark: Mark) -> str:
    verdict = f"{'passed' if mark.passed else 'not passed'}, {mark.score} of 100"
    if mark.needs_review:
        verdict = "needs review, and has no score yet"
    lines = [f"{student}: {TASKS[homework.task].title}: {verdict}", f"File: {mark.solver}"]
    if mark.interface:
        lines.append(f"Marked as {mark.interface}.")
    return "\n".join(lines)


def _explanation(homework: Homework, mark: Mark) -> list[str]:
    """Say what went wrong, on which case, with what answer, and where to look."""
    case, grade = mark.case, mark.grade
    parts = [_section("What went wrong", [f"Your code {mark.headline}."])]
    happened = [_sentence(grade.message)]
    if case:
        parts.append(_case(case, homework, mark))
        happened = [*_answers(case, homework, mark), "", *happened]
    parts.append(_section("What happened", happened))
    advice = [mark.fill(MISTAKES[grade.mistake].advice)]
    if mark.line:
        advice.append(f"See line {mark.line} of your file.")
    return [*parts, _section("What to look at", advice)]


def _case(case: Case, homework: Homework, mark: Mark) -> str:
    drawing = case.drawn(homework.task == "astar", mark.grade.marks or ())
    if drawing:
        return _section(f"The smallest {case.noun} that we found to show it", drawing)
    facts = [f"It is too large to draw here: {case.extent()}."]
    if route := case.best_route(TASKS[homework.task].least):
        moves, cost = counted(len(route) - 1, "move"), case.route_cost(route)
        facts.append(f"Its best route has {moves}, and costs {cost:,}.")
    return _section(f"The {case.noun} that shows it", facts)


def _answers(case: Case, homework: Homework, mark: Mark) -> list[str]:
    """Return what the code did, beside what was expected."""
    grade, task = mark.grade, TASKS[homework.task]
    route = case.best_route(task.least)
    expected = "None, because there is no way out"
    if grade.marks is not None:
        expected = f"True, with marks on {_listed(case, route)}" if route else "False"
    elif route:
        expected = f"a route such as [{_listed(case, route)}]"
    pairs = [("Your code returned:", grade.returned or "no answer"), ("Expected:", expected)]
    if grade.wrong_call is not None:
        calls = grade.calls[: grade.wrong_call + 1]
        pairs += [
            ("Your code expanded:", _listed(case, calls)),
            ("Expected:", mark.fill(task.order_in_words)),
        ]
    lines = [f"{label:<20}{text}" for label, text in pairs]
    if grade.wrong_call is not None:
        lines.append(mark.fill("To expand a {node} is to ask for its neighbours."))
    return lines


def _listed(case: Case, nodes: Sequence[int]) -> str:
    labels = [repr(case.label(node)) for node in nodes]
    if len(labels) > _SHOWN:
        labels[_SHOWN // 2 : -_SHOWN // 2] = ["..."]
    return ", ".join(labels)


def _points(mark: Mark) -> str:
    lines = [
        f"{round(line.earned, 1):>4g} of {round(line.possible, 1):<4g}  {line.words}"
        for line in mark.points
    ]
    if mark.why_less:
        lines.append(mark.why_less)
    return _section("The points that are certain" if mark.needs_review else "Points", lines)


def _section(title: str, lines: Sequence[str]) -> str:
    return f"{title}\n" + indent("\n".join(lines), "    ")


def _sentence(text: str) -> str:
    """Give a message a capital and a full stop, unless it begins with a name from the code."""
    first, *rest = text.split("\n")
    if first.split(" ")[0] in ("it", "its", "the", "a", "no", "move", "item", "line"):
        first = first[0].upper() + first[1:]
    return "\n".join([first if first.endswith((".", "?")) else f"{first}.", *rest])
