"""`maze.py --trace`: the steps of a run as a table, to check a hand trace against."""

from labyrinth.runs import steps
from visual import streams
from visual.algorithms.narration import Held, Narration

_FIRST, _LAST = 30, 5  # entries of a container on a line; of a long stack, its bottom too
_VERBS = {
    steps.IMPROVE: "update",
    steps.SKIP: "skip",
    steps.ERASE: "cut",
    steps.ROUND: "limit",
    steps.RESTART: "restart",
    steps.TRY: "try",
    steps.BLOCKED: "wall",
    steps.LOST: "lost",
    steps.REPEAT: "repeat",
    steps.BEST: "best",
    steps.FOUND: "found",
    steps.FAILED: "no exit",
    steps.STOPPED: "stop",
    steps.CUT_OFF: "cut off",
}


def write(narration: Narration) -> None:
    run, containers = narration.run, narration.algorithm.containers
    widest = narration.widest_name()
    line = f"{{:>5}}  {{:<7}}  {{:<{widest}}}  {{}}".format
    kinds = " | ".join(
        box.title.lower() + f", {box.pointer} first" * bool(box.pointer) for box in containers
    )
    print(line("step", "action", narration.noun, f"container ({kinds})"))
    while not run.at_end and streams.is_read():
        run.record(1)
        run.seek(run.cursor + 1)
        action, node, other = run.step(run.cursor)
        verb = containers[0].put if action in steps.ENTERING else containers[0].take
        subject = "-" if action in steps.ENDINGS - {steps.FOUND} else narration.name(node)
        held = " | ".join(map(Held.in_a_line, narration.containers(_FIRST, _LAST)))
        print(
            line(
                run.cursor,
                _VERBS.get(action, verb),
                other if action == steps.ROUND else subject,
                held,
            )
        )
