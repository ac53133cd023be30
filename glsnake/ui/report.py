"""What happened at the end of a game, in words."""

from glsnake.art.themes import SNAKE_INKS
from glsnake.art.tiles import Tile
from glsnake.match.match import Match
from glsnake.rules.geometry import Direction
from glsnake.rules.snake import Cause
from glsnake.ui.panel import Item
from glsnake.ui.status import seat_name

CAUSES: dict[str, str] = {
    Cause.EDGE: "You hit the edge.",
    Cause.WALL: "You hit a wall.",
    Cause.SELF: "You ran into yourself.",
    Cause.SNAKE: "You ran into a snake.",
    Cause.HEAD_ON: "You crashed head-on.",
    Cause.POISON: "You ate poison.",
}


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
