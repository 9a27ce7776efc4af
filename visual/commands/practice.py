"""maze.py --practice: as a web page, in a window if there can be one, or in the terminal."""

import json
import os
import sys
from argparse import Namespace

from labyrinth.errors import InputError, about
from visual.algorithms.selection import Selection
from visual.boards.kinds import check_size
from visual.commands import common, reading
from visual.commands.common import DONE, save, shown
from visual.teaching.exams import fresh_problem
from visual.terminal import typed_practice


def command(flags: Namespace) -> int:
    return common.each(
        reading.names(flags), lambda name: _practise(reading.open_selection(name, flags), flags)
    )


def _practise(selection: Selection, flags: Namespace) -> int:
    view, hide = flags.playback.view, flags.hide_container
    if flags.save:
        from visual.export import pictures

        pictures.check(flags.save, selection.space)
        narration = selection.narration(selection.choices[0])
        save(lambda: pictures.of_practice(narration, selection.name, view, hide), flags)
        return DONE
    if flags.window:
        _check_drawn(selection)
    if flags.window and shown(
        flags.provided, flags.playback, lambda window: window.practise(selection, hide)
    ):
        return DONE
    at_a_keyboard = os.isatty(0)
    if selection.path == "-" and not at_a_keyboard:
        raise InputError("-: practice reads your answers from there. Give the maze as a file.")

    def say(words: str) -> None:
        if at_a_keyboard or not flags.json:
            print(words, file=sys.stderr if flags.json else sys.stdout, flush=True)

    while True:
        round = typed_practice.play(selection.narration(selection.choices[0]), hide, say)
        if flags.json:
            mistakes = [mistake._asdict() for mistake in round.mistakes]
            fields = {"asked": round.asked, "right": round.right, "mistakes": mistakes}
            print(json.dumps(fields | {"total": round.total, "hints": round.hints}))
        if flags.json or round.question or not (at_a_keyboard and selection.fresh_kind):
            return DONE
        say(f"\nAnother round, on a fresh {selection.fresh_kind}? Type y or n.")
        if not sys.stdin.buffer.readline().strip().lower().startswith(b"y"):
            return DONE
        selection = fresh_problem(selection)


def _check_drawn(selection: Selection) -> None:
    """In the window, an answer is a click on the board."""
    with about(selection.path):
        check_size(selection.space, ".png")
