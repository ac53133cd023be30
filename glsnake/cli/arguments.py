"""The command line, as argparse parsers."""

import argparse
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NoReturn

from glsnake import __version__
from glsnake.art.themes import THEMES
from glsnake.errors import InputError, printable
from glsnake.pilot.skills import OPPONENTS
from glsnake.records.setting_values import WINDOW_SIDES, parse_size
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE, Edges
from glsnake.rules.modes import MODES
from glsnake.rules.rules import LIMITS

MAX_SEED = 2**63 - 1
MOST_GAMES, MOST_JOBS = 1_000_000, 256

COMMANDS = {
    "resume": "continue the latest unfinished game",
    "replay": "watch, check, print or export a replay",
    "scores": "print the score tables",
    "levels": "list the levels, or check level files",
    "edit": "open the level editor",
    "autoplay": "let the computer play, without a display",
    "doctor": "say what works on this machine, and how to mend the rest",
}
_EPILOG = """\
commands (each has its own --help):
{}

keys:
  WASD or the arrows steer, Space pauses, Esc opens the menu, Ctrl-Q quits

examples:
  glsnake                          the classic game: 50x50 cells, a move every 200 ms
  glsnake -r 30x20 -i 100          a smaller field, twice as fast
  glsnake --mode campaign          32 levels, three lives
  glsnake --mode arena --players 2
  glsnake --terminal               in this terminal, with no OpenGL
  glsnake --record game.json       then: glsnake replay game.json
""".format("\n".join(f"  {name:<10} {about}" for name, about in COMMANDS.items()))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message, 400)}\nTry '{self.prog} --help'.")


def _number(low: float, high: float) -> Callable[[str], float]:
    kind = type(low)

    def read(text: str) -> float:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            pass
        wanted = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"'{text[:30]}' is not {wanted} from {low} to {high}")

    return read


def _size(low: int, high: int) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        try:
            return parse_size(text, low, high)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def _one_of(names: Collection[str]) -> dict[str, Any]:
    return {"type": str.lower, "choices": [str(name) for name in names], "metavar": "NAME"}


def _add_resolution(add: Callable[..., object]) -> None:
    about = f"the field in cells, {MIN_SIDE} to {MAX_SIDE} a side; N means NxN"
    add("-r", "--resolution", type=_size(MIN_SIDE, MAX_SIDE), metavar="WxH", help=about)


def _add_game(parser: _Parser) -> None:
    add = parser.add_argument_group("game (the defaults are the mode's)").add_argument

    def rule(*flags: str, metavar: str = "N", help: str) -> None:
        add(
            *flags,
            type=_number(*LIMITS[flags[-1][2:].replace("-", "_")]),
            metavar=metavar,
            help=help,
        )

    _add_resolution(add)
    rule("-i", "--interval", metavar="MS", help="milliseconds from move to move, 10 to 5000")
    add("--mode", **_one_of(MODES), default="classic", help=", ".join(MODES))
    add("--level", metavar="NAME|FILE", help="play on this level; it sets the resolution")
    add(
        "--seed",
        type=_number(-MAX_SEED, MAX_SEED),
        metavar="N",
        help="the same seed and turns give the same game",
    )
    add("--edges", **_one_of(tuple(Edges)), help="solid, wrap, or sides: only left and right wrap")
    rule("--food-chance", metavar="P", help="the chance per tick of one more apple, 0 to 1")
    rule("--length", help="the snake's length at the start")
    rule("--players", help="arena: 0 to 4 people")
    rule("--bots", help="arena: computer snakes, for 2 to 6 snakes in all")
    add("--opponents", **_one_of(OPPONENTS), help=f"arena: the bots' skill: {', '.join(OPPONENTS)}")


def _add_pilot(add: Callable[..., object]) -> None:
    add("--pilot", metavar="SPEC", help=f"best, {', '.join(OPPONENTS)} or FILE.py:FUNCTION")


def _add_display(parser: _Parser) -> None:
    add = parser.add_argument_group("display").add_argument
    add("--window", type=_size(*WINDOW_SIDES), metavar="WxH", help="the window in pixels")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--terminal", action="store_true", help="play in this terminal")
    add("--theme", **_one_of(THEMES), help=", ".join(THEMES))
    add("--mute", action="store_true", help="no sound")
    add("--step", action="store_true", help="the snake moves only on a key press")
    add("--autopilot", action="store_true", help="the computer steers")
    _add_pilot(add)


def _parser_for(command: str) -> _Parser:
    parser = _Parser(
        prog=f"glsnake {command}".strip(),
        usage=None if command else "glsnake [options]\n       glsnake COMMAND [options]",
        description=COMMANDS.get(command, "a low-resolution pixel Snake").capitalize() + ".",
        epilog=None if command else _EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    if not command:
        add("--version", action="version", version=f"glsnake {__version__}")
    if command in ("replay", "edit"):
        add("file", type=Path, metavar="FILE")
    if command in ("", "resume"):
        add("--record", type=Path, metavar="FILE", help="write the last game played as a replay")
    if command in ("scores", "levels", "autoplay"):
        add("--json", action="store_true", help="print JSON")
    if command == "levels":
        add("files", type=Path, nargs="*", metavar="FILE")
    if command == "edit":
        _add_resolution(add)
    if command == "replay":
        either = parser.add_mutually_exclusive_group().add_argument
        either("--check", action="store_true", help="play it again and verify its result")
        either("--trace", action="store_true", help="print every tick as a line of JSON")
        either("--gif", type=Path, metavar="OUT", help="export it as an animation")
    if command == "autoplay":
        add("--games", type=_number(1, MOST_GAMES), default=1, metavar="N", help="how many")
        add(
            "--jobs",
            type=_number(1, MOST_JOBS),
            metavar="N",
            help="processes; by default one a core",
        )
        add("--record", type=Path, metavar="DIR", help="write one replay a game")
        _add_pilot(add)
    if command in ("", "autoplay"):
        _add_game(parser)
    if command in ("", "resume", "replay", "edit"):
        _add_display(parser)
    return parser


def parse(words: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `command` empty for a plain game. Raises InputError."""
    command = words[0] if words and not words[0].startswith("-") else ""
    if command and command not in COMMANDS:
        raise InputError(
            f"there is no command '{printable(command)}': use {', '.join(COMMANDS)}, "
            "or see 'glsnake --help'"
        )
    parser = _parser_for(command)
    arguments, unknown = parser.parse_known_args(words[bool(command) :])
    if unknown:
        order = ": a command comes first" if not command and unknown[0] in COMMANDS else ""
        parser.error(f"unrecognized arguments: {' '.join(unknown)}{order}")
    arguments.command = command
    given = {name for name, value in vars(arguments).items() if value}
    for one, other, why in _CONTRADICTIONS:
        if {one, other} <= given:
            raise InputError(f"--{one} and --{other} contradict each other: {why}; leave one out")
    return arguments


_CONTRADICTIONS = (
    ("level", "resolution", "a level sets the resolution"),
    ("terminal", "window", "a terminal has no window"),
    ("terminal", "fullscreen", "a terminal has no window"),
    ("step", "autopilot", "--step waits for your keys"),
    ("step", "pilot", "--step waits for your keys"),
)
