"""What maze.py prints of each run: JSON, a trace, a row of a comparison, or the answer itself."""

from argparse import Namespace
from collections.abc import Callable

from labyrinth.errors import counted
from labyrinth.problems.problem import NOWHERE, tidy
from labyrinth.runs.outcome import finish, finish_counting
from labyrinth.runs.steps import CUT_OFF, FAILED, STOPPED, TOO_MANY, SearchSteps
from visual.algorithms.phrases import grouped
from visual.algorithms.record import TOO_LONG
from visual.algorithms.selection import Choice, Selection
from visual.messages import Progress, note, printable, table

_COLUMNS = "algorithm", "visited", "largest frontier", "moves", "cost", "expanded", "generated"


class Answer:
    """One search of one problem, run to its end."""

    def __init__(
        self,
        selection: Selection,
        choice: Choice,
        keep: Callable[[SearchSteps], SearchSteps] = lambda steps: steps,
        is_drawn: bool = False,
    ) -> None:
        """`keep` sees the steps as they come. To be drawn, it must know the visited nodes."""
        self.selection, self.choice = selection, choice
        self.algorithm = selection.algorithm(choice)
        self.problem = problem = selection.space.problem(self.algorithm.conventions)
        self._lists_visits = selection.space.lists_visits
        steps = keep(self.algorithm.run(problem))
        needs_nodes = is_drawn or self._lists_visits or not problem.has_goal
        if self.algorithm.visits_once and not needs_nodes:
            self.outcome = finish_counting(steps)
        else:
            self.outcome = finish(steps, problem.size, self._lists_visits)
        self.is_covered = self.outcome.ending == FAILED and not problem.has_goal
        self.is_solved = self.outcome.route is not None or self.is_covered

    def fields(self) -> dict[str, object]:
        """Return a line of --json."""
        route, (moves, cost) = self.outcome.route, self.moves_and_cost()
        fields: dict[str, object] = {
            "file": self.selection.path,
            "algorithm": self.choice.name,
            "solved": self.is_solved,
            "moves": moves,
            "cost": cost,
            "visited": self.outcome.visits,
            "path": list(map(self.selection.space.to_json, route or [])),
            "expanded": self.outcome.expanded,
            "generated": self.outcome.generated,
        }
        if self._lists_visits:
            fields["order"] = list(map(self.selection.space.to_json, self.outcome.order))
        if not self.problem.has_goal:
            fields["distances"], fields["previous"] = self.paths()
        extras = {"conventions": self.algorithm.unusual, "stopped": self.why_stopped()}
        return fields | {name: value for name, value in extras.items() if value}

    def paths(self) -> tuple[dict[str, float], dict[str, str | None]]:
        """Return the cost of the path found to each node, and the node before it, by name."""
        from labyrinth.runs.recording import Recording

        run, name = Recording(self.problem, self.algorithm.run(self.problem)), self.problem.name
        run.record()
        run.seek(len(run))
        states = {name(node): run.state_of(node) for node in self.outcome.visited}
        distances = {node: tidy(state.g) for node, state in states.items()}
        previous = {
            node: None if state.parent == NOWHERE else name(state.parent)
            for node, state in states.items()
        }
        return distances, previous

    def in_full(self) -> str:
        """Return the route, or with no goal a table of all that was reached."""
        if self.problem.has_goal:
            name = self.problem.name
            problem = self.problem._replace(name=lambda node: printable(name(node)))
            return self.selection.space.answer(problem, self.outcome)
        distances, previous = self.paths()
        rows = [(node, distances[node], previous[node]) for node in distances]
        return table([("node", "cost", "previous"), *rows])

    def moves_and_cost(self) -> tuple[int | None, float | None]:
        route = self.outcome.route
        return (len(route) - 1, self.problem.route_cost(route)) if route else (None, None)

    def why_stopped(self) -> str:
        ending = self.outcome.ending
        usual = {CUT_OFF: TOO_LONG, STOPPED: "", TOO_MANY: "{too_many}"}
        if ending not in usual:
            return ""
        return self.problem.wording.fill(self.algorithm.sentences.get(ending, usual[ending]))

    def summary(self) -> str:
        wording, (moves, cost) = self.problem.wording, self.moves_and_cost()
        if self.is_covered:
            result = "covered all that it can reach"
        elif moves is None or cost is None:
            result = "stopped with no answer" if self.why_stopped() else f"found {wording.no_route}"
        else:
            price = f" (cost {grouped(cost)})" if cost != moves else ""
            result = f"found the {wording.goal_noun} in {counted(moves, 'move')}{price}"
        visited = counted(self.outcome.visits, wording.noun)
        return f"{self.algorithm.full_title} {result}, visiting {visited}."


def write(selection: Selection, flags: Namespace, **more: object) -> list[Answer]:
    """Print the answer of each chosen search, and return them. `more` is for a line of JSON."""
    answers, path = [], printable(selection.path)
    compared = len(selection.choices) > 1 or flags.solver
    in_full = not (
        flags.json or flags.trace or flags.table or compared or flags.save or flags.worksheet
    )
    rows: list[tuple[object, ...]] = [_COLUMNS]
    for choice in selection.choices:
        with Progress(f"Solving {selection.path}"):
            answer = Answer(selection, choice, is_drawn=in_full or bool(flags.save))
            outcome = answer.outcome
            picture = answer.in_full() if in_full else ""
        answers.append(answer)
        if flags.json:
            import json

            print(json.dumps(answer.fields() | more))
        elif compared and not (flags.trace or flags.table):
            sizes = outcome.visits, outcome.largest
            work = outcome.expanded, outcome.generated
            rows.append((str(choice), *sizes, *answer.moves_and_cost(), *work))
        else:
            _write_steps(selection, choice, flags)
            print(*filter(None, [picture, f"{path}: {answer.summary()}"]), sep="\n", flush=True)
        if remark := answer.algorithm.caveat if outcome.route else answer.why_stopped():
            note(f"{selection.path}, {choice}: {remark}")
    if len(rows) > 1:
        print(path, table(rows), sep="\n", flush=True)
    return answers


def _write_steps(selection: Selection, choice: Choice, flags: Namespace) -> None:
    if flags.trace:
        from visual.commands import trace

        trace.write(selection.narration(choice))
    if flags.table:
        narration = selection.narration(choice)
        with Progress("Making the table"):
            narration.run.record()
            narration.run.seek(len(narration.run))
            text = table(narration.table().as_text())
        print(text)
