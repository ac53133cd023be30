"""What is said of a snake that is knocked out."""

from collections.abc import Sequence

from glsnake.rules.game import Game
from glsnake.rules.snake import Cause, Snake

BY_A_RIVAL: dict[str, str] = {
    Cause.SNAKE: "{rival} cut off {snake}",
    Cause.HEAD_ON: "{rival} beat {snake} head-on",
}
BY_ITSELF: dict[str, str] = {
    Cause.EDGE: "{snake} hit the edge",
    Cause.WALL: "{snake} hit a wall",
    Cause.SELF: "{snake} bit its own tail",
    Cause.POISON: "{snake} ate poison",
    Cause.RING: "{snake} hit the spikes",
}


def knock_outs_at(game: Game, tick: int, names: Sequence[str]) -> list[str]:
    """A line for each crash on that tick. `names` has each seat's."""
    fallen = [snake for snake in game.snakes if snake.crash and snake.crash.tick == tick]
    lines = [_line(snake, fallen, names) for snake in fallen]
    return list(dict.fromkeys(lines))  # Two that have felled each other share a line.


def _line(snake: Snake, fallen: list[Snake], names: Sequence[str]) -> str:
    crash, name = snake.crash, names[snake.seat]
    assert crash
    if crash.by is None:
        return BY_ITSELF.get(crash.cause, "{snake} crashed").format(snake=name)
    if crash.cause == Cause.HEAD_ON and any(other.seat == crash.by for other in fallen):
        first, second = sorted((snake.seat, crash.by))
        return f"{names[first]} and {names[second]} collided"
    return BY_A_RIVAL[crash.cause].format(snake=name, rival=names[crash.by])
