"""A Theseus level as a printed puzzle."""

from textwrap import wrap

from labyrinth.errors import about, counted
from labyrinth.problems.theseus.rules import Level
from visual.algorithms.game import rules
from visual.algorithms.replay_narration import ReplayNarration
from visual.boards.kinds import board_of
from visual.drawing.shapes import Picture
from visual.export.paper import Page
from visual.export.worksheets import Pages


def level_pages(level: Level, solution: str | None, title: str, paper: str) -> Pages:
    par = "There is no solution." if solution is None else f"Par: {counted(len(solution), 'move')}."
    board = board_of(ReplayNarration(level, ""))

    def page(is_key: bool) -> Picture:
        sheet = Page(title, paper, is_key)
        sheet.above(rules(level))
        sheet.above(f"{board.paper_notes()} {par}")
        if is_key and solution:
            groups = " ".join(wrap(solution, 5))
            sheet.below(groups, 12 if len(solution) < 600 else 6, "mono")
        elif not is_key:
            sheet.answer_lines(min(2 + len(solution or "") // 35, 8))
        sheet.below("Moves: U up, D down, L left, R right, S stay.")
        with about(title):
            sheet.shapes += board.on_paper(sheet.space(), is_key)
        return sheet.picture()

    return page(False), page(True)
