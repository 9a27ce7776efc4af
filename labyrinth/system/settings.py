"""What is remembered from one run to the next: small JSON files in the platform's usual place.

None of it is worth stopping for, so a file that is missing, damaged or unwritable is no error.
"""

import json
import os
import sys
from collections.abc import Mapping

from labyrinth.errors import InputError
from labyrinth.system.files import write_files

VERSION = 1


def folder() -> str:
    """Where the settings are kept. It may not exist yet."""
    if sys.platform == "win32":
        usual = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        usual = "~/Library/Application Support"
    else:
        usual = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    return os.path.join(os.path.expanduser(usual), "maze-classroom")


def load(name: str) -> dict[str, object]:
    """What was saved under a name, or nothing. People edit files, so check each value's type."""
    stored = _read(name)
    return stored if stored.pop("version", None) == VERSION else {}


def save(name: str, values: Mapping[str, object]) -> bool:
    """Replace what was saved under a name, and return whether that worked."""
    version = _read(name).get("version")
    if isinstance(version, int) and version > VERSION:
        return False  # a later release wrote it, and will want it back
    text = json.dumps({"version": VERSION, **values}, indent=1)
    try:
        os.makedirs(folder(), exist_ok=True)
        write_files({_path(name): text.encode()})
    except (OSError, InputError):
        return False
    return True


def _path(name: str) -> str:
    return os.path.join(folder(), f"{name}.json")


def _read(name: str) -> dict[str, object]:
    try:
        with open(_path(name), "rb") as file:
            stored = json.load(file)
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}
