"""When snakes run into each other: whose heads meet, and who has knocked whom out."""

from collections.abc import Mapping

from glsnake.rules.grid import BLOCKED
from glsnake.rules.snake import Cause, Snake

Targets = Mapping[Snake, int]
"""The square that each moving snake is about to enter."""


def heads_met(snake: Snake, targets: Targets) -> list[Snake]:
    """The rivals whose heads this snake's meets: in one square, or as they change places."""
    head, target = snake.body[0], targets[snake]
    if target == BLOCKED:
        return []
    met = []
    for rival, its_target in targets.items():
        change_places = its_target == head and rival.body[0] == target
        if rival is not snake and (its_target == target or change_places):
            met.append(rival)
    return met


def knocked_out_by(snake: Snake, cause: str, targets: Targets) -> int | None:
    """The seat of the rival whose head or body kills this snake, if one does."""
    if cause is Cause.HEAD_ON:
        return max(heads_met(snake, targets), key=len).seat
    if cause is Cause.SNAKE:
        return next((rival.seat for rival in targets if targets[snake] in rival.body), None)
    return None
