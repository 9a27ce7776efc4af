"""A search to trace by hand, and its answer key. Sizes are in points."""

from labyrinth.problems.grid import COSTLY
from labyrinth.runs.steps import PUSH, SKIP, VISIT
from visual.algorithms.search_narration import SearchNarration
from visual.drawing import board
from visual.drawing.scene import WHITE
from visual.drawing.shapes import Picture, Text, oval
from visual.export.paper import BLACK, Page
from visual.export.worksheets import Pages, check_fits, dashes, dots, walls

_WRITING = 17  # the smallest cell that a number can be written in by hand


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
    what = " and ".join(
        f"the first {most} entries of " * (each.total > most)
        + f"the {each.container.title.lower()}"
        for each in held
    )
    numbers = ", with g, h and f" if narration.columns else ""
    when = "pushed" if narration.run.actions[step] == PUSH else "visited and its neighbours added"
    question = (
        f"Write {what}, {held[0].container.pointer} first{numbers}, "
        f"once cell number {narration.run.visited} has been {when}."
    )
    return question, " | ".join(each._replace(total=len(each.rows)).in_a_line() for each in held)


def trace_pages(narration: SearchNarration, name: str, paper: str) -> Pages:
    run, grid = narration.run, narration.run.grid
    title = f"{narration.title}: {name}"
    check_fits(grid, title, paper, _WRITING)
    run.record()
    asked = questions(narration)
    run.seek(len(run))
    unexplained = not narration.algorithm.priority and any(cost in grid.tiles for cost in COSTLY)
    costs = " A small number in a cell's corner is what it costs to enter." * unexplained

    def page(is_key: bool) -> Picture:
        sheet = Page(title, paper, is_key)
        sheet.above(f"{narration.algorithm.method} Cells are (row, column).{costs}")
        sheet.above(
            "1. Number the cells in the order in which they are first visited. The start S is 1."
        )
        for number, (question, answer) in reversed(list(enumerate(asked, 2))):
            if is_key:
                sheet.below(answer, 9, "mono")
            else:
                sheet.answer_lines(1)
            sheet.below(f"{number}. {question}", 10)
        if is_key:
            sheet.above(narration.sentence())
        space = sheet.space(grid, _WRITING - 3 * is_key)
        geometry = board.fit_with_numbers(grid, space, 9, whole_pixels=False)
        sheet.shapes += dashes(grid, geometry) + walls(grid, geometry)
        sheet.shapes += board.numbers(grid, geometry, 9, BLACK)
        sheet.shapes += dots(geometry, run.route if is_key else [])
        for tile in grid.cells():
            box, side = geometry.box(tile), min(geometry.box(tile).w, 50)
            if is_key and (number := run.visit_number(tile)):
                sheet.shapes.append(oval(*box.centre, side * 0.34, side * 0.25, WHITE))
                sheet.shapes.append(
                    Text(*box.centre, str(number), side * 0.42, BLACK, "centre", room=side * 0.66)
                )
            end = ("S" if tile == grid.start else "") + ("E" if tile in grid.exits else "")
            cost = str(grid.tiles[tile]) if grid.tiles[tile] in COSTLY else ""
            for words, x, y, align in (
                (end, box.x + side * 0.07, box.y + side * 0.19, "left"),
                (cost, box.right - side * 0.05, box.bottom - side * 0.16, "right"),
            ):
                if words:
                    sheet.shapes.append(Text(x, y, words, side * 0.32, BLACK, align, "bold"))
        return sheet.picture()

    return page(False), page(True)
