"""The game, one tick at a time. A game is its rules, a seed and the turns taken."""

from collections.abc import Mapping
from enum import StrEnum
from math import prod
from random import SystemRandom

from glsnake.rules.board import FOOD, FREE, SNAKE, SOLID, Board
from glsnake.rules.food import Food
from glsnake.rules.geometry import OPPOSITE, Cell, Direction
from glsnake.rules.grid import BLOCKED
from glsnake.rules.rules import Rules
from glsnake.rules.snake import Cause, Crash, Meal, Snake, starting_snakes
from glsnake.rules.spawner import Spawner


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAW = "draw"


def random_seed() -> int:
    """A seed short enough to read out to a friend."""
    return SystemRandom().randrange(1_000_000)


class Game:
    """One game of Snake. The same rules, seed and turns always give the same game."""

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        self.rules = rules
        self.seed = random_seed() if seed is None else seed
        self.grid = rules.grid
        self.board = Board(self.grid)
        self.snakes = starting_snakes(rules)
        self.snake = self.snakes[0]
        for snake in self.snakes:
            for square in snake.body:
                self.board.put(square, SNAKE)
        self.spawner = Spawner(rules, self.seed, self.board, self.snakes)
        self.food: Mapping[Cell, Food] = self.spawner.food
        self.tick = 0
        self.interval: float = rules.interval
        """Milliseconds to the next tick."""
        self.outcome: Outcome | None = None
        """The first snake's; None while the game runs."""
        self.winner: Snake | None = None
        self._meals = 0
        self._full_speed: float = rules.interval
        self._alone = len(self.snakes) == 1
        self._timed = bool(rules.specials or rules.food_period or rules.tick_limit)

    def step(self, turn: Direction | None = None, *others: Direction | None) -> None:
        """Play one tick, with one turn per snake. None goes straight on, and so does a reversal.

        A game that has ended stays as it is.
        """
        if self.outcome is not None:
            return
        snake, board, spawner = self.snake, self.board, self.spawner
        if others:
            self._steer_others(others)
        if turn is not None and turn is not snake.heading:
            self._steer(snake, turn)
        self.tick += 1

        body, table = snake.body, board.table
        head = self.grid.neighbours[snake.heading][body[0]]
        if table[head] == FREE and self._alone and not snake.growth and not board.crossings:
            # The move of Snake: put the tail at the head.
            tail = body.pop()
            body.appendleft(head)
            table[tail] = FREE
            table[head] = SNAKE
            board.touched = [tail, head]
        elif not self._move_all():
            return

        if spawner.when() < self.rules.food_chance:
            spawner.add_apple()
        if spawner.missing > 0:
            spawner.top_up()
        if self._timed:
            self._pass_time()

    def can_reverse(self, snake: Snake) -> bool:
        """A single cell can, and so can a harmless snake that faces a wall."""
        return len(snake.body) == 1 or (
            self.rules.harmless and self.grid.neighbours[snake.heading][snake.body[0]] == BLOCKED
        )

    def is_safe(self, direction: Direction, snake: Snake | None = None) -> bool:
        """Whether a snake, by default the first, can take this step and live.

        Other snakes count as standing still.
        """
        snake = snake or self.snake
        if direction is OPPOSITE[snake.heading] and not self.can_reverse(snake):
            return False
        target = self.grid.neighbours[direction][snake.body[0]]
        leaving = [] if snake.growth else [snake.body[-1]]
        return self._danger(snake, target, leaving) is None

    def _steer(self, snake: Snake, turn: Direction) -> None:
        if type(turn) is not Direction:
            raise TypeError(f"a turn is a Direction or None, not {turn!r}")
        if snake.crash is None and (turn is not OPPOSITE[snake.heading] or self.can_reverse(snake)):
            snake.heading = turn

    def _steer_others(self, turns: tuple[Direction | None, ...]) -> None:
        if len(turns) >= len(self.snakes):
            raise ValueError(f"{len(turns) + 1} turns for {len(self.snakes)} snakes: give one each")
        for snake, turn in zip(self.snakes[1:], turns, strict=False):
            if turn is not None:
                self._steer(snake, turn)

    def _move_all(self) -> bool:
        """The same move where there is more to it: meals, growth, crashes, several snakes.

        Every snake is judged before any moves, so their order gives no advantage.
        Returns whether the game goes on.
        """
        self.board.touched = []
        targets = {
            snake: self.grid.neighbours[snake.heading][snake.body[0]]
            for snake in self.snakes
            if snake.alive
        }
        leaving = [snake.body[-1] for snake, to in targets.items() if not self._growth(snake, to)]
        for snake, target in targets.items():
            if cause := self._head_on(snake, targets) or self._danger(snake, target, leaving):
                snake.crash = Crash(
                    self.tick, cause, self.grid.destination(snake.head, snake.heading)
                )
        for snake, target in targets.items():
            if snake.crash:
                for square in snake.body:
                    self.board.clear(square)
            elif target != BLOCKED:
                self._move(snake, target)
        self._judge(list(targets))
        return self.outcome is None

    def _growth(self, snake: Snake, target: int) -> int:
        """The growth that a snake has pending once it has entered the target."""
        if self.board.table[target] != FOOD:
            return snake.growth
        return snake.growth + max(0, self.food[self.grid.cell(target)].growth)

    def _head_on(self, snake: Snake, targets: dict[Snake, int]) -> Cause | None:
        mine = targets[snake]
        for other, theirs in targets.items():
            swapped = mine == other.body[0] and theirs == snake.body[0]
            if other is not snake and mine != BLOCKED and (mine == theirs or swapped):
                return Cause.HEAD_ON
        return None

    def _danger(self, snake: Snake, target: int, leaving: list[int]) -> Cause | None:
        content = self.board.table[target]
        if self.rules.harmless or content == FREE or target in leaving:
            return None
        if content == FOOD:
            return Cause.POISON if self.food[self.grid.cell(target)].deadly else None
        if content == SOLID:
            inside = self.grid.contains(self.grid.destination(snake.head, snake.heading))
            return Cause.WALL if inside else Cause.EDGE
        return Cause.SELF if self._alone or target in snake.body else Cause.SNAKE

    def _move(self, snake: Snake, target: int) -> None:
        # Entering a square that its snake has yet to leave counts as a crossing for that moment.
        eats = self.board.table[target] == FOOD
        snake.growth = self._growth(snake, target)
        snake.body.appendleft(target)
        self.board.put(target, SNAKE)
        if snake.growth:
            snake.growth -= 1
        else:
            self.board.clear(snake.body.pop())
        if eats:
            self._eat(snake)

    def _eat(self, snake: Snake) -> None:
        rules = self.rules
        food, points = self.spawner.take(snake.head, self.tick)
        points *= prod(effect.multiplier for effect in snake.effects)
        snake.score += points
        snake.apples += food is rules.apple
        snake.meal = Meal(self.tick, food, points)
        for _ in range(min(-food.growth, len(snake) - rules.length)):
            self.board.clear(snake.body.pop())
        if food.duration:
            snake.effects[food] = self.tick + food.duration
        self._meals += 1
        if self._meals % rules.speedup_meals == 0 and self._full_speed > rules.min_interval:
            faster = self._full_speed * (100 - rules.speedup) / 100
            self._full_speed = max(rules.min_interval, faster)
        self._set_interval()

    def _set_interval(self) -> None:
        paces = [effect.pace for snake in self.snakes for effect in snake.effects]
        self.interval = self._full_speed * max(paces, default=100) / 100

    def _pass_time(self) -> None:
        self.spawner.pass_time(self.tick, self.interval)
        for snake in self.snakes:
            if snake.effects:
                snake.effects = {
                    food: end for food, end in snake.effects.items() if end > self.tick
                }
                self._set_interval()
        if self.tick == self.rules.tick_limit:
            alive = [snake for snake in self.snakes if snake.alive]
            longest = max(map(len, alive))
            self._end([snake for snake in alive if len(snake) == longest])

    def _judge(self, movers: list[Snake]) -> None:
        alive = [snake for snake in movers if snake.alive]
        if not self._alone:
            if len(alive) <= 1:
                self._end(alive or movers)
        elif not alive:
            self._end([])
        elif not self.rules.harmless and (
            len(self.snake) == len(self.grid.floor) or 0 < self.rules.goal <= self.snake.apples
        ):
            self._end(alive)

    def _end(self, best: list[Snake]) -> None:
        self.winner = best[0] if len(best) == 1 else None
        if self.snake not in best:
            self.outcome = Outcome.LOST
        else:
            self.outcome = Outcome.WON if self.winner else Outcome.DRAW
