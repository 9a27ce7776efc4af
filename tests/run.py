"""Run the tests, with nothing installed but Python:  python tests/run.py [pytest arguments]

Without pytest at hand, this first makes a .venv that has it. Tests that need a program this
machine lacks are skipped, and listed at the end with the reason.
"""

import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def python_with_pytest():
    if importlib.util.find_spec("pytest"):
        return sys.executable
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def has(module):
        check = [python, "-c", f"import {module}"]
        return python.exists() and subprocess.run(check, capture_output=True).returncode == 0

    if not has("pytest"):
        print(f"Setting up pytest in {VENV}", file=sys.stderr)
        try:
            if not has("pip"):
                venv.create(VENV, with_pip=True)
            subprocess.run([python, "-m", "pip", "install", "-q", "pytest"], check=True)
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit("Could not install pytest. Check the network; Debian also needs python3-venv.")
    return python


if __name__ == "__main__":
    try:
        sys.exit(subprocess.call([python_with_pytest(), "-m", "pytest", *sys.argv[1:]], cwd=ROOT))
    except KeyboardInterrupt:
        sys.exit(130)
