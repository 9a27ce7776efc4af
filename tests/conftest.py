import atexit
import compileall
import gc
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support import ROOT


def pytest_configure():
    """A background job or nohup ignores these signals, and so would every command that we test."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_sessionstart():
    """Compile our source once. Python may be told not to, and then every child compiles it."""
    for package in ("labyrinth", "visual"):
        compileall.compile_dir(ROOT / package, quiet=2)


def pytest_collection_finish():
    gc.freeze()  # each window collects garbage, and need not go through all that is imported


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the slow suites")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip means that something is broken."""
    report = (yield).get_result()
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"


@pytest.fixture(scope="session")
def display():
    """A screen for windows. Returns whether it is our own, where fake input disturbs nobody."""
    tkinter = pytest.importorskip("tkinter", reason="this Python has no tkinter")
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        try:
            tkinter.Tk().destroy()
        except tkinter.TclError:
            pytest.skip("there is no display, and Xvfb is not installed")
        return False
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    atexit.register(server.terminate)  # not sooner: Tk keeps its connection to the very end
    os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
    return True


@pytest.fixture
def xdotool(display):
    if not (display and shutil.which("xdotool")):
        pytest.skip("real keys and clicks need Xvfb and xdotool")


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    """No test, and no command that a test starts, touches the user's real settings."""
    variable = {"win32": "APPDATA", "darwin": "HOME"}.get(sys.platform, "XDG_CONFIG_HOME")
    monkeypatch.setenv(variable, str(tmp_path_factory.mktemp("settings")))


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def example():
    return str(ROOT / "mazes" / "example.txt")


@pytest.fixture
def drive(display):
    """Opens a window under a driver, and fails the test if any Tk callback raised."""
    from tests.visual.driver import Driver

    drivers = []

    def start(make, **options):
        drivers.append(Driver(make, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.close()
        assert driver.errors == []
