"""What a message calls our commands: scripts in a clone, and shorter names once installed."""

import os
import sys

_INSTALLED = {
    "maze.py": "maze",
    "pymaze.py": "pymaze",
    "theseus.py": "theseus",
    "input.py": "theseus-editor",
}


def _runs_installed() -> bool:
    started_as = sys.argv[0] if sys.argv else ""  # a program that imports us may have emptied it
    return os.path.basename(started_as).removesuffix(".exe") in _INSTALLED.values()


def program(script: str) -> str:
    """Return the name of a command, as in "open it with maze.py"."""
    return _INSTALLED[script] if _runs_installed() else script


def command_line(script: str) -> str:
    """Return what to type to start a command."""
    return _INSTALLED[script] if _runs_installed() else f"python {script}"
