"""Theseus and the Minotaur in the terminal: play, watch, or print a replay."""

from collections.abc import Callable
from functools import partial

from labyrinth.formats.levels import to_drawing
from labyrinth.problems.theseus.rules import MOVES, Level
from labyrinth.problems.theseus.session import Session
from visual.algorithms import game
from visual.algorithms.replay_narration import ReplayNarration
from visual.move_keys import MOVE_KEYS
from visual.playback import Clock, Playback
from visual.terminal.screen import QUIT, TICK, WATCH_KEYS, Screen
from visual.terminal.text import Style

_KEYS = "Arrows/WASD move, Space waits, U undo, R restart, H hint, O warning, Q quit."
_WON_KEYS = "Enter goes on to the next level, R restarts, Q quits."


def print_replay(level: Level, moves: str) -> None:
    states = level.play(moves)
    print(to_drawing(level))
    for number, state in enumerate(states[1:], 1):
        print(f"\nMove {number}: {moves[number - 1]} ({MOVES[moves[number - 1]]})")
        print(to_drawing(level.at(state)))
    played = len(states) - 1
    if level.is_over(states[-1]):
        unused = (
            f" The moves after that, {moves[played:]}, were not played."
            if played < len(moves)
            else ""
        )
        print(game.ending(level, states[-1], played) + unused)
    elif played == len(moves):
        print("Theseus is alive, but has not reached the goal.")


def play(session: Session, has_next: bool) -> bool:
    """Returns whether the player has won, and asks for the next level."""
    level = session.level
    commands: dict[str, Callable[[], object]] = {
        **{key: partial(session.move, move) for key, move in MOVE_KEYS.items()},
        "space": partial(session.move, "S"),
        "u": session.undo,
        "BackSpace": session.undo,
        "r": session.restart,
        "h": session.hint,
        "o": session.toggle_warning,
    }
    with Screen(Style.chosen(block=False, color=True)) as screen:
        while has_next or not level.is_won(session.state):
            thinking, won = session.think(), level.is_won(session.state)
            status = [game.score(session), game.sentence(session), _WON_KEYS if won else _KEYS]
            _show(screen, level, session.state, status)
            for key in screen.keys(0 if thinking else TICK):
                if key in QUIT:
                    return False
                if key == "Return" and level.is_won(session.state):
                    return True
                if key in commands:
                    commands[key]()
    return False


def watch(level: Level, solution: str, playback: Playback) -> str:
    replay = ReplayNarration(level, solution, game.announce(solution))
    clock = Clock(playback._replace(speed=playback.speed or 2))
    with Screen(Style.chosen(block=False, color=True)) as screen:
        while not (playback.close and clock.step == len(solution)):
            clock.advance(len(solution), complete=True)
            replay.run.seek(clock.step)
            _show(screen, level, replay.here(), [replay.sentence(), WATCH_KEYS])
            if not screen.steer(clock, 0.05 if clock.playing else TICK):
                break
    return f"A shortest solution: {solution or 'no moves at all'}"


def _show(screen: Screen, level: Level, state: int, status: list[str]) -> None:
    lines = to_drawing(level.at(state)).split("\n")
    row, col = level.grid.cell(level.unpack(state)[0])
    size, focus = (len(lines), len(lines[0])), (2 * row + 1, 4 * col + 2)
    screen.show(lambda rows: lines[rows.start : rows.stop], size, focus, status)
