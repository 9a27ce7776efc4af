"""A search to trace by hand, and its answer key. Sizes are in points."""

from labyrinth.errors import about
from labyrinth.runs.steps import PUSH, SKIP, VISIT
from visual.algorithms.narration import Held
from visual.algorithms.search_narration import SearchNarration
from visual.boards.kinds import board_of
from visual.drawing.shapes import Picture
from visual.export.paper import Page
from visual.export.worksheets import Pages


def questions(narration: SearchNarration) -> list[tuple[str, str]]:
    """Questions, with their answers, about up to four moments spread over the whole run."""
    run, moments = narration.run, dict[int, int]()
    for step in range(1, len(run)):
        action, following = run.actions[step : step + 2]
        # Ask just after a push, or just before the next take: then the answer is beyond doubt.
        if action == PUSH or following in (VISIT, SKIP):
            run.seek(step)
            moments.setdefault(run.visited, step)
    steps = [step for visited, step in moments.items() if visited]
    picks = sorted({len(steps) * share // 9 for share in (1, 3, 5, 8)}) if steps else []
    return [_question(narration, steps[pick]) for pick in picks]


def _question(narration: SearchNarration, step: int) -> tuple[str, str]:
    """Of a container that would not fit on the line, it asks for the first entries."""
    narration.run.seek(step)
    most = (4 if narration.columns else 10) // len(narration.algorithm.containers)
    held = narration.containers(most)
    what = " and ".join(_what_to_write(each, most) for each in held)
    numbers = ", with g, h and f" if narration.columns else ""
    when = "pushed" if narration.run.actions[step] == PUSH else "visited and its neighbours added"
    question = (
        f"Write {what}, {held[0].container.pointer} first{numbers}, "
        f"once {narration.problem.wording.noun} number {narration.run.visited} has been {when}."
    )
    return question, " | ".join(each._replace(total=len(each.rows)).in_a_line() for each in held)


def _what_to_write(held: Held, most: int) -> str:
    container = held.container.title.lower()
    if held.total > most:
        return f"the first {most} entries of the {container}"
    return f"the {container}"


def trace_pages(narration: SearchNarration, name: str, paper: str) -> Pages:
    run, board, noun = narration.run, board_of(narration), narration.problem.wording.noun
    title = f"{narration.title}: {name}"
    with about(title):
        board.check_paper(Page(title, paper, False).space())  # before the work of searching
    run.record()
    asked = questions(narration)
    run.seek(len(run))

    def page(is_key: bool) -> Picture:
        sheet = Page(title, paper, is_key)
        sheet.above(f"{narration.method()} {board.paper_notes()}")
        sheet.above(
            f"1. Number the {noun}s in the order in which they are first visited. The start is 1."
        )
        for number, (question, answer) in reversed(list(enumerate(asked, 2))):
            if is_key:
                sheet.below(answer, 9, "mono")
            else:
                sheet.answer_lines(1)
            sheet.below(f"{number}. {question}", 10)
        if is_key:
            sheet.above(narration.sentence())
        with about(title):
            sheet.shapes += board.on_paper(sheet.space(), is_key)
        return sheet.picture()

    return page(False), page(True)
