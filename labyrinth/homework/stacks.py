"""Check a student's stack against a list, and find the shortest sequence that tells them apart."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from random import Random
from time import process_time
from typing import Any

from labyrinth.errors import counted
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.marker import MADE_SHARE, shrink
from labyrinth.homework.routes import Grade, wrong
from labyrinth.homework.solver_shapes import class_with, spelled
from labyrinth.homework.student import Student

StackCall = tuple[str, object]  # a method, and what is pushed
_QUESTIONS = ("len", "is_empty", "peek", "pop")
_NEXT = object()  # stands for 1, 2, 3 and so on
_ODD_ITEMS: tuple[object, ...] = (0, None, "", False, (0, 0), (1, 2), [], 7, 7)


def stack_class(student: Student) -> Any:
    return class_with(student.names, "push", "pop") or class_with(student.names, "push")


def check(student: Student, homework: Homework, load: float) -> Mark:
    made = stack_class(student)
    methods = ("push", "pop", "peek", "__len__", "is_empty")
    if missing := [m for m in methods if not (hasattr(made, m) or spelled(made, m))]:
        return Mark(wrong("missing-method", f"{made.__name__} has no {' and no '.join(missing)}"))
    limit = homework.timeout / MADE_SHARE

    def attempt(calls: list[StackCall]) -> Grade | None:
        lines: list[str] = []
        fault = student.guard(partial(_play, stack_class(student), calls, lines), limit)
        if not isinstance(fault, Grade):
            return None
        if len(lines) > 30:
            lines[15:-15] = ["..."]
        shown = "".join(f"\n    {line}" for line in lines)
        return fault._replace(message=f"{fault.message}\nThe shortest failing sequence:{shown}")

    def fails(calls: list[StackCall]) -> bool:
        student.load(load)  # so that the sequence shows the fault by itself
        return attempt(calls) is not None

    met, right, failures = Counter[str](), Counter[str](), []
    for kind, calls in _sequences(Random(homework.seed)):
        met[kind] += 1
        if not (fault := attempt(calls)):
            right[kind] += 1
            continue
        failures.append((calls, fault))
        if fault.verdict == "timeout":
            break
    tally = {
        kind: (right[kind], met[kind]) for kind in ("short", "long", "odd items", "two stacks")
    }
    tally = {f"sequences: {kind}": (passed, max(of, 1)) for kind, (passed, of) in tally.items()}
    wraps = student.guard(partial(_wraps, made), limit) is True
    notes = ["It only wraps a Python list."] if wraps else []
    grade = Grade("optimal", f"right on all {counted(met.total(), 'sequence')} of calls")
    if failures:
        until = process_time() + 2
        failures.sort(key=lambda failure: len(failure[0]))
        calls, grade = failures[0]
        alone = next((c for c, _ in failures if process_time() < until and fails(c)), None)
        if alone and fails(calls := shrink(alone, _shorter, len, fails, until)):
            student.load(load)
            grade = attempt(calls) or grade
    return Mark(grade, None, tally, notes, "a stack class")


def _sequences(random: Random) -> Iterator[tuple[str, list[StackCall]]]:
    def numbered(names: Any) -> list[StackCall]:
        return [(name, _NEXT) for name in names]

    for length in range(1, 6):
        for names in product(("push", *_QUESTIONS), repeat=length):
            yield "short", numbered(names)
    for _ in range(30):
        names = tuple(random.choices(("push", *_QUESTIONS), (3, 1, 1, 1, 1), k=200))
        yield "long", numbered([*names, *["pop", "len"] * 100])
        names = tuple(random.choices(("push", "push", *_QUESTIONS), k=20))
        yield "odd items", [(name, random.choice(_ODD_ITEMS)) for name in names]
        yield "two stacks", numbered(random.choices(("push", "new", "push", *_QUESTIONS), k=20))
    yield "two stacks", numbered(["push", "new", "len"])


def _shorter(calls: list[StackCall]) -> Iterator[list[StackCall]]:
    for cut in (64, 16, 4, 2, 1):
        for at in range(0, len(calls), max(cut // 2, 1)):
            yield calls[:at] + calls[at + cut :]


def _play(made: Callable[[], Any], calls: list[StackCall], lines: list[str]) -> Grade | None:
    """Make the calls on the student's stack and on a list, and write each down in `lines`."""
    pushes, done = 0, set[str]()
    for name, item in [("new", None), *calls]:
        if name == "new":
            lines.append("s = Stack()")
            stack, model = made(), list[object]()
            done.add("pushed elsewhere" if pushes else "")
            continue
        if name == "push":
            pushes += 1
            item = pushes if item is _NEXT else item
            lines.append(f"s.push({item!r})")
            stack.push(item)
            model.append(item)
            continue
        lines.append("len(s)" if name == "len" else f"s.{name}()")
        if name in ("pop", "peek") and not model:
            with suppress(Exception):  # courses differ on this; it must only stay empty
                getattr(stack, name)()
            continue
        answer = len(stack) if name == "len" else spelled(stack, name)()
        due = {"len": len(model), "is_empty": not model}.get(name, model[-1] if model else None)
        if answer != due if name != "is_empty" else bool(answer) != due:
            message = f"{lines[-1]} gave {answer!r:.40}, where {due!r} was expected"
            return wrong(_mistake(name, answer, model, done), message)
        done.add(name)
        if name == "pop":
            model.pop()
    return None


def _mistake(name: str, answer: object, model: list[object], done: set[str]) -> str:
    if "pushed elsewhere" in done:
        return "shared-items"
    if "peek" in done and "pop" not in done:
        return "peek-removes"
    if name == "pop" and answer == model[0]:
        return "first-in-first-out"
    return f"wrong-{name}".replace("_", "-")


def _wraps(made: Callable[[], Any]) -> bool:
    stack, item = made(), object()
    stack.push(item)
    parts = [stack, *getattr(stack, "__dict__", {}).values()]
    return any(isinstance(part, (list, deque)) and item in part for part in parts)
