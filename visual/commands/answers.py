"""What maze.py prints of each run: JSON, a trace, a row of a comparison, or the solved maze."""

from argparse import Namespace

from labyrinth.errors import counted
from labyrinth.formats import writer
from labyrinth.problems.grid import Grid
from labyrinth.problems.problem import maze_problem
from labyrinth.runs.marks import marked
from labyrinth.runs.steps import CUT_OFF, STOPPED, Outcome, finish
from visual.algorithms.record import TOO_LONG, Algorithm
from visual.algorithms.selection import Choice, Selection
from visual.commands.common import DONE, NO_SOLUTION
from visual.messages import Progress, note, printable, table


def write(selection: Selection, flags: Namespace, **more: object) -> int:
    """`more` is for a line of JSON."""
    grid, status = selection.grid, DONE
    compared = len(selection.choices) > 1 or flags.solver
    shows_grid = not (flags.json or flags.trace or compared or flags.save or flags.worksheet)
    rows: list[tuple[object, ...]] = [("algorithm", "visited", "largest frontier", "moves", "cost")]
    for choice in selection.choices:
        algorithm = selection.algorithm(choice)
        with Progress(f"Solving {selection.path}"):
            route, visited, largest, _ = outcome = run(algorithm, grid)
            picture = writer.to_text(grid, marked(grid, route, visited)) if shows_grid else ""
        status = status if route else NO_SOLUTION
        if flags.json:
            import json

            print(json.dumps(fields(selection, choice, outcome) | more))
        elif compared and not flags.trace:
            rows.append((str(choice), len(visited), largest, *_moves_and_cost(grid, outcome)))
        else:
            if flags.trace:
                from visual.commands import trace

                trace.write(selection.narration(choice))
            summary = f"{printable(selection.path)}: {_summary(algorithm, grid, outcome)}"
            print(*filter(None, [picture, summary]), sep="\n", flush=True)
        if remark := algorithm.caveat if route else _why_stopped(algorithm, outcome):
            note(f"{selection.path}, {choice}: {remark}")
    if len(rows) > 1:
        print(printable(selection.path), table(rows), sep="\n", flush=True)
    return status


def run(algorithm: Algorithm, grid: Grid) -> Outcome:
    return finish(algorithm.run(maze_problem(grid, algorithm.conventions)), len(grid.tiles))


def fields(selection: Selection, choice: Choice, outcome: Outcome) -> dict[str, object]:
    """A line of --json."""
    grid, algorithm = selection.grid, selection.algorithm(choice)
    moves, cost = _moves_and_cost(grid, outcome)
    answer: dict[str, object] = {"file": selection.path, "algorithm": choice.name}
    answer |= {"solved": outcome.route is not None, "moves": moves, "cost": cost}
    answer |= {"visited": len(outcome.visited), "path": list(map(grid.cell, outcome.route or []))}
    extras = {"conventions": algorithm.unusual, "stopped": _why_stopped(algorithm, outcome)}
    return answer | {name: value for name, value in extras.items() if value}


def _moves_and_cost(grid: Grid, outcome: Outcome) -> tuple[int | None, int | None]:
    return (len(outcome.route) - 1, grid.cost(outcome.route)) if outcome.route else (None, None)


def _why_stopped(algorithm: Algorithm, outcome: Outcome) -> str:
    reasons = {CUT_OFF: TOO_LONG, STOPPED: algorithm.sentences.get(STOPPED, "")}
    return reasons.get(outcome.ending, "")


def _summary(algorithm: Algorithm, grid: Grid, outcome: Outcome) -> str:
    result = "stopped with no answer" if _why_stopped(algorithm, outcome) else "found no way out"
    moves, cost = _moves_and_cost(grid, outcome)
    if moves is not None:
        price = f" (cost {cost:,})" if cost != moves else ""
        result = f"found the exit in {counted(moves, 'move')}{price}"
    return f"{algorithm.full_title} {result}, visiting {counted(len(outcome.visited), 'cell')}."
