"""From the text after ``--pilot`` to a player."""

from pathlib import Path

from glsnake.errors import InputError, printable
from glsnake.pilot.base import Pilot
from glsnake.pilot.skills import OPPONENTS


def is_built_in(spec: str) -> bool:
    return spec.lower() in ("best", *OPPONENTS)


def make_pilot(spec: str, seat: int = 0, seed: int = 0) -> Pilot:
    """A fresh player for one game. Raises InputError for a bad spec or file."""
    # Most games have no pilot, and these take a while to import.
    from glsnake.pilot.best import Best
    from glsnake.pilot.opponent import Opponent
    from glsnake.pilot.user import UserPilot

    name = spec.lower()
    if name == "best":
        return Best(seat, seed)
    if name in OPPONENTS:
        return Opponent(name, seat, seed)
    file, _, function = spec.rpartition(":")
    if not file or not function.isidentifier():
        raise InputError(
            f"there is no pilot '{printable(spec)}': "
            f"use best, {', '.join(OPPONENTS)} or FILE.py:FUNCTION"
        )
    return UserPilot(Path(file), function)
