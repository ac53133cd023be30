"""Keeps a canvas in step with a game, at the cost of the cells that changed."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil

from glsnake.art.themes import PORTAL_INKS, SNAKE_INKS
from glsnake.art.tiles import FLOOR, GAUGE_STEPS, SNAKE_SHAPES, WALL, Tile
from glsnake.rules.board import FOOD, SNAKE
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, OPPOSITE, Direction
from glsnake.rules.level import Level
from glsnake.rules.snake import Snake
from glsnake.ui.view import Canvas, Marker

PATH = Tile("dot", "path")


def scenery(level: Level) -> dict[int, Tile]:
    """A level's walls and portals, by square."""
    tiles = {y * level.width + x: WALL for x, y in level.walls}
    for number, portal in enumerate(level.portals):
        ink = PORTAL_INKS[number % len(PORTAL_INKS)]
        if portal.one_way and portal.exit:
            tiles.setdefault(portal.exit[1] * level.width + portal.exit[0], Tile("dot", ink))
        tiles.update({y * level.width + x: Tile("portal", ink) for x, y in portal.cells()})
    return tiles


def starts(level: Level) -> dict[int, Tile]:
    return {
        y * level.width + x: Tile("start", SNAKE_INKS[seat % len(SNAKE_INKS)], heading)
        for seat, ((x, y), heading) in enumerate(level.starts)
    }


def crash_markers(game: Game) -> list[Marker]:
    crashes = (snake.crash for snake in game.snakes)
    return [Marker("crash", c.cell, "danger") for c in crashes if c and c.tick == game.tick]


class Painter:
    def __init__(self, game: Game) -> None:
        self._game, self._grid = game, game.grid
        self.canvas = Canvas(game.grid.width, game.grid.height, game.rules.edges)
        self._scenery = scenery(game.grid.level)
        self._faint: dict[int, Tile] = {}
        self._path: set[int] = set()
        self.canvas.tiles.update(self._scenery)
        self._paint_ground(map(self._grid.square, game.food))
        for snake in game.snakes:
            if snake.alive or self._lies_in_state(snake):
                self._paint_whole(snake)

    def after_step(self) -> None:
        """Call after every tick. Only a snake's head, neck and tail can have changed shape."""
        game = self._game
        self._paint_ground(game.board.touched)
        if game.spawner.shelf:
            self._paint_ground(map(self._grid.square, game.spawner.shelf))
        for snake in game.snakes:
            body = snake.body
            if snake.alive:
                if len(body) > 1 and body[-1] not in game.board.crossings:
                    self.canvas[body[-1]] = self._piece(snake, None, body[-1], body[-2])
                if len(body) > 2:
                    self.canvas[body[1]] = self._piece(snake, body[2], body[1], body[0])
                self.face(snake, snake.heading)
            elif self._lies_in_state(snake):
                self._paint_whole(snake)

    def face(self, snake: Snake, direction: Direction) -> None:
        """Turn the head, even before the tick that moves it."""
        body = snake.body
        eating = snake.meal and snake.meal.tick == self._game.tick
        shape = "dead" if snake.crash else "gulp" if eating else "head"
        neck = (OPPOSITE[self._way(body[1], body[0])],) if len(body) > 1 else ()
        self.canvas[body[0]] = Tile(shape, SNAKE_INKS[snake.seat], direction, neck)

    def show_path(self, squares: Iterable[int]) -> None:
        old, self._path = self._path, set(squares)
        self._paint_ground(old ^ self._path)

    def show_ghost(self, ghost: Canvas, squares: Iterable[int]) -> None:
        """Copy another game's snake, faintly, from these squares of its canvas."""
        for square in squares:
            self._faint.pop(square, None)
            if ghost[square].shape in SNAKE_SHAPES:
                self._faint[square] = ghost[square]._replace(shape="body", ink="ghost")
            self._paint_ground((square,))

    def _lies_in_state(self, snake: Snake) -> bool:
        """The crash that ends a game stays on show."""
        game = self._game
        return bool(game.outcome and snake.crash and snake.crash.tick == game.tick)

    def _paint_ground(self, squares: Iterable[int]) -> None:
        game = self._game
        for square in squares:
            content = game.board.table[square]
            if content == FOOD:
                cell = self._grid.cell(square)
                food, life = game.food[cell], game.spawner.shelf.get(cell)
                gauge = ceil(life.left(game.tick) * GAUGE_STEPS) if life and food.fades else 0
                self.canvas[square] = Tile(food.name, food.name, gauge=gauge)
            elif content != SNAKE and not (game.outcome and self.canvas[square].shape == "dead"):
                bare = PATH if square in self._path else FLOOR
                self.canvas[square] = self._faint.get(square) or self._scenery.get(square, bare)

    def _paint_whole(self, snake: Snake) -> None:
        behind = None
        for square, ahead in pairwise(reversed(snake.body)):
            self.canvas[square] = self._piece(snake, behind, square, ahead)
            behind = square
        self.face(snake, snake.heading)

    def _piece(self, snake: Snake, behind: int | None, square: int, ahead: int) -> Tile:
        way, ink = self._way(square, ahead), SNAKE_INKS[snake.seat]
        if behind is None:
            return Tile("tail", ink, way, (way,))
        return Tile("body", ink, way, (OPPOSITE[self._way(behind, square)], way))

    def _way(self, square: int, to: int) -> Direction:
        for direction in DIRECTIONS:
            if self._grid.neighbours[direction][square] == to:
                return direction
        raise ValueError(f"no step leads from square {square} to {to}")
