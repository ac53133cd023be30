"""Small games set up by hand."""

from glsnake import Direction, Game, Rules
from glsnake.rules.board import FOOD
from glsnake.rules.food import SPECIALS
from glsnake.rules.level import Level, Start
from glsnake.rules.spawner import ShelfLife

UP, RIGHT, DOWN, LEFT = Direction
HEADINGS = dict(zip("^>v<", Direction, strict=True))


def draw(picture, **settings):
    """A level from rows of `#` for walls and `^>v<` for starts, parted by white space."""
    rows = picture.split()
    cells = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    walls = frozenset(cell for cell, char in cells.items() if char == "#")
    starts = tuple(Start(cell, HEADINGS[char]) for cell, char in cells.items() if char in HEADINGS)
    return Level("test", len(rows[0]), len(rows), walls, starts, **settings)


def bare(mode="classic", **overrides):
    """A game with no food but what the test serves."""
    game = Game(Rules.preset(mode, **{"food_chance": 0} | overrides), seed=1)
    for cell in list(game.food):
        game.spawner.take(cell, 0)
        game.board.clear(game.grid.square(cell))
    game.spawner.missing = -10_000
    return game


def serve(game, cell, kind="apple", ticks=100):
    game.spawner.food[cell] = game.rules.apple if kind == "apple" else SPECIALS[kind]
    game.board.put(game.grid.square(cell), FOOD)
    if kind != "apple":
        game.spawner.shelf[cell] = ShelfLife(game.tick + ticks, ticks)


def eat(game, kind="apple"):
    """Serve the first snake straight ahead, and step."""
    serve(game, game.grid.destination(game.snake.head, game.snake.heading), kind)
    game.step()


def play(game, turns):
    """One tick for each of `^>v<`, or `.` for straight on."""
    for char in turns:
        game.step(HEADINGS.get(char))


def wander(game, chance):
    """A turn for each snake, safe if there is one."""
    turns = []
    for snake in game.snakes:
        safe = [way for way in Direction if snake.alive and game.is_safe(way, snake)]
        turns.append(chance.choice(safe) if safe else None)
    return turns


def state(game):
    snakes = [(list(snake), snake.score, snake.crash) for snake in game.snakes]
    return game.tick, game.outcome, game.interval, snakes, list(game.food.items())
