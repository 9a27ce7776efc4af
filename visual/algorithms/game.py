"""A game of Theseus and the Minotaur in words, the same in the window and in the terminal."""

from labyrinth.errors import counted
from labyrinth.minotaur.rules import MOVES, Level

TRY_AGAIN = " U undoes a move, R restarts."


def score(moves: int, solution: str | None) -> str:
    return f"Moves {moves}   " + ("No solution" if solution is None else f"Par {len(solution)}")


def advice(rest: str | None, hinting: bool, warn: bool) -> str:
    """What to tell a player, given the shortest way on from where they stand."""
    if rest is None and (hinting or warn):
        return "The level can no longer be won." + TRY_AGAIN
    if rest and hinting:
        move = "wait" if rest[0] == "S" else f"go {MOVES[rest[0]]}"
        return f"Hint: {move}. The goal is {counted(len(rest), 'move')} away."
    return "Lead Theseus to the goal. The Minotaur takes two steps for each of yours."


def ending(level: Level, state: int, moves: int, solution: str | None = None) -> str:
    if level.is_lost(state):
        return f"The Minotaur caught Theseus on move {moves}."
    escaped = f"Theseus escaped in {counted(moves, 'move')}."
    if solution is None:
        return escaped
    return escaped + (" That is par!" if moves == len(solution) else f" Par is {len(solution)}.")


def narrate(level: Level, states: list[int], step: int) -> str:
    if step == len(states) - 1:
        return ending(level, states[step], step)
    if step == 0:
        return f"A shortest solution takes {counted(len(states) - 1, 'move')}."
    move = level.moves(states[step - 1 : step + 1])
    theseus, minotaur = map(level.grid.cell, level.unpack(states[step]))
    hero = "waits at" if move == "S" else f"goes {MOVES[move]} to"
    stuck = level.unpack(states[step - 1])[1] == level.unpack(states[step])[1]
    beast = "is stuck behind a wall at" if stuck else "follows to"
    return f"Move {step}: Theseus {hero} {theseus}. The Minotaur {beast} {minotaur}."
