"""Plant small bugs with Cosmic Ray, and count how many the tests catch. For Linux; not part of CI.

    pip install cosmic-ray pytest-cov pytest-timeout pytest-xdist playwright ipykernel
    python tests/mutation.py SEED [FOLDER]

Each bug is planted in a copy of the project, and meets the tests that run its line, but for the
slow suites. The survivors are printed, to be read: some of them change nothing.
FOLDER keeps the copies and their coverage, so that another seed starts sooner.
"""

import linecache
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from queue import Queue
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator
from coverage import CoverageData

ROOT = Path(__file__).resolve().parent.parent
PER_AREA = 20
AREAS = {
    "searches": "labyrinth/search/*",
    "recording": "labyrinth/runs/*",
    "judges": """labyrinth/homework/order labyrinth/homework/routes labyrinth/homework/marker
        labyrinth/homework/marked_cells labyrinth/homework/stacks labyrinth/homework/answers
        visual/teaching/practice""",
    "scores": """labyrinth/homework/criteria labyrinth/homework/rubric labyrinth/homework/report
        labyrinth/homework/gradebook labyrinth/homework/gradescope""",
    "answer keys": """visual/algorithms/table visual/algorithms/labels visual/teaching/exams
        visual/boards/grid_on_paper visual/export/tracing_sheet""",
    "readers": "labyrinth/formats/**/*",
}
# The slips that people make. Most of the others, such as << for +, fail at once.
OPERATORS = """AddNot ReplaceUnaryOperator_Delete_Not ReplaceTrueWithFalse ReplaceFalseWithTrue
    ReplaceAndWithOr ReplaceOrWithAnd ReplaceBreakWithContinue ReplaceContinueWithBreak
    NumberReplacer ZeroIterationForLoop ReplaceBinaryOperator_Add_Sub ReplaceBinaryOperator_Sub_Add
    ReplaceBinaryOperator_Mul_Add ReplaceBinaryOperator_Div_Mul ReplaceComparisonOperator_Eq_NotEq
    ReplaceComparisonOperator_NotEq_Eq ReplaceComparisonOperator_Lt_LtE
    ReplaceComparisonOperator_LtE_Lt ReplaceComparisonOperator_Gt_GtE
    ReplaceComparisonOperator_GtE_Gt ReplaceComparisonOperator_Is_IsNot
    ReplaceComparisonOperator_IsNot_Is"""
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]


class Bug(NamedTuple):
    area: str
    file: str
    line: int
    operator: str
    occurrence: int

    def plant(self, source):
        return mutate_code(source, get_operator(f"core/{self.operator}")(), self.occurrence)


def is_star_of_unpacking(path, span):
    """Cosmic Ray takes it for a multiplication, and then makes a syntax error."""
    (line, start), (_, end) = span
    text = linecache.getline(str(path), line)
    return text[start:end] == "*" and text[end] != " "


def sample(project, seed):
    """Draw places first, so that a number, which can change in two ways, counts only once."""
    for area, patterns in AREAS.items():
        places, random = {}, Random(f"{seed} {area}")
        for path in sorted(p for name in patterns.split() for p in project.glob(f"{name}.py")):
            file, nodes = str(path.relative_to(project)), list(ast_nodes(get_ast(path.read_text())))
            for name in OPERATORS.split():
                operator = get_operator(f"core/{name}")()
                spans = [span for node in nodes for span in operator.mutation_positions(node)]
                for occurrence, span in enumerate(spans):
                    bug = Bug(area, file, span[0][0], name, occurrence)
                    if not is_star_of_unpacking(path, span):
                        places.setdefault((file, span), []).append(bug)
        for place in random.sample(sorted(places), PER_AREA):
            yield random.choice(places[place])


def measure(folder):
    """Copy the project, and find out which tests run each line and how long each takes."""
    ignored = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "build")
    shutil.copytree(ROOT, folder / "clean", ignore=ignored)
    coverage = ["--cov=labyrinth", "--cov=visual", "--cov-context=test", "--cov-report="]
    words = [*PYTEST, "-n", "auto", *coverage, "--junitxml=../times.xml"]
    env = os.environ | {"COVERAGE_FILE": str(folder / "coverage")}
    subprocess.run(words, cwd=folder / "clean", env=env, stdout=sys.stderr)


def function_of(test):
    return re.split(r"[\[| ]", test)[0]


@cache
def seconds_of_tests(folder):
    """A test that fails with no bug planted is left out, or it would seem to catch them all."""
    seconds, failing = Counter(), set()
    for case in ElementTree.parse(folder / "times.xml").iter("testcase"):
        test = function_of(f"{case.get('classname').replace('.', '/')}.py::{case.get('name')}")
        seconds[test] += float(case.get("time"))
        if case.find("failure") is not None or case.find("error") is not None:
            failing.add(test)
    return {test: seconds[test] for test in seconds if test not in failing}


def tests_that_run(folder, file, line=None):
    """For a line that runs only on import, these are the tests that use its file at all."""
    data = CoverageData(str(folder / "coverage"))
    data.read()
    by_line = data.contexts_by_lineno(str(folder / "clean" / file))
    contexts = by_line.get(line, [""])
    if "" in contexts:
        contexts = [context for each in by_line.values() for context in each]
    return set(map(function_of, contexts))


def tests_for(folder, bug):
    tests, seconds = tests_that_run(folder, bug.file, bug.line), seconds_of_tests(folder)
    if bug.file.startswith("labyrinth/homework"):  # coverage cannot see into a marking process
        tests |= tests_that_run(folder, "labyrinth/homework/grading.py")
    nearest = "tests/" + bug.file.partition("/")[0]
    usable = tests & seconds.keys()
    return sorted(usable, key=lambda test: (not test.startswith(nearest), seconds[test]))


def is_caught(folder, copies, bug):
    tests, copy = tests_for(folder, bug), copies.get()
    source = (folder / "clean" / bug.file).read_text()
    (copy / bug.file).write_text(planted := bug.plant(source))
    words = [*PYTEST, "-x", "--timeout", "30", *tests]
    done = subprocess.run(words, cwd=copy, capture_output=True, text=True) if tests else None
    (copy / bug.file).write_text(source)
    for compiled in copy.glob(f"{Path(bug.file).parent}/__pycache__/{Path(bug.file).stem}.*"):
        compiled.unlink()  # or Python may take it for that of the next version of the file
    copies.put(copy)
    if done and done.returncode:
        failures = re.findall(r"(?m)^(?:FAILED|ERROR) .{,130}", done.stdout) or done.stderr[-130:]
        print(f"Caught {bug.file}:{bug.line}, {bug.operator}: {failures}", file=sys.stderr)
    else:
        lines = zip(source.splitlines(), planted.splitlines(), strict=False)
        old, new = next((old.strip(), new.strip()) for old, new in lines if old != new)
        print(f"{bug.file}:{bug.line}, {len(tests)} tests\n  - {old}\n  + {new}", flush=True)
    return bool(done and done.returncode)


def main(seed, folder=None):
    os.environ.pop("DISPLAY", None)
    folder = Path(folder or tempfile.mkdtemp()).resolve()
    if not (folder / "clean").exists():
        measure(folder)
    copies = Queue()
    for number in range(os.cpu_count()):
        shutil.rmtree(folder / str(number), ignore_errors=True)
        copies.put(shutil.copytree(folder / "clean", folder / str(number)))
    bugs = list(sample(folder / "clean", seed))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        caught = list(pool.map(partial(is_caught, folder, copies), bugs))
    counts = Counter(bug.area for bug, was_caught in zip(bugs, caught, strict=True) if was_caught)
    print(f"Caught {sum(caught)} of {len(bugs)}:", dict(counts))


if __name__ == "__main__":
    main(*sys.argv[1:])
