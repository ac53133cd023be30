"""From the text after ``--pilot`` or ``--opponents`` to a player."""

from pathlib import Path

from glsnake.errors import InputError, printable
from glsnake.pilot.base import Pilot
from glsnake.pilot.skills import OPPONENTS


def is_built_in(spec: str) -> bool:
    return spec.lower() in ("best", *OPPONENTS)


def file_and_function(spec: str) -> tuple[Path, str] | None:
    """The two parts of FILE.py:FUNCTION, or None for any other text. FILE.py means its `steer`."""
    if spec.lower().endswith(".py"):
        return Path(spec), "steer"
    file, _, function = spec.rpartition(":")
    return (Path(file), function) if file and function.isidentifier() else None


def checked_bot(spec: str) -> str:
    """An opponent as somebody typed it, tidied. Raises InputError."""
    spec = spec.strip()
    if spec.lower() in OPPONENTS:
        return spec.lower()
    if not file_and_function(spec):
        raise InputError(
            f"there is no bot '{printable(spec)}': use {', '.join(OPPONENTS)} or FILE.py:FUNCTION"
        )
    return spec


def checked_opponents(specs: str) -> list[str]:
    """Each of A,B,C. Raises InputError."""
    return [checked_bot(spec) for spec in specs.strip(", ").split(",")]


def make_pilot(spec: str, seat: int = 0, seed: int = 0) -> Pilot:
    """A fresh player for one game. Raises InputError for a bad spec or file."""
    # Most games have no pilot, and these take a while to import.
    name = spec.lower()
    if name == "best":
        from glsnake.pilot.best import Best

        return Best(seat, seed)
    if name in OPPONENTS:
        from glsnake.pilot.opponent import Opponent

        return Opponent(name, seat, seed)
    if parts := file_and_function(spec):
        from glsnake.pilot.user import UserPilot

        return UserPilot(*parts, seat, seed)
    raise InputError(
        f"there is no pilot '{printable(spec)}': "
        f"use best, {', '.join(OPPONENTS)} or FILE.py:FUNCTION"
    )
