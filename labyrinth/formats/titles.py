"""Tells the titles and comments around a maze from its rows.

In doubt a line is a row. A title taken for a row earns a message that points at it, while a row
taken for a title would give a wrong answer.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from labyrinth.formats.lines import TextLine, pair
from labyrinth.formats.table import CHARACTERS

# Patterns are left as text, so that a file pays for compiling only those that it needs.
# A letter is anything but ASCII's other signs, lines, blocks and emoji. A garbled one counts too.
_LETTER = r"[^\0-@\[-`{-\x7f·\u2500-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_WORD = rf"{_LETTER}{{2,}}|\b{_LETTER}(?=\d\d?$)"  # also the Q of Q1
_LABEL = r"\d{4}-\d\d-\d\d|# ?\d+ ?x ?\d+|[1-9]\d*x[1-9]\d*[^\d\s,;].*"  # a date, or a size
_DIGIT_CELL = r"(?<![\w.])(?:-1|\d)(?!\w)|[01](?=[01]{3})"
_ROW_OF_NUMBERS_OR_LINES = r'["\[]*(-?\d\W+-?\d\W+-?\d|[01]{4}|[+o]-)'
_ROW_WITH_A_HASH = r"#[\w/!?]*([,;\t]\W*\d){2}"  # also #N/A, from a spreadsheet
_MARKERS = CHARACTERS.starts + CHARACTERS.exits + "O"


def without_comments(lines: Sequence[TextLine]) -> list[TextLine]:
    marks = ("//", "#") if _hash_is_no_wall(lines) else ("//",)
    kept = []
    for line in lines:
        head = line.text[:200].lstrip()
        if head.startswith((*marks, "```", "sep=")) and not re.match(_ROW_WITH_A_HASH, head):
            continue
        for mark in marks:
            if mark[0] not in line.text:  # one letter is found much sooner than several
                continue
            text, found, comment = line.text.partition(" " + mark)
            if found and re.search(_WORD, comment):
                line = line._replace(text=text.rstrip())
        kept.append(line)
    return kept


def _hash_is_no_wall(lines: Sequence[TextLine]) -> bool:
    """Return whether the maze is plainly built of something else, so that # starts a comment."""
    heads = [line.text[:200].lstrip() for line in lines]
    widths = {len(head) for head in heads if re.match(_ROW_OF_NUMBERS_OR_LINES, head)}
    for head in heads:
        if "#" in head and head.strip("#"):
            has_words = re.search(_WORD, head) or re.match(_LABEL, head)
            if (len(head) in widths and not has_words) or re.fullmatch(r"#\W*#\W*", head):
                return False
    return bool(widths)


class Titles:
    """Judges the lines at the top and the bottom of `body`, a list that its owner shortens."""

    def __init__(self, body: list[TextLine], given_walls: str) -> None:
        self._body, self._given_walls = body, given_walls
        self._terrain = _terrain(body, given_walls)

    def is_title(self, line: TextLine) -> bool:
        text = line.text.strip()
        if pair(line):
            return False
        letters = 0 if re.match(_ROW_OF_NUMBERS_OR_LINES, text) else self._letters_in_words(line)
        cells = len(re.findall(_DIGIT_CELL, text)) + sum(map(text.count, self._terrain))
        if not letters or letters < cells:
            return bool(re.fullmatch(_LABEL, text))
        is_as_wide = any(len(row.text) == len(line.text) for row in self._body if row != line)
        return not (is_as_wide and self._could_be_a_row(text, letters))

    def _could_be_a_row(self, text: str, letters: int) -> bool:
        has_walls_at_its_ends = text[0] == text[-1] and text[0] in CHARACTERS.walls + "01|"
        walls = sum(map(text.count, CHARACTERS.walls.replace("Xx", "|")))
        return (
            has_walls_at_its_ends
            or walls > letters
            or not self._terrain.isdisjoint(text)
            or bool(self._given_walls and " " not in text)
            or bool(re.fullmatch(r"\w[01]{2}", text))  # the start, and two cells
        )

    def _letters_in_words(self, line: TextLine) -> int:
        """A run of one letter is no word, and nor is a run of markers, unless it is like "Page"."""
        count = 0
        for word in re.findall(_WORD, line.text):
            is_one_letter = re.fullmatch(r"([^\ufffd])\1+", word)
            is_only_cells = set(word) <= {*self._terrain, *_MARKERS}
            if not is_one_letter and (not is_only_cells or re.fullmatch("[A-Z][a-z]{2,}", word)):
                count += len([letter for letter in word if letter not in self._terrain])
        return count

    def is_decoration(self, lines: Sequence[TextLine], after_title: bool) -> bool:
        """Return whether the first of some lines, which lead inward, is a title's rule or box."""
        line, *inward = lines
        text = line.text.strip()
        if inward and text == "#":
            return after_title or self.is_title(inward[0])
        if inward and after_title and len(set(text)) == 1 and text[0] in "-=_~":
            return not any(text[0] * 2 in row.text for row in self._body if row != line)
        # Otherwise, only in a short paragraph of words and rules that stands apart from the maze.
        paragraph = [line, *takewhile(lambda other: not other.blank, inward)]
        beyond = [other for other in inward[len(paragraph) :] if not other.blank]
        if not beyond or len(beyond[0].text) == len(paragraph[-1].text):
            return False
        rules = [each for each in paragraph if len(set(each.text)) == 1 and not each.text.isalnum()]
        words = [each for each in paragraph if self._has_words(each)]
        is_nothing_else = all(each in rules or each in words for each in paragraph)
        return bool(rules) and is_nothing_else and (after_title or bool(words))

    def _has_words(self, line: TextLine) -> bool:
        return self._letters_in_words(line) > 0 and not re.match(_DIGIT_CELL, line.text)

    def is_end_mark(self) -> bool:
        """Return whether the last line is a lone sign under the bottom wall, such as a *."""
        if len(self._body) < 4:
            return False
        *rows, wall, mark = (line.text.strip() for line in self._body)
        is_new = len(mark) == 1 and not any(mark in row for row in (*rows, wall))
        return is_new and not mark.isalnum() and len(wall) > 2 and len(set(wall)) == 1


def _terrain(body: Sequence[TextLine], given_walls: str) -> set[str]:
    """Return the letters that the maze itself is made of, which therefore make no word."""
    texts = [line.text[:200] for line in body[:: len(body) // 40 + 1] if line.text]
    counts = Counter(re.sub(r"[\s,;]", "", "".join(texts)))
    common = [s for s in counts if s in "XxOo" or 6 * counts[s] > counts.total()]
    on_most_lines = [s for s in common if 2 * sum(s in text for text in texts) > len(texts)]
    return {s for s in (*on_most_lines, *given_walls) if s.isalpha() or s == "\ufffd"}
