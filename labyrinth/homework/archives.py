"""Unpack a zip, within limits, and with its names whole."""

import zipfile
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from labyrinth.errors import InputError, quoted

MAX_UNPACKED = 256 * 1024**2  # bytes, in one zip and the zips inside it
MAX_MEMBERS = 20_000
_SAYS_UTF_8 = 0x800  # among a member's flags


def unpack(path: Path, folder: Path, room: int) -> int:
    """Unpack at most `room` bytes into the folder, and return how many there were."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            size = sum(member.file_size for member in members)
            if size > room or len(members) > MAX_MEMBERS:
                raise InputError(
                    f"the zip unpacks to more than {MAX_UNPACKED >> 20} MB or {MAX_MEMBERS:,} "
                    "files. Unpack it yourself, and name the folder."
                )
            for member in members:
                member.filename = _name_of(member)
            archive.extractall(folder, members)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # zipfile passes on whatever a decoder or a decompressor raises
        raise InputError(f"the zip cannot be unpacked ({error}). Download it again.") from None
    return size


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _SAYS_UTF_8:
        with suppress(UnicodeError):  # Info-ZIP and macOS write UTF-8 without saying so
            name = name.encode("cp437").decode()
    name = name.replace("\\", "/")
    place = PureWindowsPath(name)
    if place.anchor or ".." in place.parts:
        raise InputError(f"{quoted(name)} reaches outside the zip's folder. Take it out.")
    return name
