"""The theseus.py command: its jobs, and the flags that each takes."""

import json
import re
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from itertools import chain

from labyrinth import examples
from labyrinth.errors import InputError, about, counted
from labyrinth.formats import levels
from labyrinth.formats.levels import LevelFile, level_name
from labyrinth.problems.theseus.effort import effort
from labyrinth.problems.theseus.rules import Level, read_move
from labyrinth.problems.theseus.session import Session
from labyrinth.system.files import write_files
from visual.algorithms import game
from visual.algorithms.game_solvers import Solver, Solvers
from visual.algorithms.provided import Provided
from visual.algorithms.replay_narration import ReplayNarration
from visual.algorithms.searches import catalogue
from visual.commands import common, comparison, level_reading, minotaur_flags
from visual.commands.common import BAD_INPUT, DONE, NO_SOLUTION
from visual.commands.jobs import Job
from visual.commands.parser import Parser
from visual.commands.shared_flags import Files, saved_kind
from visual.messages import Progress, note, printable, table
from visual.playback import Playback, View
from visual.terminal import keyboard, theseus_game

_ABOUT = """Solve, play or invent a level of Theseus and the Minotaur.

A level is a +---+ drawing with p (Theseus), M and G (the goal), or level code
from the editor. Moves are U, D, L, R, and S to stay. Exit status: 0 solved,
1 no solution, 2 bad input."""


def main(argv: Sequence[str] | None, solvers: Solvers) -> int:
    def command() -> int:
        job, flags = parse(argv, solvers)
        return job.run(flags)

    return common.run(command)


def parse(argv: Sequence[str] | None, solvers: Solvers) -> tuple[Job, Namespace]:
    parser = Parser("theseus.py", "[LEVEL ...] [options]", _ABOUT, minotaur_flags.groups(solvers))
    names = "a file, a number or name from --list, or -"
    parser.add_argument("levels", nargs="*", action=Files, metavar="LEVEL", help=names)
    flags = parser.read(argv)
    flags.solvers = {name: solver.limited(flags.max_moves) for name, solver in solvers.items()}
    flags.provided = Provided(lambda: flags.solvers)
    view = View(code=flags.code, tree=flags.explore or flags.trace)
    flags.playback = Playback(flags.paused, flags.speed, flags.close, view)
    job = parser.choose(JOBS, flags)
    parser.note_idle(job, flags)
    if flags.solver not in (*solvers, "all"):
        job = job._replace(run=_search)
    return job, flags


def _check(flags: Namespace) -> str:
    limited = [name for name, solver in flags.solvers.items() if solver.limit is not None]
    if flags.generate and flags.levels:
        return "--generate makes its own level, so give it no LEVEL"
    if flags.save and len(flags.levels) > 1:
        return "--save writes one file, so give it one level"
    if flags.max_moves is not None and flags.solver not in (*limited, "all"):
        return f"--max-moves limits {' and '.join(limited)}; {flags.solver} needs none"
    return ""


def _list(flags: Namespace) -> int:
    ours = map(levels.read_level, chain.from_iterable(examples.level_series().values()))
    rows = [(level_name(each.path), game.record(each.level), each.caption) for each in ours]
    print(table([("name", "your best", "point"), *rows]))
    return DONE


def _explore(name: str, opened: LevelFile, flags: Namespace) -> int:
    from visual.commands import explore

    return explore.run(opened, level_reading.chosen_solvers(opened.level, flags), flags)


def _search(flags: Namespace) -> int:
    """Practice and the general searches are those of maze.py, on a level's states."""
    from visual.commands import solve

    if flags.solver not in catalogue():
        raise InputError(
            f"--practice is for one of {', '.join(catalogue())}. Choose that --solver."
        )
    if others := sorted(flags.typed - {*_SHARED, "solver", "algorithm", "explore"}):
        raise InputError(f"--{others[0]} is not for --practice or {flags.solver}. Leave it out.")
    words = ["--algorithm", flags.solver]
    for name in flags.typed.intersection(_SHARED):
        value = getattr(flags, name)
        words.append(f"--{name}" if value is True else f"--{name}={value}")
    if not (flags.explore or flags.practice):
        words.append("--no-window")

    def search(name: str) -> int:
        job, theirs = solve.parse([f"--level={name}", *words], flags.provided)
        return job.run(theirs)

    return common.each(flags.levels or ["1"], search)


def _worksheet(flags: Namespace) -> int:
    from visual.export import worksheets
    from visual.export.levels import level_pages

    worksheets.key_path(flags.worksheet)
    pages = []

    def add_page(name: str, opened: LevelFile, flags: Namespace) -> int:
        status, level = _answer(name, opened, flags), opened.level
        title = level_name(opened.path)
        pages.append(level_pages(level, level.solve(level.start), title, flags.paper))
        return status

    status = level_reading.each(add_page, flags)
    if status != BAD_INPUT:
        note(worksheets.save(flags.worksheet, pages, flags.title))
    return status


def _answer(name: str, opened: LevelFile, flags: Namespace) -> int:
    """Solve a level, or replay --moves on it, and save what is asked for."""
    level, saves_picture = opened.level, flags.save and saved_kind(flags) != ".txt"
    if saves_picture:
        from visual.export import pictures

        pictures.check(flags.save, None, others=".txt, ")
    moves = _solve(name, level, flags) if flags.moves is None else _replay(name, level, flags.moves)
    if saves_picture:
        opening = "No solution was found, so there are no moves to show." if moves is None else ""
        replay = ReplayNarration(level, moves or "", opening)
        common.save(lambda: pictures.of_runs([replay], level_name(opened.path)), flags)
    elif flags.save:
        write_files({flags.save: _position(opened, moves or "", flags.step or 0)})
        note(f"Saved {flags.save}")
    return DONE if moves is not None and level.is_won(level.play(moves)[-1]) else NO_SOLUTION


def _solve(name: str, level: Level, flags: Namespace) -> str | None:
    """Print what the chosen solvers find, and return the first solution."""
    solvers = level_reading.chosen_solvers(level, flags)
    if flags.json:
        found = [_report(name, level, *each) for each in solvers.items()]
        return found[0]
    print(levels.to_drawing(level), flush=True)
    if len(solvers) > 1:
        return comparison.compare(solvers, level)
    solver = solvers[flags.solver]
    with Progress(f"Solving with {flags.solver}"):
        solution = solver.solve(level)
    if solution is None:
        print(f"{printable(name)}: {comparison.failure(solver)}")
    else:
        result = f"solved in {counted(len(solution), 'move')}: {solution}"
        print(f"{printable(name)}: {result}".removesuffix(": "))
    return solution


def _report(file: str, level: Level, name: str, solver: Solver) -> str | None:
    with Progress(f"Solving with {name}"):
        solution, tries, states = effort(level, solver.steps(level))
    moves = None if solution is None else len(solution)
    answer = {"file": file, "solver": name, "solved": solution is not None, "solution": solution}
    work = {"moves": moves, "states": states, "tries": tries, "limit": solver.limit}
    print(json.dumps(answer | work))
    if solution is None and solver.limit is not None:
        note(f"{file}: {name} found {comparison.failure(solver)}; --max-moves looks further")
    return solution


def _position(opened: LevelFile, moves: str, step: int | slice) -> bytes:
    """The game after so many moves, as a level of its own."""
    if isinstance(step, slice):
        raise InputError("a .txt holds one position. Give --step one number, or save as .pdf.")
    level = opened.level
    in_play = [state for state in level.play(moves) if not level.is_over(state)] or [level.start]
    if step >= len(in_play):
        raise InputError(
            f"--step {step}: a .txt holds a game that is still on. "
            f"Choose a step from 0 to {len(in_play) - 1}."
        )
    caption = opened.caption.without_par() if step else opened.caption
    return levels.to_file(level.at(in_play[step]), caption)


def _replay(name: str, level: Level, typed: str) -> str:
    with about("--moves"):
        moves = "".join(map(read_move, re.sub(r"[\s,]", "", typed)))
    theseus_game.print_replay(level, moves)
    if illegal := level.illegal_move(moves):
        raise InputError(f"{name}: {illegal} Correct --moves there; S waits.")
    return moves


def _show(name: str, opened: LevelFile, flags: Namespace) -> int:
    """Play a level or watch its solution: in a window, or else in the terminal."""
    from visual.window import NoWindow, Window, tabs

    level, session = opened.level, Session(opened.level)
    try:
        tab = tabs.PLAY_LEVEL if flags.play else tabs.SOLVE_LEVEL
        Window(flags.provided, flags.playback).open_level(opened, tab, session)
    except NoWindow as reason:
        if flags.play and not keyboard.is_terminal():
            raise InputError(f"{reason} Without one, --play needs a terminal.") from None
        note(str(reason))
        if flags.play:
            _play(opened, session)
        elif (solution := _solution(session)) is None:
            print(f"{levels.to_drawing(level)}\nThere is no solution to watch.")
        elif keyboard.is_terminal():
            print(theseus_game.watch(level, solution, flags.playback))
        else:
            theseus_game.print_replay(level, solution)
    return NO_SOLUTION if _solution(session) is None else DONE


def _solution(session: Session) -> str | None:
    with Progress("Solving"):
        return session.opening.finish()


def _play(opened: LevelFile, session: Session) -> None:
    """Play in the terminal, and go on through our levels for as long as the player likes."""
    while True:
        following = levels.beside(opened.path, +1)
        goes_on = theseus_game.play(session, has_next=bool(following))
        won = session.level.is_won(session.state)
        outcome = game.sentence(session) if won else f"You gave up. {game.score(session)}"
        print(f"{printable(level_name(opened.path))}: {outcome}")
        if not goes_on:
            return
        opened = levels.read_level(following)
        session = Session(opened.level)


_ALWAYS = f"{minotaur_flags.INVENTING.names} solver max-moves paper"
# The flags that mean the same to maze.py
_SHARED = (
    "practice",
    "json",
    "trace",
    "save",
    "worksheet",
    "title",
    "paper",
    "code",
    "paused",
    "speed",
    "close",
)
_PLAYING = "paused speed close"
_SAVING = minotaur_flags.SAVING.names


def _on_each_level(trigger: str, use: level_reading.LevelCommand, takes: str) -> Job:
    return Job(trigger, partial(level_reading.each, use), f"{_ALWAYS} {takes}", _check)


# The first that is asked for is done.
JOBS = [
    Job("practice", _search, "solver json save code"),
    _on_each_level("trace", _explore, f"explore {_SAVING}"),
    _on_each_level("explore", _explore, f"{_PLAYING} code {_SAVING}"),
    Job("list", _list, ignores_others=True),
    _on_each_level("play", _show, _PLAYING),
    _on_each_level("watch", _show, _PLAYING),
    _on_each_level("moves", _answer, f"{_PLAYING} {_SAVING}"),
    Job("worksheet", _worksheet, f"{_ALWAYS} {_PLAYING} json title", _check),
    _on_each_level("", _answer, f"{_PLAYING} {_SAVING} json"),
]
