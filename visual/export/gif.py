"""Animated GIF. After the first frame, only the pixels that change are stored."""

import re
import struct
from collections.abc import Iterable, Iterator

from visual.drawing.shapes import Picture
from visual.export.raster import Palette, render

_CLEAR, _END = 256, 257
_UNCHANGED = re.compile(b"\0*")
_ALL_OR_NOTHING = bytes([0] + [255] * 255)


def to_gif(frames: Iterable[tuple[Picture, int]]) -> bytes:
    """Each frame comes with how long it stays, in hundredths of a second."""
    palette = Palette()
    shown, size, parts = bytearray(), (0, 0), []
    for picture, delay in frames:
        size = int(picture.width), int(picture.height)
        pixels = render(picture, palette)
        box, changes = _difference(shown or bytearray(len(pixels)), pixels, size[0])
        shown = pixels
        parts.append(struct.pack("<4BH2B", 0x21, 0xF9, 4, 0b101, delay, 0, 0))  # 0 is see-through
        parts.append(struct.pack("<B4H2B", 0x2C, *box, 0, 8))
        packed = _pack(_lzw(changes))
        for at in range(0, len(packed), 255):
            block = packed[at : at + 255]
            parts.append(bytes([len(block)]) + block)
        parts.append(b"\0")
    screen = struct.pack("<2H3B", *size, 0xF7, 0, 0)  # one palette of 256 for all frames
    forever = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
    return b"".join([b"GIF89a", screen, palette.to_bytes(), forever, *parts, b";"])


def _difference(old: bytearray, new: bytearray, width: int) -> tuple[tuple[int, ...], bytes]:
    """The box around what changed, and its pixels, with 0 for those that did not."""
    changed: dict[int, bytes] = {}
    for y, at in enumerate(range(0, len(new), width)):
        if (before := old[at : at + width]) != (after := new[at : at + width]):
            # As one long integer, a whole row is compared and masked at a stroke.
            row = int.from_bytes(after, "big")
            mask = (row ^ int.from_bytes(before, "big")).to_bytes(width, "big")
            kept = row & int.from_bytes(mask.translate(_ALL_OR_NOTHING), "big")
            changed[y] = kept.to_bytes(width, "big")
    if not changed:
        return (0, 0, 1, 1), b"\0"
    left = width - max(len(row.lstrip(b"\0")) for row in changed.values())
    right = max(len(row.rstrip(b"\0")) for row in changed.values())
    rows = range(min(changed), max(changed) + 1)
    pixels = b"".join(changed.get(y, bytes(width))[left:right] for y in rows)
    return (left, rows.start, right - left, len(rows)), pixels


def _lzw(pixels: bytes) -> Iterator[tuple[int, int]]:
    """Codes and their widths in bits. A code stands for the longest string already seen."""
    yield _CLEAR, 9
    table: dict[int, int] = {}  # a string's code and the pixel after it -> the longer one's code
    zeros = [0]  # the codes of 1, 2, 3... unchanged pixels, so that a long run is one jump
    at, end, width = 0, len(pixels), 9
    while at < end:
        code, length = pixels[at], 1
        if code == 0 and (run := _UNCHANGED.match(pixels, at, at + len(zeros))):
            length = run.end() - at
            code = zeros[length - 1]
        at += length
        while at < end and (longer := table.get(code << 8 | pixels[at])):
            code = longer
            at += 1
        yield code, width
        fresh = _END + 1 + len(table)
        width = min(fresh.bit_length(), 12)
        if at < end and fresh == 4095:
            yield _CLEAR, width
            table, zeros, width = {}, [0], 9
        elif at < end:
            table[code << 8 | pixels[at]] = fresh
            if code == zeros[-1] and pixels[at] == 0:
                zeros.append(fresh)
    yield _END, width


def _pack(codes: Iterable[tuple[int, int]]) -> bytearray:
    packed = bytearray()
    pending = bits = 0
    for code, width in codes:
        pending |= code << bits
        bits += width
        while bits >= 8:
            packed.append(pending & 255)
            pending >>= 8
            bits -= 8
    return packed + bytes([pending] if bits > 0 else [])
