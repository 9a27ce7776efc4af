"""A game of Theseus and the Minotaur in words, the same in the window and in the terminal."""

from labyrinth.errors import counted
from labyrinth.problems.theseus import progress
from labyrinth.problems.theseus.rules import MOVES, Level, is_exit
from labyrinth.problems.theseus.session import Session

_RULES = (
    "Theseus moves one room up, down, left or right, or waits. Then the Minotaur takes two steps. "
    "In each he goes one room sideways toward Theseus if he can; if not, one room up or down "
    "toward him; if not, he stays. "
)
_TRY_AGAIN = " U undoes a move, R restarts."


def rules(level: Level) -> str:
    inside = not is_exit(level.grid, level.goal)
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


def score(game: Session) -> str:
    counts, solution = [f"Moves {game.moves}"], game.opening.solution
    if game.opening.done:
        counts.append("No solution" if solution is None else f"Par {len(solution)}")
    if game.best is not None:
        counts.append(f"Best {game.best}")
    return "   ".join(counts)


def sentence(game: Session) -> str:
    """What to tell a player where they stand."""
    level, state, rest = game.level, game.state, game.outlook.solution
    if level.is_over(state):
        return (
            ending(level, state, game.moves, game.opening.solution) + _TRY_AGAIN * game.in_trouble
        )
    if not game.outlook.done:
        return "Thinking..."
    if game.in_trouble:
        return "The level can no longer be won." + _TRY_AGAIN
    if rest and game.hinting:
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
    """One move of a shortest solution, which may begin in the middle of a game."""
    origin = "" if states[0] == level.start else " from where you stood"
    if step == len(states) - 1:
        return f"Theseus escaped in {counted(step, 'move')}{origin}."
    if step == 0:
        return f"A shortest solution{origin} takes {counted(len(states) - 1, 'move')}."
    move = level.moves(states[step - 1 : step + 1])
    theseus, minotaur = level.cells(states[step])
    hero = "waits at" if move == "S" else f"goes {MOVES[move]} to"
    stuck = level.unpack(states[step - 1])[1] == level.unpack(states[step])[1]
    beast = "is stuck behind a wall at" if stuck else "follows to"
    return f"Move {step}: Theseus {hero} {theseus}. The Minotaur {beast} {minotaur}."
