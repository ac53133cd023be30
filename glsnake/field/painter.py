"""Keeps a canvas in step with a game. A tick repaints only the cells that it changed."""

from collections.abc import Iterable, Sequence
from math import ceil

from glsnake.art.catalogue import food_named, thing_named
from glsnake.art.themes import PORTAL_INKS, SNAKE_INKS
from glsnake.art.thing import Role
from glsnake.art.tiles import FLOOR, GAUGE_STEPS, WALL, Tile, joins
from glsnake.field.animator import Animator
from glsnake.field.body import Body
from glsnake.field.crown import longest
from glsnake.field.feedback import Feedback
from glsnake.field.glider import Glider
from glsnake.field.puzzle import puzzle_tiles, set_scene
from glsnake.field.rings import ring_tile
from glsnake.field.twists import look_of
from glsnake.levels.campaign import chapter_of
from glsnake.match.lineup import USUAL_SKINS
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
            tiles.setdefault(portal.exit[1] * level.width + portal.exit[0], Tile("landing", ink))
        for mouth in map(portal.mouth, portal.mouths()):
            for x, y in mouth:
                tiles[y * level.width + x] = Tile("portal", ink, joins=joins((x, y), mouth))
    return tiles


def starts(level: Level) -> dict[int, Tile]:
    """An arrow where each snake begins, by square."""
    return {
        y * level.width + x: Tile("start", SNAKE_INKS[seat % len(SNAKE_INKS)], heading)
        for seat, ((x, y), heading) in enumerate(level.starts)
    }


def level_canvas(level: Level) -> Canvas:
    """A level by itself, with its starts."""
    canvas = _empty_canvas(level, level.edges or Edges.SOLID)
    canvas.tiles.update(scenery(level) | starts(level))
    if level.puzzle:
        canvas.tiles.update(puzzle_tiles(level))
    return canvas


def _empty_canvas(level: Level, edges: Edges, mode: str = "") -> Canvas:
    canvas = Canvas(level.width, level.height, edges, MODE_SCENERY.get(mode, "garden"))
    if level.puzzle:
        set_scene(canvas, level)
    elif level.name and (chapter := chapter_of(level)):
        canvas.scenery = chapter.scenery
    return canvas


def crash_markers(game: Game) -> list[Marker]:
    """A cross for each crash that ended the game."""
    events = game.events if game.outcome else ()
    return [
        Marker("crash", event.cell, "danger") for event in events if event.kind == EventKind.CRASHED
    ]


class Painter:
    """Turns a game into tiles, and its events into figures."""

    def __init__(self, game: Game, skins: Sequence[int] = USUAL_SKINS) -> None:
        """`skins` says which of a theme's snakes each seat looks like."""
        self._game, self._grid = game, game.grid
        self.canvas = canvas = _empty_canvas(game.grid.level, game.rules.edges, game.rules.mode)
        self._scenery = scenery(game.grid.level)
        self._path: set[int] = set()
        self._marks: dict[int, Tile] = {}
        self._floor, under = canvas.add_layer(above=False), canvas.add_layer(above=False)
        canvas.tiles.update(self._scenery)
        self.bodies = {
            snake: Body(game, snake, SNAKE_INKS[skins[snake.seat]], canvas, under)
            for snake in game.snakes
            if self._is_shown(snake)
        }
        lowest_first = sorted(game.twists, key=lambda twist: look_of(twist.name).height)
        self._looks = [
            look_of(twist.name)(twist, game, canvas, [*self.bodies.values()])
            for twist in lowest_first
        ]
        animator = Animator(game, canvas, under, canvas.add_layer(above=True))
        self.feedback = Feedback(game, animator, self._looks)
        self._update_looks()
        self._paint([*map(self._grid.square, (*game.food, *game.things)), *self._marks])
        if game.rings:
            self._paint(game.rings.closed | game.rings.warned)
        self._pass_the_crown()

    def after_step(self, tick: Span | None = None) -> None:
        """Call after every tick, with the time over which its move is shown, if any."""
        game = self._game
        self.feedback.after_step(tick)
        for snake, body in [*self.bodies.items()]:
            if self._is_shown(snake):
                body.after_step(tick)
            else:
                self.bodies.pop(snake).leave()
        self._paint(game.board.touched)
        self._pass_the_crown()
        if game.spawner.shelf:
            self._paint(map(self._grid.square, game.spawner.shelf))
        if self._looks:
            old_marks = self._marks
            for look in self._looks:
                look.after_step(tick)
            self._update_looks()
            animated = [square for look in self._looks for square in look.animated_squares()]
            self._paint([*old_marks, *self._marks, *animated])

    def rest(self, idle_since: float | None = None) -> None:
        """Put every snake on whole cells. One that waits for a key may fidget."""
        for layer in self.canvas.stack:
            for figure in layer.figures:
                if isinstance(figure, Glider):
                    figure.rest(idle_since if layer is self.canvas else None)

    def face(self, snake: Snake, direction: Direction) -> None:
        """Turn a head, even before the tick that moves it."""
        self.bodies[snake].turn_face(direction)
        for look in self._looks:
            look.turn_face(direction)

    def show_path(self, squares: Iterable[int]) -> None:
        old, self._path = self._path, set(squares)
        self._paint(old ^ self._path)

    def _is_shown(self, snake: Snake) -> bool:
        """A snake that has crashed leaves the field, unless its crash ended the game."""
        game = self._game
        return snake.alive or bool(game.outcome and snake.crash and snake.crash.tick == game.tick)

    def _pass_the_crown(self) -> None:
        if len(self._game.snakes) > 1:
            leader = longest(self._game)
            for snake, body in self.bodies.items():
                body.glider.has_the_crown = snake is leader

    def _update_looks(self) -> None:
        self._marks = {}
        for look in reversed(self._looks):  # On a shared square the first twist's mark wins.
            self._marks |= look.marks()
        for look in self._looks:
            look.update(self._marks)

    def _paint(self, squares: Iterable[int]) -> None:
        """Bring these squares up to date, but for the snakes, which their bodies paint."""
        dead = {at for snake in self.bodies if snake.crash for at in snake.body}
        rings = self._game.rings
        for square in squares:
            flat, standing = self._thing_tiles(square)
            floor = PATH if square in self._path else FLOOR
            ring = ring_tile(rings, square) if rings else None
            self._floor[square] = ring or flat or self._marks.get(square, floor)
            content = self._game.board.table[square]
            if content == FOOD and square not in dead:
                self.canvas[square] = self._food_tile(square)
            elif content != SNAKE and square not in dead:
                self.canvas[square] = standing or self._scenery.get(square, FLOOR)

    def _thing_tiles(self, square: int) -> tuple[Tile | None, Tile | None]:
        """A twist's thing on a square: first if it lies flat, and second if it stands."""
        for look in self._looks:
            if square in look.twist.things:
                thing = thing_named(look.twist.things[square])
                if thing.lies_flat:
                    return look.thing_tile(square), None
                if thing.role is not Role.TWIN:
                    return None, look.thing_tile(square)
        return None, None

    def _food_tile(self, square: int) -> Tile:
        for look in self._looks:
            if tile := look.apple_tile(square):
                return tile
        game, cell = self._game, self._grid.cell(square)
        food, life = game.food[cell], game.spawner.shelf.get(cell)
        gauge = ceil(life.left(game.tick) * GAUGE_STEPS) if life and food.fades else 0
        return food_named(food.name).tile._replace(gauge=gauge)
