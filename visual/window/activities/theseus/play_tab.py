"""The Play tab."""

from functools import partial

from labyrinth.problems.problem import NOWHERE
from visual.algorithms import game
from visual.boards import pieces
from visual.drawing import scene
from visual.drawing.shapes import Shape
from visual.move_keys import MOVE_KEYS
from visual.playback import Glide
from visual.window import tabs
from visual.window.activities.theseus.level_tab import LevelTab
from visual.window.activities.theseus.open_level import OpenLevel
from visual.window.activities.theseus.side_panel import Panel
from visual.window.toolkit.commands import Action, Command, gesture


class Play(LevelTab):
    tab = tabs.PLAY_LEVEL

    def __init__(self, opened: OpenLevel) -> None:
        super().__init__(opened)
        self.session, self.glide = opened.session, Glide(opened.session.moves)
        self._tells_trick = False

    @property
    def _won(self) -> bool:
        return self.session.level.is_won(self.session.state)

    @property
    def _trick(self) -> str:
        """The level's caption. Once the level has been changed, it may no longer be true."""
        opened = self.opened
        return str(opened.file.caption) if opened.level == opened.file.level else ""

    def _toggle_trick(self) -> None:
        self._tells_trick = not self._tells_trick

    def commands(self) -> list[Command]:
        session, onward = self.session, partial(self.opened.next_level, +1)
        warn = "Warn when it cannot be won"
        return [
            *(Command("Move Theseus", key, partial(self.move, m)) for key, m in MOVE_KEYS.items()),
            gesture("click", "Move to a room; on Theseus, wait"),
            Command("Wait a turn", "space", partial(self.move, "S"), "Play"),
            Command("Undo a move", "u BackSpace Ctrl-z", session.undo, "Play"),
            Command("Restart", "r", session.restart, "Play"),
            Command("A hint", "h", session.hint, "Play"),
            Command("The level's trick", "t", self._toggle_trick, "Play", bool(self._trick)),
            Command(warn, "o", session.toggle_warning, "Play", ticked=session.warning),
            Command("On to the next level", "Return", onward, "Play", enabled=self._won),
            *super().commands(),
        ]

    def move(self, letter: str) -> None:
        if self.session.choices() and not self.session.move(letter):
            self.app.say("A wall is in the way.")
        if self._won:
            self.opened.note_win()

    def press(self, x: int, y: int, erase: bool) -> None:
        tile, choices = pieces.place_at(self.geometry, x, y), self.session.choices()
        if tile in choices:
            self.move(choices[tile])
        elif choices and tile != NOWHERE:
            self.app.say("Click a room that Theseus can step into, or Theseus to wait.")

    def is_bad_news(self) -> bool:
        return self.session.in_trouble

    def states(self) -> list[int]:
        return self.session.states

    def frame(self) -> bool:
        is_moving = self.glide.toward(self.session.moves)
        return super().frame() or is_moving

    def piece_shapes(self) -> list[Shape]:
        level, geometry, states = self.session.level, self.geometry, self.states()
        hinted, moves = self.session.hinted_tile, self.glide.position
        return [
            *(pieces.highlight(level.grid, geometry, hinted) if hinted else []),
            *pieces.in_play(level, geometry, states, moves),
        ]

    def fill(self, panel: Panel) -> None:
        opened, session = self.opened, self.session
        panel.title(game.score(session))
        has_news = self._won or self._tells_trick
        if has_news or not panel.is_low:
            panel.portraits(48, ["theseus", "minotaur", "goal"], captions=True)
        if not (has_news and panel.is_low):
            panel.text(56 if panel.is_low else 144, game.rules(opened.level), 15, lines=7)
        top = 156 if panel.is_low else 292
        if self._won:
            panel.banner(top, *game.victory(session))
        elif self._tells_trick:
            panel.text(top + 6, self._trick, 15, scene.DEEP_BLUE, lines=5)
        elif self._trick:
            panel.row(212 if panel.is_low else 310, {"Show this level's trick": self._toggle_trick})
        actions: dict[str, Action] = {"Wait": partial(self.move, "S"), "Undo": session.undo}
        panel.row(-156, actions | {"Restart": session.restart, "Hint": session.hint})
        warning = f"Warn when it cannot be won: {'on' if session.warning else 'off'}"
        panel.row(-108, {warning: session.toggle_warning})
        back, onward = partial(opened.next_level, -1), partial(opened.next_level, +1)
        active = "Next level" if self._won else ""
        panel.row(-60, {"Previous level": back, "Next level": onward}, active)

    def sentence(self) -> str:
        words = game.sentence(self.session)
        return f"{words} Enter goes on to the next level." if self._won else words
