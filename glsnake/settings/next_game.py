"""What the next game will be. All that has a say in it meets in `next_game`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from glsnake.match.lineup import Lineup
from glsnake.match.options import Options
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import TWIST_SIDES, Rules
from glsnake.rules.twists import TWISTS
from glsnake.settings.config import Settings
from glsnake.settings.state import State


class SetupPart(NamedTuple):
    """The size, the speed or the apples, as a screen sets them up."""

    rules: tuple[str, ...]
    """The fields of `Rules` that it changes."""
    factors: dict[str, float]
    """What each of its names multiplies the mode's own value by."""
    icon: str
    detail: Callable[[Rules], str]
    """Gives the row's note."""
    least: int = 1


SETUPS = {
    "size": SetupPart(
        ("width", "height"),
        {"tiny": 0.4, "small": 0.6, "normal": 1, "large": 1.4, "huge": 2},
        "resize",
        lambda rules: f"{rules.width} by {rules.height} cells.",
        least=TWIST_SIDES[0],
    ),
    "speed": SetupPart(
        ("interval",),
        {"gentle": 2, "slow": 1.35, "normal": 1, "fast": 0.67, "frantic": 0.45},
        "bolt",
        lambda rules: f"{1000 / rules.interval:.1f} moves a second.",
    ),
    "apples": SetupPart(
        ("apples",),
        {"normal": 1, "a few": 3, "many": 5, "a feast": 10},
        "apple",
        lambda rules: f"At least {rules.apples} on the field.",
    ),
}
ON_THE_MEADOW = ("twists", "sprint", "daily")


def next_game(asked: Options, settings: Settings, room: tuple[int, int] | None = None) -> Options:
    """Fill in what was asked for, by flags or `as_remembered`, from config.toml and the room.

    Flags win over a remembered set-up, that wins over config.toml, and that over the mode.
    A field that no flag has sized shrinks to fit the room.
    """
    return replace(
        asked,
        config={**settings.game, **asked.config},
        opponents=asked.opponents or settings.opponents,
        room=room,
    )


def as_remembered(state: State, game: str, level: Level | None = None) -> Options:
    """A mode, "twists" or "sprint", as it was last set up on screen."""
    mode = mode_of(game)
    flags: dict[str, dict[str, Any]] = {
        "twists": {"twists": tuple(TWISTS.keys() & state.twists)},
        "sprint": {"sprint": True, "goal": state.goal},
    }
    setup = {} if mode == "campaign" else state.setups.get(mode, {})
    options = Options(mode, level, flags=flags.get(game, {}), config=_rules_of(setup, mode))
    if "rounds" in MODES.get(mode, {}):
        seats = {"players": state.players, "bots": state.bots}
        return replace(options, flags=seats, lineup=Lineup(skins=tuple(state.skins)))
    return options


def mode_of(game: str) -> str:
    return "meadow" if game in ON_THE_MEADOW else game


def _rules_of(setup: dict[str, str], mode: str) -> dict[str, int]:
    """Keywords for `Rules.preset`, from names such as {"size": "large"}."""
    rules = {}
    for name, part in SETUPS.items():
        if factor := part.factors.get(setup.get(name, "")):
            for rule in part.rules:
                rules[rule] = max(part.least, round(MODES[mode].get(rule, 1) * factor))
    return rules
