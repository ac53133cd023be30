"""From what was chosen on screen to a game, now and at the next launch."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from glsnake.errors import InputError
from glsnake.levels.library import find
from glsnake.match.daily import Daily
from glsnake.match.options import Options
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import TWIST_SIDES
from glsnake.rules.twists import TWISTS
from glsnake.screens.play import new_game, resume, without_flags
from glsnake.ui.app import App

SETUPS: dict[str, dict[str, float]] = {
    "size": {"tiny": 0.4, "small": 0.6, "normal": 1, "large": 1.4, "huge": 2},
    "speed": {"gentle": 2, "slow": 1.35, "normal": 1, "fast": 0.67, "frantic": 0.45},
    "apples": {"normal": 1, "a few": 3, "many": 5, "a feast": 10},
}
"""What each name multiplies the mode's sides, interval or apples by."""
SETUP_RULES = {"size": ("width", "height"), "speed": ("interval",), "apples": ("apples",)}
ON_THE_MEADOW = ("twists", "sprint", "daily")


def mode_of(game: str) -> str:
    return "meadow" if game in ON_THE_MEADOW else game


def options_for(app: App, game: str, level: Level | None = None) -> Options:
    """A mode, "twists" or "sprint", as it was last set up. The command line's rules are dropped."""
    state, mode, config = app.state, mode_of(game), dict(app.settings.game)
    for part, name in state.setups.get(mode, {}).items() if mode != "campaign" else ():
        if factor := SETUPS.get(part, {}).get(name):
            least = TWIST_SIDES[0] if part == "size" else 1
            for rule in SETUP_RULES[part]:
                config[rule] = max(least, round(MODES[mode].get(rule, 1) * factor))
    flags: dict[str, dict[str, Any]] = {
        "twists": {"twists": tuple(TWISTS.keys() & state.twists)},
        "sprint": {"sprint": True, "goal": state.goal},
        "arena": {"players": state.players, "bots": state.bots},
    }
    return replace(
        without_flags(app),
        mode=mode,
        level=level,
        flags=flags.get(game, {}),
        config=config,
        room=app.host.room,
    )


def start(app: App, game: str, level: Level | None = None) -> None:
    """Play a game that was chosen on screen. The arena first asks who plays."""
    if game == "arena":
        app.open("arena", level)
    else:
        play(app, game, level)


def play(app: App, game: str, level: Level | None = None) -> None:
    new_game(app, options_for(app, game, level))
    _remember(app, game, level)


def play_daily(app: App, day: date) -> None:
    app.options = without_flags(app)
    resume(app, Daily(day).new_run())
    _remember(app, "daily", None)


def open_front_door(app: App) -> None:
    """The game last chosen, or else the classic one, waiting under the title."""
    state, level = app.state, None
    with suppress(InputError):
        level = find(state.level, app.paths.levels) if state.level else None
    with suppress(InputError):
        if state.game == "daily":
            resume(app, Daily(app.today()).new_run())
        elif mode_of(state.game) in MODES:
            new_game(app, options_for(app, state.game, level))
    if not app.screens:
        new_game(app, app.options)
    app.open("title", app.top)


def _remember(app: App, game: str, level: Level | None) -> None:
    app.state.game, app.state.level = game, level.name if level else ""
    app.keep_state()
