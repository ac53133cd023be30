"""When and where food appears, and when it goes off."""

from collections.abc import Callable
from math import ceil
from random import Random
from typing import NamedTuple

from glsnake.rules.board import FOOD, FREE, Board
from glsnake.rules.copying import shallow_copy
from glsnake.rules.events import Event, EventKind
from glsnake.rules.food import Diet, Food
from glsnake.rules.geometry import Cell
from glsnake.rules.grid import Grid
from glsnake.rules.snake import Snake

POISON_DISTANCE = 3
SHORTEST_LIFE = 20


class ShelfLife(NamedTuple):
    """The tick at which a food goes off, and how many ticks it had in all."""

    until: int
    ticks: int

    def left(self, tick: int) -> float:
        """From 1 when it appears toward 0."""
        return (self.until - tick) / self.ticks


class Spawner:
    """Puts food on the field, and takes it off when its time is up.

    It calls only `random()`: unlike `choice`, that gives the same numbers in every Python version.
    """

    __slots__ = (  # noqa: RUF023
        "diet", "_grid", "_board", "_log", "_when", "_where", "_elsewhere", "food", "shelf",
        "missing", "bring_apple", "_since_apple", "streams", "_where_special",
    )  # fmt: skip

    def __init__(self, diet: Diet, seed: int, grid: Grid, board: Board, log: list[Event]) -> None:
        self.diet, self._grid, self._board, self._log = diet, grid, board, log
        # Each food takes exactly one number from "where", so two games on one seed stay in step.
        # Second tries, which depend on where the snakes are, draw from a stream of their own.
        self.streams = [Random(f"{seed} {use}") for use in ("when", "where", "elsewhere")]
        self._when, self._where, self._elsewhere = self.streams
        self._where_special = self._where
        if diet.steady_apples:
            self._where_special = Random(f"{seed} special")
            self.streams.append(self._where_special)
        self.food: dict[Cell, Food] = {}
        self.shelf: dict[Cell, ShelfLife] = {}
        self.missing = diet.apples
        """How far the apples are below the rules' minimum."""
        self.bring_apple: Callable[[], bool] | None = None
        """May bring an apple in some other form, and says whether it did."""
        self._since_apple = 0.0

    def copy(self, board: Board, log: list[Event]) -> "Spawner":
        """One with the same food, on a copy of the board. It shares the chance, so add none."""
        twin = shallow_copy(self)
        twin._board, twin._log = board, log
        twin.food, twin.shelf = self.food.copy(), self.shelf.copy()
        return twin

    def add_apples(self) -> None:
        """Each tick: one more by chance, and as many as are missing."""
        if self._when.random() < self.diet.food_chance:
            self.add_apple()
        if self.missing > 0:
            self.top_up()

    def add_apple(self) -> bool:
        """Put an apple on free floor, if there is any."""
        if (self.bring_apple and self.bring_apple()) or self._place(self.diet.apple, self._where):
            self.missing -= 1
            return True
        return False

    def top_up(self) -> None:
        while self.missing > 0 and self.add_apple():
            pass

    def put(self, square: int, food: Food) -> Cell:
        cell = self._grid.cell(square)
        self.food[cell] = food
        self._board.put(square, FOOD)
        self._log.append(Event(EventKind.APPEARED, cell, None, food.name))
        return cell

    def remove(self, cell: Cell) -> None:
        """Let a food vanish uneaten."""
        self.shelf.pop(cell, None)
        self._board.clear(self._grid.square(cell))
        self._log.append(Event(EventKind.VANISHED, cell, None, self.food.pop(cell).name))

    def withdraw(self, cell: Cell) -> None:
        """Let a food vanish uneaten. An apple will come again elsewhere."""
        if self.food[cell] is self.diet.apple:
            self.missing += 1
        self.remove(cell)

    def move(self, square: int, to: int) -> None:
        old, new = self._grid.cell(square), self._grid.cell(to)
        food = self.food[new] = self.food.pop(old)
        self._board.clear(square)
        self._board.put(to, FOOD)
        self._log.append(Event(EventKind.MOVED, new, None, food.name, origin=old))

    def take(self, cell: Cell, tick: int) -> tuple[Food, int]:
        """Remove the food that a head has entered; return it and what it is worth now."""
        food = self.food.pop(cell)
        life = self.shelf.pop(cell, None)
        if food is self.diet.apple:
            self.missing += 1
        if life and food.fades:
            return food, max(1, ceil(food.points * (life.until - tick) / life.ticks))
        return food, food.points

    def expire(self, tick: int) -> None:
        for cell in [cell for cell, life in self.shelf.items() if life.until <= tick]:
            self.withdraw(cell)

    def pass_time(self, tick: int, milliseconds: float, snakes: list[Snake]) -> None:
        """Expire what is due, and add the periodic apple and the other kinds."""
        self.expire(tick)
        self._since_apple += milliseconds
        while 0 < self.diet.food_period <= self._since_apple:
            self._since_apple -= self.diet.food_period
            self.add_apple()
        self.top_up()
        for food in self.diet.specials:
            if self._when.random() < food.chance:
                self._add_special(food, tick, snakes)

    def _add_special(self, food: Food, tick: int, snakes: list[Snake]) -> None:
        if sum(self.food[cell] is food for cell in self.shelf) >= food.most:
            self._where_special.random()
            return
        grid, heads = self._grid, [snake.body[0] for snake in snakes if food.deadly]
        in_sight = [square for head in heads for square in grid.box(head, POISON_DISTANCE)]
        in_reach = [square for head in heads for square in grid.within(head, POISON_DISTANCE)]
        with self._board.avoiding(in_sight + in_reach):
            cell = self._place(food, self._where_special)
        if cell is not None:
            ticks = max(SHORTEST_LIFE, (grid.width + grid.height) * food.lifetime // 100)
            self.shelf[cell] = ShelfLife(tick + ticks, ticks)

    def _place(self, food: Food, where: Random) -> Cell | None:
        board, floor = self._board, self._grid.floor
        first = floor[int(where.random() * len(floor))]
        square = first if board.table[first] == FREE else board.pick_free(self._elsewhere.random())
        return None if square is None else self.put(square, food)
