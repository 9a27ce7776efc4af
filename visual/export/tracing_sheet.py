"""A search to trace by hand, and its answer key. Sizes are in points."""

from labyrinth.errors import InputError, about
from labyrinth.runs.steps import PUSH, SKIP, VISIT
from visual.algorithms.narration import Held
from visual.algorithms.search_narration import SearchNarration
from visual.algorithms.table import Table
from visual.boards.kinds import board_of
from visual.drawing.shapes import Picture
from visual.drawing.table import on_paper
from visual.export.paper import Page
from visual.export.worksheets import Pages

_ROW = 20  # the height of a row of the table
_ROWS_BESIDE_BOARD, _ROWS_ON_A_PAGE, _MOST_ROWS = 10, 30, 300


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
    numbers = ["", ", with g", ", with g and h", ", with g, h and f"][len(narration.columns)]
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


def trace_pages(
    narration: SearchNarration, name: str, paper: str, with_table: bool = False
) -> list[Pages]:
    """Return the exercise, and then any pages that its table needs."""
    run, board = narration.run, board_of(narration)
    title = f"{narration.title}: {name}"
    with about(title):
        board.check_paper(Page(title, paper, False).space())  # before the work of searching
    run.record()
    asked = questions(narration)
    run.seek(len(run))
    table = narration.table() if with_table or board.has_table else None
    rows = _rows_to_fill(table, title) if table else range(0)
    beside_board = board.has_table and len(rows) <= _ROWS_BESIDE_BOARD
    if beside_board:
        asked = asked[1::2] or asked  # the table takes their room

    def exercise(is_key: bool) -> Picture:
        sheet = Page(title, paper, is_key)
        sheet.above(board.rules())
        sheet.above(f"1. {_first_task(narration, board.has_table, table is not None)}")
        _write_questions(sheet, asked, is_key)
        if is_key:
            sheet.above(narration.sentence())
        if table and beside_board:
            sheet.shapes += on_paper(table, rows, sheet.take_below(_ROW * (len(rows) + 1)), is_key)
        with about(title):
            sheet.shapes += board.on_paper(sheet.space(), is_key)
        return sheet.picture()

    def table_page(some: range, is_key: bool) -> Picture:
        assert table
        sheet = Page(title, paper, is_key)
        box = sheet.space()._replace(h=_ROW * (len(some) + 1))
        sheet.shapes += on_paper(table, some, box, is_key)
        return sheet.picture()

    pages = [(exercise(False), exercise(True))]
    for first in () if beside_board else rows[::_ROWS_ON_A_PAGE]:
        some = rows[first : first + _ROWS_ON_A_PAGE]
        pages.append((table_page(some, False), table_page(some, True)))
    return pages


def _rows_to_fill(table: Table, title: str) -> range:
    """Where the student names the nodes, spare rows hide how many there will be."""
    if len(table.rows) > _MOST_ROWS:
        raise InputError(
            f"{title}: its table has {len(table.rows):,} rows, and a worksheet takes "
            f"{_MOST_ROWS}. Choose a smaller problem."
        )
    return range(len(table.rows) if table.names_all else len(table.rows) // 5 * 5 + 5)


def _first_task(narration: SearchNarration, table_only: bool, with_table: bool) -> str:
    noun = narration.problem.wording.noun
    numbering = f"Number the {noun}s in the order in which they are first visited. The start is 1."
    filling = "Fill in the table. When a value is replaced, strike it out. The start is visit 1."
    if narration.limit() is not None:
        filling += " Show the last round."
    if table_only:
        return filling
    return f"{numbering} {filling}" if with_table else numbering


def _write_questions(sheet: Page, asked: list[tuple[str, str]], is_key: bool) -> None:
    for number, (question, answer) in reversed(list(enumerate(asked, 2))):
        if is_key:
            sheet.below(answer, 9, "mono")
        else:
            sheet.answer_lines(1)
        sheet.below(f"{number}. {question}", 10)
