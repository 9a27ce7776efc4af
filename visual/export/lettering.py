"""Letters without a font file: widths for SVG and PDF, and pen strokes for PNG and GIF."""

from functools import cache
from unicodedata import normalize

from visual.drawing.shapes import Line, Text

# Helvetica's widths, in thousandths of the size. Most other characters are as wide as a digit.
_WIDTHS = {
    character: width
    for width, characters in {
        191: "'",
        222: "ijl",
        260: "|",
        278: " !,./:;I[\\]ft",
        333: "()-`r{}",
        389: '"*',
        500: "Jcksvxyz",
        584: "+<=>~",
        611: "FTZ",
        667: "&ABEKPSVXY",
        722: "CDHNRUw",
        778: "GOQ",
        833: "Mm",
        1000: "%@W",
    }.items()
    for character in characters
}

# Each glyph is a few strokes through points xy, on a grid 4 wide and 6 high.
_GLYPHS = {
    "0": "10 30 41 45 36 16 05 01 10", "1": "11 20 26|16 36", "2": "01 10 30 41 42 06 46",
    "3": "01 10 30 41 42 33 23|33 44 45 36 16 05", "4": "36 30 04 44",
    "5": "40 00 02 32 43 45 36 16 05", "6": "30 10 01 05 16 36 45 44 33 03", "7": "00 40 16",
    "8": "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33", "9": "43 13 02 01 10 30 41 45 36 16",
    "A": "06 20 46|14 34", "B": "03 33 44 45 36 06 00 30 41 42 33", "C": "41 30 10 01 05 16 36 45",
    "D": "00 06 26 44 42 20 00", "E": "40 00 06 46|03 33", "F": "40 00 06|03 33",
    "G": "41 30 10 01 05 16 36 45 43 23", "H": "00 06|40 46|03 43", "I": "10 30|20 26|16 36",
    "J": "30 35 26 16 05", "K": "00 06|40 03 46", "L": "00 06 46", "M": "06 00 23 40 46",
    "N": "06 00 46 40", "O": "10 30 41 45 36 16 05 01 10", "P": "06 00 30 41 42 33 03",
    "Q": "10 30 41 44 26 16 05 01 10|24 46", "R": "06 00 30 41 42 33 03|23 46",
    "S": "41 30 10 01 02 13 33 44 45 36 16 05", "T": "00 40|20 26", "U": "00 05 16 36 45 40",
    "V": "00 26 40", "W": "00 16 23 36 40", "X": "00 46|40 06", "Y": "00 23 40|23 26",
    "Z": "00 40 06 46", "-": "13 33", "_": "06 46", ".": "26 26", ",": "25 17", " ": "",
    "×": "12 35|32 15", "*": "20 24|01 43|41 03", "?": "01 10 30 41 42 24|26 26",
    ":": "22 22|25 25", "/": "40 06", "+": "03 43|21 25", "=": "02 42|04 44",
    "∞": "23 12 03 14 32 43 34 23",
    "(": "30 12 14 36", ")": "10 32 34 16", "[": "30 10 16 36", "]": "10 30 36 16",
}  # fmt: skip


@cache
def _width(character: str) -> int:
    """A letter of another alphabet counts as one of its widest, so that no text is too long."""
    plain = normalize("NFD", character)[0]  # without its accent
    if plain in _WIDTHS:
        return _WIDTHS[plain]
    if plain.isupper() or plain >= "\u1100":  # from there on are the scripts of East Asia
        return 1000
    return 800 if plain.isalpha() and not plain.isascii() else 556


def fitted(text: Text) -> tuple[float, float]:
    """The size at which a text fits its room in Helvetica or Courier, and its left edge."""
    thousandths = sum(map(_width, text.text))
    ems = {"mono": 0.6 * len(text.text), "bold": thousandths / 940}.get(
        text.style, thousandths / 1000
    )
    return _fit(text, ems)


def _fit(text: Text, ems: float) -> tuple[float, float]:
    size = min(text.size, text.room / ems) if ems else text.size
    return size, text.x - size * ems * {"left": 0, "centre": 0.5, "right": 1}[text.align]


def strokes(text: Text) -> list[Line]:
    """A text in capitals, as lines."""
    letters = text.text.upper()
    size, left = _fit(text, (6 * len(letters) - 2) * 0.11)
    unit, top = size * 0.11, text.y - size * 0.33
    width = max(1, size * (0.13 if text.style == "bold" else 0.085))
    return [
        Line(
            tuple(
                (left + (6 * at + int(x)) * unit, top + int(y) * unit)
                for x, y in map(tuple, stroke.split())
            ),
            text.colour,
            width,
        )
        for at, letter in enumerate(letters)
        for stroke in _GLYPHS.get(letter, _GLYPHS["?"]).split("|")
        if stroke
    ]
