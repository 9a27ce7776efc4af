"""Stills and animations of a run: what goes into them, and which writer gets it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import NamedTuple

from labyrinth.errors import InputError, about, counted
from labyrinth.problems.problem import NOWHERE, Problem, Space
from labyrinth.system.files import check_writable, extension, write_files
from visual.algorithms.narration import Narration
from visual.algorithms.record import Algorithm, Landmark
from visual.algorithms.search_narration import SearchNarration
from visual.boards.board import Board, Medium, Moment
from visual.boards.kinds import board_of, check_size
from visual.drawing import scene
from visual.drawing.layout import Layout
from visual.drawing.panels import legend_row
from visual.drawing.shapes import Box, Picture, Rect, Text
from visual.export.gif import to_gif
from visual.export.paper import PAPERS
from visual.export.raster import to_png
from visual.export.vector import to_pdf, to_svg
from visual.playback import PLAIN, View

KINDS = (".png", ".svg", ".pdf", ".gif", ".html")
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
    maze_file: Callable[[], bytes] = bytes  # which a PNG carries, if it is of a maze


def check(path: str, space: Space | None, others: str = "") -> str:
    """Return the kind of file that a name asks for, if this problem can be written to it."""
    kind = extension(path)
    if kind not in KINDS:
        raise InputError(
            f"{path}: unknown kind of file. "
            f"End the name with {others}.png, .svg, .pdf, .gif or .html."
        )
    with about(path):
        check_size(space, kind)
    check_writable(path)
    return kind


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
    return to_png(still, animation.maze_file()) if kind == ".png" else to_svg(still)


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
    return of_boards([board_of(narration) for narration in narrations], name, view)


def of_boards(boards: Sequence[Board], name: str, view: View) -> Animation:
    """Return the boards' runs, as far as they have been recorded."""
    first = boards[0]

    @lru_cache(maxsize=1)
    def prepare(kind: str) -> Picture | Layout:
        """Fit the boards for a kind of file. A PNG or GIF shows only them, if that will do."""
        if kind in SIDES and not first.visible:
            raise InputError(f"{name}: a {kind} shows only a board, and there is none. Try .svg.")
        if kind in SIDES and not (view.tree and first.shows_one_node):
            return _boards_alone(boards, SIDES[kind])
        slide = Layout(boards, 1280, 660, 1, view)
        for board, box in zip(boards, slide.places, strict=False):
            board.fit(box, Medium(slide.small_print, whole_pixels=kind in SIDES))
        return slide

    def draw(time: float, kind: str) -> Picture:
        """Between two steps, the pieces are on their way to the later one."""
        step, background = ceil(time), prepare(kind)
        for board in boards:
            board.run.seek(step)
        if isinstance(background, Layout):
            panels = chain.from_iterable(background.layers(name, step).values())
            background = blank(1280, 660, name)
            background.shapes.extend(panels)
        moment = Moment(view.labels, progress=1 - (step - time), arrows=view.arrows)
        shapes = [shape for board in boards for shape in board.picture(moment)]
        return background._replace(shapes=background.shapes + shapes)

    def page(steps: range, opening: int) -> str:
        from visual.export.web import player_page

        prepare.cache_clear()  # the page fits the boards anew
        return player_page.to_html(boards, name, view, steps, opening)

    steps = max(len(board.run) for board in boards)
    delay = 22 if first.frames_per_step > 1 else 12
    return Animation(steps, draw, first.frames_per_step, delay, page, first.maze_file)


def of_practice(
    narration: SearchNarration, name: str, view: View, hide_container: bool
) -> Animation:
    """Its web page is the exercise."""
    from visual.export.web import exercise_page

    animation = of_runs([narration], name, view)
    return animation._replace(
        page=lambda *_: exercise_page.to_html(narration, name, view, hide_container)
    )


def of_space(space: Space, name: str) -> Animation:
    """Return a problem with no run on it."""
    nothing = Algorithm("", iter, [], [], {}, [], Landmark("", b""))
    problem = Problem(NOWHERE, lambda node: [], lambda node: False, space=space)
    board = board_of(Narration(nothing, problem, iter(())))

    def draw(step: float, kind: str) -> Picture:
        if kind in SIDES:
            picture = _boards_alone([board], SIDES[kind])
        else:
            picture = blank(1280, 720, name)
            picture.shapes.append(Text(24, 28, name, 23, scene.INK, "left", "bold", 1232))
            picture.shapes.extend(legend_row(board.legend, Box(24, 680, 1232, 24), 1))
            board.fit(Box(24, 56, 1232, 608), Medium(13, whole_pixels=False))
        return picture._replace(shapes=picture.shapes + board.picture(Moment()))

    return Animation(0, draw, maze_file=board.maze_file)


def blank(width: float, height: float, title: str = "") -> Picture:
    return Picture(width, height, [Rect(Box(0, 0, width, height), scene.PAGE)], title)


def _boards_alone(boards: Sequence[Board], side: int) -> Picture:
    """Fit the boards next to one another, and return a picture that has only their titles."""
    if len(boards) == 1:
        place = boards[0].fit_picture(0, 0, side)
        return Picture(place.w, place.h, [])
    side = side * 2 // 3
    size = side // 15  # of the titles
    place = boards[0].fit_picture(0, 0, side)
    width, height = max(int(place.w), 8 * size), int(place.h) + size * 4 // 3
    across = len(boards) if len(boards) < 4 else ceil(len(boards) / 2)
    picture = Picture(across * width, ceil(len(boards) / across) * height, [])
    for index, board in enumerate(boards):
        x, y = index % across * width, index // across * height
        board.fit_picture(x, y + size * 4 // 3, side)
        title, room = board.narration.title, width - 2 * size
        picture.shapes.append(
            Text(x + size, y + size * 0.7, title, size, scene.INK, "left", "bold", room)
        )
    return picture
