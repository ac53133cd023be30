"""The flags that a command accepts, but cannot honour beside the others that it was given."""

from argparse import Namespace

from glsnake.cli.report import say
from glsnake.rules.rules import MAX_PLAYERS

_PILOT = ("autopilot", "pilot")
_DISPLAY = ("window", "fullscreen", "terminal", "theme", "motion", "mute", "step", *_PILOT)


def drop_ignored_flags(args: Namespace) -> None:
    """Warn of each, and unset it so that it really has no effect."""
    names, reason = _unused_by_command(args)
    for name in names:
        _drop(args, name, reason)
    if getattr(args, "terminal", False) and args.motion != "off":
        _drop(args, "motion", "a terminal animates nothing")


def _unused_by_command(args: Namespace) -> tuple[tuple[str, ...], str]:
    """The names of the flags, and the reason."""
    match args.command:
        case "daily" if args.json:
            return ("record", *_DISPLAY), "--json plays no game"
        case "replay" if args.check:
            return _DISPLAY, "--check shows no game"
        case "replay" if args.trace:
            return _DISPLAY, "--trace shows no game"
        case "replay" if args.gif:
            unused = ("fullscreen", "terminal", "mute", "step", *_PILOT)
            return unused, "--gif takes only --theme, --motion and --window"
        case "replay":
            return _PILOT, "a replay's turns are already recorded"
        case "edit":
            return _PILOT, "you steer when you try a level"
        case "" if args.mode == "arena" and _has_no_bots(args):
            return ("opponents",), "this match has no bots"
    return (), ""


def _has_no_bots(args: Namespace) -> bool:
    if args.bots is None:
        return bool(args.players == MAX_PLAYERS)
    return bool(args.bots == 0)


def _drop(args: Namespace, name: str, reason: str) -> None:
    value = getattr(args, name)
    if value:
        say(f"warning: --{name} is ignored: {reason}; leave it out")
        setattr(args, name, False if value is True else None)
