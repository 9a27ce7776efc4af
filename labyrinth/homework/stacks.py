"""Check a student's stack against a list, and find the shortest sequence that tells them apart."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from math import inf
from random import Random
from time import process_time
from typing import Any

from labyrinth.errors import counted
from labyrinth.homework import rubric, shrinking
from labyrinth.homework.adapters.finding import class_with, spelled
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.routes import Grade, wrong
from labyrinth.homework.runner import SMALL_SHARE
from labyrinth.homework.student import Student

StackCall = tuple[str, object]  # a method, and what is pushed
Calls = list[StackCall]
Attempt = Callable[[Calls], Grade | None]  # returns what went wrong, if anything did

_QUESTIONS = ("len", "is_empty", "peek", "pop")
_NEXT = object()  # stands for 1, 2, 3 and so on
_ODD_ITEMS: tuple[object, ...] = (0, None, "", False, (0, 0), (1, 2), [], 7, 7)
_MANY = 1100


def stack_class(student: Student) -> Any:
    return class_with(student.module, "push", "pop") or class_with(student.module, "push")


def check(student: Student, homework: Homework, load: float) -> Mark:
    made, limit = stack_class(student), homework.timeout * SMALL_SHARE
    methods = {"len": "__len__", "is_empty": "is_empty", "peek": "peek", "pop": "pop"}
    has = [
        name for name, method in methods.items() if hasattr(made, method) or spelled(made, method)
    ]

    def attempt(calls: Calls) -> Grade | None:
        if missing := [methods[name] for name, _ in calls if name in methods and name not in has]:
            return wrong("missing-method", f"{made.__name__} has no {missing[0]}")
        lines: list[str] = []
        fault = student.guard(partial(_play, stack_class(student), calls, lines), limit)
        return _with_its_calls(fault, lines) if isinstance(fault, Grade) else None

    def attempt_afresh(calls: Calls) -> Grade | None:
        student.load(load)  # so that the sequence shows the fault by itself
        return attempt(calls)

    shares = attempt_afresh(_numbered(["push", "new", "pop", "push", "pop", *has[:1]]))
    is_shared = bool(shares) or bool(attempt_afresh(_numbered(["push", "new", *has[:1]])))
    results, failures = _meet(attempt_afresh if is_shared else attempt, has, homework.seed)
    given_back = student.guard(partial(_given_back, stack_class(student)), limit)
    wraps = student.guard(partial(_wraps, made), limit) is True

    if not isinstance(given_back, list) or len({1, 2, 3}.intersection(given_back)) < 2:
        results = {name: [] for name in results}  # like the starter, it holds one item at most
    points = rubric.points("stack", homework.rubric, results)
    met = sum(map(len, results.values()))
    passed = Grade("optimal", f"right on all {counted(met, 'sequence')} of calls")
    mark = Mark(passed, None, 100, points, "", met, interface=f"the class {made.__name__}")
    mark = mark._replace(notes=["It only wraps a Python list."] if wraps else [])
    if not failures:
        return mark

    cap, grade = 100.0, _shortest(failures, attempt_afresh)
    if given_back == [1, 2, 3]:
        cap = rubric.weights("stack", homework.rubric)[rubric.CAP]
        grade = attempt_afresh(_numbered(["push", "push", "pop"])) or grade
        grade = grade._replace(mistake="first-in-first-out")
        mark = mark._replace(why_less=f"A queue in place of a stack gets {cap:g} at most.")
    elif all(len(calls) > _MANY for calls, _ in failures):
        grade = grade._replace(mistake="only-few")
    return mark._replace(grade=grade, score=rubric.score_of_failure(points, cap))


def _meet(
    attempt: Attempt, has: list[str], seed: int
) -> tuple[dict[str, list[bool]], list[tuple[Calls, Grade]]]:
    """Return the results for the rubric, and the failures, the shortest first."""
    results: dict[str, list[bool]] = defaultdict(list)
    failures: list[tuple[Calls, Grade]] = []
    hung: set[str] = set()
    shortest = inf  # of the sequences that got a wrong answer
    for criterion, calls in _sequences(has, seed):
        is_needless = not criterion and len(calls) >= shortest
        if criterion in hung or is_needless:
            continue
        fault = attempt(calls)
        results[criterion].append(not fault)
        if fault:
            failures.append((calls, fault))
        if fault and fault.verdict == "wrong":
            shortest = min(shortest, len(calls))
        if fault and fault.verdict == "timeout":
            hung.add(criterion)
    # A wrong answer tells more than the crash that it leads to.
    return results, sorted(failures, key=lambda pair: (pair[1].verdict != "wrong", len(pair[0])))


def _sequences(has: list[str], seed: int) -> Iterator[tuple[str, Calls]]:
    """Yield each criterion with calls that test little else. Those from the seed have none."""
    questions = {"pop": ["pop"], "peek": ["peek"], "size": ["len", "is_empty", "pop"]}
    for criterion, asked in questions.items():
        for length in range(5):
            for names in product(["push", *asked], repeat=length):
                ending = ["push", *asked[:2], asked[0]]
                if criterion == "size":  # a wrong pop has its own criterion
                    names = tuple(name.replace("pop", "drop") for name in names)
                yield criterion, _numbered([*names, *ending])
    sizes = [name for name in has if name in ("len", "is_empty")]
    for item in _ODD_ITEMS:
        yield "items", [(name, item) for name in ["push", *sizes, "push", "pop", "pop"]]
    yield "separate", _numbered(["push", "new", *sizes, "push", "pop", "pop", *sizes])
    yield "large", _numbered(["push"] * _MANY + ["pop"] * _MANY)
    random = Random(seed)
    for length in range(1, 5):
        for names in product(["push", *_QUESTIONS], repeat=length):
            yield "", _numbered(names)
    for _ in range(30):
        yield "", _numbered(random.choices(["push", *_QUESTIONS], (3, 1, 1, 1, 1), k=200))
        yield "", _numbered(random.choices(["push", "new", "push", *_QUESTIONS], k=20))
        names = tuple(random.choices(["push", "push", *_QUESTIONS], k=20))
        yield "", [(name, random.choice(_ODD_ITEMS)) for name in names]
    yield "", _numbered(["push"] * _MANY + list(_QUESTIONS))


def _numbered(names: Iterable[str]) -> Calls:
    return [(name, _NEXT) for name in names]


def _shortest(failures: list[tuple[Calls, Grade]], attempt: Attempt) -> Grade:
    until = process_time() + shrinking.SECONDS
    calls, grade = failures[0]
    if grade.verdict == "timeout":
        return grade

    def fails(shorter: Calls) -> bool:
        fault = attempt(shorter)
        return fault is not None and fault.verdict == grade.verdict

    calls = shrinking.shrink(calls, _shorter, len, fails, until)
    return attempt(calls) or grade


def _shorter(calls: Calls) -> Iterator[Calls]:
    for cut in (512, 64, 16, 4, 2, 1):
        for at in range(0, len(calls), max(cut // 2, 1)):
            yield calls[:at] + calls[at + cut :]


def _with_its_calls(fault: Grade, lines: list[str]) -> Grade:
    if len(lines) > 12:
        lines[6:-6] = [f"... and so on, {len(lines):,} calls in all ..."]
    shown = "".join(f"\n    {line}" for line in lines)
    return fault._replace(message=f"{fault.message}\nThe shortest failing sequence:{shown}")


def _play(made: Callable[[], Any], calls: Calls, lines: list[str]) -> Grade | None:
    """Make the calls on the student's stack and on a list, and write each down in `lines`."""
    pushes, done = 0, set[str]()
    for name, item in [("new", None), *calls]:
        if name == "new":
            lines.append("s = Stack()")
            stack, model = made(), list[object]()
            if pushes:
                done.add("pushed elsewhere")
            continue
        if name == "push":
            pushes += 1
            item = pushes if item is _NEXT else item
            lines.append(f"s.push({item!r})")
            stack.push(item)
            model.append(item)
            continue
        is_judged = name != "drop"  # a pop whose answer does not count
        name = name if is_judged else "pop"
        lines.append("len(s)" if name == "len" else f"s.{name}()")
        if name in ("pop", "peek") and not model:
            with suppress(Exception):  # courses differ on this; it must only stay empty
                getattr(stack, name)()
            continue
        answer = len(stack) if name == "len" else spelled(stack, name)()
        due = _right_answer(name, model)
        if is_judged and (bool(answer) if name == "is_empty" else answer) != due:
            message = f"{lines[-1]} gave {answer!r:.40}, where {due!r} was expected"
            return wrong(_mistake(name, done), message)
        done.add(name)
        if name == "pop":
            model.pop()
    return None


def _right_answer(question: str, model: list[object]) -> object:
    if question == "len":
        return len(model)
    if question == "is_empty":
        return not model
    return model[-1]


def _mistake(name: str, done: set[str]) -> str:
    if "pushed elsewhere" in done:
        return "shared-items"
    if "peek" in done and "pop" not in done:
        return "peek-removes"
    return f"wrong-{name}".replace("_", "-")


def _given_back(made: Callable[[], Any]) -> list[object]:
    """Return what it pops after 1, 2 and 3 are pushed."""
    stack, items = made(), []
    for item in 1, 2, 3:
        stack.push(item)
    with suppress(Exception):
        for _ in range(3):
            items.append(stack.pop())
    return [item for item in items if isinstance(item, int)]


def _wraps(made: Callable[[], Any]) -> bool:
    stack, item = made(), object()
    stack.push(item)
    parts = [stack, *getattr(stack, "__dict__", {}).values()]
    return any(isinstance(part, list | deque) and item in part for part in parts)
