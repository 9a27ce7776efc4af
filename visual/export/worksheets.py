"""Worksheets and their answer keys: black on white, for a photocopier. Sizes are in points."""

import os
from collections.abc import Callable, Sequence

from labyrinth.errors import InputError, counted
from labyrinth.system.files import check_writable, extension, write_files
from visual.drawing.shapes import Picture
from visual.export.paper import headed
from visual.export.vector import to_pdf, to_printable_html

_WRITERS: dict[str, Callable[[list[Picture]], bytes]] = {".pdf": to_pdf, ".html": to_printable_html}

Pages = tuple[Picture, Picture]  # a sheet and its key


def key_path(path: str) -> str:
    """Where the answers go. This also checks, before any work, that both can be written."""
    stem, kind = os.path.splitext(path)
    if kind.lower() not in _WRITERS:
        raise InputError(f"{path}: a worksheet is a PDF or a web page. End it with .pdf or .html.")
    key = f"{stem}_key{kind}"
    check_writable(path)
    check_writable(key)
    return key


def save(path: str, pages: Sequence[Pages], title: str | None = None) -> str:
    """Write the sheets and their key, under the teacher's title if there is one, and say so."""
    sheets, keys = ([headed(page, title) for page in side] for side in zip(*pages, strict=True))
    key, write = key_path(path), _WRITERS[extension(path)]
    write_files({path: write(sheets), key: write(keys)})
    return f"Saved {path} ({counted(len(pages), 'page')}) and the answers in {key}"
