"""What maze.py prints of each run: JSON, a trace, a row of a comparison, or the answer itself."""

from argparse import Namespace
from collections.abc import Callable

from labyrinth.errors import counted
from labyrinth.runs.steps import CUT_OFF, STOPPED, SearchSteps, finish
from visual.algorithms.phrases import grouped
from visual.algorithms.record import TOO_LONG
from visual.algorithms.selection import Choice, Selection
from visual.commands.common import DONE, NO_SOLUTION
from visual.messages import Progress, note, printable, table


class Answer:
    """One search of one problem, run to its end. `keep` sees its steps on the way."""

    def __init__(
        self,
        selection: Selection,
        choice: Choice,
        keep: Callable[[SearchSteps], SearchSteps] = lambda steps: steps,
    ) -> None:
        self.selection, self.choice = selection, choice
        self.algorithm = selection.algorithm(choice)
        self.problem = problem = selection.space.problem(self.algorithm.conventions)
        self.outcome = finish(keep(self.algorithm.run(problem)), problem.size)

    def fields(self) -> dict[str, object]:
        """Return a line of --json."""
        route, (moves, cost) = self.outcome.route, self.moves_and_cost()
        fields: dict[str, object] = {
            "file": self.selection.path,
            "algorithm": self.choice.name,
            "solved": route is not None,
            "moves": moves,
            "cost": cost,
            "visited": len(self.outcome.visited),
            "path": list(map(self.selection.space.to_json, route or [])),
        }
        extras = {"conventions": self.algorithm.unusual, "stopped": self.why_stopped()}
        return fields | {name: value for name, value in extras.items() if value}

    def moves_and_cost(self) -> tuple[int | None, float | None]:
        route = self.outcome.route
        return (len(route) - 1, self.problem.route_cost(route)) if route else (None, None)

    def why_stopped(self) -> str:
        reasons = {CUT_OFF: TOO_LONG, STOPPED: self.algorithm.sentences.get(STOPPED, "")}
        return self.problem.wording.fill(reasons.get(self.outcome.ending, ""))

    def summary(self) -> str:
        wording, (moves, cost) = self.problem.wording, self.moves_and_cost()
        if moves is None or cost is None:
            result = "stopped with no answer" if self.why_stopped() else f"found {wording.no_route}"
        else:
            price = f" (cost {grouped(cost)})" if cost != moves else ""
            result = f"found the {wording.goal_noun} in {counted(moves, 'move')}{price}"
        visited = counted(len(self.outcome.visited), wording.noun)
        return f"{self.algorithm.full_title} {result}, visiting {visited}."


def write(selection: Selection, flags: Namespace, **more: object) -> int:
    """Print the answer of each chosen search. `more` is for a line of JSON."""
    status, path = DONE, printable(selection.path)
    compared = len(selection.choices) > 1 or flags.solver
    in_full = not (flags.json or flags.trace or compared or flags.save or flags.worksheet)
    rows: list[tuple[object, ...]] = [("algorithm", "visited", "largest frontier", "moves", "cost")]
    for choice in selection.choices:
        with Progress(f"Solving {selection.path}"):
            answer = Answer(selection, choice)
            outcome = answer.outcome
            picture = selection.space.answer(answer.problem, outcome) if in_full else ""
        if not outcome.route:
            status = NO_SOLUTION
        if flags.json:
            import json

            print(json.dumps(answer.fields() | more))
        elif compared and not flags.trace:
            work = len(outcome.visited), outcome.largest
            rows.append((str(choice), *work, *answer.moves_and_cost()))
        else:
            if flags.trace:
                from visual.commands import trace

                trace.write(selection.narration(choice))
            print(*filter(None, [picture, f"{path}: {answer.summary()}"]), sep="\n", flush=True)
        if remark := answer.algorithm.caveat if outcome.route else answer.why_stopped():
            note(f"{selection.path}, {choice}: {remark}")
    if len(rows) > 1:
        print(path, table(rows), sep="\n", flush=True)
    return status
