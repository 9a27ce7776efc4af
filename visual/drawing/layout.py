"""The layout of the player: one board with its panels, or several side by side.

The window adds its controls underneath, and an SVG or PDF export is the same thing without them.
"""

import re
from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from visual.algorithms.story import Story
from visual.drawing import code, panels, scene
from visual.drawing.shapes import Box, Shape, Text
from visual.drawing.tree import Tree
from visual.playback import View


class _Card(NamedTuple):
    board: Box
    words: Box
    containers: Box | None = None  # with more than three boards, there is no room


class Layout:
    def __init__(
        self, stories: Sequence[Story], width: float, height: float, u: float, view: View
    ) -> None:
        self.stories, self.u, self.view = stories, u, view
        self.number_size = (13 if len(stories) == 1 else 11) * u
        self._body = Box(24 * u, 56 * u, width - 48 * u, height - 112 * u)
        self._panels: dict[str, Box] = {}  # beside a board that is alone
        self.hides_container = False
        self.trees: list[Tree] = []
        self.pointed = [0] * len(stories)  # the entry under the mouse, in each tree
        self._tree_first = view.tree and stories[0].tree_first
        if len(stories) == 1:
            board = self._around_the_tree() if self._tree_first else self._alone()
            self.boards = [board] * stories[0].has_board
        else:
            self._cards = self._side_by_side()
            self.boards = [self._share(self._split(card).board) for card in self._cards]

    def _alone(self) -> Box:
        """Place the panels, and return what is left for the board."""
        u, body, story = self.u, self._body, self.stories[0]
        is_source = self.view.code or story.listing().first_number > 0
        wide, narrow = (600, 200) if is_source else (480, 200) if self.view.tree else (400, 224)
        if body.w < 1100 * u:  # as with large text
            wide, narrow = 470 if is_source else 376, 196
        if not story.has_board:
            wide = int(body.w / u) - narrow - 14
        self.column = column = Box(body.right - wide * u, body.y + 4 * u, wide * u, body.h - 4 * u)
        container = column._replace(x=column.x - (narrow + 14) * u, w=narrow * u)
        heights = {"code": 0.0}  # from the top; the first takes what the others leave
        if self.view.tree and story.has_board:
            heights = {"tree": 0.0} | ({"code": column.h * 0.5} if is_source else {})
        elif not is_source and column.h > 480 * u:
            heights["legend"] = panels.legend_height(story.legend, u)
        spare, y = column.h - sum(heights.values()) - 14 * u * (len(heights) - 1), column.y
        for name, height in heights.items():
            self._panels[name] = column._replace(y=y, h=height or spare)
            y += (height or spare) + 14 * u
        if tree := self._panels.get("tree"):
            self.trees = [
                Tree(tree._replace(y=tree.y + 30 * u, h=tree.h - 30 * u).inset(14 * u), u)
            ]
        self._panels["container"] = container
        return body._replace(w=container.x - 18 * u - body.x)

    def _around_the_tree(self) -> Box:
        """The board above the code, then the container, and the rest for the tree."""
        u, gap = self.u, 14 * self.u
        body = self._body._replace(y=self._body.y + 4 * u, h=self._body.h - 4 * u)
        board = body._replace(
            w=(520 if self.view.code else 400) * u, h=body.h * (0.36 if self.view.code else 0.44)
        )
        container = body._replace(x=board.right + gap, w=200 * u)
        tree = body._replace(x=container.right + gap, w=body.right - container.right - gap)
        self._panels = {
            "code": Box(body.x, board.bottom + gap / 2, board.w, body.h - board.h - gap / 2),
            "container": container,
            "tree": tree,
            "key": Box(tree.x + gap, tree.bottom - 34 * u, tree.w - gap, 20 * u),
        }
        self.column = tree
        self.trees = [Tree(tree._replace(y=tree.y + 30 * u, h=tree.h - 58 * u).inset(gap), u)]
        return board

    def _share(self, box: Box) -> Box:
        """Side by side, a tree gets part of its board's place: beside it, or underneath."""
        if not self.view.tree:
            return box
        grid, gap = self.stories[0].run.grid, 8 * self.u
        if self._tree_first:
            board = box._replace(h=box.h * 0.34)
            tree = Box(box.x, board.bottom, box.w, box.h - board.h).inset(-gap)
        elif box.w / grid.cols > box.h / grid.rows * 0.9:
            board, tree = box._replace(w=box.w / 2), box._replace(x=box.x + box.w / 2, w=box.w / 2)
        else:
            board, tree = box._replace(h=box.h / 2), box._replace(y=box.y + box.h / 2, h=box.h / 2)
        self.trees.append(Tree(tree.inset(gap), self.u))
        return board

    def _side_by_side(self) -> list[Box]:
        """Choose the number of columns that makes the boards largest."""
        body, count, gap = self._body, len(self.stories), 16 * self.u
        grid = self.stories[0].run.grid

        def cards(cols: int) -> list[Box]:
            rows = -(-count // cols)
            w, h = (body.w + gap) / cols, (body.h + gap) / rows
            corners = [(body.x + i % cols * w, body.y + i // cols * h) for i in range(count)]
            return [Box(x, y, w - gap, h - gap) for x, y in corners]

        def cell_size(boxes: list[Box]) -> float:
            board = self._split(boxes[0]).board
            return min(board.w / grid.cols, board.h / grid.rows)

        if self._tree_first:  # trees grow downward
            return cards(count)
        return max((cards(cols) for cols in range(2, min(count, 4) + 1)), key=cell_size)

    def _split(self, card: Box) -> _Card:
        u = self.u
        inner = Box(card.x + 10 * u, card.y + 40 * u, card.w - 20 * u, card.h - 48 * u)
        if len(self.stories) > 3:
            return _Card(*self._cut(inner, (96 if card.h > 400 * u else 48) * u, 128 * u))
        tall = (48 if card.h < 450 * u else 92 if inner.w < 496 * u else 72) * u
        board, containers = self._cut(inner._replace(h=inner.h - tall), 96 * u, 150 * u)
        return _Card(
            board, Box(inner.x + 8 * u, inner.bottom - tall, inner.w - 16 * u, tall), containers
        )

    def _cut(self, box: Box, height: float, width: float) -> tuple[Box, Box]:
        """A board, and a strip underneath; or beside it, if that leaves the board larger."""
        u, grid = self.u, self.stories[0].run.grid
        above, beside = box._replace(h=box.h - height), box._replace(w=box.w - width - 12 * u)
        sizes = [min(each.w / grid.cols, each.h / grid.rows) for each in (above, beside)]
        if sizes[0] >= sizes[1] or self._tree_first:
            return above, Box(box.x + 8 * u, above.bottom, box.w - 16 * u, height)
        return beside, Box(beside.right + 10 * u, box.y, width, box.h)

    def layers(self, name: str, step: int, reserved: float = 0) -> dict[str, list[Shape]]:
        """Everything but the boards, in groups that a window can repaint one by one.

        `reserved` is the width in the middle of the heading that the window keeps for its tools.
        """
        u, body, first = self.u, self._body, self.stories[0]
        alone = len(self.stories) == 1
        last = max(len(story.run) for story in self.stories)
        more = "" if all(story.run.complete for story in self.stories) else "+"
        counters = [*(first.counters() if alone else []), f"step {step:,} / {last:,}{more}"]
        title, side = first.title if alone else "Side by side", (body.w - reserved) / 2 - 10 * u
        layers: dict[str, list[Shape]] = {
            "title": heading(title, name, side, u),
            "counters": [
                Text(
                    body.right, 30 * u, "    ".join(counters), 17 * u, scene.INK, "right", room=side
                )
            ],
        }
        y = body.bottom + 30 * u
        trees = {
            f"tree{index}": tree.shapes(self.stories[index].pointing_at(entry), entry)
            for index, (tree, entry) in enumerate(zip(self.trees, self.pointed, strict=False))
        }
        if not alone:
            entries = {look: words for story in self.stories for look, words in story.legend}
            row = Box(body.x, y - 13 * u, body.w, 24 * u)
            layers["footer"] = panels.legend_row(list(entries.items()), row, u)
            for index, (story, card) in enumerate(zip(self.stories, self._cards, strict=True)):
                layers[f"card{index}"] = panels.card(card, story.title, u)
                _, words, strip = self._split(card)
                layers[f"score{index}"] = self._score(story, words, strip is None)
                layers[f"held{index}"] = (
                    panels.chips(story, strip, u) if strip and not self.hides_container else []
                )
            return layers | trees

        places = self._panels
        layers["container"] = panels.containers(first, places["container"], u, self.hides_container)
        if box := places.get("code"):
            layers["code"] = code.panel(
                first.source() if self.view.code else first.listing(), box, u
            )
        if box := places.get("legend"):
            layers["legend"] = panels.legend(first.legend, box, u)
        if box := places.get("tree"):
            title = f"Tries of each {first.noun}" if first.tree_first else "Search tree"
            remark = self.trees[0].remark(first, self.pointed[0])
            corner = box.right - 18 * u, box.y + 25 * u
            layers["tree"] = [
                *panels.card(box, title, u),
                Text(*corner, remark, 16 * u, scene.SLATE, "right", room=box.w - 240 * u),
            ]
        if box := places.get("key"):
            layers["legend"] = panels.legend_row(first.legend, box, u)
        style = "bold" if first.run.at_end else "plain"
        layers["footer"] = self.footer(first.sentence(), scene.INK, style)
        return layers | trees

    def footer(self, words: str, colour: str, style: str = "plain", room: float = 0) -> list[Shape]:
        """A sentence under the board. Rather than shrink far, it takes a second line."""
        u, body = self.u, self._body
        room = room or body.w
        letters, halved = int(room / (10.3 * u)), min(len(words) // 2 + 12, 130)
        lines = [words] if len(words) <= letters else _wrapped(words, max(letters, halved), 2)
        size, top = (22, 30) if len(lines) == 1 else (19, 18)
        return [
            Text(
                body.x,
                body.bottom + (top + 24 * row) * u,
                line,
                size * u,
                colour,
                "left",
                style,
                room,
            )
            for row, line in enumerate(lines)
        ]

    def _score(self, story: Story, box: Box, crowded: bool) -> list[Shape]:
        """A board's counts and narration; in a crowd of boards, its container in a line too."""
        u, run = self.u, story.run
        counts = story.scores()
        per_line = 1 if box.w < 200 * u else 2 if box.h > 60 * u and box.w < 480 * u else 4
        size = (17 if per_line > 1 and box.h > 60 * u else 14) * u
        lines = [
            ("   ".join(counts[i : i + per_line]), size, scene.INK)
            for i in range(0, len(counts), per_line)
        ]

        # What room is left goes to the container and the narration; at the end, to how it ended.
        spare, small = max(int(box.h / (22 * u)) - len(lines), 1), size - u
        letters = int(box.w / (0.53 * small))
        if crowded and not (run.at_end or self.hides_container):
            for held in story.containers(max(3, (letters - 30) // 8)):
                kind = held.container
                order = f", {kind.pointer} first" if kind.pointer else ""
                words = f"{kind.title}{order}: {held.in_a_line(numbers=False)}"
                if most := min(spare, 5 if per_line == 1 else 1):
                    lines += [(x, small, scene.DEEP_BLUE) for x in _wrapped(words, letters, most)]
                spare -= most
        colour = scene.THREAD if run.at_end else scene.INK
        if spare > (2 if per_line == 1 and not run.at_end else 0):
            lines += [(line, small, colour) for line in _wrapped(story.sentence(), letters, spare)]
        return [
            Text(box.x, box.y + (16 + 22 * row) * u, *line, room=box.w)
            for row, line in enumerate(lines)
        ]


def _wrapped(words: str, letters: int, most: int) -> list[str]:
    """Lines that break neither a word nor a (row, col). One line alone is left whole, to shrink."""
    if most == 1 and len(words) < 1.3 * letters:
        return [words]
    tied = re.sub(r"(?<=\d,) (?=\d)", "\0", words)
    lines = wrap(tied, letters, max_lines=most, placeholder="...", break_long_words=False)
    return [line.replace("\0", " ") for line in lines]


def heading(title: str, name: str, width: float, u: float) -> list[Shape]:
    """A title, and a file's name beside it."""
    room = min((len(title) + 1) * 13.5 * u, width * 0.62)
    if len(name) > 34:
        name = name[:16] + "..." + name[-15:]
    return [
        Text(24 * u, 28 * u, title, 23 * u, scene.INK, style="bold", room=room),
        Text(34 * u + room, 30 * u, name, 16 * u, scene.SLATE, room=width - room - 10 * u),
    ]
