"""What a brawl does to its snakes: the longer head wins, and the dead turn into apples."""

from itertools import islice

from glsnake.rules.meetings import Targets, heads_met
from glsnake.rules.snake import Cause, Snake
from glsnake.rules.twists.world import World


def judge_meeting(snake: Snake, targets: Targets, cause: str | None) -> str | None:
    """What kills a snake whose head meets another, given what would if it met none."""
    rivals = heads_met(snake, targets)
    if any(len(rival) >= len(snake) for rival in rivals):
        return Cause.HEAD_ON
    if any(rival.body[0] == targets[snake] for rival in rivals):
        return None  # All that was in its way is the head that it has beaten.
    return cause


def turn_into_apples(snake: Snake, world: World) -> None:
    """The apples lie as far apart as one makes a snake grow, so they are worth its length."""
    spawner = world.spawner
    apart = max(1, spawner.diet.apple.growth)
    for square in islice(snake.body, 0, None, apart):
        if world.is_free(square):
            world.add_apple(square)
            spawner.missing -= 1
