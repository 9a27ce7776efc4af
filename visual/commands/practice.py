"""maze.py --practice: as a web page, in a window if there can be one, or in the terminal."""

import json
import os
import sys
from argparse import Namespace

from labyrinth.errors import InputError
from visual import window
from visual.algorithms.selection import Selection
from visual.commands.common import DONE
from visual.messages import Progress, note
from visual.playback import Playback
from visual.terminal import practise
from visual.variants import fresh_maze


def command(selection: Selection, flags: Namespace) -> int:
    if flags.save:
        from visual.export import pictures

        with Progress(f"Saving {flags.save}"):
            story, hide = selection.story(selection.choices[0]), flags.hide_container
            film = pictures.of_practice(story, selection.name, flags.view, hide)
            pictures.save(flags.save, film, None, flags.paper)
        note(f"Saved {flags.save}")
        return DONE
    if flags.window:
        try:
            window.practise(selection, Playback(view=flags.view), flags.hide_container)
            return DONE
        except window.NoWindow as reason:
            note(str(reason))
    at_a_keyboard = os.isatty(0)
    if selection.path == "-" and not at_a_keyboard:
        raise InputError("-: practice reads your answers from there. Give the maze as a file.")

    def say(words: str) -> None:
        if at_a_keyboard or not flags.json:
            print(words, file=sys.stderr if flags.json else sys.stdout, flush=True)

    while True:
        round = practise.play(selection.story(selection.choices[0]), flags.hide_container, say)
        if flags.json:
            mistakes = [mistake._asdict() for mistake in round.mistakes]
            print(json.dumps({"asked": round.asked, "right": round.right, "mistakes": mistakes}))
        if flags.json or round.question or not at_a_keyboard:
            return DONE
        say("\nAnother round, on a fresh maze? Type y or n.")
        if not sys.stdin.buffer.readline().strip().lower().startswith(b"y"):
            return DONE
        selection = fresh_maze(selection)
