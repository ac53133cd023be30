"""Ways to set up and play out a game."""

from itertools import pairwise

from glsnake import Game, Rules
from glsnake.match.match import Match
from glsnake.pilot.choose import make_pilot
from glsnake.rules.board import FOOD, FREE, SNAKE


def field(width, height, mode="retro", **overrides):
    return Rules.preset(mode, width=width, height=height, **overrides)


def play_out(game, *specs, ticks=100_000):
    pilots = [
        spec if callable(spec) else make_pilot(spec, seat, game.seed)
        for seat, spec in enumerate(specs or ["best"])
    ]
    end = game.tick + ticks
    while game.outcome is None and game.tick < end:
        game.step(*[pilot(game) for pilot in pilots])
    return game


def staged(rules, snakes, food):
    """A game with these (heading, cells from the head) snakes and this food by cell."""
    game = Game(rules, 1)
    for square in game.grid.floor:
        if game.board.table[square] != FREE:
            game.board.clear(square)
    for snake, (heading, cells) in zip(game.snakes, snakes, strict=True):
        snake.heading = heading
        snake.body.clear()
        snake.body.extend(map(game.grid.square, cells))
        snake.links.clear()
        snake.links.extend(
            next(way for way, row in game.grid.neighbours.items() if row[behind] == square)
            for square, behind in pairwise(snake.body)
        )
        for square in snake.body:
            game.board.put(square, SNAKE)
    game.spawner.food.clear()
    for cell, kind in food.items():
        game.spawner.food[cell] = kind
        game.board.put(game.grid.square(cell), FOOD)
    return game


def play_match(run, apples):
    """The run, finished at so many apples as if a person had steered it."""
    match, pilot = Match(run), make_pilot("best")
    while match.game.outcome is None and match.game.snake.apples < apples:
        match.step(pilot(match.game))
    run.finished = True
    return run


def write_moody_bot(folder):
    """It uses `random`, the order of a set of strings, and a helper that counts its calls."""
    folder.mkdir()
    (folder / "mood.py").write_text("import itertools\ncalls = itertools.count()\n")
    (folder / "bot.py").write_text(
        "import random, mood\n"
        "from glsnake import Direction\n"
        "def steer(game):\n"
        "    ways = [Direction[name] for name in {'UP', 'DOWN', 'LEFT', 'RIGHT'}]\n"
        "    safe = [*filter(game.is_safe, ways)] or [None]\n"
        "    return safe[(next(mood.calls) + random.randrange(2)) % len(safe)]\n"
    )
    return f"{folder / 'bot.py'}:steer"
