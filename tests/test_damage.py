"""Seeded damage to the files that we parse: each is read, or refused with a message."""

import io
import random
import zipfile
from pathlib import Path

import pytest

from labyrinth.errors import InputError
from labyrinth.formats import read_maze
from labyrinth.formats.levels import read_level
from labyrinth.homework.assignment import Homework
from labyrinth.homework.hand_ins import Collector
from tests.support import ROOT

ODD = [b"\0", b"\n", b"-1", b"9" * 5000, b"[", b'"', b",", b"\xff\xfe", "\u00b2".encode(), b"+"]


def damaged(data, dice):
    for _ in range(dice.choice([1, 1, 3])):
        at, length = dice.randrange(len(data) + 1), dice.choice([0, 1, 1, 20])
        piece = data[at : at + length]
        put = dice.choice([b"", piece * 2, dice.randbytes(length), dice.choice(ODD)])
        data = data[:at] + put + data[at + length :]
    return data


def zipped(method):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name in ("one.py", "two/\u00e9.py"):
            archive.writestr(zipfile.ZipInfo(name), "def solve(maze): pass\n" * 9, method)
    return data.getvalue()


def ours(*names):
    return [(ROOT / name).read_bytes() for name in names]


def collect(path):
    (scratch := Path(Path(path).stem)).mkdir()
    return Collector(scratch, Homework("bfs")).collect([path])


@pytest.mark.parametrize(
    ("ending", "read", "originals"),
    [
        ("txt", read_maze, [*ours("mazes/swamp.txt"), b"+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+"]),
        ("txt", read_level, ours("mazes/theseus/01-lure.txt", "main.py")),
        ("zip", collect, [zipped(zipfile.ZIP_DEFLATED), zipped(zipfile.ZIP_LZMA)]),
    ],
    ids=["mazes", "levels", "zips"],
)
def test_a_damaged_file_is_read_or_refused(here, ending, read, originals):
    dice, refusals = random.Random(1), 0
    for number in range(300):
        Path(name := f"{number}.{ending}").write_bytes(damaged(dice.choice(originals), dice))
        try:
            read(name)
        except InputError as error:
            assert str(error).startswith(f"{name}: ")
            refusals += 1
    assert 0 < refusals < 300
