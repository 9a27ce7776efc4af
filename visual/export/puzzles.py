"""Mazes to solve with a pencil, and their answers. Sizes are in points."""

from labyrinth.errors import counted
from labyrinth.grid import Grid
from visual.drawing import scene
from visual.drawing.scene import WHITE, Geometry
from visual.drawing.shapes import Picture, Shape, Text, disc
from visual.export.paper import BLACK, Page
from visual.export.worksheets import PENCIL, Pages, dots, walls


def _letter(geometry: Geometry, tile: int, letter: str) -> list[Shape]:
    (x, y), size = geometry.centre(tile), min(geometry.pitch, 60)
    return [
        disc(x, y, size * 0.38, WHITE),
        Text(x, y, letter, size * 0.62, BLACK, "centre", "bold"),
    ]


def maze_pages(grid: Grid, route: list[int], title: str, command: str, paper: str) -> Pages:
    def page(is_key: bool) -> Picture:
        sheet = Page(title, paper, is_key)
        sheet.above(
            f"The shortest way takes {counted(len(route) - 1, 'move')}."
            if is_key
            else "Find the way from S to E."
        )
        sheet.below(f"To make this maze again: {command}", 9)
        geometry = scene.fit(grid, sheet.space(grid, PENCIL), whole_pixels=False, wall=0.09)
        sheet.shapes += walls(grid, geometry) + dots(geometry, route if is_key else [])
        sheet.shapes += _letter(geometry, route[-1], "E") + _letter(geometry, grid.start, "S")
        return sheet.picture()

    return page(False), page(True)
