"""How a game stood when its record stopped: what playing it again must arrive at."""

from typing import NamedTuple
from zlib import crc32

from glsnake.rules.board import FOOD, FREE, RESERVED, SNAKE, SOLID
from glsnake.rules.game import Game, Outcome

# Replays hold the checksum, so it must not depend on how the engine numbers things.
_LETTERS = bytes.maketrans(bytes([FREE, SNAKE, FOOD, SOLID, RESERVED]), b".sf#r")


class Ending(NamedTuple):
    """A game's result in brief."""

    ticks: int
    scores: tuple[int, ...]
    lengths: tuple[int, ...]
    outcome: Outcome | None
    winner: int | None
    """A seat."""
    state: str
    """A checksum of the field, the snakes and the food."""

    @classmethod
    def of(cls, game: Game) -> "Ending":
        return cls(
            game.tick,
            tuple(snake.score for snake in game.snakes),
            tuple(map(len, game.snakes)),
            game.outcome,
            None if game.winner is None else game.winner.seat,
            _checksum(game),
        )


def _checksum(game: Game) -> str:
    """The field stands in for bodies and apples, which would be slow to list between two ticks."""
    snakes = [
        (snake.head, snake.tail, int(snake.heading), snake.growth, snake.alive)
        for snake in game.snakes
    ]
    effects = [
        sorted((food.name, end) for food, end in snake.effects.items()) for snake in game.snakes
    ]
    specials = sorted(
        (cell, game.food[cell].name, life.until) for cell, life in game.spawner.shelf.items()
    )
    field = game.board.table[: game.grid.size].translate(_LETTERS)
    twists = [(twist.name, sorted(twist.things.items()), twist.state) for twist in game.twists]
    return f"{crc32(field + repr((snakes, effects, specials, *twists)).encode()):08x}"
