"""Among rivals, the longest snake wears a crown."""

from glsnake.art.tiles import Tile
from glsnake.rules.game import Game
from glsnake.rules.snake import Snake

CROWN = Tile("effect", text="crown")
CROWNS = {16: Tile("effect", text="crown-large"), 8: CROWN}
"""On the field, by the size of a cell."""


def longest(game: Game) -> Snake | None:
    """The living snake that is longer than every other, if there is one."""
    living = sorted((snake for snake in game.snakes if snake.alive), key=len, reverse=True)
    is_a_tie = len(living) > 1 and len(living[0]) == len(living[1])
    return living[0] if living and not is_a_tie else None
