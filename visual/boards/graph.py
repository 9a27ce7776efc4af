"""The board of a graph: its nodes by name, its edges with their costs, and g and h beside them."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from labyrinth.errors import InputError
from labyrinth.problems.graph import Graph
from labyrinth.problems.problem import NOWHERE, Space
from labyrinth.runs.marks import GOAL_RING, PATH, START_RING, UNSEEN, WRONG
from labyrinth.runs.steps import ADD, ADD_BACK, BREAK, IMPROVE
from visual.algorithms import labels
from visual.algorithms.narration import Narration
from visual.algorithms.phrases import decimal
from visual.boards.board import SYMBOLS, Board, Layers, Medium, Moment, badge
from visual.boards.graph_geometry import Curve, Edge, GraphGeometry
from visual.boards.graph_layout import places_of
from visual.drawing import scene
from visual.drawing.cues import cue
from visual.drawing.shapes import Box, Line, Shape, Text, arrowhead, disc, outline, rounded
from visual.messages import printable

_NOTE = 0.85  # the size of costs and notes, as a share of the names'
_LABELS = {"order": "no. {}", "distance": "g={}", "g": "g={}", "h": "h {}", "f": "f={}"}


class GraphBoard(Board):
    has_writing = has_table = True
    label_layers, arrow_layers = ("notes",), ("arrows",)
    proportions: tuple[float, float] = 3, 2
    most_nodes, most_edges = 120, 400  # that it draws
    _hidden_length = 0.0  # how much of an edge lies under its node, as a share of the names' size

    def __init__(self, narration: Narration) -> None:
        super().__init__(narration)
        self.graph = graph = self._graph_of(narration.problem.space)
        self.visible = self._can_draw(graph)
        self.legend = [*narration.legend, (START_RING, "start")]
        if graph.goals:
            self.legend += [(GOAL_RING, "goal")]
        self.description = f"A graph of {len(graph.names)} {narration.problem.wording.noun}s"
        self._has_arrows = graph.directed
        # A cost of 1 is written only beside other costs, or while the graph is edited.
        self.shows_costs = any(cost != 1 for edges in graph.edges for cost in edges.values())
        self.shows_h = "h" in narration.algorithm.numbers

    @classmethod
    def _can_draw(cls, graph: Graph) -> bool:
        return len(graph.names) <= cls.most_nodes and len(graph.edge_list()) <= cls.most_edges

    @classmethod
    def check_size(cls, space: Space, kind: str) -> None:
        if isinstance(space, Graph) and not cls._can_draw(space):
            raise InputError(
                f"the graph is too large to draw: the most is {cls.most_nodes:,} nodes and "
                f"{cls.most_edges:,} edges. Use --table, --trace or --json."
            )

    def _graph_of(self, space: Space | None) -> Graph:
        assert isinstance(space, Graph)
        return space

    def edges(self) -> list[Edge]:
        """Return the edges that are drawn before the search has used them."""
        return [(node, neighbor) for node, neighbor, _ in self.graph.edge_list()]

    # Its place

    def fits_like(self, other: Board) -> bool:
        return type(other) is type(self) and self.visible == other.visible

    def fit(self, box: Box, medium: Medium) -> None:
        self.frame, self._small_print = box, medium.small_print
        credit = 1.5 * medium.small_print if self.graph.credit else 0
        self._place(box._replace(h=box.h - credit).inset(0.5 * medium.small_print))
        size = self.geometry.size * _NOTE
        self._notes = self._note_boxes(size * 0.62 * self._longest_note(), size * 1.1)

    def _place(self, box: Box) -> None:
        graph, edges = self.graph, self.edges()
        self.geometry = GraphGeometry(graph.names, places_of(graph), edges, box, graph.extent)
        spots = self.geometry.label_spots([self._curve(*edge) for edge in edges])
        self._spots = dict(zip(edges, spots, strict=True))

    def _note_boxes(self, width: float, height: float) -> list[Box]:
        curves = [self._curve(*edge) for edge in self.edges()]
        return self.geometry.note_boxes(width, height, curves)

    def _longest_note(self) -> int:
        """Return about how many letters a note can have."""
        costs = [cost for _, _, cost in self.graph.edge_list()]
        g, h = (
            decimal(sum(costs) / 3),
            max((decimal(self.narration.problem.estimate(node)) for node in self.nodes()), key=len),
        )
        return max(len(self.narration.algorithm.sum.format(g=g[:3], h=h)), 4)

    def _curve(self, node: int, neighbor: int) -> Curve:
        if not self._has_arrows:
            return self.geometry.curve(min(node, neighbor), max(node, neighbor))
        return self.geometry.curve(node, neighbor, keep_aside=self._has_twin(node, neighbor))

    def _has_twin(self, node: int, neighbor: int) -> bool:
        return node in self.graph.edges[neighbor]

    # Its picture

    def _background(self) -> Layers:
        frame, size = self.frame, self._small_print
        corner, room = (frame.right - size, frame.bottom - size), frame.w - 2 * size
        credit = Text(*corner, self.graph.credit, 0.9 * size, scene.SLATE, "right", room=room)
        return {"card": [rounded(frame.inset(1), size * 0.7, scene.WHITE, scene.BORDER), credit]}

    def shapes(self, moment: Moment) -> Layers:
        layers, path = self._background(), self.narration.path(moment.pointed)
        states = [self.run.state_of(node) for node in self.nodes()]
        looks = dict.fromkeys(self.edges(), (scene.EDGE, 0.12))
        for node, state in enumerate(states):
            if state.parent != NOWHERE:
                looks[self._edge(state.parent, node)] = scene.INK, 0.19
        for node, onward in pairwise(path):
            if self._edge(node, onward) in looks:  # a student's route may jump
                looks[self._edge(node, onward)] = scene.PATH_LINE, 0.26
        action, node, other = self.run.step(self.run.cursor)
        if action in (ADD, ADD_BACK, IMPROVE) and node != other:
            looks[self._edge(other, node)] = scene.DEEP_BLUE, 0.34
        layers["edges"] = [shape for edge in looks for shape in self._line(edge, *looks[edge])]
        layers["arrows"] = [
            self._arrow(node, state.parent)
            for node, state in enumerate(states)
            if moment.arrows and self.offers_arrows() and state.parent != NOWHERE
        ]
        layers["costs"] = self._costs(scene.INK)

        layers["nodes"], layers["notes"] = [], []
        marks = dict.fromkeys(path, PATH)
        marks |= {self.run.node(step): WRONG for step in self.run.steps_with(BREAK)}
        for node, state in enumerate(states):
            layers["nodes"] += self._node(node, marks.get(node, state.status))
            note = self._note(node, moment.labels)
            layers["notes"] += self._written(self._notes[node], note, scene.SLATE)
        pointed = self.run.node(moment.pointed)
        layers["pointed"] = self.highlight(pointed, scene.EXIT) if moment.pointed else []
        return layers

    def _arrow(self, node: int, parent: int) -> Shape:
        """Return an arrowhead that leaves a node by the edge to its parent."""
        edge = self._edge(parent, node)
        points = self._curve(*edge).points[:: 1 if edge[0] == node else -1]
        size, (x, y) = self.geometry.size, points[0]
        onward = next((at for at in points if dist(at, (x, y)) > size), points[-1])
        reach = (1.1 * size + self._hidden_length * size) / max(dist(onward, (x, y)), 1)
        tip = x + reach * (onward[0] - x), y + reach * (onward[1] - y)
        return arrowhead((x, y), tip, 0.85 * size, scene.DEEP_VIOLET)

    def _edge(self, parent: int, node: int) -> Edge:
        """Return the edge by which a search got to a node. One from the goal goes backward."""
        if not self._has_arrows:
            return min(parent, node), max(parent, node)
        backward = any(self.run.actions[entry] == ADD_BACK for entry in self.run.entries_of(node))
        on_route = self.run.at_end and (parent, node) in pairwise(self.run.route)
        return (node, parent) if backward and not on_route else (parent, node)

    def _line(self, edge: Edge, colour: str, width: float) -> list[Shape]:
        curve, size = self._curve(*edge), self.geometry.size
        line = Line(curve.line, colour, max(1, width * size))
        if not self._has_arrows:
            return [line]
        head = arrowhead(curve.points[-2], curve.points[-1], size * (0.55 + width), colour)
        shaft = [point for point in curve.points if dist(point, curve.points[-1]) > 0.5 * size]
        return (
            [line._replace(points=Curve(tuple(shaft), curve.is_straight).line), head]
            if len(shaft) > 1
            else [head]
        )

    def _cost_of(self, node: int, neighbor: int) -> str:
        return decimal(self.graph.edges[node][neighbor], 6)

    def _costs(self, ink: str) -> list[Shape]:
        size = self.geometry.size * _NOTE
        shapes: list[Shape] = []
        for edge, (x, y) in self._spots.items() if self.shows_costs else []:
            cost = self._cost_of(*edge)
            width = size * (0.66 * len(cost) + 0.4)
            gap = Box(x - width / 2, y - 0.6 * size, width, 1.2 * size)
            shapes.append(rounded(gap, 0.4 * size, scene.WHITE))
            shapes.append(Text(x, y, cost, size, ink, "centre", "bold", width))
        return shapes

    def _node(self, node: int, status: int) -> list[Shape]:
        box, size = self.box_of(node), self.geometry.size
        ring, thickness = scene.INK, 0.08 * size
        if node in self.graph.goals:
            ring, thickness = scene.EXIT, 0.26 * size
        elif node == self.graph.start:
            ring, thickness = scene.START, 0.26 * size
        shapes = self._named(node, scene.PALETTE[status], ring, max(1, thickness), scene.INK)
        if status not in (UNSEEN, PATH):  # the path has its line
            x, y = box.right - 0.2 * box.h, box.y + 0.06 * box.h
            backing = scene.PALETTE[WRONG] if status == WRONG else scene.WHITE  # its cue is white
            shapes.append(disc(x, y, 0.36 * size, backing, scene.INK))
            shapes += cue(Box(x, y, 0, 0).inset(-0.6 * size), status, UNSEEN)
        return shapes

    def _named(self, node: int, fill: str, ring: str, thickness: float, ink: str) -> list[Shape]:
        box, size = self.box_of(node), self.geometry.size
        outer = box.inset(-thickness)
        return [
            rounded(outer, outer.h / 2, ring),
            rounded(box, box.h / 2, fill),
            Text(
                *box.centre, self.graph.names[node], size, ink, "centre", "bold", box.w - 0.5 * size
            ),
        ]

    def _note(self, node: int, kind: str) -> str:
        """Return what is written beside a node: the label that was asked for, or else its f."""
        state = self.run.state_of(node)
        if kind and not (kind == "h" and self.shows_h and state.status == UNSEEN):
            number = labels.number(self.narration, kind.replace("distance", "g"), node, state)
            return _LABELS[kind].format(number) if number else ""
        h = decimal(self.narration.problem.estimate(node))
        if state.status == UNSEEN or not self.narration.algorithm.sum:
            return f"h {h}" if self.shows_h else ""
        return self.narration.algorithm.sum.format(g=decimal(state.g), h=h)

    def _written(self, box: Box, words: str, ink: str) -> list[Shape]:
        size = self.geometry.size * _NOTE
        return [Text(*box.centre, words, size, ink, "centre", room=box.w * 1.1)] if words else []

    # Its nodes

    def nodes(self) -> Sequence[int]:
        return range(len(self.graph.names))

    def box_of(self, node: int) -> Box:
        return self.geometry.boxes[node]

    def edge_at(self, x: float, y: float) -> Edge | None:
        """Return the edge that a point is on, or nearly."""

        def distance(edge: Edge) -> float:
            return min(dist(point, (x, y)) for point in self._curve(*edge).points)

        nearest = min(self.edges(), key=distance, default=None)
        return (
            nearest if nearest and distance(nearest) < max(self.geometry.size * 0.7, 12) else None
        )

    def highlight(self, node: int, colour: str, letter: str = "") -> list[Shape]:
        """A letter stands at a node's corner, where it leaves the name to be read."""
        box, size = self.box_of(node), self.geometry.size
        shapes: list[Shape] = [outline(box.inset(-0.3 * size), colour, max(3, size / 6))]
        corner = Box(box.x - 0.4 * size, box.y - 0.4 * size, 0, 0).inset(-0.75 * size)
        return shapes + badge(corner, colour, letter) if letter else shapes

    # On paper and in a terminal

    def paper_notes(self) -> str:
        graph, name = self.graph, self.narration.name
        goals = " or ".join(map(name, graph.goals))
        notes = [f"The start is {name(graph.start)}."]
        if goals:
            notes.append(f"The goal is {goals}.")
        if self.narration.problem.conventions.order == "listed":
            lists = (f"{name(node)}: {self._neighbors(node, False)}" for node in self.nodes())
            notes.append(f"The lists of neighbours are {'; '.join(lists)}.")
        if graph.credit:
            notes.append(f"{graph.credit}.")
        return " ".join(notes)

    def check_paper(self, box: Box) -> None:
        self.check_size(self.graph, ".pdf")

    def on_paper(self, box: Box, is_key: bool) -> list[Shape]:
        self._place(box._replace(h=min(box.h, box.w)))
        size, route = self.geometry.size, self.run.route if is_key else []
        widths = dict.fromkeys(self.edges(), 0.07)
        widths |= {self._edge(node, onward): 0.3 for node, onward in pairwise(route)}
        shapes = [shape for edge in widths for shape in self._line(edge, scene.BLACK, widths[edge])]
        shapes += self._costs(scene.BLACK)

        for node, note in enumerate(self._note_boxes(3.2 * size, size)):
            ring = 2.5 if node == self.graph.start or node in self.graph.goals else 0.7
            shapes += self._named(node, scene.WHITE, scene.BLACK, ring, scene.BLACK)
            if self.shows_h:
                h = decimal(self.narration.problem.estimate(node))
                shapes += self._written(note, f"h {h}", scene.BLACK)
        return shapes

    def text_key(self) -> str:
        return "@ visited last, * on the path, x visited, o waiting. " + self.paper_notes()

    def as_text(self) -> str:
        lines = []
        for node in sorted(self.nodes(), key=self.graph.names.__getitem__):
            h = f" (h {decimal(self.narration.problem.estimate(node))})" if self.shows_h else ""
            name = self.graph.names[node]
            lines.append(
                f"{self._symbol(node)} {name}{h}: {self._neighbors(node, self.shows_costs)}"
            )
        return "\n".join(map(printable, lines))

    def _symbol(self, node: int) -> str:
        return (
            "@"
            if self.run.cursor and node == self.narration.here()
            else SYMBOLS.get(self.run.state_of(node).status, " ")
        )

    def _neighbors(self, node: int, with_costs: bool) -> str:
        problem, words = self.narration.problem, []
        for neighbor in problem.neighbors(node):
            cost = f" {decimal(problem.cost(node, neighbor), 6)}" if with_costs else ""
            words.append(problem.name(neighbor) + cost)
        return ", ".join(words) or "none"
