"""The turn queue: quick key presses become turns on the following ticks."""

from collections import deque

from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction
from glsnake.rules.snake import Snake

MOST_TURNS = 3


class TurnQueue:
    """A person as a player: given the game, the next direction."""

    def __init__(self, game: Game, snake: Snake) -> None:
        self._game, self.snake = game, snake
        self._turns: deque[Direction] = deque()

    def __call__(self, game: Game) -> Direction | None:
        return self._turns.popleft() if self._turns else None

    @property
    def facing(self) -> Direction:
        """Where the next step goes."""
        return self._turns[0] if self._turns else self.snake.heading

    @property
    def last(self) -> Direction:
        """Where the snake will be heading when it has taken every turn."""
        return self._turns[-1] if self._turns else self.snake.heading

    @property
    def doomed(self) -> bool:
        return self.would_kill(self.facing)

    def would_kill(self, direction: Direction) -> bool:
        return self.snake.alive and not self._game.is_safe(direction, self.snake)

    def is_reversal(self, direction: Direction) -> bool:
        back = self.last.opposite if self._turns else self.snake.back
        return direction is back and not self._game.can_reverse(self.snake)

    def push(self, direction: Direction) -> bool:
        """Queue a turn, judged against the last one queued. False means it was a reversal."""
        if self.is_reversal(direction):
            return False
        if direction is not self.last and len(self._turns) < MOST_TURNS:
            self._turns.append(direction)
        return True

    def rescue(self, direction: Direction) -> bool:
        """Take a saving turn in place of whatever was queued."""
        if not self.doomed or self.would_kill(direction):
            return False
        self.clear()
        return self.push(direction)

    def clear(self) -> None:
        self._turns.clear()
