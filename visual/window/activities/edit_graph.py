"""Editing the open graph. The searches run again at each change, and show what it has done."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import dist
from tkinter import simpledialog

from labyrinth.errors import InputError, quoted
from labyrinth.formats.graphs.written import to_number
from labyrinth.problems import graph_editing as editing
from labyrinth.problems.graph import Graph
from labyrinth.problems.grid import DIRECTIONS
from labyrinth.problems.problem import NOWHERE
from visual.boards.board import Board
from visual.boards.graph import GraphBoard
from visual.boards.graph_geometry import Edge
from visual.boards.graph_layout import places_of
from visual.drawing import scene
from visual.drawing.shapes import Line, Point, Shape, outline
from visual.window.activities.edit import Editing
from visual.window.activities.open_problem import OpenProblem
from visual.window.board_view import BoardView
from visual.window.toolkit.commands import Action, Command, gesture
from visual.window.toolkit.controls import Button

# Each tool, and how it is used
_TOOLS = {
    "Add": "Click for a node; drag between nodes for an edge.",
    "Move": "Drag a node.",
    "Rename": "Click a node.",
    "Cost, h": "Click an edge for its cost, or a node for its h.",
    "Remove": "Click a node or an edge.",
    "Put S": "Click the node to start from.",
    "Put G": "Click a node to make it a goal, or no longer one.",
}
_SLIP = 4  # pixels that a click may move without becoming a drag


class EditGraph(Editing):
    def __init__(self, opened: OpenProblem) -> None:
        super().__init__(opened)
        self.tool = "Add"
        self._view: BoardView | None = None  # that the mouse went down on
        self._held = NOWHERE  # the node that it went down on
        self._pressed = self._pointer = (0.0, 0.0)
        self._has_moved = False  # whether this drag is in the history yet
        self._cursor = self._first_end = NOWHERE  # of the keyboard, and of the edge that it picks

    @property
    def graph(self) -> Graph:
        """The graph, with the places that it is drawn at, so that they stay as it changes."""
        graph: Graph = self.opened.pad.draft
        return replace(graph, places=places_of(graph), extent=self._board.geometry.extent)

    @property
    def _board(self) -> GraphBoard:
        board = (
            self._view.board if self._view and self._view in self.board_views else self.boards[0]
        )
        assert isinstance(board, GraphBoard)
        return board

    def _change(self, graph: Graph) -> None:
        if graph != self.graph:
            self.opened.pad.replace(graph)

    def tool_commands(self) -> list[Command]:
        commands = [gesture("click drag", "Use the tool; the right button removes")]
        for number, tool in enumerate(_TOOLS, 1):
            commands.append(
                Command(f"Tool: {tool}", str(number), partial(self._take, tool), "Edit")
            )
        for direction in DIRECTIONS:
            key = direction.title()
            commands.append(Command("Move the cursor", key, partial(self._point, direction)))
            commands.append(
                Command("Move its node", f"Shift-{key}", partial(self._nudge, direction))
            )
        one_way = self.opened.pad.draft.directed
        return [
            *commands,
            Command("Use the tool on its node", "Return", self._use_at_cursor),
            Command("Pick an end of an edge", "space", self._pick_end),
            Command("A new node", "n", self._add_by_key, "Edit"),
            Command("One-way edges", "o", self._toggle_arrows, "Edit", ticked=one_way),
        ]

    def controls(self) -> tuple[list[Shape], list[Button]]:
        actions: dict[str, Action] = {tool: partial(self._take, tool) for tool in _TOOLS}
        return self.tool_bar("Editing", actions, self.tool)

    def _take(self, tool: str) -> None:
        self.tool = tool
        self.app.say(_TOOLS[tool])

    def _toggle_arrows(self) -> None:
        self._change(editing.with_arrows_toggled(self.graph))

    def frame(self) -> bool:
        for board in self.boards:
            assert isinstance(board, GraphBoard)
            board.shows_costs, board.shows_h = True, board.shows_h or bool(board.graph.estimates)
        if max(self._cursor, self._first_end) >= len(self._board.graph.names):
            self._cursor = self._first_end = NOWHERE
        return super().frame()

    def overlay(self, board: Board) -> list[Shape]:
        u = self.app.u
        shapes: list[Shape] = [outline(board.frame.inset(2 * u), scene.EXIT, 4 * u)]
        for node, colour in (self._first_end, scene.DEEP_BLUE), (self._cursor, scene.RED):
            if node != NOWHERE:
                shapes += board.highlight(node, colour)
        if self.tool == "Add" and self._held != NOWHERE and board is self._board:
            shapes.append(Line((board.box_of(self._held).centre, self._pointer), scene.INK, 3 * u))
        return shapes

    # What the tools do

    def _use_on_node(self, node: int, tool: str) -> None:
        graph, name = self.graph, self.graph.names[node]
        if tool == "Rename":
            typed = simpledialog.askstring(
                "Rename", "Name:", initialvalue=name, parent=self.app.root
            )
            if typed is not None:
                self._change(editing.renamed(graph, node, typed))
        elif tool == "Cost, h":
            now = graph.estimates[node] if graph.estimates else 0
            self._ask_number(f"h of {name}:", now, partial(editing.with_estimate, graph, node))
        elif tool == "Remove":
            self._cursor = self._first_end = NOWHERE
            self._change(editing.without_node(graph, node))
        elif tool == "Put S":
            self._change(replace(graph, start=node))
        elif tool == "Put G":
            self._change(editing.with_goal_toggled(graph, node))

    def _use_on_edge(self, edge: Edge, tool: str) -> None:
        graph, (one, other) = self.graph, edge
        if tool == "Remove" and other in graph.edges[one]:
            self._change(editing.with_cost(graph, one, other, None))
        elif tool in ("Add", "Cost, h"):
            question = f"Cost from {graph.names[one]} to {graph.names[other]}:"
            now = graph.edges[one].get(other, 1)
            self._ask_number(question, now, partial(editing.with_cost, graph, one, other))

    def _ask_number(self, question: str, now: float, change: Callable[[float], Graph]) -> None:
        root = self.app.root
        typed = simpledialog.askstring("Number", question, initialvalue=str(now), parent=root)
        if typed is not None:
            number = to_number(typed.strip())
            if number is None or number < 0:
                raise InputError(f"{quoted(typed)} is not a number of 0 or more, such as 4 or 1.5.")
            self._change(change(number))

    def _add_node(self, point: Point) -> None:
        self._change(editing.with_node(self.graph, self._board.geometry.place_at(*point)))

    # The mouse

    def press(self, x: int, y: int, erase: bool) -> None:
        self._view, node = self.node_at(x, y)
        self._cursor = self._first_end = NOWHERE
        if not self._view:
            return
        tool = "Remove" if erase else self.tool
        self._pressed = self._pointer = self._view.inside(x, y)
        if node != NOWHERE and tool in ("Add", "Move"):
            self._held, self._has_moved = node, False
        elif node != NOWHERE:
            self._use_on_node(node, tool)
        elif edge := self._board.edge_at(*self._pointer):
            self._use_on_edge(edge, tool)
        elif tool == "Add":
            self._add_node(self._pointer)

    def drag(self, x: int, y: int) -> None:
        if self._view and self._held != NOWHERE:
            self._pointer = self._view.inside(x, y)
            is_dragged = self._has_moved or dist(self._pointer, self._pressed) > _SLIP
            if self.tool == "Move" and is_dragged:
                place = self._board.geometry.place_at(*self._pointer)
                graph = editing.moved(self.graph, self._held, place)
                if self.opened.pad.replace(graph, amend=self._has_moved):
                    self._has_moved = True

    def release(self) -> None:
        held, self._held = self._held, NOWHERE
        if held != NOWHERE and self.tool == "Add":
            other = self._board.node_at(*self._pointer)
            if other not in (NOWHERE, held):
                self.app.do(partial(self._use_on_edge, (held, other), "Add"))

    # The keyboard

    def _point(self, direction: str) -> None:
        if self._cursor == NOWHERE:
            self._cursor = self._board.graph.start
        else:
            self._cursor = self._board.beside(self._cursor, direction)

    def _at_cursor(self) -> int:
        if self._cursor == NOWHERE:
            self.app.say("Move to a node with the arrows first.")
        return self._cursor

    def _use_at_cursor(self) -> None:
        if (node := self._at_cursor()) != NOWHERE:
            self._use_on_node(node, self.tool)

    def _pick_end(self) -> None:
        """The second end uses the tool on the edge between the two."""
        first, node = self._first_end, self._at_cursor()
        self._first_end = node if first == NOWHERE else NOWHERE
        if NOWHERE not in (first, node) and first != node:
            self._use_on_edge((first, node), self.tool)

    def _nudge(self, direction: str) -> None:
        if (node := self._at_cursor()) != NOWHERE:
            (x, y), (down, right) = self._board.box_of(node).centre, DIRECTIONS[direction]
            step = self._board.frame.w / 30
            place = self._board.geometry.place_at(x + right * step, y + down * step)
            self._change(editing.moved(self.graph, node, place))

    def _add_by_key(self) -> None:
        """Add a node where there is most room."""
        frame, taken = self._board.frame, [box.centre for box in self._board.geometry.boxes]
        shares = (0.2, 0.35, 0.5, 0.65, 0.8)
        points = [(frame.x + a * frame.w, frame.y + b * frame.h) for a in shares for b in shares]
        self._add_node(max(points, key=lambda point: min(dist(point, each) for each in taken)))
        self._cursor = len(taken)
