"""What every view asks of a board: the window, pictures, web pages, worksheets and the terminal."""

from collections.abc import Sequence
from math import hypot, inf
from typing import NamedTuple

from labyrinth.problems.grid import DIAGONALS, DIRECTIONS
from labyrinth.problems.problem import NOWHERE, Space
from labyrinth.runs.marks import BACK_FRONTIER, FRONTIER, PATH, TRIED
from labyrinth.runs.outcome import Outcome
from visual.algorithms.narration import Narration
from visual.algorithms.record import Legend
from visual.drawing import cues, scene
from visual.drawing.shapes import Box, Shape, Text, disc, outline, rounded
from visual.playback import LABELS, View

SYMBOLS = {PATH: "*", TRIED: "x", FRONTIER: "o", BACK_FRONTIER: "o"}  # in a terminal
Layers = dict[str, list[Shape]]  # by name, from the bottom up


class Moment(NamedTuple):
    """What is to be shown of the step at the recording's cursor."""

    labels: str = ""  # the kind of number to write on nodes: one of playback.LABELS
    pointed: int = 0  # the entry that the mouse is on, in the tree or in the container
    progress: float = 1  # how far a piece that glides has got with this step
    arrows: bool = False  # whether each node points to its parent


class Medium(NamedTuple):
    """What a board is drawn on."""

    small_print: float  # the size of text such as the numbers of rows
    whole_pixels: bool = True
    most_nodes: float = inf  # with more, nodes get a colour but no signs
    smallest_label: float = cues.LABELLED  # the least room in which a number can be read


class Turtle(NamedTuple):
    x: float
    y: float
    size: float
    heading: str

    @property
    def facing(self) -> tuple[float, float]:
        """How far down and to the right it looks, at a distance of 1."""
        down, right = (DIRECTIONS | DIAGONALS)[self.heading]
        return down / hypot(down, right), right / hypot(down, right)

    def shapes(self) -> list[Shape]:
        """Return it for an export, where there is no turtle module to draw it."""
        x, y, size, _ = self
        down, across = self.facing
        legs = [(a, b) for a in (-0.23, 0.23) for b in (-0.23, 0.23)]
        limbs = [(across * 0.36, down * 0.36), *legs]
        return [
            *(disc(x + a * size, y + b * size, size * 0.1, scene.DEEP_GREEN) for a, b in limbs),
            disc(x, y, size * 0.29, scene.TURTLE),
        ]


class Board:
    """One run's board. A view calls `fit` once, and then `shapes` for each moment.

    This class itself is the empty board, for a program in which no search was found.
    """

    visible = False
    shows_one_node = False  # then the tree says more than the board does, and gets more room
    has_writing = False  # then it needs all the room that the panels can spare
    wants_room = False  # then the panels share one column, if that makes it larger
    has_table = False  # whether the table of its nodes is shown unasked
    is_huge = False  # then a long run is not recorded for a picture; see `show_ending`
    frames_per_step = 1  # of an animation; more if its pieces glide
    proportions: tuple[float, float] = 4, 3  # its width and height, in any unit
    description = ""  # for someone who cannot see it
    # How the names of the layers begin that depend on a moment's labels, and on its arrows
    label_layers: tuple[str, ...] = ()
    arrow_layers: tuple[str, ...] = ()

    def __init__(self, narration: Narration) -> None:
        self.narration, self.run = narration, narration.run
        self.legend: Legend = narration.legend
        self.frame = Box(0, 0, 0, 0)  # around all that it draws, once it has been fitted

    @classmethod
    def check_size(cls, space: Space, kind: str) -> None:
        """Raise InputError if a problem is too large for a kind of file, such as ".gif"."""

    def show_ending(self, outcome: Outcome) -> None:
        """Show how the run ends, without recording it. Only a huge board needs to."""
        raise NotImplementedError

    def shows_table(self, view: View) -> bool:
        """The code and the tree take the table's place."""
        wanted = self.has_table and not view.rules if view.table is None else view.table
        return wanted and not (view.code or view.tree) and self.narration.has_table

    def labels_offered(self) -> tuple[str, ...]:
        """Return the kinds of number that it can write on its nodes."""
        return self.narration.labels if self.label_layers else ()

    def offers_arrows(self) -> bool:
        return bool(self.arrow_layers) and self.narration.knows_parents

    def catch_up(self) -> None:
        """Prepare for the steps recorded so far, so that a later jump to them is quick."""

    # Its place

    def scale_in(self, box: Box) -> float:
        """Return how large it would be in a box, for a layout to compare with other boxes."""
        width, height = self.proportions
        return min(box.w / width, box.h / height)

    def fits_like(self, other: "Board") -> bool:
        """Return whether it can take another board's place without a new layout."""
        return self.narration.problem.space == other.narration.problem.space

    def fit(self, box: Box, medium: Medium) -> None:
        self.frame = box

    def fit_picture(self, left: int, top: int, side: int) -> Box:
        """Fit it for a PNG or GIF of about `side` pixels, and return the room that it takes."""
        scale, margin = side / max(self.proportions), side // 50
        width, height = (round(length * scale) for length in self.proportions)
        self.fit(Box(left + margin, top + margin, width, height), Medium(side // 44))
        return Box(left, top, width + 2 * margin, height + 2 * margin)

    # Its picture

    def shapes(self, moment: Moment) -> Layers:
        """Return the picture in layers, so that a view can redraw only those that change.

        The names of the layers are the same at every moment.
        """
        return {}

    def turtle(self, moment: Moment) -> Turtle | None:
        return None

    def picture(self, moment: Moment) -> list[Shape]:
        """Return the whole picture, for an export."""
        shapes = [shape for layer in self.shapes(moment).values() for shape in layer]
        return shapes + self.drawn_turtle(moment)

    def drawn_turtle(self, moment: Moment) -> list[Shape]:
        """Return the turtle of an export. At the start and the end it would only hide a marker."""
        turtle = self.turtle(moment) if self.run.cursor and not self.run.at_end else None
        return turtle.shapes() if turtle else []

    def maze_file(self) -> bytes:
        """Return the text that a PNG carries, if any, so that it opens as exactly this maze."""
        return b""

    # Its nodes

    def nodes(self) -> Sequence[int]:
        """Return all that can be pointed at."""
        return []

    def offer(self, nodes: Sequence[int]) -> None:
        """Show these to choose from. A board that shows all its nodes anyway need do nothing."""

    def places(self) -> list[Box]:
        """Return where its nodes can stand, in the order of `nodes`."""
        return list(map(self.box_of, self.nodes()))

    def box_of(self, node: int) -> Box:
        raise NotImplementedError

    def node_at(self, x: float, y: float) -> int:
        """Return the node under a point, or NOWHERE."""
        return next((node for node in self.nodes() if self.box_of(node).holds(x, y)), NOWHERE)

    def beside(self, node: int, direction: str) -> int:
        """Return the node that an arrow key leads to. At the edge it is the same node."""
        nodes = list(self.nodes())
        return nodes[nearest(self.places()[: len(nodes)], nodes.index(node), direction)]

    def highlight(self, node: int, colour: str, letter: str = "") -> list[Shape]:
        """Return a frame around a node, or a letter on it. Either outgrows a tiny node."""
        box = self.box_of(node)
        box = box.inset(min(0, min(box.w, box.h) / 2 - 7))
        if letter:
            return badge(box, colour, letter)
        return [outline(box, colour, max(3, min(box.w, box.h) / 10))]

    # On paper and in a terminal

    def paper_notes(self) -> str:
        """Return what a worksheet must say of it."""
        return ""

    def rules(self) -> str:
        """Return all that a student needs to know to trace its search by hand."""
        return f"{self.narration.method()} {self.paper_notes()}".strip()

    def check_paper(self, box: Box) -> None:
        """Raise InputError if it is too large to be traced by hand in a box of points."""

    def on_paper(self, box: Box, is_key: bool) -> list[Shape]:
        """Return it in black on white, with room to number the visits. The key has the numbers."""
        raise NotImplementedError

    def text_key(self) -> str:
        """Return what the symbols of `as_text` mean."""
        raise NotImplementedError

    def as_text(self) -> str:
        raise NotImplementedError


def nearest(places: Sequence[Box], start: int, direction: str) -> int:
    """Return which of some places an arrow key leads to. At the edge it is the same place."""
    (x, y), (down, right) = places[start].centre, DIRECTIONS[direction]
    ahead = []
    for index, place in enumerate(places):
        to_x, to_y = place.centre
        along = (to_x - x) * right + (to_y - y) * down
        aside = (to_x - x) * down + (to_y - y) * right
        if along > 1:
            ahead.append((hypot(along, 2 * aside), index))
    return min(ahead)[1] if ahead else start


def badge(box: Box, colour: str, letter: str) -> list[Shape]:
    return [
        rounded(box.inset(box.h * 0.04), box.h * 0.2, colour),
        Text(*box.centre, letter, box.h * 0.72, scene.WHITE, "centre", "bold"),
    ]


def labels_of(boards: Sequence[Board], shown: str) -> list[str]:
    """Return the kinds of label to choose from: none, the one shown, and any that a board has."""
    offered = {"", shown, *(kind for board in boards for kind in board.labels_offered())}
    return [kind for kind in LABELS if kind in offered]


def legend_of(boards: Sequence[Board]) -> Legend:
    """Return one legend for several boards, with each mark once."""
    return list({mark: words for board in boards for mark, words in board.legend}.items())
