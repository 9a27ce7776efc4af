"""What each pixel of a picture is: # dark, . faint, a space for light, S green, or E red."""

from collections import Counter
from itertools import product

GRIDLINE = "+"  # only in our own pictures
Colour = tuple[int, ...]  # its red, green and blue, each from 0 to 5
_COLOURS: list[Colour] = list(product(range(6), repeat=3))  # by number
_GREYS = {number for number, colour in enumerate(_COLOURS) if len(set(colour)) == 1} - {215}

# In our own pictures only these mean something. All else is what a search has drawn.
_OURS = {"#": "1F2A44", "S": "2F9E44", "E": "F59F00", GRIDLINE: "E6E3DB"}
_OUR_COSTS = bytes.fromhex("7A4E1D")  # of their digits and corners


def ours(rgb: bytes, kinds: str, notes: list[str]) -> str:
    """Return the kinds by our exact colours, if our wall is most of what is dark; or else ""."""
    if bytes.fromhex(_OURS["#"] * 4) not in rgb:
        return ""
    # Each of our colours has a bit, which stays set where all three channels match.
    bit_of, matches = dict(zip(_OURS, (1, 2, 4, 8), strict=True)), -1
    for channel in range(3):
        bits = bytearray(256)
        for kind, colour in _OURS.items():
            bits[bytes.fromhex(colour)[channel]] |= bit_of[kind]
        matches &= int.from_bytes(rgb[channel::3].translate(bits), "big")
    by_bit = bytes.maketrans(bytes([0, *bit_of.values()]), "".join([" ", *bit_of]).encode())
    exact = matches.to_bytes(len(kinds), "big").translate(by_bit).decode()
    if 2 * exact.count("#") < kinds.count("#"):  # it has been scaled, and its edges are blurred
        return ""
    if _OUR_COSTS in rgb:
        notes.append("the picture has lost its costs, so read the brown cells as plain ground")
    return exact


def numbered(rgb: bytes) -> bytes:
    """Return the number of each pixel's colour."""
    # Each channel becomes one long integer, so that one sum does the work for all the pixels.
    total = 0
    for channel, worth in enumerate((36, 6, 1)):
        levels = bytes(value * 6 // 256 * worth for value in range(256))
        total += int.from_bytes(rgb[channel::3].translate(levels), "big")
    return total.to_bytes(len(rgb) // 3, "big")


def is_crisp(numbers: bytes) -> bool:
    """Return whether a picture has few colours, and so was not smoothed."""
    used = set(numbers[::7])
    return len(used) < 9 and len(used & _GREYS) < 3


def kinds_of(numbers: bytes) -> str:
    kinds = list(map(_kind, _COLOURS))
    if wall := _coloured_wall(numbers):
        kinds = [_as_shade(colour, wall) or _kind(colour) for colour in _COLOURS]
    return numbers.translate("".join(kinds).ljust(256).encode()).decode()


def _kind(colour: Colour) -> str:
    red, green, blue = colour
    vivid = red - blue > 2 and 2 * red - green - blue > 5  # solvers tint visited tiles a pale red
    if green - max(red, blue) > 1 or (red - green > 1 and vivid):
        return "S" if green > red else "E"
    if max(colour) < 4 or sum(colour) < 7:
        return "#"
    return "." if red == green == blue == 4 else " "


def _coloured_wall(numbers: bytes) -> Colour | None:
    """A dark red or green is the wall, and no mark, if there is more of it than of all black."""
    counts = Counter(numbers[:: len(numbers) // 50_000 * 2 + 1])
    black = sum(count for number, count in counts.items() if _kind(_COLOURS[number]) == "#")
    for number, count in counts.most_common():
        colour = _COLOURS[number]
        if _kind(colour) in "SE" and sum(colour) < 7:
            return colour if count > black else None
    return None


def _as_shade(colour: Colour, wall: Colour) -> str:
    """Return the kind of a colour that is the wall's blended with white, or "" for any other."""
    for share, kind in (0, "#"), (0.2, "#"), (0.4, "#"), (0.6, "."), (0.75, "."):
        blend = [part + share * (5 - part) for part in wall]
        if all(abs(a - b) < 0.9 for a, b in zip(colour, blend, strict=True)):
            return kind
    return ""
