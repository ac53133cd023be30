"""The table of commands, and the command line that leads to one.

Each command is a file in this folder, with `add_arguments(parser)` and `main(arguments)`.
Only the one that is asked for is imported.
"""

import argparse
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from glsnake.errors import InputError, printable

COMMANDS = {
    "resume": "continue the latest unfinished game",
    "daily": "play the day's game, the same for everyone",
    "race": "play against the ghost of a replay",
    "replay": "watch, check, print or export a replay",
    "scores": "print the score tables",
    "stats": "print your totals, stars, medals and streak",
    "levels": "list the levels, or check level files",
    "solve": "find a shortest solution of a puzzle",
    "edit": "open the level editor",
    "share": "print the code for a level or a replay",
    "open": "play the level, or race the replay, that a code or a link holds",
    "autoplay": "let the computer play, without a display",
    "contest": "rank any number of bots, by letting every pair play",
    "desktop": "add the game to Linux's applications menu",
    "doctor": "say what works on this machine, and how to mend the rest",
}
_EPILOG = """\
commands (each has its own --help):
{}

keys:
  WASD or the arrows steer, Space pauses, Esc opens the menu, Ctrl-Q quits

examples:
  glsnake                          the game you chose last; at first, the classic one
  glsnake --mode classic           50x50 cells, a move every 200 ms
  glsnake -r 30x20 -i 100          a smaller field, twice as fast
  glsnake --mode meadow --twist walls,wings
  glsnake --mode meadow --sprint 25
  glsnake --level dessert          a puzzle; 2 on the title shows all fifty
  glsnake --mode campaign          32 levels, three lives
  glsnake --mode arena --players 2
  glsnake --terminal               in this terminal, with no OpenGL
  glsnake --record game.json       then: glsnake replay game.json
""".format("\n".join(f"  {name:<10} {about}" for name, about in COMMANDS.items()))


class _Parser(argparse.ArgumentParser):
    """Raises InputError where argparse would print and exit."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message, 400)}\nTry '{self.prog} --help'.")


def _parser_for(command: str) -> _Parser:
    about = COMMANDS.get(command, "a low-resolution pixel Snake")
    parser = _Parser(
        prog=f"glsnake {command}".strip(),
        usage=None if command else "glsnake [options]\n       glsnake COMMAND [options]",
        description=f"{about[0].upper()}{about[1:]}.",
        epilog=None if command else _EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(setting_flags={})
    module = import_module(f"glsnake.cli.{command or 'play'}")
    module.add_arguments(parser)
    parser.set_defaults(command=command, main=module.main)
    return parser


def parse(words: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `command` empty for a plain game. Raises InputError."""
    # Not argparse's subparsers: they silently drop a flag that is given before the command.
    command = words[0] if words and not words[0].startswith("-") else ""
    if command and command not in COMMANDS:
        raise InputError(
            f"there is no command '{printable(command)}': use {', '.join(COMMANDS)}, "
            "or see 'glsnake --help'"
        )
    parser = _parser_for(command)
    arguments, unknown = parser.parse_known_args(words[1:] if command else words)
    if unknown:
        order = ": a command comes first" if not command and unknown[0] in COMMANDS else ""
        parser.error(f"unrecognized arguments: {' '.join(unknown)}{order}")
    _refuse_contradictions(arguments)
    return arguments


def spelt(name: str) -> str:
    """The flag whose value argparse keeps under this name."""
    return "--" + name.replace("_", "-")


def _refuse_contradictions(arguments: argparse.Namespace) -> None:
    of_window = [name for name, flag in arguments.setting_flags.items() if flag.needs_window]
    contradictions = [
        ("level", "resolution", "a level sets the resolution"),
        *(("terminal", name, "a terminal has no window") for name in of_window),
        ("step", "autopilot", "--step waits for your keys"),
        ("step", "pilot", "--step waits for your keys"),
    ]
    given = {name for name, value in vars(arguments).items() if value}
    for one, other, why in contradictions:
        if one in given and other in given:
            raise InputError(
                f"{spelt(one)} and {spelt(other)} contradict each other: {why}; leave one out"
            )
