import sys
from pathlib import Path

import pytest

from labyrinth.system import settings


def test_what_is_saved_comes_back(tmp_path_factory):
    assert settings.load("view") == {}
    assert settings.save("view", {"large": True})
    assert settings.load("view") == {"large": True}
    assert tmp_path_factory.getbasetemp() in Path(settings.folder()).parents


@pytest.mark.parametrize("data", [b"", b"\xff\0{", b"[1]", b"[" * 99999, b'{"large": 1}'], ids=len)
def test_a_damaged_file_is_as_good_as_none(data):
    settings.save("view", {})
    Path(settings.folder(), "view.json").write_bytes(data)
    assert settings.load("view") == {}
    assert settings.save("view", {"large": False})


def test_a_later_release_keeps_its_file():
    settings.save("view", {"version": 2, "large": "very"})
    assert (settings.load("view"), settings.save("view", {})) == ({}, False)
    assert "very" in Path(settings.folder(), "view.json").read_text()


def test_a_folder_that_cannot_be_made_is_no_error():
    Path(settings.folder()).parent.mkdir(parents=True, exist_ok=True)
    Path(settings.folder()).write_text("a file is in the way")
    assert (settings.save("view", {"large": True}), settings.load("view")) == (False, {})


@pytest.mark.parametrize(
    ("platform", "place"),
    [("linux", "xdg"), ("win32", "roaming"), ("darwin", "Application Support")],
)
def test_each_platform_has_its_place(monkeypatch, platform, place):
    monkeypatch.setenv("XDG_CONFIG_HOME", "xdg")
    monkeypatch.setenv("APPDATA", "roaming")
    monkeypatch.setattr(sys, "platform", platform)
    assert Path(settings.folder()).parts[-2:] == (place, "maze-classroom")
