"""Keeps a canvas in step with a game, at the cost of the cells that changed."""

from collections.abc import Iterable
from math import ceil

from glsnake.art.themes import PORTAL_INKS, SNAKE_INKS
from glsnake.art.tiles import FLOOR, GAUGE_STEPS, SNAKE_SHAPES, WALL, Tile
from glsnake.rules.board import FOOD, SNAKE
from glsnake.rules.game import Game
from glsnake.rules.geometry import OPPOSITE, Direction
from glsnake.rules.level import Level
from glsnake.rules.snake import Snake
from glsnake.ui.canvas import Canvas
from glsnake.ui.view import Marker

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
    return [
        Marker("crash", event.cell, "danger") for event in game.events if event.kind == "crashed"
    ]


class Painter:
    """Turns a game into tiles."""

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
                    self.canvas[body[-1]] = _piece(snake, None, snake.links[-1])
                if len(body) > 2:
                    self.canvas[body[1]] = _piece(snake, snake.links[1], snake.links[0])
                self.face(snake, snake.heading)
            elif self._lies_in_state(snake):
                self._paint_whole(snake)

    def face(self, snake: Snake, direction: Direction) -> None:
        """Turn the head, even before the tick that moves it."""
        body = snake.body
        shape = "dead" if snake.crash else "gulp" if self._has_just("ate", snake) else "head"
        neck = (OPPOSITE[snake.links[0]],) if snake.links else ()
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
        return bool(self._game.outcome) and self._has_just("crashed", snake)

    def _has_just(self, kind: str, snake: Snake) -> bool:
        return any(event.kind == kind and event.seat == snake.seat for event in self._game.events)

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
        into = None
        for square, out in zip(reversed(snake.body), reversed(snake.links), strict=False):
            self.canvas[square] = _piece(snake, into, out)
            into = out
        self.face(snake, snake.heading)


def _piece(snake: Snake, into: Direction | None, out: Direction) -> Tile:
    ink = SNAKE_INKS[snake.seat]
    if into is None:
        return Tile("tail", ink, out, (out,))
    return Tile("body", ink, out, (OPPOSITE[into], out))
