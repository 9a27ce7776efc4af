"""Any narrations as a page that plays them."""

from collections.abc import Sequence

from labyrinth.errors import InputError
from visual.algorithms.game_narration import GameNarration
from visual.algorithms.narration import Narration, title_of
from visual.algorithms.search_narration import SearchNarration
from visual.boards.board import Board, labels_of, legend_of
from visual.export.web import controls_html, panels_html
from visual.export.web.controls_html import Switch
from visual.export.web.edits import Edits, text
from visual.export.web.page import assemble
from visual.export.web.run_view import RunView, Wanted, switches_of_boards
from visual.playback import SPEEDS, Clock, Playback, View
from visual.teaching.inspection import TIP, inspect

MAX_STEPS = 10_000  # of all its boards together
MAX_STEPS_OF_A_GAME = 35_000  # its solvers meet few states, so their steps repeat one another
_MOST_BUTTONS = 2500  # a cell of a larger maze is too small to point at
_SHORT = 600  # steps: a run that brings its tree along unasked


def to_html(boards: Sequence[Board], name: str, view: View, steps: range, opening: int) -> str:
    """A page that holds these steps of complete narrations, and opens at one of them."""
    narrations = [board.narration for board in boards]
    is_short = _count_steps(narrations, steps) <= _SHORT
    has_trees = any(each.tree() and any(each.run.parents) for each in narrations)
    edits, alone, board = Edits(), len(boards) == 1, boards[0]
    wanted = Wanted(
        labels=labels_of(boards, view.labels),
        tree=view.tree or (is_short and has_trees),
        source=alone,
        table=alone and bool(view.table or board.has_table),
        buttons=all(map(_can_be_inspected, boards)),
        alone=alone,
    )
    run_views = [RunView(each, edits, str(index), wanted) for index, each in enumerate(boards)]
    first, landmark = run_views[0], narrations[0].algorithm.landmark.name
    tip = narrations[0].problem.wording.fill(TIP) if wanted.buttons else ""
    parts = {
        "title": text(title_of(narrations)),
        "name": text(name),
        "main": first.alone() if alone else _side_by_side(run_views),
        "legend": panels_html.legend(legend_of(boards)),
        "counters": edits.slot("counters", "p", 'class="counts"'),
        "narration": first.sentence_slot() if alone else "",
        "remark": f'<p id="inspection" aria-live="polite">{tip}</p>',
        "controls": controls_html.bar(landmark, steps),
    }
    _record(run_views, edits, steps)

    looks = {"alone": alone, "several": not alone, "one-state": board.shows_one_node}
    return assemble(
        "player.js",
        edits,
        parts,
        controls_html.of_player(landmark),
        _switches(run_views, view, wanted),
        looks | {"has-writing": board.has_writing},
        labels=wanted.labels,
        first=steps[0],
        opening=opening,
        landmarks=sorted(
            {step for narration in narrations for step in _landmarks(narration, steps)}
        ),
        inspections=[_inspections(each, steps) if wanted.buttons else {} for each in boards],
        speeds=[(speed, f"{speed:,.10g}/s") for speed in SPEEDS if speed <= MAX_STEPS],
        speed=_speed(boards, steps),
    )


def _count_steps(narrations: Sequence[Narration], steps: range) -> int:
    """Return how many the page would hold, or raise InputError if they are too many."""
    count = sum(
        len(steps[1 : max(len(narration.run) + 1 - steps[0], 0)]) for narration in narrations
    )
    is_game = isinstance(narrations[0], GameNarration)
    check_length(count, MAX_STEPS_OF_A_GAME if is_game else MAX_STEPS)
    return count


def check_length(steps: int, most: int = MAX_STEPS) -> None:
    if steps > most:
        raise InputError(
            f"that is {steps:,} steps, and a web page takes up to {most:,}. "
            "Choose a shorter run, or a part of this one with --step A-B."
        )


def _switches(run_views: Sequence[RunView], view: View, wanted: Wanted) -> dict[Switch, str | bool]:
    """Return those that work on this page, with the state in which each starts."""
    first, switches = run_views[0], switches_of_boards(run_views, view)
    if first.has_source:
        switches[controls_html.CODE] = view.code
    if wanted.tree:
        switches[controls_html.TREE] = view.tree
    if first.has_table:
        switches[controls_html.TABLE] = first.board.shows_table(view)
    if first.board.visible:
        switches[controls_html.BOARD_ONLY] = False
    return switches | {controls_html.HIDE: False}


def _speed(boards: Sequence[Board], steps: range) -> float:
    clock = Clock(Playback())
    clock.advance(len(steps), complete=True)
    if boards[0].shows_one_node:  # such runs differ a hundredfold, and the shortest must be seen
        clock.ends = [min(len(board.run), len(steps)) for board in boards]
    return clock.speed


def _can_be_inspected(board: Board) -> bool:
    is_search = isinstance(board.narration, SearchNarration)
    return is_search and not board.shows_one_node and 0 < len(board.nodes()) <= _MOST_BUTTONS


def _inspections(board: Board, steps: range) -> dict[int, list[tuple[int, str, list[int]]]]:
    """Return what a click on each node says from each step on, and the steps that it names."""
    narration, run = board.narration, board.run
    assert isinstance(narration, SearchNarration)
    inspections = {}
    for node in board.nodes():
        changes = [step for step in (*run.entries_of(node), run.first_visit(node)) if step in steps]
        said: list[tuple[int, str, list[int]]] = []
        for step in sorted({steps[0], *changes}):
            words, named = inspect(narration, node, step)
            if not said or words != said[-1][1]:
                said.append((step, words, [each for each in named if each in steps]))
        inspections[node] = said
    return inspections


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
