"""MovingAI benchmark maps: a four-line header, then terrain with no start or exit."""

import re

from labyrinth.errors import InputError
from labyrinth.formats.page import Line
from labyrinth.formats.sheet import Sheet, check_size


def read(lines: list[Line]) -> Sheet | None:
    filled = [line for line in lines if line.text]
    texts = [line.text.strip().lower() for line in filled[:12]]
    if "map" not in texts:
        return None
    top = texts.index("map") + 1
    sizes = dict(re.findall(r"(?m)^(height|width)\s+(\d{1,9})$", "\n".join(texts[:top])))
    if len(sizes) < 2:
        return None
    height, width = int(sizes["height"]), int(sizes["width"])
    check_size(height, width)
    body = filled[top:]
    for line in body:
        if len(line.text) != width:
            raise InputError(
                f"line {line.number}: this row has {len(line.text)} cells, but the header says "
                f"{width}. Correct the row or the header."
            )
    if len(body) != height or not body:
        raise InputError(
            f"line {filled[-1].number}: the map ends after {len(body)} rows, but the header says "
            f"{height}. Correct the map or the header."
        )
    rows = [line.text.upper() for line in body]
    sheet = Sheet(rows, lambda row, col: body[row].place(col), walls="@OTW", ground=".GS")
    sheet.starts = sheet.exits = ""
    sheet.may_guess, sheet.markers = False, ("", "")
    return sheet
