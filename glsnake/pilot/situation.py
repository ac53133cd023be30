"""What a forager makes of one tick: its exits, its rivals and the food worth going for."""

from collections.abc import Sequence
from functools import cached_property

from glsnake.pilot.compass import edible, nearest_food
from glsnake.pilot.lookahead import Lookahead, turns
from glsnake.pilot.skills import Skill
from glsnake.rules.game import Game
from glsnake.rules.grid import BLOCKED

STRIKING_DISTANCE = 4
TRAP_ROOM = 30
"""A rival with fewer squares than this left, and no way onto its own trail, is shut in."""
PATIENCE_PER_SQUARE = 5


class Situation:
    """One tick as one seat sees it."""

    def __init__(self, game: Game, seat: int, skill: Skill) -> None:
        self.game, self._skill = game, skill
        self.snake = snake = game.snakes[seat]
        self.rivals = [other for other in game.snakes if other.alive and other is not snake]
        rows = game.grid.neighbours
        self.exits = {
            rows[turn][snake.body[0]]: turn
            for turn in reversed(turns(game, snake))
            if rows[turn][snake.body[0]] != BLOCKED and game.is_safe(turn, snake)
        }
        """The turn to each square that the snake can enter and live."""
        self.contested = {
            rows[turn][rival.body[0]]
            for rival in self.rivals
            for turn in turns(game, rival)
            if skill.wary
        }

    @cached_property
    def claimed(self) -> set[int]:
        """The food that a rival is heading for, and will reach no later than this snake."""
        if not self._skill.races:
            return set()
        grid, head = self.game.grid, self.snake.body[0]
        wanted = ((rival.body[0], nearest_food(self.game, rival)) for rival in self.rivals)
        return {at for by, at in wanted if grid.distance(by, at) <= grid.distance(head, at)}

    @cached_property
    def goal(self) -> int:
        """The nearest food as the crow flies, unclaimed if possible."""
        grid, body = self.game.grid, self.snake.body
        return min(
            edible(self.game),
            key=lambda at: (at in self.claimed, grid.distance(body[0], at)),
            default=body[-1],
        )

    def lookahead(self, limit: int, path: Sequence[int] = ()) -> Lookahead:
        return Lookahead(self.game, self.snake, limit, path, self.contested)

    def room_after(self, path: Sequence[int]) -> int:
        return self.lookahead(self._skill.caution, path).room()

    def has_way_out(self, path: Sequence[int]) -> bool:
        return self.room_after(path) == self._skill.caution

    def traps(self, square: int) -> bool:
        """Whether stepping on the square shuts in a rival that was free."""
        return any(
            self.game.grid.distance(square, rival.body[0]) <= STRIKING_DISTANCE
            and Lookahead(self.game, rival, TRAP_ROOM, avoid={square}).room() < TRAP_ROOM
            and Lookahead(self.game, rival, TRAP_ROOM).room() == TRAP_ROOM
            for rival in self.rivals
        )

    def has_nothing_to_lose(self) -> bool:
        """Whether the next apple wins, or the only other choice is to circle for ever."""
        game, snake = self.game, self.snake
        floor, hunger = len(game.grid.floor), snake.hunger(game.tick)
        only_apples = not game.spawner.shelf
        wins = only_apples and (len(snake) + 1 == floor or snake.apples + 1 == game.rules.goal)
        return not self.rivals and (wins or hunger > PATIENCE_PER_SQUARE * floor)
