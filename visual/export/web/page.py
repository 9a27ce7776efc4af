"""Markup, style, script and edits, put together in one file."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files
from string import Template

from visual.drawing import scene
from visual.export.web import controls_html
from visual.export.web.controls_html import Commands, Switch
from visual.export.web.edits import Edits

_COLOURS = (
    "INK",
    "PAGE",
    "WHITE",
    "SLATE",
    "BORDER",
    "PATH_LINE",
    "LIT",
    "EXIT",
    "DEEP_BLUE",
    "RED",
    "START",
)


def assemble(
    script: str,
    edits: Edits,
    parts: Mapping[str, str],
    commands: Commands,
    switches: Mapping[Switch, str | bool],
    looks: Mapping[str, bool],
    **data: object,
) -> str:
    """Return the page.

    `parts` fill in page.html, `switches` come with the state in which they start, `looks` are the
    body's classes, and `data` is for the script.
    """
    commands = [*commands, *((each.label, each.key) for each in switches), controls_html.HELP]
    data |= {"fragments": list(edits.fragments), "edits": edits.steps}
    data["keys"] = controls_html.bindings(commands)
    data["switches"] = [each._asdict() | {"usual": switches[each]} for each in switches]
    buttons = (controls_html.button(each.key, each.button) for each in switches if each.button)
    colours = "".join(f"--{c.lower().replace('_', '-')}:{getattr(scene, c)};" for c in _COLOURS)
    # Joined in one file, the scripts have no need to import from each other.
    lines = "".join(map(_source, ("page.js", "switches.js", script))).splitlines(keepends=True)
    return Template(_source("page.html")).substitute(
        parts,
        looks=" ".join(look for look in looks if looks[look]),
        switches="".join(buttons),
        keys=controls_html.listed(commands),
        style=f":root{{{colours}}}\n{_source('page.css')}{_source('layouts.css')}",
        data=_as_json(data),
        script="".join(line for line in lines if not line.startswith("import ")),
    )


def _as_json(data: object) -> str:
    """No "<!--" or "</script" in a user's words may end the element that holds them."""
    written = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return re.sub("(?i)<(?=!|/script)", r"\\u003c", written)


def _source(name: str) -> str:
    return (files("visual.export.web") / name).read_text(encoding="utf-8")
