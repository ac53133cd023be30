"""Parts of a status bar or an end card that several kinds of game use."""

from datetime import date
from typing import NamedTuple

from glsnake.art.tiles import Tile
from glsnake.match.run import Run
from glsnake.rules.game import Game
from glsnake.screens.rewards import Rewards
from glsnake.ui.status import counter
from glsnake.ui.view import Text


class Bests(NamedTuple):
    """The top of the score table that a run would enter, as far as it is known."""

    score: int | None = None
    time_ms: int | None = None


class Result(NamedTuple):
    """What an end card knows besides the match."""

    bests: Bests
    is_record: bool
    rival: Run | None
    rewards: Rewards | None
    """None until the store has answered, and in the editor's trial."""
    today: date


def goal_gauge(game: Game, symbol: str) -> Text:
    apples, goal = game.snake.apples, game.rules.goal
    return counter("Apples", symbol, f"{apples}/{goal}", "accent")._replace(share=apples / goal)


def timers(game: Game) -> list[Text]:
    """What is running out: a twist's effect, a food's, or a food that fades."""
    parts = [
        counter(twist.name.capitalize(), twist.name, twist.countdown, "accent")
        for twist in game.twists
        if twist.countdown
    ]
    running = list(game.snake.effects.items())
    for cell, life in game.spawner.shelf.items():
        if game.food[cell].fades:
            running.append((game.food[cell], life.until))
    for food, until in running:
        name = f"x{food.multiplier}" if food.multiplier > 1 else food.name.capitalize()
        seconds = f"{max(1, round((until - game.tick) * game.interval / 1000))}s"
        parts.append(Text(f"{name} {seconds}", food.name, (Tile(food.name, food.name),), seconds))
    return parts


def in_tenths(time_ms: float) -> str:
    """As short as can be: 7.3, 42.0 or 1:07.3."""
    minutes, tenths = divmod(round(time_ms) // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}" if minutes else f"{tenths / 10:.1f}"
