"""`maze.py --trace`: the steps of a run as a table, to check a hand trace against."""

from labyrinth.runs import steps
from visual import streams
from visual.algorithms.narration import Held, Narration
from visual.messages import printable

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
    steps.TOO_MANY: "cut off",
}


def write(narration: Narration) -> None:
    run, containers = narration.run, narration.algorithm.containers
    space, noun = narration.problem.space, narration.problem.wording.noun
    widest = max(space.widest_name() if space else 0, len(noun))
    line = f"{{:>5}}  {{:<7}}  {{:<{widest}}}  {{}}".format
    kinds = " | ".join(container.caption.lower() for container in containers)
    print(line("step", "action", noun, f"container ({kinds})"))
    while not run.at_end and streams.is_read():
        run.record(1)
        run.seek(run.cursor + 1)
        action, node, other = run.step(run.cursor)
        verb = containers[0].put if action in steps.ENTERING else containers[0].take
        if action == steps.ROUND:
            subject = str(other)
        elif action in steps.ENDINGS and action != steps.FOUND:
            subject = "-"
        else:
            subject = narration.name(node)
        held = " | ".join(map(Held.in_a_line, narration.containers(_FIRST, _LAST)))
        print(line(run.cursor, _VERBS.get(action, verb), printable(subject), printable(held)))
