"""Telling a maze from the words around it.

In doubt a line is a row. A title taken for a row earns a message that points at it, while a row
taken for a title would give a wrong answer.
"""

import re
from itertools import takewhile

from labyrinth.errors import quoted
from labyrinth.formats.page import WALL_SYMBOLS, Line, pair
from labyrinth.formats.sheet import EXITS, STARTS, Hints

_LETTER = r"[^\0-@\[-`{-\x7f█·]"  # also whatever a code page has garbled
_WORD = re.compile(rf"{_LETTER}{{2,}}|\b{_LETTER}(?=\d\d?$)")
_LABEL = re.compile(r"\d{4}-\d\d-\d\d|# ?\d+ ?x ?\d+")  # a date, or a size as a comment
_CELLS = re.compile(r"(?<![\w.])(?:-1|\d)(?!\w)|[01](?=[01]{3})")
_NUMBERS_OR_LINES = re.compile(r'["\[]*(-?\d\W+-?\d\W+-?\d|[01]{4}|[+o]-)')
_BAD_FIRST_CELL = re.compile(r"#[\w/!?]*([,;\t]\W*\d){2}")  # #N/A, from a spreadsheet


def without_comments(lines: list[Line]) -> list[Line]:
    """`#` starts a comment only in a maze that is plainly built of something else."""
    heads = [line.text[:200].lstrip() for line in lines]
    hashes = any(re.fullmatch(r"#\W*#\W*", head) and head.strip("#") for head in heads)
    marks = ("//", "#") if not hashes and any(map(_NUMBERS_OR_LINES.match, heads)) else ("//",)
    kept = []
    for line, head in zip(lines, heads, strict=True):
        if head.startswith((*marks, "```", "sep=")) and not _BAD_FIRST_CELL.match(head):
            continue
        for mark in marks:
            text, found, comment = line.text.partition(" " + mark)
            if found and _WORD.search(comment):
                line = line._replace(text=text.rstrip())
        kept.append(line)
    return kept


class Titles:
    def __init__(self, body: list[Line], hints: Hints, notes: list[str]) -> None:
        self._body, self._notes, self._wall = body, notes, hints.wall
        # Letters that the maze itself is made of, which therefore make no word.
        texts = [line.text for line in body if line.text]
        self._terrain = {s for s in "XxOo" if 2 * sum(s in text for text in texts) > len(texts)}
        self._terrain |= set(filter(str.isalpha, self._wall))
        self._symbols = self._terrain | set(STARTS + EXITS + "O" + hints.symbols())

    def peel(self, edge: int) -> list[Line]:
        """Strip the top (0) or the bottom (-1). Returns the blank lines next to what is left."""
        body, titled = self._body, False
        blanks: list[Line] = []
        while body:
            line = body[edge]
            if line.blank:
                blanks.append(line)
            elif self._is_title(line) or self._is_decoration(edge, titled and not blanks):
                blanks, titled = [], True
                self._notes.append(f"skipped line {line.number} as a title: {quoted(line.text)}")
            else:
                break
            del body[edge]
        return blanks[::-1]

    def _words(self, line: Line) -> list[str]:
        return [
            word
            for word in _WORD.findall(line.text)
            if (set(word) - self._symbols and word != word[0] * max(len(word), 2))
            or re.fullmatch("[A-Z][a-z]{2,}", word)
        ]

    def _is_title(self, line: Line) -> bool:
        text = line.text.strip()
        if _LABEL.fullmatch(text):
            return True
        letters = sum(letter not in self._terrain for word in self._words(line) for letter in word)
        cells = len(_CELLS.findall(text)) + sum(map(text.count, self._terrain))
        if not letters or letters < cells or pair(line) or _NUMBERS_OR_LINES.match(text):
            return False
        walled = text[0] == text[-1] and text[0] in WALL_SYMBOLS + "01"
        walled |= sum(map(text.count, WALL_SYMBOLS[:-2] + "|")) > letters
        like_a_row = walled or (self._wall and " " not in text) or self._terrain & set(text)
        width = len(line.text)
        return not (like_a_row and any(len(row.text) == width for row in self._body if row != line))

    def _is_decoration(self, edge: int, after_title: bool) -> bool:
        """A rule or a box that belongs to a title."""
        inward = self._body[:9] if edge == 0 else self._body[:-10:-1]
        text = inward[0].text.strip()
        if len(inward) == 1:
            return False
        if text == "#":
            return after_title or self._is_title(inward[1])
        if after_title and len(set(text)) == 1 and text[0] in "-=_~":
            return not any(text[0] * 2 in row.text for row in self._body if row != inward[0])
        # Otherwise, only in a short paragraph of words and rules that stands apart from the maze.
        paragraph = list(takewhile(lambda line: not line.blank, inward))
        beyond = [line for line in inward[len(paragraph) :] if not line.blank]
        apart = bool(beyond) and len(beyond[0].text) != len(paragraph[-1].text)
        wordy = [bool(self._words(line)) and not _CELLS.match(line.text) for line in paragraph]
        rules = [len(set(line.text)) == 1 and not line.text.isalnum() for line in paragraph]
        boxed = any(rules) and all(map(max, wordy, rules))
        return apart and boxed and (after_title or any(wordy))
