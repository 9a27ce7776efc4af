"""Reading text however it was saved, and writing files whole or not at all."""

import codecs
import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress

from labyrinth.errors import InputError, MissingFile

MAX_BYTES = 64 * 1024 * 1024

_PICTURE = "a picture, not a text file. Type the maze out as text, or draw it in the window"
_WORKBOOK = "a spreadsheet workbook or another office file. Save the sheet as CSV and open that"
_SIGNATURES = {
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0\0|RIFF....WEBP|II\*\0|MM\0\*": _PICTURE,
    rb"%PDF-|(<\?xml[^>]*>\s*)?<svg": _PICTURE,
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": _WORKBOOK,
    rb"\{\\rtf": "rich text. Save it as plain text and open that",
}
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, which it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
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


def read_text(path: str, notes: list[str]) -> str:
    """A file's text with plain characters and `\\n` line ends. `-` is standard input."""
    text = _decode(_read_bytes(path), notes)
    if not text.isascii():
        from unicodedata import normalize

        text = normalize("NFKC", text)  # no-break spaces, full-width digits
        for plain, fancy in _TYPOGRAPHY.items():
            for character in fancy:
                text = text.replace(character, plain)
    if "\x1b" in text:  # copied from a terminal, colours and all
        text = re.sub(r"\x1b\[[\d;]*m", "", text)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if "\0" in text or len(re.findall("[\x01-\x08\x0e-\x1f]", text[:4096])) > 2:
        raise InputError("this is a binary file, not text. Save it as plain text and open that.")
    if not text or text.isspace():
        raise InputError("the file is empty. Check that it was saved, or open another.")
    return text


def _read_bytes(path: str) -> bytes:
    try:
        if path == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        elif os.path.isdir(path):
            raise InputError("this is a folder. Name a file inside it.")
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise MissingFile("no such file. Check the name and the folder.") from None
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror}). Check the name and rights.") from None
    if len(data) > MAX_BYTES:
        raise InputError("the file is over the limit of 64 MB. Open a smaller one.")
    return data


def _decode(data: bytes, notes: list[str]) -> str:
    for signature, what in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"this is {what}.")
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    head = data[:400]
    for zeros, text, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if head[zeros::2].count(0) > len(head) // 4 and 0 not in head[text::2]:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # In the DOS code pages 0xDB is the full block and 0xFF the no-break space.
        encoding = "cp437" if b"\xdb\xdb" in data or data.count(0xFF) > 3 else "cp1252"
        notes.append(f"not UTF-8, so read as Windows code page {encoding[2:]}")
        return data.decode(encoding, errors="replace")


def write_files(contents: Mapping[str, bytes]) -> None:
    """Write each file beside its target, and swap them in only when all are complete."""
    ready: dict[str, str] = {}
    path = ""
    try:
        for path, data in contents.items():
            target = check_writable(path)
            draft = os.path.join(os.path.dirname(target), f".maze-{os.urandom(6).hex()}.tmp")
            with open(draft, "xb") as file:
                ready[path] = draft
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)
        for path, draft in ready.items():
            os.replace(draft, os.path.realpath(path))
    except OSError as error:
        raise _unwritable(path, error.strerror or "refused") from None
    finally:
        for draft in ready.values():
            with suppress(OSError):
                os.remove(draft)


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


def _unwritable(path: str, reason: str) -> InputError:
    return InputError(f"{path}: cannot be written ({reason}). Choose another name or folder.")
