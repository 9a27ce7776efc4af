"""Saving what the window shows, as a picture, an animation or a web page."""

from collections.abc import Callable, Sequence
from functools import partial

from visual.algorithms.narration import Narration
from visual.playback import View
from visual.window.app import App
from visual.window.toolkit import dialogs
from visual.window.toolkit.commands import Command


def commands(export: Callable[[str], None]) -> list[Command]:
    """Return a command for each kind of file. `export` is given the name of the kind."""
    return [
        Command("Export", "Ctrl-e", partial(export, next(iter(dialogs.PICTURES)))),
        *(
            Command(f"{kind}...", "", partial(export, kind), "File/Export")
            for kind in dialogs.PICTURES
        ),
    ]


def start(
    app: App, path: str, narrations: Sequence[Narration], name: str, view: View, step: int
) -> None:
    """A still shows one step of complete runs; an animation or a web page, all of them."""
    from visual.export import pictures

    is_moving = pictures.check(path, narrations[0].problem.space) in pictures.MOVING
    animation = pictures.of_runs([narration.fork() for narration in narrations], name, view)
    app.in_background(
        "Exporting",
        lambda: pictures.save(path, animation, None if is_moving else step),
        lambda _: app.say(f"Saved {path}"),
    )
