"""Keeps a recovery copy of what is unsaved in a window, and offers what earlier ones left."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from labyrinth.formats.levels import level_name
from labyrinth.system import recovery, settings
from visual.messages import note
from visual.window import navigation
from visual.window.toolkit import dialogs

if TYPE_CHECKING:
    from visual.window.app import App


class Autosave:
    def __init__(self, app: App) -> None:
        self._app, self._warned = app, False
        self._copies: dict[str, recovery.Copy] = defaultdict(recovery.Copy)  # one for each section

    def update(self) -> None:
        for section, activity in self._app.sections.items():
            if not self._copies[section].keep(activity.unsaved()) and not self._warned:
                self._warned = True
                note(f"No recovery copy can be kept in {settings.folder()}, so save often.")

    def close(self, keep: bool) -> None:
        if keep:
            self.update()
        for copy in self._copies.values():
            if not keep:
                copy.keep(None)
            copy.release()

    def offer(self) -> None:
        """The window has room for one maze and one level. Any more wait for the next start."""
        taken = set()
        for copy, work in recovery.abandoned():
            what = f"{work.kind} {level_name(work.path)}"
            wanted = None if work.kind in taken else dialogs.ask_recover(self._app.root, what)
            if wanted:
                taken.add(work.kind)
                navigation.recover(self._app, work)
                self._copies[self._app.activity.section] = copy
                self._app.say(f"This is the {work.kind} as it was left. It is not saved yet.")
            elif wanted is False:
                copy.keep(None)
            else:
                copy.release()
                if work.kind not in taken:
                    return  # "later" goes for the rest too
