"""The problem that is open: what watching, editing, practising and walking all share."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import Any

from labyrinth.problems.editing import Draft
from labyrinth.problems.grid import Grid
from labyrinth.problems.maze import MazeSpace
from labyrinth.problems.problem import Space
from labyrinth.search.conventions import Conventions
from labyrinth.system.files import write_files
from labyrinth.system.recovery import Work
from visual.algorithms.selection import Choice, Selection
from visual.boards.board import Board
from visual.boards.kinds import board_of
from visual.playback import Clock, Playback
from visual.window import tabs
from visual.window.activity import Activity
from visual.window.app import App
from visual.window.pad import Pad
from visual.window.sketchpad import Sketchpad
from visual.window.toolkit import dialogs


class OpenProblem:
    def __init__(
        self,
        app: App,
        selection: Selection,
        playback: Playback,
        new_activity: Callable[[OpenProblem, tabs.Tab], Activity],
    ) -> None:
        self.app, self.selection, self.view = app, selection, playback.view
        self._new_activity = new_activity
        self.boards = [board_of(narration) for narration in selection.narrations()]
        self.walk: Board | None = None  # the person's own, to show beside those
        self.conventions_of: dict[type, Conventions] = {}  # as last chosen for each kind of problem
        self.clock = Clock(playback)  # the moment of the lecture, whatever else is done meanwhile
        self.close_at_end = playback.close
        self.activities: dict[tabs.Tab, Activity] = {}  # those that have been opened on it
        self.just_edited = False  # then the moment stays, even when a solver's new run arrives
        self._start_pad(selection.space)

    def _start_pad(self, space: Space) -> None:
        """The pad holds what is saved and edited. For a maze shown as a graph, that is the maze."""
        self.pad: Pad[Any]
        if grid := grid_of(space):
            tools = ["wall", "mud", "start", "exit"]
            self.pad = Sketchpad(Draft.of_maze(grid), tools, self._edited, self.app.say)
        else:
            self.pad = Pad(space, self._edited, self.app.say)
        # For each place in the undo history: its draft, and the moment at which it was left.
        self._moments: dict[int, tuple[object, float]] = {}
        self._place = 0, self.pad.draft

    def tabs_offered(self) -> tuple[tabs.Tab, ...]:
        if self.selection.is_maze:
            return tabs.OF_A_MAZE
        if not self.boards[0].visible:
            return (tabs.SOLVE,)
        return tabs.OF_A_GRAPH if self.selection.space.kind == "graph" else tabs.OF_ANY_PROBLEM

    def enter(self, tab: tabs.Tab) -> None:
        """A round or a walk that was left goes on where it was, unless the problem has changed."""
        self.app.switch(self.activities.get(tab) or self._new_activity(self, tab))

    def change(self, selection: Selection) -> None:
        before = self.selection.space
        if selection.space != before:
            self.walk = None
        able = [choice for choice in selection.choices if not selection.why_not(choice)]
        if not able and not selection.solver:
            able = [Choice("backtracking")]
        self.selection = selection._replace(choices=able)
        self.boards = [board_of(narration) for narration in self.selection.narrations()]

        showing = [tab for tab, each in self.activities.items() if each is self.app.activity]
        if before.kind != selection.space.kind:
            self.activities.pop(tabs.EDIT, None)  # each kind has an editor of its own
        for tab in showing:
            if tab in self.activities and tab in self.tabs_offered():
                self.app.activity.refresh()
            else:
                self.enter(tabs.SOLVE)

    def choose(self, selection: Selection) -> None:
        """Other searches, or other conventions. A solver is told the order, so it runs again."""
        same_order = selection.conventions.order == self.selection.conventions.order
        self.change(selection if same_order else selection._replace(grade=None))
        self.rewind()

    def rewind(self) -> None:
        self.just_edited = False
        self.clock.rewind()

    def play_from_start(self) -> None:
        self.just_edited = False
        self.clock.restart()

    def _edited(self) -> None:
        """A stroke shows the end of the new run. Undo and redo bring back the moment too."""
        (index, draft), pad = self._place, self.pad
        if pad.draft is not draft:
            self._moments[index] = draft, self.clock.position
            self._place = pad.history.index, pad.draft
            seen, moment = self._moments.get(pad.history.index, (None, inf))
            space = pad.draft
            if isinstance(pad, Sketchpad):
                space = _on_grid(self.selection.space, pad.draft.to_maze())
            self.change(self.selection._replace(space=space, grade=None))
            self.clock.jump(moment if seen is pad.draft else inf)
            self.just_edited = True

    def unsaved(self) -> Work | None:
        if not self.pad.unsaved:
            return None
        return Work(self.selection.path, grid_of(self.selection.space) or self.pad.draft)

    def may_quit(self) -> bool:
        work = self.unsaved()
        return not work or dialogs.may_discard(self.app.root, work.kind, self.save)

    def load(self, path: str, space: Space) -> bool:
        """Put another problem in its place, unless the user wants to stay with unsaved work."""
        if not self.may_quit():
            return False
        self._start_pad(space)
        self.show_as(space, path)
        return True

    def show_as(self, space: Space, path: str = "") -> None:
        """Search another space. Each kind of problem has conventions of its own."""
        old = self.selection
        new = old._replace(path=path or old.path, space=space, grade=None)
        if type(space) is not type(old.space):
            self.conventions_of[type(old.space)] = old.conventions
            if not (space.is_drawn_whole and old.space.is_drawn_whole):
                self.view = self.view._replace(tree=not space.is_drawn_whole)
            new = new._replace(
                conventions=self.conventions_of.get(type(space), space.usual),
                choices=list(dict.fromkeys(Choice(choice.name) for choice in old.choices)),
            )
        # One puzzle's h says nothing of another's.
        is_offered = new.conventions.heuristic in space.choices()["heuristic"]
        if not is_offered or not space.is_drawn_whole:
            new = new._replace(
                conventions=new.conventions.changed({"heuristic": space.usual.heuristic})
            )
        if not space.is_drawn_whole:
            new = new._replace(choices=list(dict.fromkeys(Choice(c.name) for c in new.choices)))
        self.change(new)
        self.rewind()

    def save(self) -> bool:
        from labyrinth.formats import saving

        space, name = self.selection.space, self.selection.name
        if grid := grid_of(space):
            space = MazeSpace(grid)
        path = dialogs.ask_save(self.app.root, name, ".json" if space.kind == "graph" else ".txt")
        if path:
            write_files({path: saving.contents(space, path)})
            self.pad.mark_saved()
            self.selection = self.selection._replace(path=path)
            self.app.activity.refresh()
            self.app.say(f"Saved {path}")
        return bool(path)


def grid_of(space: Space) -> Grid | None:
    """Return the maze that a problem is made from, if it is."""
    grid: Grid | None = getattr(space, "grid", None)
    return grid


def _on_grid(space: Space, grid: Grid) -> Space:
    """Return the same kind of problem, made from another maze."""
    if isinstance(space, MazeSpace):
        return type(space)(grid)
    from labyrinth.problems.junctions import as_graph

    return as_graph(grid)
