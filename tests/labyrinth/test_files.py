import os
import tracemalloc

import pytest

from labyrinth.errors import InputError
from labyrinth.system.files import MAX_BYTES, read_text, write_files


def test_a_failed_write_leaves_everything_as_it_was(here, monkeypatch):
    (here / "a").write_text("old")
    syncs = []

    def disk_fills_up(file):
        syncs.append(file)
        if len(syncs) == 2:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_fills_up)
    with pytest.raises(InputError, match=r"b: cannot be written \(No space"):
        write_files({"a": b"new", "b": b"new"})
    assert {path.name: path.read_text() for path in here.iterdir()} == {"a": "old"}


def test_a_file_over_the_limit_is_refused(here):
    with open("big", "wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="64 MB"):
        read_text("big")


def test_a_small_file_takes_little_memory(here):
    (here / "small").write_text("-1 2")
    tracemalloc.start()
    try:
        assert read_text("small") == "-1 2"
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("held", ["a", "b", "c"])
@pytest.mark.parametrize("error", [PermissionError(13, "Access is denied"), KeyboardInterrupt()])
def test_files_are_replaced_together_or_not_at_all(here, monkeypatch, held, error):
    before = {"a": "old", "c": "old"}
    for name, text in before.items():
        (here / name).write_text(text)
    replace = os.replace

    def refuse_one(source, target):
        if held in map(os.path.basename, (source, target)):
            raise error
        replace(source, target)

    monkeypatch.setattr(os, "replace", refuse_one)
    with pytest.raises((InputError, KeyboardInterrupt)):
        write_files(dict.fromkeys("abc", b"new"))
    assert {path.name: path.read_text() for path in here.iterdir()} == before


def test_a_key_that_is_open_in_a_viewer_stays_with_its_sheet(here):
    """Windows refuses to replace it, and the others do not."""
    write_files({"sheet": b"old", "key": b"old"})
    with open("key", "rb"):
        try:
            write_files({"sheet": b"new", "key": b"new"})
        except InputError as error:
            assert os.name == "nt" and "Close it" in str(error)
    assert [path.read_text() for path in here.iterdir()] == [
        "old" if os.name == "nt" else "new"
    ] * 2
