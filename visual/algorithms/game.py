"""A game of Theseus and the Minotaur in words, the same in the window and in the terminal."""

from labyrinth.errors import counted
from labyrinth.grid import NOWHERE
from labyrinth.minotaur import progress
from labyrinth.minotaur.rules import MOVES, Level
from labyrinth.minotaur.session import Session

_RULES = (
    "Theseus moves one room up, down, left or right, or waits. Then the Minotaur takes two steps. "
    "In each he goes one room sideways toward Theseus if he can; if not, one room up or down "
    "toward him; if not, he stays. "
)
TRY_AGAIN = " U undoes a move, R restarts."


def rules(level: Level) -> str:
    inside = level.goal == NOWHERE or level.grid.is_cell(level.goal)
    return _RULES + (
        "Reach the goal, and survive his two steps there."
        if inside
        else "Step out through the exit to win. He never leaves."
    )


def record(level: Level) -> str:
    """How the player has done on a level, for a list of them."""
    best = progress.best(level)
    solution = None if best is None else level.solve(level.start)
    if best is None or solution is None:
        return ""
    return f"won in {best}" + (
        ", par" if best <= len(solution) else f", par +{best - len(solution)}"
    )


def tally(game: Session) -> str:
    par = score(game.moves, game.opening.solution) if game.opening.done else f"Moves {game.moves}"
    return par + ("" if game.best is None else f"   Best {game.best}")


def sentence(game: Session) -> str:
    """What to tell a player where they stand."""
    level, state = game.level, game.state
    if level.is_over(state):
        return ending(level, state, game.moves, game.opening.solution) + TRY_AGAIN * game.in_trouble
    if not game.outlook.done:
        return "Thinking..."
    return advice(game.outlook.solution, game.hinting, game.warning)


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
    theseus, minotaur = level.cells(states[step])
    hero = "waits at" if move == "S" else f"goes {MOVES[move]} to"
    stuck = level.unpack(states[step - 1])[1] == level.unpack(states[step])[1]
    beast = "is stuck behind a wall at" if stuck else "follows to"
    return f"Move {step}: Theseus {hero} {theseus}. The Minotaur {beast} {minotaur}."
