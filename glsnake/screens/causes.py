"""What an end card says of how a game ended."""

from glsnake.art.catalogue import THINGS
from glsnake.field.twists import load_looks
from glsnake.rules.game import Game
from glsnake.rules.snake import Cause

CAUSES: dict[str, str] = {
    Cause.EDGE: "You hit the edge.",
    Cause.SELF: "You ran into yourself.",
    Cause.SNAKE: "You ran into a snake.",
    Cause.HEAD_ON: "You crashed head-on.",
}


def how_it_ended(game: Game) -> str:
    if crash := game.snake.crash:
        load_looks()
        thing = THINGS.get(crash.cause)
        if thing and thing.crash_line:
            return thing.crash_line
        return CAUSES.get(crash.cause, f"You hit a {crash.cause}.")
    if game.rules.goal:
        return "You ate every apple."
    return "You filled the field."
