"""A game in words: its status line, its sounds and what happened at its end."""

from glsnake.art.themes import SNAKE_INKS
from glsnake.art.tiles import Tile
from glsnake.match.match import Match
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction
from glsnake.rules.rules import Rules
from glsnake.rules.snake import Cause
from glsnake.ui.panel import Item
from glsnake.ui.view import Text

CAUSES: dict[str, str] = {
    Cause.EDGE: "You hit the edge.",
    Cause.WALL: "You hit a wall.",
    Cause.SELF: "You ran into yourself.",
    Cause.SNAKE: "You ran into a snake.",
    Cause.HEAD_ON: "You crashed head-on.",
    Cause.POISON: "You ate poison.",
}


def seat_name(rules: Rules, seat: int) -> str:
    return f"P{seat + 1}" if seat < rules.players else f"B{seat + 1 - rules.players}"


def status(match: Match) -> list[Text]:
    game = match.game
    rules, snake = game.rules, game.snake
    if rules.rounds:
        seconds = round((rules.tick_limit - game.tick) * game.interval / 1000)
        return [
            *(
                Text(f"{seat_name(rules, s.seat)}:{won}", SNAKE_INKS[s.seat] if s.alive else "dim")
                for s, won in zip(game.snakes, match.wins, strict=True)
            ),
            Text(f"{seconds // 60}:{seconds % 60:02}", "dim"),
        ]
    parts = [Text(f"Score {match.score}")]
    if rules.goal:
        parts.append(Text(f"Apples {snake.apples}/{rules.goal}", "accent"))
    if rules.lives:
        parts.append(Text(f"Lives {match.lives}"))
    for food, until in snake.effects.items():
        name = f"x{food.multiplier}" if food.multiplier > 1 else food.name.capitalize()
        parts.append(Text(f"{name} {_seconds(game, until)}", food.name))
    for cell, life in game.spawner.shelf.items():
        if (food := game.food[cell]).fades:
            parts.append(Text(f"{food.name.capitalize()} {_seconds(game, life.until)}", food.name))
    return [*parts, Text(f"Length {len(snake)}", "dim")]


def cues(game: Game) -> list[str]:
    """The sounds of the tick just played."""
    people = range(max(1, game.rules.players))
    return [
        {"ate": event.what, "teleported": "portal"}.get(event.kind)
        or ("poison" if event.what == Cause.POISON else "crash")
        for event in game.events
        if event.kind == "crashed" or (event.kind in ("ate", "teleported") and event.seat in people)
    ]


def result(match: Match) -> tuple[str, list[Item]]:
    """A title and some rows for a game that has ended."""
    run, game = match.run, match.game
    rules, snake = game.rules, game.snake
    if rules.rounds:
        return _round_result(match)
    if snake.crash:
        title = "Game over" if run.finished else f"Lives left: {match.lives}"
        story = CAUSES.get(snake.crash.cause, f"You hit a {snake.crash.cause}.")
    elif rules.goal:
        title = "Campaign complete!" if run.finished and rules.stage else "Level clear!"
        story = f"You ate all {snake.apples} apples."
    else:
        title, story = "You win!", "You filled the board."
    rows = [Item(story), Item(f"Score {run.score}", value=f"Length {len(snake)}")]
    return title, [*rows, Item(f"Seed {run.seed}", ink="dim")] if run.finished else rows


def _round_result(match: Match) -> tuple[str, list[Item]]:
    run, game = match.run, match.game
    rules, prize = game.rules, "match!" if run.finished else "round"
    title = f"{seat_name(rules, game.winner.seat)} takes the {prize}" if game.winner else "A draw"
    rows = [
        Item(
            f"{'Player' if seat < rules.players else 'Bot'} {seat_name(rules, seat)[1:]}",
            value=" ".join("*" * won + "-" * (rules.rounds - won)),
            ink=SNAKE_INKS[seat],
            icon=Tile("body", SNAKE_INKS[seat], links=(Direction.LEFT, Direction.RIGHT)),
        )
        for seat, won in enumerate(match.wins)
    ]
    if game.tick == rules.tick_limit:
        rows.insert(0, Item("Time is up: the longest wins."))
    return title, [*rows, Item(f"Seed {run.seed}", ink="dim")] if run.finished else rows


def _seconds(game: Game, until: int) -> str:
    return f"{max(1, round((until - game.tick) * game.interval / 1000))}s"
