"""Any narrations as a page that plays them."""

from collections.abc import Sequence

from labyrinth.errors import InputError
from visual.algorithms.game_narration import GameNarration
from visual.algorithms.narration import Narration, title_of
from visual.boards.board import Board, legend_of
from visual.export.web import controls_html, panels_html
from visual.export.web.edits import Edits, text
from visual.export.web.page import assemble
from visual.export.web.run_view import RunView
from visual.playback import SPEEDS, Clock, Playback, View

MAX_STEPS = 10_000  # of all its boards together
MAX_STEPS_OF_A_GAME = 35_000  # its solvers meet few states, so their steps repeat one another
_SHORT = 600  # steps: a run that brings its tree along unasked


def to_html(boards: Sequence[Board], name: str, view: View, steps: range, opening: int) -> str:
    """A page that holds these steps of complete narrations, and opens at one of them."""
    narrations = [board.narration for board in boards]
    count = sum(
        len(steps[1 : max(len(narration.run) + 1 - steps[0], 0)]) for narration in narrations
    )
    most = MAX_STEPS_OF_A_GAME if isinstance(narrations[0], GameNarration) else MAX_STEPS
    if count > most:
        raise InputError(
            f"that is {count:,} steps, and a web page takes up to {most:,}. "
            "Choose a shorter run, or a part of this one with --step A-B."
        )
    edits, alone = Edits(), len(narrations) == 1
    with_tree = view.tree or (
        count <= _SHORT and any(each.tree() and any(each.run.parents) for each in narrations)
    )
    with_table = alone and bool(view.table or boards[0].has_table)
    run_views = [
        RunView(board, edits, str(index), with_tree, alone, with_table, alone)
        for index, board in enumerate(boards)
    ]
    first, landmark = run_views[0], narrations[0].algorithm.landmark.name
    legend = panels_html.legend(legend_of(boards))
    parts = {
        "title": text(title_of(narrations)),
        "name": text(name),
        "counters": edits.slot("counters", "p", 'class="counts"'),
        "main": first.alone(legend) if alone else _side_by_side(run_views) + legend,
        "narration": first.sentence_slot() if alone else "",
    }
    _record(run_views, edits, steps)

    offered = {controls_html.LABELS: first.svg.numbered, controls_html.CODE: first.has_source}
    offered |= {controls_html.TREE: with_tree, controls_html.TABLE: first.has_table}
    views = [each for each, there in offered.items() if there]
    looks = {"alone": alone, "several": not alone, "with-tree": view.tree}
    looks["with-table"] = alone and boards[0].shows_table(view)
    looks["one-state"] = boards[0].shows_one_node
    looks["wide"] = boards[0].has_writing
    looks["with-code"] = view.code and first.has_source
    clock = Clock(Playback())
    clock.advance(len(steps), complete=True)
    if boards[0].shows_one_node:  # such runs differ a hundredfold, and the shortest must be seen
        clock.ends = [min(len(narration.run), len(steps)) for narration in narrations]
    return assemble(
        "player.js",
        edits,
        parts | {"controls": controls_html.bar(landmark, views, steps)},
        controls_html.of_player(landmark, views),
        looks,
        labels=view.labels,
        first=steps[0],
        opening=opening,
        landmarks=sorted(
            {step for narration in narrations for step in _landmarks(narration, steps)}
        ),
        speeds=[(speed, f"{speed:,.10g}/s") for speed in SPEEDS if speed <= MAX_STEPS],
        speed=clock.speed,
    )


def _side_by_side(run_views: Sequence[RunView]) -> str:
    crowded = len(run_views) > (4 if run_views[0].board.shows_one_node else 3)
    across = min(-(-len(run_views) // 2), 4) if crowded else len(run_views)
    cards = "".join(run_view.card() for run_view in run_views)
    classes = "cards crowded" if crowded else "cards"
    return f'<div class="{classes}" style="--across:{across}">{cards}</div>'


def _record(run_views: Sequence[RunView], edits: Edits, steps: range) -> None:
    last = max(len(run_view.narration.run) for run_view in run_views)
    for step in steps:
        edits.next_step()
        for run_view in run_views:
            if step == steps[0] or step <= len(run_view.narration.run):
                run_view.record(step)
        counters = run_views[0].narration.counters() if len(run_views) == 1 else []
        edits.show("counters", panels_html.counts([*counters, f"step {step:,} / {last:,}"]))


def _landmarks(narration: Narration, steps: range) -> list[int]:
    found = [steps[0]]
    while (step := narration.next_landmark(found[-1])) and step in steps:
        found.append(step)
    return found[1:]
