"""A game of Theseus and the Minotaur in words, the same in the window and in the terminal."""

from textwrap import wrap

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


def rules_in_lines(level: Level) -> list[str]:
    """Return the rules in lines that are short enough for the panel of code."""
    return wrap(rules(level), 36)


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
        words = ending(level, state, game.moves, game.opening.solution)
        return words + _TRY_AGAIN if game.in_trouble else words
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


def victory(game: Session) -> tuple[str, str]:
    """Return a headline for a win, and its moves against par."""
    moves, solution = counted(game.moves, "move"), game.opening.solution
    if solution is None:
        return "You escaped!", moves
    over = game.moves - len(solution)
    return "You escaped!", f"{moves}: {over:,} over par" if over else f"{moves}: that is par"


def narrate(level: Level, number: int, before: int, state: int) -> str:
    """Say what happens in one move, which leads from `before` to `state`."""
    move = level.moves([before, state])
    theseus, minotaur = level.cells(state)
    hero = "waits at" if move == "S" else f"goes {MOVES[move]} to"
    stuck = level.unpack(before)[1] == level.unpack(state)[1]
    beast = "is stuck behind a wall at" if stuck else "follows to"
    return f"Move {number}: Theseus {hero} {theseus}. The Minotaur {beast} {minotaur}."


def announce(solution: str, mid_game: bool = False) -> str:
    """Say how long a shortest solution is."""
    if mid_game:
        return f"A shortest solution from where you stood takes {counted(len(solution), 'move')}."
    return f"A shortest solution takes {counted(len(solution), 'move')}."
