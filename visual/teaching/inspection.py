"""What a search does with one node: the answer to a click on it."""

from labyrinth.runs.steps import PUSH
from visual.algorithms.phrases import grouped
from visual.algorithms.search_narration import SearchNarration

TIP = "Click a {noun} to look into it."


def inspect(narration: SearchNarration, node: int, step: int) -> tuple[str, list[int]]:
    """A sentence for one who is at a step, and the steps that it names. They may lie ahead."""
    run, name = narration.run, narration.name(node)
    entries, visit = list(run.entries_of(node)), run.first_visit(node)
    never = "never" if run.complete else "not yet"
    if narration.problem.is_wall(node):
        return f"{name} is a wall.", []
    if not entries:  # a student's solver may visit a node that it has not added
        fate = f"visited at step {visit:,}" if visit else f"{never} added or visited"
        return f"{name} is {fate}.", [visit] if visit else []

    # A node may be added several times. Speak of the entry that counts at this step.
    entry = next((each for each in entries if each <= step), entries[-1])
    if run.actions[visit] == PUSH:
        visit = entry
    elif 0 < visit <= step:
        entry = run.contents.taken_by(visit) or entry

    again = "" if entry == entries[-1] else f" (first at {entries[-1]:,})"
    whence = "" if run.source(entry) == node else f", from {narration.name(run.source(entry))}"
    fate = f"visited at step {visit:,}" if visit else f"{never} visited"
    numbers = dict(zip(narration.columns, narration.row(entry)[1:], strict=False))
    if run.parents[entry] and not numbers:
        numbers["g"] = grouped(run.costs[entry])
    facts = [f"added at step {entry:,}{again}{whence}", fate]
    facts += [", ".join(f"{k} = {v}" for k, v in numbers.items())] if numbers else []
    return f"{name}: {'; '.join(facts)}.", sorted({entry, visit} - {0})
