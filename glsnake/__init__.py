"""A low-resolution pixel Snake. Only the names in ``__all__`` are public."""

from glsnake.rules.game import Game, Outcome
from glsnake.rules.geometry import Direction
from glsnake.rules.rules import Rules

__version__ = "1.1.0"
__all__ = ["Direction", "Game", "Outcome", "Rules"]
