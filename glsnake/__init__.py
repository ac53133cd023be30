"""A low-resolution pixel Snake. Only the names in ``__all__`` are public."""

import os

from glsnake.rules.game import Game, Outcome
from glsnake.rules.geometry import Direction
from glsnake.rules.level import Level
from glsnake.rules.rules import Rules

__version__ = "1.2.0"
__all__ = ["Direction", "Game", "Outcome", "Rules", "load_level"]


def load_level(path_or_name: str | os.PathLike[str]) -> Level:
    """The level or puzzle that ``--level`` would play. Raises ValueError if there is none."""
    # Imported here, so that a program that needs only the rules loads only them.
    from glsnake.levels.library import find
    from glsnake.records.paths import find_paths

    return find(os.fspath(path_or_name), find_paths().levels)
