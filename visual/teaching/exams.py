"""Problems to set for a search: a variant for each student, or a fresh one to practise on."""

from collections.abc import Sequence
from functools import partial

from labyrinth.errors import InputError
from labyrinth.generate.recipe import short_seed
from labyrinth.generate.variants import Variants, graphs, mazes
from labyrinth.problems.graph import Graph
from labyrinth.problems.problem import Space
from labyrinth.runs.steps import IMPROVE
from visual.algorithms.record import Algorithm
from visual.algorithms.selection import Selection, solve


def variants(selection: Selection, seed: int) -> Variants:
    """Return mazes or graphs, as the selection has, for its first search and its conventions."""
    choice = selection.choices[0]
    algorithm = selection.algorithm(choice)
    rivals = [selection.algorithm(choice._replace(name=name)) for name in algorithm.confused_with]
    with_costs = any(each.priority for each in (algorithm, *rivals))
    by_title = {rival.title: partial(_visits, rival) for rival in rivals}
    if not isinstance(selection.space, Graph):
        return Variants(mazes(with_costs), partial(_visits, algorithm), by_title, seed)
    can_replace = algorithm.priority and algorithm.conventions.revisit != "always"
    visits = _visits_if_it_replaces if can_replace else _visits
    return Variants(graphs(with_costs), partial(visits, algorithm), by_title, seed)


def _visits(algorithm: Algorithm, space: Space) -> Sequence[str]:
    outcome = solve(algorithm, space)
    return tuple(map(str, map(space.to_json, outcome.visited))) if outcome.route else ()


def _visits_if_it_replaces(algorithm: Algorithm, space: Space) -> Sequence[str]:
    """An exam's table should have a value to strike out."""
    steps = algorithm.run(space.problem(algorithm.conventions))
    return _visits(algorithm, space) if any(step[0] == IMPROVE for step in steps) else ()


def fresh_problem(selection: Selection) -> Selection:
    """Return the same search on a maze or a graph that is new to the student."""
    seed = short_seed()
    space = next(iter(variants(selection, seed)), None)
    if space is None:
        raise InputError("No small problem suits this search. Choose other conventions.")
    return selection._replace(path=f"practice-{seed}", space=space)
