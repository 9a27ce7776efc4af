"""An autograder for Gradescope: the zip that a teacher uploads, and what runs inside it."""

import io
import json
import sys
import zipfile
from pathlib import Path

from labyrinth.errors import InputError
from labyrinth.formats import read_maze, writer
from labyrinth.homework import feedback, grading
from labyrinth.homework.adapter import is_teachers
from labyrinth.homework.assignment import Homework, Mark
from labyrinth.homework.hand_ins import Collector
from labyrinth.system import children

_VERSION = 2  # of homework.json
_SETUP = """#!/usr/bin/env bash
set -e
command -v python3 || { apt-get update && apt-get install -y python3; }
python3 -c 'import sys; sys.exit("Choose a base image with Python 3.10 or later." \
if sys.version_info < (3, 10) else 0)'
"""
_RUN = """#!/usr/bin/env bash
# The container has 768 MB. A runaway solver must meet a MemoryError before it meets that.
ulimit -d 600000
PYTHONPATH=source exec python3 -B -m labyrinth.homework.gradescope
"""


def autograder(homework: Homework) -> bytes:
    root = Path(__file__).resolve().parents[2]
    ours = [root / "lliststack.py", *sorted(root.glob("labyrinth/**/*.py"))]
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in ours}
    named = {f"mazes/{n}.txt": writer.to_file(grid) for n, grid in enumerate(homework.named, 1)}
    support = {f"support/{path.name}": path.read_bytes() for path in map(Path, homework.support)}
    settings = homework._asdict() | {"named": [*named], "support": [*support], "version": _VERSION}
    if is_teachers(homework.adapter):
        adapter = Path(homework.adapter)
        settings["adapter"] = f"adapter/{adapter.name}"
        files[f"adapter/{adapter.name}"] = adapter.read_bytes()
    files |= named | support | {"homework.json": json.dumps(settings, indent=2).encode()}
    scripts = {"setup.sh": _SETUP.encode(), "run_autograder": _RUN.encode()}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in (scripts | files).items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, even when made on Windows, or the mode is ignored
            member.external_attr = (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def results(homework: Homework, mark: Mark) -> dict[str, object]:
    """Return a test that holds the letter and the score, then one for each line of the rubric."""

    def test(name: str, passed: bool, score: int, most: int, output: str) -> dict[str, object]:
        shown = {"status": "passed" if passed else "failed", "visibility": "visible"}
        return {"name": name, "score": score, "max_score": most, "output": output} | shown

    letter = feedback.letter("Your hand-in", homework, mark)
    title = f"Task: {homework.task}" + (" (needs review)" if mark.needs_review else "")
    tests = [test(title, mark.passed, mark.score, 100, letter)]
    for line in mark.points:
        output = f"{line.earned:.3g} of {line.possible:.3g} points."
        tests.append(test(line.words, line.earned == line.possible, 0, 0, output))
    return {"score": mark.score, "tests": tests, "extra_data": {"needs_review": mark.needs_review}}


def main() -> None:
    """Mark submission/ as source/homework.json says, and write results/results.json."""
    settings = json.loads(Path("source/homework.json").read_bytes())
    del settings["version"]
    settings["named"] = [read_maze(f"source/{name}")[0] for name in settings["named"]]
    settings["support"] = [f"source/{name}" for name in settings["support"]]
    if is_teachers(settings["adapter"]):
        settings["adapter"] = f"source/{settings['adapter']}"
    homework = Homework(**settings)
    with children.scratch() as scratch:
        hand_in = Collector(scratch, homework).hand_in("", Path("submission"))
        try:
            [(_, mark)] = grading.mark_all([(hand_in, homework)])
        except InputError as error:  # with no results, the student is given no score
            sys.exit(str(error))
    Path("results").mkdir(exist_ok=True)
    Path("results/results.json").write_text(json.dumps(results(homework, mark), indent=2))


if __name__ == "__main__":
    main()
