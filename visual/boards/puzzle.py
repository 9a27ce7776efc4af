"""The board of a puzzle. It shows one state at a time, or a few to choose from."""

from collections.abc import Sequence

from labyrinth.problems.problem import Space
from visual.algorithms.narration import Narration
from visual.algorithms.phrases import decimal
from visual.boards.board import Board, Layers, Moment, badge
from visual.drawing import scene
from visual.drawing.shapes import Box, Shape, Text, outline, rounded
from visual.drawing.text_picture import text_picture
from visual.messages import printable

MOST_CHOICES = 4
_ON_PAPER = 150  # points


class PuzzleBoard(Board):
    visible = shows_one_node = has_table = True
    description = "The current state"

    def __init__(self, narration: Narration) -> None:
        super().__init__(narration)
        assert narration.problem.space
        self.space: Space = narration.problem.space
        self._choices: Sequence[int] = []

    def state_shapes(self, node: int, box: Box) -> list[Shape]:
        """Return the picture of a state."""
        return text_picture(self.space.picture(node), box, scene.INK, box.h / 3, tiled=True)

    def shapes(self, moment: Moment) -> Layers:
        tree, here, g = self.narration.tree(), self.narration.problem.start, 0.0
        if tree and (last := tree.path(moment.pointed, most=1)):
            here, g = self.run.node(last[0]), self.run.costs[last[0]]
        if not self._choices:
            return {
                "states": self._card(here, self.frame.inset(1), f"reached with g = {decimal(g)}")
            }
        shapes = []
        if (room := self._room_above()).h:
            shapes += self._card(here, room.inset(room.w / 120), "visited last", scene.PAGE)
        for node in self._choices:
            shapes += self._card(node, self.box_of(node))
        return {"states": shapes}

    def _card(self, node: int, box: Box, remark: str = "", fill: str = scene.WHITE) -> list[Shape]:
        """Under a picture stands its name, as the container and the narration have it."""
        name, size = (
            self.narration.name(node),
            max(12, min(box.h / 8, box.w / 11, self.frame.h / 18)),
        )
        caption = ", ".join(
            filter(None, ["" if self.space.picture(node) == [name] else name, remark])
        )
        picture = box._replace(h=box.h - 1.3 * size).inset(0.6 * size)
        x, y = box.centre[0], box.bottom - size
        return [
            rounded(box, size / 2, fill, scene.BORDER),
            *self.state_shapes(node, picture),
            Text(x, y, caption, size, scene.SLATE, "centre", room=box.w - size),
        ]

    # Its nodes

    def offer(self, nodes: Sequence[int]) -> None:
        self._choices = nodes

    def nodes(self) -> Sequence[int]:
        return self._choices

    def _room_above(self) -> Box:
        """Return the room for the current state above the choices. A small board has none."""
        return self.frame._replace(h=self.frame.h * 0.28 if self.frame.h > 380 else 0)

    def places(self) -> list[Box]:
        frame, above = self.frame, self._room_above()
        width, height = frame.w / 2, (frame.h - above.h) / 2
        corners = (divmod(place, 2) for place in range(MOST_CHOICES))
        return [
            Box(frame.x + col * width, above.bottom + row * height, width, height).inset(width / 60)
            for row, col in corners
        ]

    def box_of(self, node: int) -> Box:
        return self.places()[self._choices.index(node)]

    def highlight(self, node: int, colour: str, letter: str = "") -> list[Shape]:
        """A letter stands in a corner, where it leaves the state to be seen."""
        if node not in self._choices:
            return []
        box = self.box_of(node)
        size = min(box.w, box.h) / 5
        if not letter:
            return [outline(box, colour, 4)]
        return badge(Box(box.x, box.y, size, size), colour, letter)

    # On paper and in a terminal

    def paper_notes(self) -> str:
        return (
            f"{self.space.rules} The start is {self.narration.name(self.narration.problem.start)}."
        )

    def on_paper(self, box: Box, is_key: bool) -> list[Shape]:
        """Return the start. The search itself is written in the table."""
        picture = self.space.picture(self.narration.problem.start)
        return text_picture(picture, box._replace(h=min(box.h, _ON_PAPER)), scene.BLACK, 24)

    def text_key(self) -> str:
        return printable(self.paper_notes())

    def as_text(self) -> str:
        here = self.narration.here()
        name, picture = self.narration.name(here), self.space.picture(here)
        lines = [f"Visited last: {name}", *(picture if picture != [name] else [])]
        return "\n".join(map(printable, lines))
