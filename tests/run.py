"""Run the tests, with nothing installed but Python:  python tests/run.py [pytest arguments]

Without pytest at hand, this first makes a .venv that has it. Tests that need a program this
machine lacks are skipped, and listed at the end with the reason.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def has(python, module):
    check = [python, "-c", f"import {module}"]
    return Path(python).exists() and subprocess.run(check, capture_output=True).returncode == 0


def python_with_pytest():
    if importlib.util.find_spec("pytest"):
        return sys.executable
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not has(python, "pytest"):
        print(f"Setting up pytest in {VENV}", file=sys.stderr)
        try:
            if not has(python, "pip"):
                venv.create(VENV, with_pip=True)
            install = [python, "-m", "pip", "install", "-q", "pytest", "pytest-xdist"]
            subprocess.run(install, check=True)
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit("Could not install pytest. Check the network; Debian also needs python3-venv.")
    return python


def main():
    python = python_with_pytest()
    # Tests can run side by side if each process has a screen of its own, or if there is none.
    has_own_screens = sys.platform == "linux" and (
        shutil.which("Xvfb") or "DISPLAY" not in os.environ
    )
    workers = (
        ["-n", "auto", "--maxprocesses", "4"] if has_own_screens and has(python, "xdist") else []
    )
    return subprocess.call([python, "-m", "pytest", *workers, *sys.argv[1:]], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
