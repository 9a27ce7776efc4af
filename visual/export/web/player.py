"""Any stories as a page that plays them."""

from collections.abc import Sequence

from labyrinth.errors import InputError
from visual.algorithms.story import Story
from visual.export.web import controls, panels
from visual.export.web.page import assemble
from visual.export.web.reel import Reel, text
from visual.export.web.stage import Stage
from visual.playback import SPEEDS, Clock, Playback, View

MAX_STEPS = 10_000  # of all its boards together
_SHORT = 600  # steps: a run that brings its tree along unasked


def to_html(stories: Sequence[Story], name: str, view: View, steps: range, opening: int) -> str:
    """A page that holds these steps of complete stories, and opens at one of them."""
    count = sum(len(steps[1 : max(len(story.run) + 1 - steps[0], 0)]) for story in stories)
    if count > MAX_STEPS:
        raise InputError(
            f"that is {count:,} steps, and a web page takes up to {MAX_STEPS:,}. "
            "Choose a shorter run, or a part of this one with --step A-B."
        )
    reel, alone = Reel(), len(stories) == 1
    with_tree = view.tree or (count <= _SHORT and any(any(s.run.parents) for s in stories))
    stages = [
        Stage(story, reel, str(index), with_tree, alone) for index, story in enumerate(stories)
    ]
    first, landmark = stages[0], stories[0].algorithm.landmark.name
    legend = panels.legend(list({k: v for story in stories for k, v in story.legend}.items()))
    parts = {
        "title": text(first.story.title if alone else "Side by side"),
        "name": text(name),
        "counters": reel.slot("counters", "p", 'class="counts"'),
        "stage": first.alone(legend) if alone else _side_by_side(stages) + legend,
        "narration": first.narration() if alone else "",
    }
    _film(stages, reel, steps)

    offered = {controls.LABELS: first.board.numbered, controls.CODE: first.has_source}
    views = [each for each, there in (offered | {controls.TREE: with_tree}).items() if there]
    looks = {"alone": alone, "several": not alone, "with-tree": view.tree}
    looks["with-code"] = view.code and first.has_source
    clock = Clock(Playback())
    clock.advance(len(steps), complete=True)
    return assemble(
        "player.js",
        reel,
        parts | {"controls": controls.bar(landmark, views, steps)},
        controls.of_player(landmark, views),
        looks,
        labels=view.labels,
        first=steps[0],
        opening=opening,
        landmarks=sorted({step for story in stories for step in _landmarks(story, steps)}),
        speeds=[(speed, f"{speed:,.10g}/s") for speed in SPEEDS if speed <= MAX_STEPS],
        speed=clock.speed,
    )


def _side_by_side(stages: Sequence[Stage]) -> str:
    crowded = len(stages) > 3
    across = min(-(-len(stages) // 2), 4) if crowded else len(stages)
    cards = "".join(stage.card() for stage in stages)
    return f'<div class="cards{" crowded" * crowded}" style="--across:{across}">{cards}</div>'


def _film(stages: Sequence[Stage], reel: Reel, steps: range) -> None:
    last = max(len(stage.story.run) for stage in stages)
    for step in steps:
        reel.next_step()
        for stage in stages:
            if step == steps[0] or step <= len(stage.story.run):
                stage.film(step)
        counters = stages[0].story.counters() if len(stages) == 1 else []
        reel.show("counters", panels.counts([*counters, f"step {step:,} / {last:,}"]))


def _landmarks(story: Story, steps: range) -> list[int]:
    found = [steps[0]]
    while (step := story.next_landmark(found[-1])) and step in steps:
        found.append(step)
    return found[1:]
