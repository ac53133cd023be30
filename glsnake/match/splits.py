"""A sprint's times along the way, to compare one run with another."""

from glsnake.match.run import Run
from glsnake.rules.events import EventKind
from glsnake.rules.game import Game

EVERY = 5
"""Apples."""


def has_just_split(game: Game) -> bool:
    """Whether the last tick's meal was a fifth apple."""
    ate = any(
        event.kind == EventKind.ATE and event.what == game.rules.apple.name for event in game.events
    )
    return ate and game.snake.apples % EVERY == 0


def splits(run: Run) -> dict[int, float]:
    """The game time at every fifth apple. It plays the run again, so a long one takes a while."""
    record, times = run.games[0], {}
    game = Game(record.rules, record.seed)
    for tick in range(record.ticks):
        game.step(*record.turns_at(tick))
        if has_just_split(game):
            times[game.snake.apples] = game.elapsed
    return times
