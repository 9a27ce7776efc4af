"""The commands that the README and the manual show really work, and their links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Runs a script as it is, except that its window is closed once it has been up for a moment.
WITH_A_CLOSING_WINDOW = """
import runpy, sys, tkinter
mainloop = tkinter.Tk.mainloop
def briefly(root):
    root.after(300, lambda: root.tk.call(root.protocol("WM_DELETE_WINDOW")))
    mainloop(root)
tkinter.Tk.mainloop = briefly
sys.path[0] = sys.argv[1]
sys.argv = [sys.argv[1] + "/" + sys.argv[2], *sys.argv[3:]]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def commands(page):
    text = page.read_text(encoding="utf-8")
    lines = "".join(re.findall(r"(?s)```sh\n(.*?)```", text)).splitlines()
    lines += re.findall(r"\| `(python [^`]+)` \|", text)
    return [shlex.split(line, comments=True)[1:] for line in lines if "tests/" not in line]


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_commands_shown_work(page, display, here):
    shutil.copytree(ROOT / "mazes", "mazes")
    for words in commands(page):
        script = [sys.executable, "-c", WITH_A_CLOSING_WINDOW, ROOT, *words]
        done = subprocess.run(script, input="", capture_output=True, errors="replace", timeout=100)
        assert "Traceback" not in done.stderr and "No window" not in done.stderr, words
        if "-interactive" in words:  # its flags are sound; test_terminal.py plays it
            assert "needs a terminal" in done.stderr
        else:
            assert done.returncode == ("no-way-out" in words), (words, done.stderr)


def test_links_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page.name, link)
