"""Keeps a canvas in step with a game, at the cost of the cells that changed."""

from collections.abc import Iterable
from math import ceil

from glsnake.art.themes import PORTAL_INKS, SNAKE_INKS
from glsnake.art.tiles import FLOOR, GAUGE_STEPS, WALL, Tile, joins
from glsnake.field.body import Body
from glsnake.field.feedback import Feedback
from glsnake.field.glider import Glider
from glsnake.field.props import Props
from glsnake.levels.campaign import CAMPAIGN_SPAN, chapter_of
from glsnake.rules.board import FOOD, SNAKE
from glsnake.rules.events import EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction, Edges
from glsnake.rules.level import Level
from glsnake.rules.snake import Snake
from glsnake.ui.canvas import Canvas
from glsnake.ui.stage import Span
from glsnake.ui.view import Marker

PATH = Tile("dot", "path")
MODE_SCENERY = {"zen": "sea", "burrow": "temple", "arcade": "stars"}


def scenery(level: Level) -> dict[int, Tile]:
    """A level's walls and portals, by square."""
    tiles = {y * level.width + x: WALL for x, y in level.walls}
    for number, portal in enumerate(level.portals):
        ink = PORTAL_INKS[number % len(PORTAL_INKS)]
        if portal.one_way and portal.exit:
            tiles.setdefault(portal.exit[1] * level.width + portal.exit[0], Tile("exit", ink))
        for mouth in map(portal.mouth, portal.mouths()):
            for x, y in mouth:
                tiles[y * level.width + x] = Tile("portal", ink, joins=joins((x, y), mouth))
    return tiles


def starts(level: Level) -> dict[int, Tile]:
    return {
        y * level.width + x: Tile("start", SNAKE_INKS[seat % len(SNAKE_INKS)], heading)
        for seat, ((x, y), heading) in enumerate(level.starts)
    }


def level_canvas(level: Level) -> Canvas:
    """A level by itself, with its starts."""
    canvas = _empty_canvas(level, level.edges or Edges.SOLID)
    canvas.tiles.update(scenery(level) | starts(level))
    return canvas


def _empty_canvas(level: Level, edges: Edges, mode: str = "") -> Canvas:
    canvas = Canvas(level.width, level.height, edges, MODE_SCENERY.get(mode, "garden"))
    if level.name and (chapter := chapter_of(level)):
        canvas.scenery, canvas.span = chapter.scenery, CAMPAIGN_SPAN
    return canvas


def crash_markers(game: Game) -> list[Marker]:
    """Only of the crashes that ended the game."""
    events = game.events if game.outcome else ()
    return [
        Marker("crash", event.cell, "danger") for event in events if event.kind == EventKind.CRASHED
    ]


class Painter:
    """Turns a game into tiles, and its events into figures."""

    def __init__(self, game: Game) -> None:
        self._game, self._grid = game, game.grid
        self.canvas = canvas = _empty_canvas(game.grid.level, game.rules.edges, game.rules.mode)
        canvas.twists = game.rules.twists
        self._scenery = scenery(game.grid.level)
        self._path: set[int] = set()
        self._floor, under = canvas.add_layer(above=False), canvas.add_layer(above=False)
        canvas.tiles.update(self._scenery)
        self.bodies = {
            snake: Body(game, snake, SNAKE_INKS[snake.seat], canvas, under)
            for snake in game.snakes
            if snake.alive or self._lies_in_state(snake)
        }
        self._props = Props(game, canvas, [*self.bodies.values()])
        self.feedback = Feedback(game, canvas, under, canvas.add_layer(above=True))
        self._paint([*map(self._grid.square, game.food), *self._props.squares()])

    def after_step(self, tick: Span | None = None) -> None:
        """Call after every tick, with the time over which its move is shown, if any."""
        game = self._game
        self.feedback.after_step(tick)
        for snake, body in [*self.bodies.items()]:
            if snake.alive or self._lies_in_state(snake):
                body.after_step(tick)
            else:
                self.bodies.pop(snake).leave()
        self._paint(game.board.touched)
        if game.spawner.shelf:
            self._paint(map(self._grid.square, game.spawner.shelf))
        if game.twists:
            self._paint(self._props.after_step(tick))

    def rest(self, idle_since: float | None = None) -> None:
        """Put every snake on whole cells. One that waits for a key may fidget."""
        for layer in self.canvas.stack:
            for figure in layer.figures:
                if isinstance(figure, Glider):
                    figure.rest(idle_since if layer is self.canvas else None)

    def face(self, snake: Snake, direction: Direction) -> None:
        """Turn a head, even before the tick that moves it."""
        self.bodies[snake].turn_face(direction)
        if self._props.reflection:
            self._props.reflection.turn_face(direction)

    def show_path(self, squares: Iterable[int]) -> None:
        old, self._path = self._path, set(squares)
        self._paint(old ^ self._path)

    def _lies_in_state(self, snake: Snake) -> bool:
        """The crash that ends a game stays on show."""
        return bool(self._game.outcome and snake.crash and snake.crash.tick == self._game.tick)

    def _paint(self, squares: Iterable[int]) -> None:
        """All but the snakes."""
        game, canvas, props = self._game, self.canvas, self._props
        dead = {at for snake in self.bodies if snake.crash for at in snake.body}
        for square in squares:
            content = game.board.table[square]
            self._floor[square] = props.mark(square) or (PATH if square in self._path else FLOOR)
            if content == FOOD:
                cell = self._grid.cell(square)
                food, life = game.food[cell], game.spawner.shelf.get(cell)
                gauge = ceil(life.left(game.tick) * GAUGE_STEPS) if life and food.fades else 0
                canvas[square] = props.dress(square) or Tile(food.name, food.name, gauge=gauge)
            elif content != SNAKE and square not in dead:
                canvas[square] = props.thing(square) or self._scenery.get(square, FLOOR)
