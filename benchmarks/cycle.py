"""A snake of any length that never dies."""

from dataclasses import replace

from glsnake import Direction, Game, Rules
from glsnake.match.match import Match
from glsnake.match.run import Run


def follow(game: Game) -> Direction:
    """On a square field that wraps, go along each row and then one down."""
    return turns_ahead(game, 1)[0]


def turns_ahead(game: Game, count: int) -> list[Direction]:
    diagonals = range(sum(game.snake.head), sum(game.snake.head) + count)
    return [Direction.RIGHT if n % game.rules.width else Direction.DOWN for n in diagonals]


def grown(side: int, length: int, interval: int = 200) -> Run:
    """A run whose snake has this length. Its apples feed nothing, so that it stays so."""
    apple = replace(Rules.apple, growth=0)
    settings = {"width": side, "height": side, "interval": interval, "food_chance": 0}
    run = Run.begin(Rules.preset("classic", edges="wrap", apple=apple, **settings), seed=1)
    run.game.snake.growth = length - 1
    match = Match(run)
    for _ in range(length):
        match.step(follow(run.game))
    return run
