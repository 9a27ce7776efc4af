from random import Random

import pytest

from labyrinth import examples
from labyrinth.formats.levels import read_level
from labyrinth.problems.theseus.effort import effort
from tests import oracles
from tests.labyrinth.boards import random_board
from tests.support import run
from theseus import (
    SOLVERS,
    BFSSolve,
    BoardInput,
    BruteForceSolve,
    DFSSolve,
    Game,
    RecursiveBacktrackingSolve,
)

CORRIDOR = {
    "numrows": 1,
    "numcols": 4,
    "PlayerStartPos": (0, 2),
    "MinotaurStartPos": (0, 3),
    "GoalPos": (0, 0),
    "Walls": [((0, 2), (0, 3))],
}


def board(**changes):
    return BoardInput(**CORRIDOR | changes)


def test_every_turn_agrees_with_the_oracle():
    random = Random(3)
    for _ in range(300):
        values = random_board(random)
        game, oracle = Game(BoardInput(**values)), oracles.Theseus(values)
        for move in "UDLRS":
            after = oracle.turn(oracle.start, move)
            state = (*oracle.start[0], *oracle.start[1])
            assert game.CanExecuteMove(move) == (after is not None and not game.IsGameWon())
            assert game.CanExecuteMoveInBoardstate(state, move) == game.CanExecuteMove(move)
            if after:
                assert game.CheckIfGameIsLost((*after[0], *after[1])) == (after[0] == after[1])
                assert game.CheckIfGameIsWon((*after[0], *after[1])) == (
                    after[0] == oracle.goal != after[1]
                )
                assert game.GetBoardstateAfterMove(state, move) == (*after[0], *after[1])
            assert (game.playerPos, game.minotaurPos) == oracle.start  # queries change nothing


def test_every_solver_agrees_with_the_oracle(capsys):
    random, solved = Random(4), 0
    for _ in range(400):
        values = random_board(random)
        level, oracle = BoardInput(**values), oracles.Theseus(values)
        shortest = oracle.solve()
        short = shortest is not None and len(shortest) <= 4
        solved += shortest is not None
        for solution in (BFSSolve(level), DFSSolve(level)):
            assert solution is None if shortest is None else len(solution) == len(shortest)
            assert solution is None or oracle.wins(solution)
        for solution in (BruteForceSolve(level, 4), RecursiveBacktrackingSolve(level, 4)):
            assert (solution is not None) == short
            assert solution is None or (len(solution) <= 4 and oracle.wins(solution))
    assert 100 < solved < 380
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("solver", [BruteForceSolve, RecursiveBacktrackingSolve])
def test_limits_count_moves_inclusively(solver):
    assert [solver(board(), limit) for limit in (1, 2)] == [None, "LL"]
    assert solver(board(GoalPos=(0, 2)), 0) == ""


def test_boards_do_not_share_walls():
    walled, bare = board(), board(Walls=[])
    assert [BFSSolve(walled), BFSSolve(bare), BFSSolve(walled)] == ["LL", None, "LL"]


def test_a_board_may_be_changed_between_solves():
    level = board()
    assert BFSSolve(level) == "LL"
    level.Walls.clear()
    assert BFSSolve(level) is None


def test_no_solver_overflows_the_call_stack():
    snake = [
        ((r, c), (r + 1, c)) for r in range(49) for c in range(50) if c != (0 if r % 2 else 49)
    ]
    deep = BoardInput(50, 50, (0, 0), (49, 0), (48, 0), [*snake, ((49, 0), (49, 1))])
    for solution in (BFSSolve(deep), DFSSolve(deep), RecursiveBacktrackingSolve(deep, 5000)):
        assert len(solution) == 2400


def test_dfs_does_not_lose_itself_on_a_large_open_board():
    walls = [
        ((r, c), (r, c + 1)) for r in range(30) for c in range(29) if (7 * r + c * c) % 17 == 0
    ]
    level = BoardInput(
        30, 30, (15, 15), (0, 0), (29, 29), [*walls, ((28, 29), (29, 29)), ((29, 28), (29, 29))]
    )
    deep, wide = (effort(level._level(), SOLVERS[n].steps(level._level())) for n in ("dfs", "bfs"))
    assert deep.solution is wide.solution is None
    assert wide.tries < deep.tries < 20 * wide.tries


def test_dfs_finds_the_par_of_every_level_of_ours():
    for path in examples.levels():
        level = BoardInput(**oracles.board_of(read_level(path).level))
        assert len(DFSSolve(level)) == len(BFSSolve(level))


def test_an_illegal_move_is_not_a_wait():
    game = Game(board())
    for move in ("R", "U", "Q", ""):
        assert not game.CanExecuteMove(move)
        with pytest.raises(ValueError, match=r"illegal|not a move"):
            game.ExecuteMove(move)
    assert game.RunGameQuiet("RLL") is False
    assert game.playerPos == (0, 2)


def test_being_caught_on_the_goal_is_a_loss():
    game = Game(board(Walls=[], GoalPos=(0, 1)))
    game.ExecuteMove("L")
    assert (game.IsGameLost(), game.IsGameWon(), game.CanExecuteMove("S")) == (True, False, False)
    game.reset()
    assert (game.playerPos, game.minotaurPos, game.goalPos) == ((0, 2), (0, 3), (0, 1))


def test_stepping_out_wins_at_once_and_the_minotaur_never_leaves():
    game = Game(board(Walls=[], GoalPos=(-1, 2)))
    assert (game.numrows, game.numcols, game.goalPos) == (1, 4, (-1, 2))
    game.ExecuteMove("U")
    assert (game.IsGameWon(), game.playerPos, game.minotaurPos) == (True, (-1, 2), (0, 3))
    assert not any(map(game.CanExecuteMove, "UDLRS"))
    with pytest.raises(ValueError, match="illegal"):
        game.GetBoardstateAfterMove((-1, 2, 0, 3), "D")


def test_run_game_prints_the_board_after_each_move(capsys):
    assert Game(board()).RunGame(["L", "L"]) is True
    rows = [line for line in capsys.readouterr().out.splitlines() if line.startswith("|")]
    assert rows == ["| G       p | M |", "| G   p     | M |", "| pG        | M |"]


def test_border_walls_are_ignored():
    assert BFSSolve(board(Walls=[((0, 3), (0, 2)), ((0, 3), (0, 4)), ((-1, 0), (0, 0))])) == "LL"


@pytest.mark.parametrize(
    "changes",
    [
        {"numrows": 0},
        {"numcols": 51},
        {"numcols": 4.0},
        {"GoalPos": (2, 0)},
        {"GoalPos": (-1, -1)},
        {"PlayerStartPos": (0, -1)},
        {"GoalPos": "A1"},
        {"PlayerStartPos": (0, 3)},
        {"Walls": [((0, 0), (0, 2))]},
        {"Walls": [((7, 7), (7, 8))]},
        {"Walls": [(0, 0)]},
        {"Walls": None},
    ],
)
def test_the_impossible_is_named(changes):
    with pytest.raises(ValueError, match=next(iter(changes))):
        board(**changes)


def test_main_shows_a_replay_and_the_four_solvers():
    done = run("main.py")
    assert done.returncode == 0
    for words in (
        "Move 9",
        "Breadth-first: URUDLDLLU",
        "Depth-first",
        "Backtracking",
        "Brute force",
    ):
        assert words in done.stdout
