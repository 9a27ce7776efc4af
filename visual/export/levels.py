"""A Theseus level as a picture, an animation or a printed puzzle."""

from textwrap import wrap

from labyrinth.errors import counted
from labyrinth.problems.theseus.rules import PIECES, Level
from visual.algorithms.game import rules
from visual.algorithms.replay_narration import ReplayNarration
from visual.drawing import panels, pieces, scene
from visual.drawing.portraits import DRAWINGS
from visual.drawing.scene import WHITE, Geometry
from visual.drawing.shapes import Box, Picture, Shape, Text, rounded
from visual.export.paper import BLACK, Page
from visual.export.pictures import SIDES, Animation, blank, of_runs
from visual.export.worksheets import PENCIL, Pages, dashes


def of_level(level: Level, moves: str, name: str) -> Animation:
    states, grid, outside = level.play(moves), level.opened(), [level.goal]

    def scenery(geometry: Geometry, moment: float) -> list[Shape]:
        return [
            *pieces.floor(grid, geometry),
            *pieces.trail(level, geometry, states[: int(moment) + 1]),
            *pieces.of_level(level, geometry, pieces.positions(level, geometry, states, moment)),
        ]

    def draw(moment: float, kind: str) -> Picture:
        if kind in SIDES:
            side = SIDES[kind]
            width, height = pieces.extent(grid, side, outside)
            geometry = pieces.fit(grid, Box(12, 12, width, height), outside=outside)
            return Picture(width + 24, height + 24, scenery(geometry, moment))
        shapes = blank(1280, 720).shapes
        shapes.append(Text(24, 30, name, 23, scene.INK, "left", "bold", 1232))
        shapes += scenery(pieces.fit(grid, Box(24, 60, 800, 636), False, outside), moment)
        shapes += panels.card(Box(848, 60, 408, 636), "Legend", 1)
        for row, (piece, words) in enumerate(PIECES.items()):
            shapes += DRAWINGS[piece]((892, 134 + 58 * row), 50)
            shapes.append(Text(934, 134 + 58 * row, words, 19, scene.INK))
        played = f"Move {int(moment)} of {len(states) - 1}: {moves[: int(moment)]}"
        lines = [*wrap(rules(level), 46), "", *wrap(played, 32, max_lines=9, placeholder="...")]
        shapes += [
            Text(866, 304 + 23 * row, line, 16, scene.INK, room=372)
            for row, line in enumerate(lines)
        ]
        return Picture(1280, 720, shapes, name)

    page = of_runs([ReplayNarration(level, moves)], name).page
    return Animation(len(states) - 1, draw, frames_per_step=3, delay=22, page=page)


def level_pages(level: Level, solution: str | None, title: str, paper: str) -> Pages:
    par = "There is no solution." if solution is None else f"Par: {counted(len(solution), 'move')}."

    def page(is_key: bool) -> Picture:
        sheet = Page(title, paper, is_key)
        sheet.above(rules(level))
        sheet.above(f"T is Theseus, M the Minotaur and G the goal. {par}")
        if is_key and solution:
            groups = " ".join(wrap(solution, 5))
            sheet.below(groups, 12 if len(solution) < 600 else 6, "mono")
        elif not is_key:
            sheet.answer_lines(min(2 + len(solution or "") // 35, 8))
        sheet.below("Moves: U up, D down, L left, R right, S stay.")
        grid = level.opened()
        geometry = pieces.fit(grid, sheet.space(grid, PENCIL), False, [level.goal])
        sheet.shapes += dashes(grid, geometry) + pieces.walls(grid, geometry, BLACK)
        for room in sorted(set(level.pieces)):
            letters = "".join(p[0].upper() for p in PIECES if getattr(level, p) == room)
            box = Box(*pieces.spot(grid, geometry, room), 0, 0).inset(geometry.pitch * -0.31)
            fill, ink = (BLACK, WHITE) if room == level.minotaur else (WHITE, BLACK)
            radius = box.w * (0.1 if room == level.goal else 0.5)
            sheet.shapes.append(rounded(box, radius, fill, BLACK))
            sheet.shapes.append(
                Text(*box.centre, letters, box.w * 0.6, ink, "centre", "bold", box.w * 0.85)
            )
        return sheet.picture()

    return page(False), page(True)
