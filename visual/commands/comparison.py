"""`theseus.py --solver all`: the four solvers do the same job, and are measured the same way."""

from labyrinth.errors import counted
from labyrinth.problems.theseus.effort import Effort, effort
from labyrinth.problems.theseus.rules import Level
from visual.algorithms.game_solvers import Solver, Solvers
from visual.messages import Progress, table

_MEANING = """\
The job is to find a shortest solution, so backtracking raises its limit a move at a time.
A try is one arrival at a state, be it new, lost or known already."""
_GROWTH = "Tries, when the game starts so many moves from the end of that solution:"


def failure(solver: Solver) -> str:
    return "no solution" if solver.limit is None else f"none within {counted(solver.limit, 'move')}"


def stretched(solvers: Solvers, level: Level) -> Solvers:
    """With their usual limits, but so that none fails for want of one move."""
    par = len(level.solve(level.start) or "")
    return {
        name: solver.limited(par) if solver.limit == par - 1 else solver
        for name, solver in solvers.items()
    }


def compare(solvers: Solvers, level: Level) -> str | None:
    """Print the work that each does, and how that grows. Returns the first one's solution."""
    efforts = _efforts(solvers, level)
    rows: list[tuple[object, ...]] = [("solver", "limit", "moves", "tries", "states", "solution")]
    for name, (solution, tries, states) in efforts.items():
        solver, moves = solvers[name], None if solution is None else len(solution)
        shown = failure(solver) if solution is None else solution
        rows.append((name, solver.limit, moves, tries, states, shown))
    print(table(rows), _MEANING, sep="\n", flush=True)

    solution = next(iter(efforts.values())).solution
    if solution:
        rows, line = [("moves", *solvers)], level.play(solution)
        for moves in _lengths(len(solution)):
            able = {n: s for n, s in solvers.items() if s.limit is None or moves <= s.limit}
            work = efforts if moves == len(solution) else _efforts(able, level.at(line[-1 - moves]))
            rows.append((moves, *(work[name].tries if name in able else None for name in solvers)))
        print("", _GROWTH, table(rows), sep="\n")
    return solution


def _lengths(par: int) -> list[int]:
    """1 to 10, then 20, 40 and so on, up to the par."""
    return [n for n in (*range(1, 10), *(10 * 2**power for power in range(20))) if n < par] + [par]


def _efforts(solvers: Solvers, level: Level) -> dict[str, Effort]:
    found = {}
    for name, solver in solvers.items():
        with Progress(f"Solving with {name}"):
            found[name] = effort(level, solver.for_a_shortest().steps(level))
    return found
