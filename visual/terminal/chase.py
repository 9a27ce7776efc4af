"""Theseus and the Minotaur in the terminal: play, watch, or print a replay."""

from labyrinth.editing import History
from labyrinth.minotaur.levels import to_drawing
from labyrinth.minotaur.rules import MOVES, Level
from visual.algorithms import game
from visual.messages import MOVE_KEYS
from visual.playback import Clock, Playback
from visual.terminal.screen import TICK, Screen
from visual.terminal.text import Style
from visual.terminal.walk import QUIT, WATCH_KEYS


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


def play(level: Level, solution: str | None) -> str:
    """Returns a sentence on how it went."""
    history, warn, hinting = History(level.start), True, False
    rest = {level.start: solution}  # the shortest way on from each state seen
    with Screen(Style.chosen(block=False, color=True)) as screen:
        while not level.is_won(history.now):
            if history.now not in rest:
                rest[history.now] = level.solve(history.now)
            advice = game.advice(rest[history.now], hinting, warn)
            if level.is_lost(history.now):
                advice = game.ending(level, history.now, history.index) + game.TRY_AGAIN
            keys = "Arrows/WASD move, Space waits, U undo, R restart, H hint, O warning, Q quit."
            _show(screen, level, history.now, [game.score(history.index, solution), advice, keys])
            for key in screen.keys(TICK):
                hinting = key == "h"
                warn ^= key == "o"
                if key in QUIT:
                    return f"You gave up. {game.score(history.index, solution)}"
                if key in ("u", "BackSpace"):
                    history.undo()
                elif key == "r":
                    history = History(level.start)
                elif (key in MOVE_KEYS or key == "space") and not level.is_over(history.now):
                    state = level.after(history.now, MOVE_KEYS.get(key, "S"))
                    if state is not None:
                        history.do(state)
    return game.ending(level, history.now, history.index, solution)


def watch(level: Level, solution: str, playback: Playback) -> str:
    states = level.play(solution)
    clock = Clock(playback._replace(speed=playback.speed or 2))
    with Screen(Style.chosen(block=False, color=True)) as screen:
        while not (playback.close and clock.step == len(solution)):
            clock.advance(len(solution), complete=True)
            _show(
                screen,
                level,
                states[clock.step],
                [game.narrate(level, states, clock.step), WATCH_KEYS],
            )
            pressed = screen.keys(0.05 if clock.playing else TICK)
            if set(pressed) & set(QUIT):
                break
            for key in pressed:
                clock.press(key)
    return f"A shortest solution: {solution or 'no moves at all'}"


def _show(screen: Screen, level: Level, state: int, status: list[str]) -> None:
    lines = to_drawing(level.at(state)).split("\n")
    row, col = level.grid.cell(level.unpack(state)[0])
    size, focus = (len(lines), len(lines[0])), (2 * row + 1, 4 * col + 2)
    screen.show(lambda rows: lines[rows.start : rows.stop], size, focus, status)
