"""The display options, which every command that shows a game takes."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from glsnake.cli.arguments import add_pilot, one_of, size
from glsnake.cli.commands import spelt
from glsnake.match.options import Options
from glsnake.settings.config import Settings, all_settings
from glsnake.settings.setting import Choice, Setting, WindowSize
from glsnake.settings.values import WINDOW_SIDES


def add_display(parser: ArgumentParser) -> None:
    """Afterwards, `args.setting_flags` has the `Flag` of each setting with one, by its name."""
    flags = {setting.name: setting.flag for setting in all_settings() if setting.flag}
    parser.set_defaults(setting_flags=flags)
    add = parser.add_argument_group("display").add_argument
    _add_settings(add, needing_window=True)
    add("--terminal", action="store_true", help="play in this terminal")
    _add_settings(add, needing_window=False)
    add("--step", action="store_true", help="the snake moves only on a key press")
    add("--autopilot", action="store_true", help="the computer steers")
    add_pilot(add)


def _add_settings(add: Callable[..., object], needing_window: bool) -> None:
    for setting in all_settings():
        if setting.flag and setting.flag.needs_window == needing_window:
            add(spelt(setting.name), help=setting.flag.help, **_how_to_parse(setting))


def _how_to_parse(setting: Setting[Any]) -> dict[str, Any]:
    if isinstance(setting, Choice):
        return one_of(setting.choices)
    if isinstance(setting, WindowSize):
        return {"type": size(*WINDOW_SIDES), "metavar": "WxH"}
    return {"action": "store_true"}


def apply_flags(args: Namespace, settings: Settings) -> None:
    """Let the flags that were given win over config.toml."""
    if args.window:
        settings.fullscreen = False  # Unless --fullscreen is given too.
    for setting in all_settings():
        if setting.flag and (value := vars(args)[setting.name]):
            settings.use(setting, value)


def who_steers(args: Namespace) -> Options:
    has_pilot = bool(args.autopilot or args.pilot)
    return Options(step=args.step, autopilot=has_pilot, pilot=args.pilot or "best")
