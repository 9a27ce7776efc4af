"""Markup, style, script and edits, put together in one file."""

import json
from collections.abc import Mapping
from importlib.resources import files
from string import Template

from visual.drawing import scene
from visual.export.web import controls_html
from visual.export.web.board_svg import LABELS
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
)


def assemble(
    script: str,
    edits: Edits,
    parts: Mapping[str, str],
    commands: controls_html.Commands,
    looks: Mapping[str, bool],
    **data: object,
) -> str:
    """`parts` fill in page.html, `looks` are the body's classes, and `data` is for the script."""
    data |= {"fragments": list(edits.fragments), "edits": edits.steps}
    data |= {"keys": controls_html.bindings(commands), "kindsOfLabel": LABELS}
    colours = "".join(f"--{c.lower().replace('_', '-')}:{getattr(scene, c)};" for c in _COLOURS)
    # Joined in one file, the script has no need to import from page.js.
    own = (line for line in _source(script).splitlines(True) if not line.startswith("import "))
    return Template(_source("page.html")).substitute(
        parts,
        looks=" ".join(look for look in looks if looks[look]),
        keys=controls_html.listed(commands),
        style=f":root{{{colours}}}\n{_source('page.css')}",
        # Users' words are escaped by now, so no "<!--" or "</script" can end the element early.
        data=json.dumps(data, separators=(",", ":"), ensure_ascii=False),
        script=f"{_source('page.js')}\n{''.join(own)}",
    )


def _source(name: str) -> str:
    return (files("visual.export.web") / name).read_text(encoding="utf-8")
