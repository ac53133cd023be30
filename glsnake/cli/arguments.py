"""The options that several commands share. The display options are in display.py."""

import argparse
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from glsnake.errors import InputError, is_in_range, kind_of_number
from glsnake.levels.library import find
from glsnake.match.options import Options
from glsnake.pilot.choose import checked_opponents
from glsnake.pilot.skills import OPPONENTS
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE, Edges
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import LIMITS, twist_names
from glsnake.rules.twists import TWISTS
from glsnake.settings.config import Settings
from glsnake.settings.next_game import next_game
from glsnake.sizes import parse_size

MAX_SEED = 2**63 - 1
MOST_JOBS = 256
RULE_FLAGS = ("interval", "edges", "food_chance", "length", "apples", "players", "bots")


def number(low: float, high: float) -> Callable[[str], float]:
    """An argparse type, for a number in this range."""

    def read(text: str) -> float:
        with suppress(ValueError):
            value = int(text) if isinstance(low, int) else float(text)
            if is_in_range(value, low, high):
                return value
        wanted = kind_of_number(low)
        raise argparse.ArgumentTypeError(f"'{text[:30]}' is not {wanted} from {low} to {high}")

    return read


def size(low: int, high: int) -> Callable[[str], tuple[int, int]]:
    """An argparse type, for a size with both sides in this range."""

    def read(text: str) -> tuple[int, int]:
        try:
            return parse_size(text, low, high)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def _sprint(text: str) -> int:
    """The goal, which is 0 for a full field."""
    if text.lower() == "all":
        return 0
    _, most = LIMITS["goal"]
    read = number(1, most)
    try:
        return int(read(text))
    except argparse.ArgumentTypeError as error:
        raise argparse.ArgumentTypeError(f"{error}, or 'all'") from None


def _opponents(text: str) -> list[str]:
    try:
        return checked_opponents(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def one_of(names: Collection[str]) -> dict[str, Any]:
    """Keywords for `add_argument`: one of these names, in any letter case."""
    return {"type": str.lower, "choices": [str(name) for name in names], "metavar": "NAME"}


def _rule(name: str, metavar: str = "N") -> dict[str, Any]:
    """Keywords for `add_argument`: a number that this field of `Rules` may hold."""
    return {"type": number(*LIMITS[name]), "metavar": metavar}


def add_resolution(add: Callable[..., object]) -> None:
    about = f"the field in cells, {MIN_SIDE} to {MAX_SIDE} a side; N means NxN"
    add("-r", "--resolution", type=size(MIN_SIDE, MAX_SIDE), metavar="WxH", help=about)


def add_seed(add: Callable[..., object], about: str) -> None:
    add("--seed", type=number(-MAX_SEED, MAX_SEED), metavar="N", help=about)


def add_jobs(add: Callable[..., object], about: str) -> None:
    add("--jobs", type=number(1, MOST_JOBS), metavar="N", help=about)


def add_game(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("game (the defaults are the mode's)").add_argument
    add_resolution(add)
    about = "milliseconds from move to move, 10 to 5000"
    add("-i", "--interval", **_rule("interval", "MS"), help=about)
    add("--mode", **one_of(MODES), default="classic", help=", ".join(MODES))
    add("--level", metavar="NAME|FILE", help="play on this level; it sets the resolution")
    add_seed(add, "the same seed and turns give the same game")
    add("--edges", **one_of(tuple(Edges)), help="solid, wrap, or sides: only left and right wrap")
    about = "the chance per tick of one more apple, 0 to 1"
    add("--food-chance", **_rule("food_chance", "P"), help=about)
    add("--length", **_rule("length"), help="the snake's length at the start")
    add("--apples", **_rule("apples"), help="the fewest apples on the field, 1 to 100")
    about = f"change a rule; may be repeated: {', '.join(sorted(TWISTS))}"
    add("--twist", action="append", default=[], metavar="NAME[,NAME...]", help=about)
    add("--sprint", type=_sprint, metavar="N|all", help="a race to N apples, or to a full field")
    add("--players", **_rule("players"), help="arena, brawl: 0 to 4 people")
    add("--bots", **_rule("bots"), help="computer snakes: up to 6 snakes in all, or 4 in a brawl")
    about = f"who takes the bots' seats, in turn: {', '.join(OPPONENTS)} or FILE.py:FUNCTION"
    add("--opponents", action="extend", type=_opponents, metavar="BOT[,BOT...]", help=about)


def chosen_level(args: argparse.Namespace, settings: Settings, user_levels: Path) -> Level | None:
    edges = args.edges or settings.game.get("edges")
    return find(args.level, user_levels, edges) if args.level else None


def chosen_game(
    args: argparse.Namespace, steering: Options, settings: Settings, level: Level | None
) -> Options:
    """The game that `add_game`'s flags and config.toml choose. `steering` says who steers."""
    if args.opponents and "bots" not in MODES[args.mode]:
        raise InputError("--opponents needs bots: add --mode arena or --mode brawl")
    flags = _rule_flags(args)
    asked = replace(
        steering,
        mode=args.mode,
        level=level,
        seed=args.seed,
        flags=flags,
        opponents=",".join(args.opponents or []),
    )
    return next_game(asked, settings)


def _rule_flags(args: argparse.Namespace) -> dict[str, Any]:
    """Those that were given, as keywords for `Rules.preset`."""
    values = vars(args)
    flags = {name: values[name] for name in RULE_FLAGS if values[name] is not None}
    if args.twist:
        flags["twists"] = twist_names(",".join(args.twist).strip(", ").split(","))
    if args.sprint is not None:
        flags |= {"sprint": True, "goal": args.sprint}
    if args.resolution:
        is_played_on_levels = "lives" in MODES[args.mode]
        if is_played_on_levels:
            raise InputError(f"{args.mode}'s levels set the resolution: leave --resolution out")
        flags["width"], flags["height"] = args.resolution
    return flags


def add_record(parser: argparse.ArgumentParser) -> None:
    about = "write the last game played as a replay"
    parser.add_argument("--record", type=Path, metavar="FILE", help=about)


class _OnePilot(argparse.Action):
    """Refuses a second --pilot, which would silently take the first one's place."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        if namespace.pilot:
            parser.error("--pilot steers one snake: give it once, and --opponents for the others")
        namespace.pilot = values


def add_pilot(add: Callable[..., object]) -> None:
    about = f"best, {', '.join(OPPONENTS)} or FILE.py:FUNCTION"
    add("--pilot", action=_OnePilot, metavar="SPEC", help=about)
