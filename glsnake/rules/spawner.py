"""When and where food appears, and when it goes off."""

from random import Random
from typing import NamedTuple

from glsnake.rules.board import FOOD, FREE, SOLID, Board, pick_free
from glsnake.rules.food import Food
from glsnake.rules.geometry import Cell
from glsnake.rules.grid import BLOCKED
from glsnake.rules.rules import Rules
from glsnake.rules.snake import Snake

POISON_DISTANCE = 3
SHORTEST_LIFE = 20


class ShelfLife(NamedTuple):
    until: int
    ticks: int

    def left(self, tick: int) -> float:
        """From 1 when it appears toward 0."""
        return (self.until - tick) / self.ticks


class Spawner:
    """Owns all of a game's chance, drawn through `random()` alone: Python keeps that sequence."""

    def __init__(self, rules: Rules, seed: int, board: Board, snakes: list[Snake]) -> None:
        self._rules, self._board, self._snakes = rules, board, snakes
        self._grid = rules.grid
        # Each food takes exactly one number from "where", so two games on one seed stay in step.
        # Second tries, which depend on where the snakes are, draw from a stream of their own.
        self._streams = [Random(f"{seed} {use}") for use in ("when", "where", "elsewhere")]
        self._bind_streams()
        self.food: dict[Cell, Food] = {}
        self.shelf: dict[Cell, ShelfLife] = {}
        self.missing = rules.apples
        """How far the apples are below the rules' minimum."""
        self._since_apple = 0.0
        self.top_up()

    def _bind_streams(self) -> None:
        self.when, self._where, self._elsewhere = (stream.random for stream in self._streams)

    def __setstate__(self, state: dict[str, object]) -> None:
        """`copy.deepcopy` leaves built-in methods bound to the original's streams: rebind them."""
        vars(self).update(state)
        self._bind_streams()

    def add_apple(self) -> bool:
        """Put an apple on free floor, if there is any."""
        placed = self._place(self._rules.apple, self._board.table) is not None
        self.missing -= placed
        return placed

    def top_up(self) -> None:
        while self.missing > 0 and self.add_apple():
            pass

    def take(self, cell: Cell, tick: int) -> tuple[Food, int]:
        """Remove the food that a head has entered; return it and what it is worth now."""
        food = self.food.pop(cell)
        life = self.shelf.pop(cell, None)
        self.missing += food is self._rules.apple
        if life and food.fades:
            return food, max(1, -(-food.points * (life.until - tick) // life.ticks))
        return food, food.points

    def pass_time(self, tick: int, milliseconds: float) -> None:
        """Expire what is due, and add the periodic apple and the other kinds."""
        for cell in [cell for cell, life in self.shelf.items() if life.until <= tick]:
            self.take(cell, tick)
            self._board.clear(self._grid.square(cell))
        self._since_apple += milliseconds
        while 0 < self._rules.food_period <= self._since_apple:
            self._since_apple -= self._rules.food_period
            self.add_apple()
        self.top_up()
        for food in self._rules.specials:
            if self.when() < food.chance:
                self._add_special(food, tick)

    def _add_special(self, food: Food, tick: int) -> None:
        if sum(self.food[cell] is food for cell in self.shelf) >= food.most:
            self._where()
            return
        cell = self._place(food, self._away_from_heads() if food.deadly else self._board.table)
        if cell is not None:
            crossing = self._grid.width + self._grid.height
            ticks = max(SHORTEST_LIFE, crossing * food.lifetime // 100)
            self.shelf[cell] = ShelfLife(tick + ticks, ticks)

    def _place(self, food: Food, table: bytearray) -> Cell | None:
        floor = self._grid.floor
        first_try = floor[int(self._where() * len(floor))]
        square = first_try if table[first_try] == FREE else pick_free(table, self._elsewhere())
        if square is None:
            return None
        cell = self._grid.cell(square)
        self.food[cell] = food
        self._board.put(square, FOOD)
        return cell

    def _away_from_heads(self) -> bytearray:
        """The table with all closed that is near a head, by sight or through a portal."""
        grid, table = self._grid, self._board.table.copy()
        reach = range(-POISON_DISTANCE, POISON_DISTANCE + 1)
        for snake in (snake for snake in self._snakes if snake.alive):
            x, y = snake.head
            near = {snake.body[0]}
            for _ in range(POISON_DISTANCE):
                near |= {row[at] for row in grid.neighbours.values() for at in near} - {BLOCKED}
            for dx in reach:
                for dy in reach:
                    cell = (
                        (x + dx) % grid.width if grid.edges.wraps_x else x + dx,
                        (y + dy) % grid.height if grid.edges.wraps_y else y + dy,
                    )
                    if grid.contains(cell):
                        near.add(grid.square(cell))
            for square in near:
                table[square] = SOLID
        return table
