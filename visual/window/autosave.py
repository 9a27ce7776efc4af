"""Keeps a recovery copy of what is unsaved in a window, and offers what earlier ones left."""

import tkinter
from collections import defaultdict
from collections.abc import Callable, Mapping

from labyrinth.formats.levels import level_name
from labyrinth.system import recovery, settings
from visual.messages import note
from visual.window.activity import Activity
from visual.window.toolkit import dialogs


class Autosave:
    def __init__(self, sections: Mapping[str, Activity]) -> None:
        self._sections, self._warned = sections, False
        self._copies: dict[str, recovery.Copy] = defaultdict(recovery.Copy)  # one for each section

    def update(self) -> None:
        for section, activity in self._sections.items():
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

    def offer(self, root: tkinter.Tk, recover: Callable[[recovery.Work], str]) -> None:
        """The window holds one maze or graph, and one level. Any more wait for the next start.

        `recover` opens a piece of work, and returns the section that it is in.
        """
        taken = set()
        for copy, work in recovery.abandoned():
            what = f"{work.kind} {level_name(work.path)}"
            is_level = work.kind == "level"
            wanted = None if is_level in taken else dialogs.ask_recover(root, what)
            if wanted:
                taken.add(is_level)
                self._copies[recover(work)] = copy
            elif wanted is False:
                copy.keep(None)
            else:
                copy.release()
                if is_level not in taken:
                    return  # "later" goes for the rest too
