"""Seeded games over every mode and edge, each boiled down to a digest through the public API."""

from hashlib import sha256
from itertools import islice, product
from random import Random

from glsnake import Direction, Game, Rules
from glsnake.levels.campaign import campaign

TICKS = 400
OPEN_MODES = ("classic", "zen", "retro", "burrow", "arcade", "arena")
FIELDS = {
    "usual": {},
    "tiny": {"width": 5, "height": 4},
    "crowded": {"width": 9, "height": 7, "food_chance": 0.5},
    "strip": {"width": 70, "height": 6, "apples": 100, "speedup": 10, "tick_limit": 300},
    "full": {"width": 90, "height": 80, "food_chance": 1, "food_period": 10, "interval": 100},
}


def cases():
    """The rules and seed of each game, by its name."""
    found = {}
    for mode, edges, field, seed in product(OPEN_MODES, ("solid", "wrap", "sides"), FIELDS, (1, 2)):
        found[f"{mode} {edges} {field} {seed}"] = mode, FIELDS[field] | {"edges": edges}, seed
    for number, level in enumerate(campaign(), 1):
        for mode in ("campaign", "zen", "arcade", "arena")[: 3 + (len(level.starts) > 1)]:
            found[f"{mode} level {number}"] = mode, {"level": level}, number
    return found


def digest(mode, overrides, seed):
    game, chance, total = Game(Rules.preset(mode, **overrides), seed), Random(seed), sha256()
    while game.outcome is None and game.tick < TICKS:
        safe = [[way for way in Direction if game.is_safe(way, snake)] for snake in game.snakes]
        game.step(*(_turn(game, *pair, chance) for pair in zip(game.snakes, safe, strict=True)))
        total.update(repr(([list(map(int, ways)) for ways in safe], _state(game))).encode())
    total.update(repr([(cell, food.name) for cell, food in game.food.items()]).encode())
    return f"{game.tick} {game.outcome} {total.hexdigest()[:16]}"


def _turn(game, snake, safe, chance):
    """Mostly toward the oldest food, at times any safe way, and now and then a blunder."""
    roll, (x, y) = chance.random(), next(iter(game.food), (0, 0))
    if roll < 0.01 or not safe:
        return [*Direction, None][int(chance.random() * 5)]
    if roll < 0.2:
        return safe[int(chance.random() * len(safe))]
    left, top = snake.head
    return min(safe, key=lambda way: abs(left + way.delta[0] - x) + abs(top + way.delta[1] - y))


def _state(game):
    snakes = [
        (list(snake), int(snake.heading), snake.score, snake.crash and str(snake.crash.cause))
        for snake in game.snakes
    ]
    newest = [(cell, game.food[cell].name) for cell in islice(reversed(game.food), 20)]
    return snakes, len(game.food), newest, float(game.interval), game.winner and game.winner.seat
