"""The gaps twist."""

from glsnake.rules.geometry import Direction
from glsnake.rules.snake import Cause
from glsnake.rules.twists.twist import Twist


class Gaps(Twist):
    """On the chequer's dark squares the body is only a faint link, which the head may cross."""

    name = "gaps"
    about = "Cross your own body at its gaps."

    def is_gap(self, square: int) -> bool:
        return sum(self.world.grid.cell(square)) % 2 == 1

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        return None if cause is Cause.SNAKE and self.is_gap(target) else cause
