"""The input.py command, installed as theseus-editor."""

from collections.abc import Sequence

from labyrinth import examples
from labyrinth.errors import InputError
from labyrinth.formats.levels import read_level
from labyrinth.system.names import command_line, program
from visual.algorithms.game_solvers import Solvers
from visual.algorithms.provided import Provided
from visual.commands.common import DONE, run
from visual.commands.parser import Parser
from visual.commands.shared_flags import Files
from visual.messages import note
from visual.playback import Playback

_EDITOR = command_line("input.py")
_ABOUT = f"""Draw a Theseus and the Minotaur level, play it, and print it as code.

  {_EDITOR}             an empty board
  {_EDITOR} 3           our third level
  {_EDITOR} main.py     the level that is pasted there"""


def main(argv: Sequence[str] | None, solvers: Solvers) -> int:
    return run(lambda: _command(argv, solvers))


def _command(argv: Sequence[str] | None, solvers: Solvers) -> int:
    from visual.window import NoWindow, Window
    from visual.window.tabs import DRAW_LEVEL

    parser = Parser("input.py", "[LEVEL]", _ABOUT)
    parser.add_argument(
        "level",
        nargs="?",
        action=Files,
        metavar="LEVEL",
        help="a drawing, level code or one of ours",
    )
    name, opened = parser.read(argv).level, None
    if name:
        opened = read_level(examples.locate(name, examples.LEVELS), unfinished_ok=True)
        note(*opened.notes)
    try:
        Window(Provided(lambda: solvers), Playback()).open_level(opened, DRAW_LEVEL)
    except NoWindow as reason:
        raise InputError(
            f"{reason} Or type the level as text for {program('theseus.py')}."
        ) from None
    return DONE
