"""The theseus.py command."""

import json
import re
from argparse import Namespace
from collections.abc import Sequence

from labyrinth import examples
from labyrinth.errors import InputError, about, counted
from labyrinth.formats import levels
from labyrinth.formats.levels import Caption, LevelFile, level_name
from labyrinth.generate.invent import choices, invent, length
from labyrinth.generate.recipe import short_seed
from labyrinth.problems.theseus.effort import effort
from labyrinth.problems.theseus.rules import Level, read_move
from labyrinth.problems.theseus.session import Session
from labyrinth.system.files import check_writable, extension, write_files
from visual import window
from visual.algorithms import game
from visual.algorithms.game_solvers import Solver, Solvers
from visual.commands import common, comparison, minotaur_flags
from visual.commands.common import BAD_INPUT, DONE, NO_SOLUTION
from visual.export import pictures, worksheets
from visual.export.levels import level_pages, of_level
from visual.messages import Progress, note, printable, table
from visual.terminal import keyboard, theseus_game
from visual.window.tabs import PLAY_LEVEL, SOLVE_LEVEL


def main(argv: Sequence[str] | None, solvers: Solvers) -> int:
    return common.run(lambda: _Command(minotaur_flags.parse(argv, solvers), solvers).run())


class _Command:
    def __init__(self, flags: Namespace, solvers: Solvers) -> None:
        self.flags = flags
        self.solvers = {name: each.limited(flags.max_moves) for name, each in solvers.items()}
        self.pages: list[worksheets.Pages] = []

    def run(self) -> int:
        flags = self.flags
        if flags.list:
            ours = map(levels.read_level, examples.levels())
            rows = [(level_name(x.path), game.record(x.level), x.caption) for x in ours]
            print(table([("name", "your best", "point"), *rows]))
            return DONE
        if flags.worksheet:
            worksheets.key_path(flags.worksheet)
        status = (
            self._generate() if flags.generate else common.each(flags.levels or ["1"], self._open)
        )
        if flags.worksheet and status != BAD_INPUT:
            note(worksheets.save(flags.worksheet, self.pages, flags.title))
        return status

    def _open(self, name: str) -> int:
        opened = levels.read_level(examples.locate(name, examples.LEVELS))
        note(*opened.notes)
        return self._use(name if self.flags.levels else level_name(opened.path), opened)

    def _generate(self) -> int:
        flags, (rows, cols) = self.flags, self.flags.generate
        judge, usual = (choices, rows * cols // 2) if flags.choices else (length, rows * cols)
        wanted = usual if flags.min_moves is None else flags.min_moves
        seed = short_seed() if flags.seed is None else flags.seed
        if flags.out:
            check_writable(flags.out)
        with Progress("Searching") as progress:

            def report(spent: float, moves: int) -> None:
                progress.detail = f"best so far {moves} moves, {spent:.0%} of the effort"

            level, verdict = invent(rows, cols, wanted, float(seed), judge, report)
        comment = (
            f"Made by theseus.py --generate {rows}x{cols} --min-moves {wanted} --seed {seed:.17g}"
            + (" --choices" if flags.choices else "")
        )
        note(comment)
        if gave_up := verdict.score < wanted:
            reached = counted(verdict.score, "move") + (
                " with real choices" if flags.choices else ""
            )
            note(f"Gave up at {reached}. Try a larger board or another seed.")
        caption = Caption(above=(f"# {comment}",))
        if flags.out:
            write_files({flags.out: levels.to_file(level, caption)})
            note(f"Saved {flags.out}")
        name = flags.out or "generated"
        status = self._use(name, LevelFile(name, level, [], caption, bool(flags.out)))
        return NO_SOLUTION if gave_up else status

    def _use(self, name: str, opened: LevelFile) -> int:
        flags, level = self.flags, opened.level
        if flags.explore or flags.trace:
            from visual.commands import explore

            return explore.run(opened, self._chosen(level), self.solvers, flags)
        if flags.save and extension(flags.save) != ".txt":
            pictures.check(flags.save, level.grid, others=".txt, ")
        if flags.play or flags.watch:
            return self._show(opened)
        moves = (
            self._solve(name, level) if flags.moves is None else _replay(name, level, flags.moves)
        )
        title = level_name(opened.path)
        if flags.save and extension(flags.save) == ".txt":
            write_files({flags.save: _position(opened, moves or "", flags.step or 0)})
            note(f"Saved {flags.save}")
        elif flags.save:
            common.save(lambda: of_level(level, moves or "", title), flags)
        if flags.worksheet:
            self.pages.append(level_pages(level, level.solve(level.start), title, flags.paper))
        return DONE if moves is not None and level.is_won(level.play(moves)[-1]) else NO_SOLUTION

    def _chosen(self, level: Level) -> Solvers:
        flags = self.flags
        if flags.solver != "all":
            return {flags.solver: self.solvers[flags.solver]}
        as_given = flags.json or flags.max_moves is not None
        return self.solvers if as_given else comparison.stretched(self.solvers, level)

    def _solve(self, name: str, level: Level) -> str | None:
        """Print what the chosen solvers find, and return the first solution."""
        solvers = self._chosen(level)
        if self.flags.json:
            found = [_report(name, level, *each) for each in solvers.items()]
            return found[0]
        print(levels.to_drawing(level), flush=True)
        if len(solvers) > 1:
            return comparison.compare(solvers, level)
        with Progress(f"Solving with {self.flags.solver}"):
            solution = (solver := solvers[self.flags.solver]).solve(level)
        if solution is None:
            print(f"{printable(name)}: {comparison.failure(solver)}")
        else:
            result = f"solved in {counted(len(solution), 'move')}: {solution}"
            print(f"{printable(name)}: {result}".removesuffix(": "))
        return solution

    def _show(self, opened: LevelFile) -> int:
        flags, level = self.flags, opened.level
        playback, session = flags.playback, Session(level)
        try:
            window.open_level(
                opened, PLAY_LEVEL if flags.play else SOLVE_LEVEL, playback, self.solvers, session
            )
        except window.NoWindow as reason:
            if flags.play and not keyboard.is_terminal():
                raise InputError(f"{reason} Without one, --play needs a terminal.") from None
            note(str(reason))
            if flags.play:
                _play(opened, session)
            elif (solution := _solution(session)) is None:
                print(f"{levels.to_drawing(level)}\nThere is no solution to watch.")
            elif keyboard.is_terminal():
                print(theseus_game.watch(level, solution, playback))
            else:
                theseus_game.print_replay(level, solution)
        return NO_SOLUTION if _solution(session) is None else DONE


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


def _replay(name: str, level: Level, typed: str) -> str:
    with about("--moves"):
        moves = "".join(map(read_move, re.sub(r"[\s,]", "", typed)))
    theseus_game.print_replay(level, moves)
    if illegal := level.illegal_move(moves):
        raise InputError(f"{name}: {illegal} Correct --moves there; S waits.")
    return moves
