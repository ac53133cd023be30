"""Playing what was chosen on screen, and remembering it for the next launch."""

from datetime import date

from glsnake.match.daily import Daily
from glsnake.match.options import Options
from glsnake.rules.level import Level
from glsnake.screens.launch import new_game, resume, without_flags
from glsnake.settings.next_game import as_remembered, next_game
from glsnake.ui.app import App


def options_for(app: App, game: str, level: Level | None = None) -> Options:
    """The options that choosing a mode, "twists" or "sprint" would play with."""
    asked = without_flags(app, as_remembered(app.state, game, level))
    return next_game(asked, app.settings, app.host.room)


def play(app: App, game: str, level: Level | None = None) -> None:
    new_game(app, options_for(app, game, level))
    remember(app, game, level)


def play_daily(app: App, day: date) -> None:
    resume(app, Daily(day).new_run())
    remember(app, "daily", None)


def remember(app: App, game: str, level: Level | None) -> None:
    app.state.game = game
    app.state.level = level.name if level else ""
    app.state.save()
