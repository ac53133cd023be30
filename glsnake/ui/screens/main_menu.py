"""The menu that Esc opens."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from glsnake.match.match import Match
from glsnake.ui.app import App
from glsnake.ui.menu import Menu, neighbour
from glsnake.ui.panel import Item
from glsnake.ui.screen import Screen
from glsnake.ui.screens import choosing
from glsnake.ui.screens.play import Play, new_game, race

INTERVALS = (400, 300, 200, 150, 120, 100, 80, 60, 40)
FIELDS = ((10, 10), (16, 16), (20, 20), (30, 20), (30, 30), (39, 22), (50, 50), (80, 60))


class MainMenu(Menu):
    """Every action, so that none needs a letter key."""

    backspace_leaves = False

    def __init__(self, app: App, play: Play) -> None:
        self._play = play
        super().__init__(app, "glsnake", self._list)

    def _list(self) -> list[Item]:
        app, play = self.app, self._play
        match, game = play.match, play.match.game

        def opens(screen: Callable[..., Screen]) -> Callable[[], None]:
            return lambda: app.push(screen(app))

        chosen = app.options.overrides
        interval = chosen.get("interval")
        size = (chosen["width"], chosen["height"]) if "width" in chosen else None
        intervals = [None, *sorted({*INTERVALS, interval or INTERVALS[0]}, reverse=True)]
        fields = [None, *sorted({*FIELDS, size or FIELDS[0]})]
        later = "For new games, until you quit."
        items = [
            Item("Back to the game", app.pop),
            Item("New game", lambda: new_game(app, app.options), "An unfinished game stays saved."),
            Item("Continue", partial(app.open, "saved"), "Saved games."),
            game.tick > 0
            and Item("Rewind", self._then(play.rewind), "Three seconds back, as practice."),
            match.can_be_raced and Item("Race this game", partial(race, app, match.run)),
            Item("Mode", opens(choosing.modes), "Eight ways to play.", game.rules.mode),
            Item("Levels", partial(app.open, "levels"), "The campaign, and your own levels."),
            Item(
                "Speed",
                note=f"The time from move to move. {later}",
                value=f"{interval} ms" if interval else "auto",
                adjust=lambda side: self._set_interval(neighbour(intervals, interval, side)),
            ),
            Item(
                "Field size",
                note=f"In cells; a level sets its own. {later}",
                value="{}x{}".format(*size) if size else "auto",
                adjust=lambda side: self._set_field(neighbour(fields, size, side)),
            ),
            game.outcome is None
            and game.rules.players > 0
            and Item(
                "Autopilot",
                self._then(lambda: play.set_autopilot(not match.options.autopilot)),
                "The computer steers, unranked. A direction key takes over.",
                "on" if match.options.autopilot else "off",
            ),
            not match.seats.people
            and game.outcome is None
            and Item("Fast forward", None, "Or + and -.", f"x{play.speed}", play.change_speed),
            Item("Scores", partial(app.open, "scores"), "Watch, race or export any entry."),
            Item("Level editor", partial(app.open, "editor"), "Draw a level, try it, share it."),
            Item("Options", partial(app.open, "options"), "Theme, sound and keys."),
            Item("Help", partial(app.open, "help"), "The keys, and what each food does."),
            Item("Quit", app.quit, "An unfinished game stays saved."),
        ]
        return [item for item in items if item]

    def _then(self, action: Callable[[], None]) -> Callable[[], None]:
        """An action that leads back to the game."""

        def act() -> None:
            action()
            self.app.pop()

        return act

    def _set_interval(self, interval: int | None) -> None:
        self._override({"interval": interval})

    def _set_field(self, size: tuple[int, int] | None) -> None:
        width, height = size or (None, None)
        self._override({"width": width, "height": height, "length": None})

    def _override(self, values: dict[str, Any]) -> None:
        """Change the next game, and this one too if it has not begun. None is the mode's value."""
        app, old = self.app, self.app.options

        def changed(layer: Mapping[str, Any]) -> dict[str, Any]:
            return {key: value for key, value in {**layer, **values}.items() if value is not None}

        config = {key: value for key, value in old.config.items() if key not in values}
        inherited = None if old.inherited is None else changed(old.inherited)
        chosen = replace(old, flags=changed(old.flags), config=config, inherited=inherited)
        match = Match.begin(chosen)
        app.options = chosen
        if not self._play.match.run.ticks and not self._play.look.ghost:
            self._play = app.screens[0] = Play(app, match)
