"""The short menu that Esc opens over a puzzle. A pad reaches everything through it."""

from collections.abc import Callable
from functools import partial

from glsnake.rules.puzzle import PUZZLE_TWISTS
from glsnake.screens.keeping import Keeping
from glsnake.screens.puzzle.player import Player
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, icon, text

KEPT = "This puzzle stays as you leave it."


class PuzzleMenu(Menu):
    """It begins with what the puzzle asks for."""

    backspace_leaves = False

    def __init__(self, app: App, player: Player) -> None:
        self._player = player
        self._keeping = Keeping(app, player.attempt.match.run.rules.level)
        super().__init__(app, "Puzzle", self._list)

    def _list(self) -> Content:
        app, player = self.app, self._player
        again = partial(self._leave_and, player.start_again)
        hint = partial(self._leave_and, player.ask_for_a_hint)
        return [
            text(*(Item(line, ink="dim") for line in self._task())),
            Item("Back to the puzzle", app.screens.pop, icon=icon("play")),
            Item("Start again", again, "Undo brings your moves back.", icon=icon("again")),
            Item("Hint", hint, "One star is for solving it with none.", icon=icon("bulb")),
            *self._keeping.items("Keep this puzzle"),
            Item("All puzzles", app.open.book, KEPT, icon=icon("puzzle")),
            Item("More games", app.open.home, KEPT, icon=icon("home")),
            buttons(
                Item(
                    "Options",
                    app.open.options,
                    "Look, sound, keys and help.",
                    icon=icon("gear"),
                ),
                Item("Quit", app.screens.quit, KEPT, icon=icon("quit")),
            ),
        ]

    def _task(self) -> list[str]:
        game = self._player.attempt.match.game
        assert game.pieces and game.rules.puzzle
        has_exit = game.pieces.exit is not None
        task = "Eat every apple, then go to the door." if has_exit else "Eat every apple."
        return [task, *(PUZZLE_TWISTS[name].about for name in game.rules.puzzle.twists)]

    def _leave_and(self, action: Callable[[], None]) -> None:
        self.app.screens.pop()
        action()
