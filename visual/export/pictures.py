"""Stills and animations of a run: what goes into them, and which writer gets it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import NamedTuple

from labyrinth.errors import InputError, about, counted
from labyrinth.problems.grid import MAX_TILES, Grid
from labyrinth.system.files import check_writable, extension, write_files
from visual.algorithms.narration import Narration, bare_legend
from visual.algorithms.search_narration import SearchNarration
from visual.drawing import board, panels, scene
from visual.drawing.layout import Layout
from visual.drawing.scene import Geometry
from visual.drawing.shapes import Box, Picture, Rect, Shape, Text, Tiles
from visual.export.gif import to_gif
from visual.export.paper import PAPERS
from visual.export.raster import to_png
from visual.export.vector import to_pdf, to_svg
from visual.playback import PLAIN, View

# The most tiles along a side
LIMITS = {".png": MAX_TILES, ".gif": 1001, ".svg": 1001, ".pdf": 401, ".html": 201}
MOVING = (".gif", ".html")  # the kinds that hold a whole run unasked
MAX_SLIDES = 2000
SIDES = {".png": 1200, ".gif": 640}  # pixels
_SECONDS, _PAUSE, _MOST_FRAMES = 27, 250, 270  # with the pause at the end, under half a minute


class Animation(NamedTuple):
    """A run that can be drawn at any moment, for any kind of file."""

    steps: int
    draw: Callable[[float, str], Picture]
    frames_per_step: int = 1
    delay: int = 12  # hundredths of a second for a frame, if there is time
    page: Callable[[range, int], str] | None = None  # a web page of some steps, open at one
    maze: Grid | None = None  # which a PNG carries, so that it opens as exactly that maze


def check(path: str, grid: Grid, others: str = "") -> str:
    """The kind of file that a name asks for, if this maze can be written to it."""
    kind = extension(path)
    if kind not in LIMITS:
        raise InputError(
            f"{path}: unknown kind of file. "
            f"End the name with {others}.png, .svg, .pdf, .gif or .html."
        )
    with about(path):
        check_size(kind, grid)
    check_writable(path)
    return kind


def check_size(kind: str, grid: Grid) -> None:
    if max(grid.width, grid.height) > LIMITS[kind]:
        most = LIMITS[kind] // grid.stride
        raise InputError(
            f"the maze is too large for {kind}, which takes up to {most} x {most}. "
            "Save it as .png instead."
        )


def save(
    path: str, animation: Animation, step: int | slice | None = None, paper: str = "a4"
) -> None:
    """Write the kind of file that the name asks for. `step` is what --step takes."""
    with about(path):
        data = encode(extension(path), animation, step, paper)
    write_files({path: data})


def encode(kind: str, animation: Animation, step: int | slice | None, paper: str = "a4") -> bytes:
    """A still shows one step, the last by default. A GIF ends there, and a web page opens there."""
    whole, several = range(animation.steps + 1), isinstance(step, slice)
    if isinstance(step, slice):
        steps = range(step.start, step.stop or len(whole))
    else:
        steps = range(len(whole) if step is None else step + 1)
    if steps[-1] > animation.steps:
        raise InputError(
            f"this run has {counted(animation.steps, 'step')}. "
            f"Choose a step from 0 to {animation.steps}."
        )
    if kind == ".html":
        if not animation.page:
            raise InputError("there is no run to play here. Save a picture instead.")
        page = (
            animation.page(whole, step)
            if isinstance(step, int)
            else animation.page(steps, steps[0])
        )
        return page.encode()
    if kind == ".gif":
        return to_gif(_frames(animation, steps))
    if kind == ".pdf":
        return to_pdf(_slides(animation, steps if several else steps[-1:]), PAPERS[paper][::-1])
    if several:
        raise InputError(
            f"a {kind} file holds one moment. Give --step one number, "
            "or save several as .pdf, .gif or .html."
        )
    still = animation.draw(steps[-1], kind)
    return to_png(still, animation.maze) if kind == ".png" else to_svg(still)


def _slides(animation: Animation, steps: range) -> Iterator[Picture]:
    if len(steps) > MAX_SLIDES:
        raise InputError(
            f"that makes {len(steps):,} pages, and a deck takes up to {MAX_SLIDES:,}. "
            "Choose a part of the run with --step A-B."
        )
    return (animation.draw(step, ".pdf") for step in steps)


def _frames(animation: Animation, steps: range) -> Iterator[tuple[Picture, int]]:
    length = len(steps) - 1
    frames = min(length * animation.frames_per_step, _MOST_FRAMES)
    for frame in range(frames):
        moment = steps[0] + frame * length / frames
        if frames < length * animation.frames_per_step:
            moment = int(moment)  # thinned out: whole steps only
        yield animation.draw(moment, ".gif"), min(animation.delay, _SECONDS * 100 // frames)
    yield animation.draw(steps[-1], ".gif"), _PAUSE


def of_runs(narrations: Sequence[Narration], name: str, view: View = PLAIN) -> Animation:
    for narration in narrations:
        narration.run.record()
    grid = narrations[0].run.grid

    def draw(step: float, kind: str) -> Picture:
        for narration in narrations:
            narration.run.seek(int(step))
        if kind in SIDES and not narrations[0].has_board:
            raise InputError(f"{name}: a {kind} shows only a board, and there is none. Try .svg.")
        if kind in SIDES and not (view.tree and narrations[0].tree_first):
            picture, geometries, size = _raster_layout(
                grid, [s.title for s in narrations], SIDES[kind]
            )
        else:
            slide = Layout(narrations, 1280, 660, 1, view)
            picture, size = blank(1280, 660, name), slide.number_size
            picture.shapes.extend(chain.from_iterable(slide.layers(name, int(step)).values()))
            geometries = [
                board.fit_with_numbers(grid, box, size, kind in SIDES) for box in slide.boards
            ]
        for narration, geometry in zip(narrations, geometries, strict=False):
            picture.shapes.extend(_maze(grid, geometry, size, narration, view.labels))
        return picture

    def page(steps: range, opening: int) -> str:
        from visual.export.web import player_page

        return player_page.to_html(narrations, name, view, steps, opening)

    maze = grid if isinstance(narrations[0], SearchNarration) else None
    return Animation(
        max(len(narration.run) for narration in narrations), draw, page=page, maze=maze
    )


def of_practice(
    narration: SearchNarration, name: str, view: View, hide_container: bool
) -> Animation:
    """Its web page is the exercise."""
    from visual.export.web import exercise_page

    animation = of_runs([narration], name, view)
    return animation._replace(
        page=lambda *_: exercise_page.to_html(narration, name, view, hide_container)
    )


def of_maze(grid: Grid, name: str) -> Animation:
    """A maze with no run through it."""

    def draw(step: float, kind: str) -> Picture:
        if kind in SIDES:
            picture, (geometry,), size = _raster_layout(grid, [name], SIDES[kind])
        else:
            picture, size = blank(1280, 720, name), 13
            picture.shapes.append(Text(24, 28, name, 23, scene.INK, "left", "bold", 1232))
            picture.shapes.extend(panels.legend_row(bare_legend(grid), Box(24, 680, 1232, 24), 1))
            geometry = board.fit_with_numbers(grid, Box(24, 56, 1232, 608), size, False)
        picture.shapes.extend(_maze(grid, geometry, size))
        return picture

    return Animation(0, draw, maze=grid)


def blank(width: float, height: float, title: str = "") -> Picture:
    return Picture(width, height, [Rect(Box(0, 0, width, height), scene.PAGE)], title)


_gridlines = lru_cache(maxsize=8)(board.gridlines)


def _maze(
    grid: Grid,
    geometry: Geometry,
    size: float,
    narration: Narration | None = None,
    labels: str = "",
) -> list[Shape]:
    marks = bytes(narration.run.marks) if narration else grid.tiles
    shapes: list[Shape] = [Tiles(geometry.xs, geometry.ys, marks, geometry.palette)]
    shapes += [*_gridlines(grid, geometry), *board.numbers(grid, geometry, size)]
    if narration and geometry.pitch >= scene.DETAILED:
        shapes += board.thread(geometry, narration.thread())
        written = narration.labels(labels) if geometry.pitch >= board.LABELLED else {}
        shapes += board.cues(narration, geometry, grid.cells(), written)
    return shapes + (
        board.figures(narration, geometry) if narration else board.markers(grid, geometry)
    )


def _raster_layout(
    grid: Grid, titles: list[str], side: int
) -> tuple[Picture, list[Geometry], float]:
    """Room for boards alone, with a whole number of pixels to a cell; and the numbers' size."""
    several = len(titles) > 1
    side = side * 2 // 3 if several else side
    pitch = max(ceil(side / max(grid.rows, grid.cols)), grid.stride)
    wall = max(1, round(pitch * scene.THIN_WALL)) if grid.thin else 0
    size = pitch * max(grid.rows, grid.cols) // 44
    left, top = round(size * (0.7 * len(str(grid.rows)) + 1.3)), size * (6 if several else 2)
    inner = Box(left, top, pitch * grid.cols + wall, pitch * grid.rows + wall)
    width, height = max(inner.right + 2 * size, 24 * size * several), inner.bottom + 2 * size
    across = len(titles) if len(titles) < 4 else ceil(len(titles) / 2)
    picture = Picture(across * width, ceil(len(titles) / across) * height, [])
    geometries = []
    for index, title in enumerate(titles):
        x, y = index % across * width + left, index // across * height
        geometries.append(scene.fit(grid, inner._replace(x=x, y=y + top)))
        if several:
            picture.shapes.append(
                Text(x, y + 2 * size, title, 3 * size, scene.INK, "left", "bold", width - left)
            )
    return picture, geometries, size
