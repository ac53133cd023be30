"""The short menu that Esc opens."""

from collections.abc import Callable
from functools import partial

from glsnake.screens.play import Play
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, icon


class MainMenu(Menu):
    """A row that does not apply is dim, so that the others keep their places."""

    backspace_leaves = False

    def __init__(self, app: App, play: Play) -> None:
        self._play = play
        super().__init__(app, "Menu", self._list)

    def _list(self) -> Content:
        app, play = self.app, self._play
        match, game, rules = play.match, play.match.game, play.match.game.rules
        piloted, going = match.options.autopilot, game.outcome is None
        kept = "An unfinished game stays saved."
        twisted = rules.twists and app.state.game == "twists"
        kind = "sprint" if rules.sprint else "twists" if twisted else rules.mode
        setup = {"arena": ("arena",), "sprint": ("sprint",)}.get(kind, ("setup", kind))

        def row(words: str, symbol: str, choose: Callable[[], object] | None, note: str) -> Item:
            return Item(words, choose, note, icon=icon(symbol), ink="text" if choose else "dim")

        def then_back(action: Callable[[], None], possible: object) -> Callable[[], None] | None:
            def act() -> None:
                action()
                app.pop()

            return act if possible else None

        return [
            row("Back to the game", "play", app.pop, "Or press Esc."),
            row(
                "New game",
                "again",
                play.restart,
                "This sprint is not saved." if play.keeper.is_false_start else kept,
            ),
            row("More games", "home", partial(app.open, "home"), "Every way to play."),
            row("Size and speed", "bolt", partial(app.open, *setup), "Set up a new game."),
            row(
                "Rewind", "rewind", then_back(play.rewind, game.tick), "Three seconds, as practice."
            ),
            row(
                "Autopilot off" if piloted else "Autopilot",
                "robot",
                then_back(partial(play.set_autopilot, not piloted), going and rules.players),
                "Unranked. Steer to take over.",
            ),
            Item(
                "Fast forward",
                None,
                "Or + and -.",
                f"x{play.speed}",
                play.change_speed,
                icon("clock"),
            )
            if going and not match.seats.people
            else None,
            buttons(
                row(
                    "Options",
                    "gear",
                    partial(app.open, "options"),
                    "Your snake, theme, sound, keys.",
                ),
                row(
                    "Help", "help", partial(app.open, "help"), "The keys, and what everything does."
                ),
                row("Quit", "quit", app.quit, kept),
            ),
        ]
