"""Reading text however it was saved, and writing files whole or not at all."""

import errno
import json
import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from io import BytesIO

from labyrinth.errors import InputError, MissingFile
from labyrinth.system.names import program

MAX_BYTES = 64 * 1024 * 1024
MAX_PIXELS = 5000  # along a side of a picture
_PIECE = 256 * 1024
# Our PNGs carry their maze as text too, since markers hide what lies under them. The capital E
# tells a paint program to drop this chunk when the picture is changed.
OUR_CHUNK = b"maZE"
CHUNK_VERSION = b"1\n"
# By these, a graph that we saved opens with no --graph.
OUR_EDGE_LIST = "# Maze Classroom edge list, version 1"
OUR_VERSION_KEY = "maze_classroom_version"

_PICTURE = (
    f"a picture that cannot be read. Save it as PNG or GIF, and open that with {program('maze.py')}"
)
_WORKBOOK = "a spreadsheet workbook or another office file. Save the sheet as CSV and open that"
_SIGNATURES = {
    rb"\xff\xd8\xff": "a JPEG. If it is a drawn maze, save it as PNG and open that",
    rb"\x89PNG|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*": _PICTURE,
    rb"%PDF-|(<\?xml[^>]*>\s*)?<svg": _PICTURE,
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": _WORKBOOK,
    rb"\{\\rtf": "rich text. Save it as plain text and open that",
}
# What word processors make of plain characters.
_TYPOGRAPHY = {
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212",
    '"': "\u201c\u201d",
    "'": "\u2018\u2019",
    "": "\ufeff\u200b",
    "\n": "\u2028",
}


def name_of(path: str) -> str:
    """What to call a path in front of the user."""
    return "standard input" if path == "-" else path


def extension(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def read_text(path: str) -> str:
    return decode(read_bytes(path))


def decode(data: bytes) -> str:
    """A file's text with plain characters and `\\n` line ends."""
    for signature, what in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"this is {what}.")
    text = data.decode(json.detect_encoding(data), errors="replace")
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFKC", text)  # no-break spaces, full-width digits
        for plain, fancy in _TYPOGRAPHY.items():
            for character in fancy:
                text = text.replace(character, plain)
    if "\x1b" in text:  # copied from a terminal, colours and all
        text = re.sub(r"\x1b\[[\d;]*m", "", text)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.rstrip("\x1a")
    if "\0" in text or len(re.findall("[\x01-\x08\x0e-\x1f]", text[:4096])) > 2:
        raise InputError("this is a binary file, not text. Save it as plain text and open that.")
    if not text or text.isspace():
        raise InputError("the file is empty. Check that it was saved, or open another.")
    return text


def picture_size(data: bytes) -> tuple[int, ...]:
    """From the header of a PNG or a GIF, so that a huge one is refused before it is decoded."""
    size: tuple[int, ...] = ()
    if data.startswith(b"\x89PNG") and len(data) > 24:
        size = tuple(int.from_bytes(data[at : at + 4], "big") for at in (16, 20))
    elif data.startswith((b"GIF87a", b"GIF89a")) and len(data) > 10:
        size = tuple(int.from_bytes(data[at : at + 2], "little") for at in (6, 8))
    if size and max(size) > MAX_PIXELS:
        raise InputError(
            f"the picture is {size[0]} x {size[1]} pixels, over the limit of "
            f"{MAX_PIXELS} x {MAX_PIXELS}. Scale it down, or open a smaller one."
        )
    return size


def png_chunk(data: bytes, name: bytes) -> bytes:
    """The inflated content of a PNG's chunk; nothing, if it has no such chunk or it is damaged."""
    at = 8
    while data.startswith(b"\x89PNG") and at < len(data):
        length = int.from_bytes(data[at : at + 4], "big")
        if data[at + 4 : at + 8] == name:
            import zlib

            with suppress(zlib.error):
                inflater = zlib.decompressobj()
                content = inflater.decompress(data[at + 8 : at + 8 + length], MAX_BYTES)
                return content if inflater.eof else b""
        at += length + 12
    return b""


def read_bytes(path: str) -> bytes:
    """`-` is standard input. Read in pieces, since `read(n)` sets n bytes aside at once."""
    if path != "-" and os.path.isdir(path):
        raise InputError("this is a folder. Name a file inside it.")
    data = bytearray()
    try:
        with ExitStack() as files:
            stdin = getattr(sys.stdin, "buffer", BytesIO())  # IDLE and pythonw have none
            file = stdin if path == "-" else files.enter_context(open(path, "rb"))
            while len(data) <= MAX_BYTES:
                data += (piece := file.read(_PIECE))
                if len(piece) < _PIECE:  # so a terminal need not be told twice that it has ended
                    break
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.EINVAL):  # Windows has no names with a * in them
            raise MissingFile("no such file. Check the name and the folder.") from None
        raise InputError(f"cannot be read ({error.strerror}). Check the name and rights.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"the file is over the limit of {MAX_BYTES >> 20} MB. Open a smaller one.")
    return bytes(data)


def write_files(contents: Mapping[str, bytes]) -> None:
    """Write all the files or none: a new sheet must never lie beside an old key.

    Each is drafted beside its target. They are swapped in only when all are complete, and swapped
    back if one cannot be, as on Windows when it is open in a viewer.
    """
    drafts: dict[str, str] = {}
    path = ""
    try:
        with ExitStack() as tidy, ExitStack() as undo:
            for path, data in contents.items():
                target = check_writable(path)
                drafts[path] = _spare_name(target, tidy)
                with open(drafts[path], "xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if os.path.exists(target):
                    with suppress(OSError):  # a memory stick may keep no rights
                        os.chmod(drafts[path], os.stat(target).st_mode)
            for number, (path, draft) in enumerate(drafts.items(), 1):
                target = os.path.realpath(path)
                if not os.path.exists(target):
                    undo.callback(_quietly, os.remove, target)
                elif number < len(drafts):  # after the last, nothing can fail
                    old = _spare_name(target, tidy)
                    undo.callback(_quietly, os.replace, old, target)
                    os.replace(target, old)
                os.replace(draft, target)
            undo.pop_all()
    except OSError as error:
        in_use = isinstance(error, PermissionError) and os.path.exists(path)
        advice = "Close it if another program has it open, or choose" if in_use else "Choose"
        raise _unwritable(path, error.strerror or "refused", advice) from None


def _spare_name(beside: str, tidy: ExitStack) -> str:
    name = os.path.join(os.path.dirname(beside), f".maze-{os.urandom(6).hex()}.tmp")
    tidy.callback(_quietly, os.remove, name)
    return name


def _quietly(action: Callable[..., None], *paths: str) -> None:
    with suppress(OSError):
        action(*paths)


def check_writable(path: str) -> str:
    """Where a path really leads. Long work calls this first, so as to fail before it starts."""
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    if not os.path.isdir(folder):
        raise _unwritable(path, "its folder does not exist")
    if os.path.exists(target) and not os.path.isfile(target):
        raise _unwritable(path, "it is a folder or a device")
    if not os.access(folder, os.W_OK) or (
        os.path.exists(target) and not os.access(target, os.W_OK)
    ):
        raise _unwritable(path, "permission denied")
    return target


def _unwritable(path: str, reason: str, advice: str = "Choose") -> InputError:
    return InputError(f"{path}: cannot be written ({reason}). {advice} another name or folder.")
