"""The flags that a command accepts, but cannot honour beside the others that it was given."""

from argparse import Namespace

from glsnake.cli.commands import spelt
from glsnake.cli.report import say
from glsnake.errors import printable
from glsnake.match.options import Options
from glsnake.rules.rules import MAX_PLAYERS

_PILOT = ["autopilot", "pilot"]


def drop_ignored_flags(args: Namespace) -> None:
    """Warn of each, and unset it so that it really has no effect."""
    names, reason = _unused_by_command(args)
    for name in names:
        _drop(args, name, reason)
    for name, flag in args.setting_flags.items():
        if args.terminal and flag.terminal_value and vars(args)[name] != flag.terminal_value:
            _drop(args, name, flag.terminal_reason)


def warn_of_no_display(args: Namespace) -> None:
    """For a game that was meant for a window, and has to be played in the terminal."""
    for name in _display_flags(args):
        flag, value = args.setting_flags.get(name), vars(args)[name]
        if not flag or not value:
            continue
        if flag.needs_window or (flag.terminal_value and value != flag.terminal_value):
            say(f"warning: {spelt(name)} is ignored: there is no display")


def warn_of_opponents_with_no_seat(options: Options) -> None:
    rules = options.rules()
    seats = rules.snakes - options.first_opponents_seat(rules)
    if seats and (left_out := options.bots[seats:]):
        who = printable(", ".join(left_out))
        say(f"warning: --opponents has no seat for {who}: raise --bots, or use 'glsnake contest'")


def _display_flags(args: Namespace) -> list[str]:
    """Their names, in the order of --help."""
    of_window = [name for name, flag in args.setting_flags.items() if flag.needs_window]
    others = [name for name in args.setting_flags if name not in of_window]
    return [*of_window, "terminal", *others, "step", *_PILOT]


def _unused_by_command(args: Namespace) -> tuple[list[str], str]:
    """The names of the flags, and the reason."""
    match args.command:
        case "daily" if args.json:
            return ["record", *_display_flags(args)], "--json plays no game"
        case "open" if args.save:
            return ["record", *_display_flags(args)], "--save plays no game"
        case "replay" if args.check:
            return _display_flags(args), "--check shows no game"
        case "replay" if args.trace:
            return _display_flags(args), "--trace shows no game"
        case "replay" if args.gif:
            used = [name for name, flag in args.setting_flags.items() if flag.shows_in_gif]
            unused = [name for name in _display_flags(args) if name not in used]
            *first, last = map(spelt, used)
            return unused, f"--gif takes only {', '.join(first)} and {last}"
        case "replay":
            return _PILOT, "a replay's turns are already recorded"
        case "edit":
            return _PILOT, "you steer when you try a level"
        case "" if args.mode in ("arena", "brawl") and _has_no_bots(args):
            return ["opponents"], "this match has no bots"
    return [], ""


def _has_no_bots(args: Namespace) -> bool:
    if args.bots is None:
        return bool(args.players == MAX_PLAYERS)
    return bool(args.bots == 0)


def _drop(args: Namespace, name: str, reason: str) -> None:
    value = vars(args)[name]
    if value:
        say(f"warning: {spelt(name)} is ignored: {reason}; leave it out")
        vars(args)[name] = False if value is True else None
