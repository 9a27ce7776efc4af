"""Keys and clicks, on their way to a command, a button or the activity."""

from __future__ import annotations

import tkinter

from visual.window.app import App
from visual.window.toolkit import keys, mouse
from visual.window.toolkit.controls import Button


class Events:
    def __init__(self, app: App) -> None:
        self._app = app
        self._chooser: Button | None = None  # whose menu opens when the mouse button comes up
        app.root.bind("<Key>", self._on_key)
        mouse.follow(
            app.canvas,
            self._on_press,
            self._on_drag,
            self._on_release,
            self._on_point,
            self._on_scroll,
        )

    def _on_key(self, event: tkinter.Event[tkinter.Misc]) -> None:
        """Where two commands have the same key, the first that is enabled gets it."""
        app = self._app
        usable = [command for command in app.commands() if command.enabled]
        found = (
            c.action for name in keys.names_of(event) for c in usable if name in c.keys.split()
        )
        if action := next(found, None):
            app.activity.release()
            passes = action in (app.quit, app.ask_to_quit, app.toggle_full_screen)
            app.do(app.toggle_help if app.help and not passes else action)

    def _on_press(self, x: int, y: int, erase: bool) -> None:
        app = self._app
        button = next((button for button in app.buttons if button.box.holds(x, y)), None)
        if app.help:
            app.do(app.toggle_help)
        elif button and button.menu:  # opened now, it would be closed again by the release
            self._chooser = button
        elif button:
            app.do(button.action)
        elif app.width:
            app.dragging = True
            app.do(lambda: app.activity.press(x, y, erase))

    def _on_drag(self, x: int, y: int) -> None:
        if self._app.dragging:
            self._app.do(lambda: self._app.activity.drag(x, y))

    def _on_release(self) -> None:
        if chooser := self._chooser:
            self._chooser = None
            self._app.drop_down(chooser)
        if self._app.dragging:
            self._app.dragging = False
            self._app.activity.release()
            self._app.refresh()

    def _on_point(self, x: int, y: int) -> None:
        app = self._app
        if app.width and not app.help and app.activity.point(x, y):
            app.wake()

    def _on_scroll(self, x: int, y: int, up: bool) -> None:
        app = self._app
        if app.width and not app.help:
            app.do(lambda: app.activity.scroll(x, y, up))
