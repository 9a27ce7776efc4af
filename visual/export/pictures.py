"""Stills and animations of a run: what goes into them, and which writer gets it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import NamedTuple

from labyrinth.errors import InputError, counted
from labyrinth.files import check_writable, extension, write_files
from labyrinth.grid import OPEN, Grid
from visual.algorithms.story import ENDS, Story
from visual.drawing import board, panels, scene
from visual.drawing.layout import Layout
from visual.drawing.scene import Geometry
from visual.drawing.shapes import Box, Picture, Rect, Shape, Text, Tiles
from visual.export.gif import to_gif
from visual.export.paper import PAPERS
from visual.export.raster import to_png
from visual.export.vector import lost_in_pdf, to_pdf, to_svg
from visual.messages import note
from visual.playback import PLAIN, View

LIMITS = {".png": 4001, ".gif": 1001, ".svg": 1001, ".pdf": 401}  # tiles along a side
SIDES = {".png": 1200, ".gif": 640}  # pixels
_SECONDS, _PAUSE, _MOST_FRAMES = 27, 250, 270  # with the pause at the end, under half a minute


class Film(NamedTuple):
    """A run that can be drawn at any moment, for any kind of file."""

    steps: int
    draw: Callable[[float, str], Picture]
    frames_per_step: int = 1
    delay: int = 12  # hundredths of a second for a frame, if there is time


def check(path: str, grid: Grid, others: str = "") -> str:
    """The kind of file that a name asks for, if this maze can be written to it."""
    kind = extension(path)
    if kind not in LIMITS:
        raise InputError(
            f"{path}: unknown kind of file. End the name with {others}.png, .svg, .pdf or .gif."
        )
    if max(grid.width, grid.height) > LIMITS[kind]:
        most = LIMITS[kind] // grid.stride
        raise InputError(
            f"{path}: the maze is too large for {kind}, which takes up to {most} x {most}. "
            "Save it as .png instead."
        )
    check_writable(path)
    return kind


def save(path: str, film: Film, step: int | None = None, paper: str = "a4") -> None:
    """Write a still of one step, the last by default; or as a GIF, the run up to that step."""
    kind = extension(path)
    if step is not None and step > film.steps:
        raise InputError(
            f"this run has {counted(film.steps, 'step')}. Choose a step from 0 to {film.steps}."
        )
    step = film.steps if step is None else step
    if kind == ".gif":
        data = to_gif(_frames(film, step))
    elif kind == ".png":
        data = to_png(film.draw(step, kind))
    elif kind == ".svg":
        data = to_svg(film.draw(step, kind))
    else:
        picture = film.draw(step, kind)
        warn_of_lost_letters(picture.title)
        data = to_pdf([picture], PAPERS[paper][::-1])
    write_files({path: data})


def warn_of_lost_letters(title: str) -> None:
    if lost_in_pdf(title):
        note(f"PDF's built-in fonts lack some letters of '{title}'; they are printed as '?'")


def _frames(film: Film, last: int) -> Iterator[tuple[Picture, int]]:
    frames = min(last * film.frames_per_step, _MOST_FRAMES)
    for frame in range(frames):
        moment = frame * last / frames
        if frames < last * film.frames_per_step:
            moment = int(moment)  # thinned out: whole steps only
        yield film.draw(moment, ".gif"), min(film.delay, _SECONDS * 100 // frames)
    yield film.draw(last, ".gif"), _PAUSE


def of_stories(stories: Sequence[Story], name: str, view: View = PLAIN) -> Film:
    for story in stories:
        story.run.record()
    grid = stories[0].run.grid

    def draw(step: float, kind: str) -> Picture:
        for story in stories:
            story.run.seek(int(step))
        if kind in SIDES:
            picture, geometries, size = _raster_layout(
                grid, [s.title for s in stories], SIDES[kind]
            )
        else:
            slide = Layout(stories, 1280, 660, 1, view)
            picture, size = blank(1280, 660, name), slide.number_size
            picture.shapes.extend(chain.from_iterable(slide.layers(name, int(step)).values()))
            geometries = [board.fit_with_numbers(grid, box, size, False) for box in slide.boards]
        for story, geometry in zip(stories, geometries, strict=True):
            picture.shapes.extend(_maze(grid, geometry, size, story, view.labels))
        return picture

    return Film(max(len(story.run) for story in stories), draw)


def of_maze(grid: Grid, name: str) -> Film:
    """A maze with no run through it."""

    def draw(step: float, kind: str) -> Picture:
        if kind in SIDES:
            picture, (geometry,), size = _raster_layout(grid, [name], SIDES[kind])
        else:
            picture, size = blank(1280, 720, name), 13
            picture.shapes.append(Text(24, 28, name, 23, scene.INK, "left", "bold", 1232))
            picture.shapes.extend(panels.legend_row(ENDS, Box(24, 680, 1232, 24), 1))
            geometry = board.fit_with_numbers(grid, Box(24, 56, 1232, 608), size, False)
        picture.shapes.extend(_maze(grid, geometry, size))
        return picture

    return Film(0, draw)


def blank(width: float, height: float, title: str = "") -> Picture:
    return Picture(width, height, [Rect(Box(0, 0, width, height), scene.PAGE)], title)


_gridlines = lru_cache(maxsize=8)(board.gridlines)


def _maze(
    grid: Grid, geometry: Geometry, size: float, story: Story | None = None, labels: str = ""
) -> list[Shape]:
    marks = bytes(story.run.marks) if story else grid.tiles
    shapes: list[Shape] = [Tiles(geometry.xs, geometry.ys, marks, geometry.palette)]
    shapes += [*_gridlines(grid, geometry), *board.numbers(grid, geometry, size)]
    if story and geometry.pitch >= scene.DETAILED:
        shapes += board.thread(geometry, story.thread())
        written = story.labels(labels) if geometry.pitch >= board.LABELLED else {}
        for tile in grid.cells():
            if marks[tile] > OPEN:
                cost, label = grid.tiles[tile], written.get(tile, "")
                shapes += board.cue(geometry.box(tile), marks[tile], cost, label)
    shapes += board.markers(grid, geometry)
    if story and story.run.cursor and not story.run.at_end and (turtle := story.turtle()):
        shapes += board.turtle(geometry, *turtle)
    return shapes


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
