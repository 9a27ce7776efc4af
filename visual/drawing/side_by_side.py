"""Several narrations side by side: a card for each, with its board, counts and narration."""

from collections.abc import Sequence
from typing import NamedTuple

from visual.algorithms.narration import Narration
from visual.boards.board import Board, legend_of
from visual.drawing import containers, panels, scene
from visual.drawing.captions import wrapped
from visual.drawing.shapes import Box, Shape, Text
from visual.drawing.tree import Tree
from visual.playback import View

_BOARD = 0.6  # the most that a board takes of the room that it shares with its tree


class _Card(NamedTuple):
    board: Box
    words: Box
    containers: Box | None = None  # with more than three boards, or trees, there is no room


class SideBySide:
    def __init__(self, boards: Sequence[Board], body: Box, u: float, view: View) -> None:
        self._body, self._u = body, u
        self._board, self._count = boards[0], len(boards)
        self._tree_first = view.tree and boards[0].shows_one_node
        self._board_only, self._with_trees = view.board_only, view.tree
        self.entry_places: list[dict[int, Box]] = [{} for _ in boards]
        self._cards = self._best_cards()
        self.places = [self._split(card).board for card in self._cards]
        self.trees: list[Tree] = []
        if view.tree:
            shared = [self._share(box) for box in self.places]
            self.places = [board for board, _ in shared]
            # Beside a maze there is room for few labels, and it is the shapes that are compared.
            self.trees = [Tree(tree, u, view.zoom, boards[0].wants_room) for _, tree in shared]

    def _best_cards(self) -> list[Box]:
        """Choose the number of columns that makes the boards largest."""
        body, count, gap = self._body, self._count, 16 * self._u

        def cards(cols: int) -> list[Box]:
            rows = -(-count // cols)
            w, h = (body.w + gap) / cols, (body.h + gap) / rows
            corners = [(body.x + i % cols * w, body.y + i // cols * h) for i in range(count)]
            return [Box(x, y, w - gap, h - gap) for x, y in corners]

        def scale(boxes: list[Box]) -> float:
            return self._board.scale_in(self._split(boxes[0]).board)

        if self._tree_first:  # trees grow downward
            return cards(count)
        return max((cards(cols) for cols in range(2, min(count, 4) + 1)), key=scale)

    def _split(self, card: Box) -> _Card:
        u = self._u
        inner = Box(card.x + 10 * u, card.y + 40 * u, card.w - 20 * u, card.h - 48 * u)
        if self._board_only:
            return _Card(inner._replace(h=inner.h - 26 * u), self._cut_below(inner, 26 * u))
        if self._count > 3:
            return _Card(*self._cut(inner, (96 if card.h > 400 * u else 48) * u, 128 * u))
        tall = (48 if card.h < 450 * u else 92 if inner.w < 496 * u else 72) * u
        if self._with_trees and not self._tree_first:  # the container is a line among the words
            tall = min(tall + 22 * u, 114 * u)
            return _Card(inner._replace(h=inner.h - tall), self._cut_below(inner, tall))
        board, strip = self._cut(inner._replace(h=inner.h - tall), 96 * u, 150 * u)
        return _Card(board, self._cut_below(inner, tall), strip)

    def _cut_below(self, box: Box, height: float) -> Box:
        return Box(box.x + 8 * self._u, box.bottom - height, box.w - 16 * self._u, height)

    def _cut(self, box: Box, height: float, width: float) -> tuple[Box, Box]:
        """A board, and a strip underneath; or beside it, if that leaves the board larger."""
        u, scale_in = self._u, self._board.scale_in
        above, beside = box._replace(h=box.h - height), box._replace(w=box.w - width - 12 * u)
        if scale_in(above) >= scale_in(beside) or self._tree_first:
            return above, self._cut_below(box, height)
        return beside, Box(beside.right + 10 * u, box.y, width, box.h)

    def _share(self, box: Box) -> tuple[Box, Box]:
        """A board and its tree, which gets part of the board's place: beside it, or underneath."""
        (width, height), gap = self._board.proportions, 8 * self._u
        if self._tree_first:
            board = box._replace(h=box.h * 0.34)
            return board, Box(box.x, board.bottom, box.w, box.h - board.h)
        beside, above = box._replace(w=box.w * _BOARD), box._replace(h=box.h * _BOARD)
        if self._board.scale_in(beside) >= self._board.scale_in(above):
            board = beside._replace(w=min(beside.w, 1.1 * box.h * width / height))
            return board, Box(board.right, box.y, box.w - board.w, box.h).inset(gap)
        board = above._replace(h=min(above.h, 1.1 * box.w * height / width))
        return board, Box(box.x, board.bottom, box.w, box.h - board.h).inset(gap)

    def layers(
        self, boards: Sequence[Board], counts: str, container: str
    ) -> dict[str, list[Shape]]:
        """`container` says how those are shown."""
        u, body = self._u, self._body
        row = Box(body.x, body.bottom + 17 * u, body.w - 190 * u, 24 * u)
        step = panels.counters(counts, row._replace(x=row.right, w=190 * u), u)
        layers = {"footer": [*panels.legend_row(legend_of(boards), row, u), step]}
        for index, (board, card) in enumerate(zip(boards, self._cards, strict=True)):
            narration = board.narration
            _, words, strip = self._split(card)
            layers[f"card{index}"] = panels.card(card, narration.title, u)
            in_words = not strip and container == containers.SORTED
            layers[f"score{index}"] = _score(narration, words, u, in_words)
            if strip:
                drawn = containers.chips(narration, strip, u, container)
                layers[f"held{index}"], self.entry_places[index] = drawn
        return layers


def _score(narration: Narration, box: Box, u: float, with_container: bool) -> list[Shape]:
    """A board's counts and narration; in a crowd of boards, its container in a line too."""
    counts = narration.scores()
    if box.h < 30 * u:
        return [Text(box.x, box.centre[1], "   ".join(counts[:4]), 17 * u, scene.INK, room=box.w)]
    per_line = _counts_per_line(box, u)
    size, room = (17 if per_line > 1 and box.h > 60 * u else 14) * u, int(box.h / (22 * u))
    lines = [
        ("   ".join(counts[i : i + per_line]), size, scene.INK)
        for i in range(0, len(counts), per_line)
    ]
    spare, letters = max(room - len(lines), 1), int(box.w / (0.53 * (size - u)))
    for words, colour in _remarks(narration, spare, letters, per_line == 1, with_container):
        lines.append((words, size - u, colour))
    return [
        Text(box.x, box.y + (16 + 22 * row) * u, *line, room=box.w)
        for row, line in enumerate(lines[: max(room, 2)])
    ]


def _counts_per_line(box: Box, u: float) -> int:
    if box.w < 200 * u:
        return 1
    return 2 if box.h > 60 * u and box.w < 480 * u else 4


def _remarks(
    narration: Narration, spare: int, letters: int, is_narrow: bool, with_container: bool
) -> list[tuple[str, str]]:
    """Fill the spare lines with the container and the narration; at the end, with how it ended."""
    if narration.run.at_end:
        return [(line, scene.PATH_LINE) for line in wrapped(narration.sentence(), letters, spare)]
    lines = []
    for held in narration.containers(max(3, (letters - 30) // 8)) if with_container else ():
        words = f"{held.container.caption}: {held.in_a_line(numbers=False)}"
        if most := min(spare, 5 if is_narrow else 1):
            lines += [(line, scene.DEEP_BLUE) for line in wrapped(words, letters, most)]
        spare -= most
    if spare > (2 if is_narrow else 0):
        lines += [(line, scene.INK) for line in wrapped(narration.sentence(), letters, spare)]
    return lines
