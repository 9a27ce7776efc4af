"""Shapes to SVG, to PDF, and to a web page for printing."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import pairwise

from visual.drawing.scene import INK
from visual.drawing.shapes import Box, Line, Picture, Point, Polygon, Rect, Shape, Text, Tiles
from visual.export.lettering import fitted
from visual.messages import note, printable

_BASELINE = 0.35  # from the middle of a line of text down to its baseline, in ems
_PDF_FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "mono": "Courier"}


def _by_colour(shape: Rect | Tiles) -> dict[str, list[Box]]:
    """One path for each colour, since viewers show seams between rectangles filled one by one."""
    boxes: dict[str, list[Box]] = {}
    for box, fill in shape.runs() if isinstance(shape, Tiles) else [shape]:
        boxes.setdefault(fill, []).append(box)
    return {fill: boxes[fill] for fill in sorted(boxes, key=_lies_on_top)}


def _lies_on_top(fill: str) -> bool:
    return fill == INK  # as thin walls must


def _n(*numbers: float) -> str:
    return " ".join(f"{number:.2f}".rstrip("0").rstrip(".") for number in numbers)


def to_svg(picture: Picture) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_svg(picture)}'.encode()


def to_printable_html(pages: Sequence[Picture]) -> bytes:
    """Sheets of paper, sized in points. Unlike a PDF, they have all the fonts of the browser."""
    papers = {(page.width, page.height): f"paper{at}" for at, page in enumerate(pages)}
    sizes = "".join(
        f"@page {name} {{ size: {_n(width)}pt {_n(height)}pt; margin: 0 }}\n"
        f".{name} {{ page: {name}; width: {_n(width)}pt }}\n"
        for (width, height), name in papers.items()
    )
    sheets = "".join(f'<div class="{papers[p.width, p.height]}">{_svg(p)}</div>' for p in pages)
    return f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(printable(pages[0].title))}</title>
<style>
{sizes}body {{ margin: 0 }}
div {{ max-width: 100%; break-inside: avoid }}
div + div {{ break-before: page }}
svg {{ display: block; width: 99.8%; height: auto; background: white }} /* 100% spills over */
@media screen {{ body {{ background: grey }} div {{ margin: 1em auto }} }}
</style>
{sheets}</html>
""".encode()


def _svg(picture: Picture) -> str:
    width, height = _n(picture.width), _n(picture.height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" '
        'stroke-linecap="round" stroke-linejoin="round" xml:space="preserve">',
        f"<title>{escape(printable(picture.title))}</title>",
        *(element for shape in picture.shapes for element in svg_elements(shape)),
        "</svg>\n",
    ]
    return "\n".join(lines)


def svg_elements(shape: Shape) -> Iterator[str]:
    if isinstance(shape, Text):
        size, _ = fitted(shape)
        anchor = {"left": "start", "centre": "middle", "right": "end"}[shape.align]
        style = {"bold": ' font-weight="bold"', "mono": ' font-family="Courier New, monospace"'}
        yield (
            f'<text x="{_n(shape.x)}" y="{_n(shape.y + size * _BASELINE)}" font-size="{_n(size)}" '
            f'fill="{shape.colour}" text-anchor="{anchor}"{style.get(shape.style, "")}>'
            f"{escape(printable(shape.text))}</text>"
        )
    elif isinstance(shape, (Rect, Tiles)):
        for fill, boxes in _by_colour(shape).items():
            path = "".join(
                f"M{_n(b.x, b.y)}H{_n(b.right)}V{_n(b.bottom)}H{_n(b.x)}z" for b in boxes
            )
            yield f'<path d="{path}" fill="{fill}"/>'
    else:
        points = " ".join(_n(*point) for point in shape.points)
        if isinstance(shape, Line):
            stroke = f'stroke="{shape.colour}" stroke-width="{_n(shape.width)}"'
            yield f'<polyline points="{points}" fill="none" {stroke}/>'
        else:
            outline = shape.outline or "none"
            yield f'<polygon points="{points}" fill="{shape.fill}" stroke="{outline}"/>'


def _lost_in_pdf(text: str) -> bool:
    """Whether a text has letters that a PDF's built-in fonts lack."""
    return text.encode("cp1252", "replace").decode("cp1252") != text


def to_pdf(pages: Iterable[Picture], paper: Point | None = None) -> bytes:
    """A page for each picture: of the picture's own size in points, or scaled to the paper."""
    fonts = " ".join(
        f"/{style} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for style, name in _PDF_FONTS.items()
    )
    titles, objects, lost = [], list[bytes](), list[str]()
    for page in pages:  # one at a time, as a deck may be long
        titles.append(printable(page.title).encode("utf-16-be").hex())
        lost = lost or [s.text for s in page.shapes if isinstance(s, Text) and _lost_in_pdf(s.text)]
        width, height = paper or (page.width, page.height)
        scale = min(width / page.width, height / page.height)
        left, top = (width - scale * page.width) / 2, (height + scale * page.height) / 2
        # PDF's y grows upward, so the page is flipped, and each text flipped back.
        commands = [f"{scale:.4f} 0 0 {-scale:.4f} {_n(left, top)} cm 1 J 1 j"]
        for shape in page.shapes:
            commands.append(_tiles_in_pdf(shape) if isinstance(shape, Tiles) else _in_pdf(shape))
        stream = zlib.compress("\n".join(commands).encode())
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {_n(width, height)}] "
            f"/Resources << /Font << {fonts} >> >> /Contents {len(objects) + 5} 0 R >>".encode()
        )
        objects.append(
            b"<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream" % (len(stream), stream)
        )
    if lost:
        note(
            f"PDF's built-in fonts lack some letters of '{lost[0]}'; they are printed as '?'. "
            "End the file's name with .html to keep them."
        )
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(titles)))
    objects[:0] = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(titles)} /Kids [{kids}] >>".encode(),
        f"<< /Title <feff{titles[0]}> /Producer (Maze Classroom) >>".encode(),
    ]

    file = bytearray(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
    index = b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1)
    for number, body in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    trailer = b"trailer\n<< /Size %d /Root 1 0 R /Info 3 0 R >>\n" % (len(objects) + 1)
    return bytes(file + index + trailer + b"startxref\n%d\n%%%%EOF\n" % len(file))


# From one slide to the next, nearly all shapes and rows of tiles stay the same.


@lru_cache(maxsize=50_000, typed=True)
def _in_pdf(shape: Rect | Polygon | Line | Text) -> str:
    if isinstance(shape, Text):
        text = printable(shape.text).encode("cp1252", "replace")
        size, left = fitted(shape._replace(text=text.decode("cp1252")))
        place = _n(left, shape.y + size * _BASELINE)
        # In hex, no bracket or backslash of the user's can end the string.
        return (
            f"{_rgb(shape.colour)} rg BT /{shape.style} {_n(size)} Tf\n"
            f"1 0 0 -1 {place} Tm <{text.hex()}> Tj ET"
        )
    if isinstance(shape, Rect):
        return f"{_rgb(shape.fill)} rg {_n(*shape.box)} re f"
    path = " ".join(f"{_n(*p)} {'l' if at else 'm'}" for at, p in enumerate(shape.points))
    if isinstance(shape, Line):
        return f"{_rgb(shape.colour)} RG {_n(shape.width)} w {path} S"
    if shape.outline:
        return f"{_rgb(shape.fill)} rg {_rgb(shape.outline)} RG 1 w {path} b"
    return f"{_rgb(shape.fill)} rg {path} f"


def _tiles_in_pdf(tiles: Tiles) -> str:
    paths: dict[str, list[str]] = {}
    width = len(tiles.xs) - 1
    for row, ys in enumerate(pairwise(tiles.ys)):
        marks = bytes(tiles.marks[row * width : (row + 1) * width])
        for fill, path in _row_in_pdf(tiles.xs, ys, marks, tiles.palette):
            paths.setdefault(fill, []).append(path)
    fills = sorted(paths, key=_lies_on_top)
    return "\n".join(f"{_rgb(fill)} rg {' '.join(paths[fill])} f" for fill in fills)


@lru_cache(maxsize=2000)
def _row_in_pdf(
    xs: tuple[float, ...], ys: tuple[float, float], marks: bytes, palette: tuple[str, ...]
) -> list[tuple[str, str]]:
    """Return each colour of a row, with the path of its rectangles."""
    colours = _by_colour(Tiles(xs, ys, marks, palette)).items()
    return [(fill, " ".join(f"{_n(*box)} re" for box in boxes)) for fill, boxes in colours]


def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.4g}" for part in bytes.fromhex(colour[1:]))
