"""The table of a search as shapes: a panel in the player, or a grid on paper."""

from collections.abc import Sequence
from itertools import accumulate

from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED
from visual.algorithms.narration import Narration
from visual.algorithms.table import Table, Values
from visual.drawing import scene
from visual.drawing.panels import card
from visual.drawing.shapes import Box, Line, Shape, Text, outline, rounded

_LETTER = 0.61  # the width of a monospaced letter, in ems
_LOWEST_ROW = 19  # at scale 1
_MOST_VALUES = 3  # that a cell of the panel shows
ROW_FILLS = {TRIED: "#E9E9E9", PATH: "#FFE3E8", FRONTIER: "#DCEFFF", BACK_FRONTIER: "#ECE5FF"}


def panel(narration: Narration, box: Box, u: float) -> list[Shape]:
    inner = Box(box.x + 10 * u, box.y + 38 * u, box.w - 20 * u, box.h - 46 * u)
    table = narration.table(max(int(inner.h / (_LOWEST_ROW * u)) - 1, 1))
    assert table
    shapes = card(box, "Table (a part)" if table.is_part else "Table", u)
    pitch = min(inner.h / (len(table.rows) + 1), 42 * u)
    rows = [[values[-_MOST_VALUES:] for values in row.cells] for row in table.rows]
    edges, size = _columns(table.columns, rows, inner, min(20 * u, 0.74 * pitch))
    shapes += _cells(
        [(title,) for title in table.columns], edges, inner.y + pitch / 2, size, scene.SLATE
    )
    for index, (row, cells) in enumerate(zip(table.rows, rows, strict=True), 1):
        band = Box(inner.x, inner.y + index * pitch + u, inner.w, pitch - 2 * u)
        if row.is_current:
            shapes.append(rounded(band, 5 * u, scene.LIT, scene.EXIT))
        elif row.status in ROW_FILLS:
            shapes.append(rounded(band, 5 * u, ROW_FILLS[row.status]))
        shapes += _cells(cells, edges, band.centre[1], size, scene.INK)
    return shapes


def on_paper(table: Table, rows: range, box: Box, is_key: bool) -> list[Shape]:
    """Return some rows, ruled in black. The student's copy has only what the question gives."""
    given = (table.columns[0], "h") if table.names_all else ()
    pitch = box.h / (len(rows) + 1)
    edges = [box.x + box.w * share for share in _shares(table.columns)]
    shapes: list[Shape] = [outline(box, scene.BLACK, 0.8)]
    shapes += [Line(((x, box.y), (x, box.bottom)), scene.BLACK, 0.5) for x in edges[1:-1]]
    size, titles = min(13, 0.7 * pitch), [(title,) for title in table.columns]
    shapes += _cells(titles, edges, box.y + pitch / 2, size, scene.BLACK)
    for place, index in enumerate(rows, 1):
        y = box.y + place * pitch
        shapes.append(Line(((box.x, y), (box.right, y)), scene.BLACK, 0.5))
        if index < len(table.rows):
            titled = zip(table.columns, table.rows[index].cells, strict=True)
            cells = [values if is_key or title in given else () for title, values in titled]
            # The fonts of a PDF have no sign for infinity.
            cells = [("inf",) if values == ("∞",) else values for values in cells]
            shapes += _cells(cells, edges, y + pitch / 2, size, scene.BLACK)
    return shapes


def _shares(columns: Sequence[str]) -> list[float]:
    """Return the edges of the columns on paper. They must not depend on the answers."""
    widths = [{"previous": 4, "h": 1.2, "visit": 1.4}.get(title, 2.4) for title in columns]
    return [edge / sum(widths) for edge in accumulate(widths, initial=0)]


def _columns(
    titles: Sequence[str], rows: list[list[Values]], box: Box, largest: float
) -> tuple[list[float], float]:
    """Return the edges of the columns, and the size of the letters that fit in them."""
    widths = [
        max(len(title), 4, *(len(" ".join(row[at])) for row in rows)) + 1
        for at, title in enumerate(titles)
    ]
    edges = [box.x + box.w * edge / sum(widths) for edge in accumulate(widths, initial=0)]
    return edges, min(largest, box.w / sum(widths) / _LETTER)


def _cells(
    cells: Sequence[Values], edges: list[float], y: float, largest: float, ink: str
) -> list[Shape]:
    """Write a row. Old values are struck out."""
    shapes: list[Shape] = []
    for values, left, right in zip(cells, edges, edges[1:], strict=False):
        letters = len(" ".join(values))
        size = min(largest, (right - left) / (letters + 0.5) / _LETTER)
        letter = size * _LETTER
        x = (left + right - letters * letter) / 2
        for index, value in enumerate(values):
            width, is_old = len(value) * letter, index < len(values) - 1
            colour = scene.SLATE if is_old and ink == scene.INK else ink
            if value:
                room = width + 0.6 * letter
                shapes.append(Text(x + width / 2, y, value, size, colour, "centre", "mono", room))
            if is_old:
                shapes.append(Line(((x - 1, y), (x + width + 1, y)), colour, size / 16))
            x += width + letter
    return shapes
