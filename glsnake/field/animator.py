"""Starts effects on a field's layers, and takes them away when they are over."""

from glsnake.art.tiles import Tile
from glsnake.field.effects import Burst, Dwindle, Effect, Pop, Rise, Slide
from glsnake.rules.board import FREE, SNAKE
from glsnake.rules.events import Event
from glsnake.rules.game import Game
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas
from glsnake.ui.stage import Span

BITE = 0.4
"""How far through a tick the head reaches the food."""
LONGEST_BITE = 0.12


class Animator:
    """Has the effects that many events share. Any other is started with `play_over` or under."""

    def __init__(self, game: Game, canvas: Canvas, under: Canvas, over: Canvas) -> None:
        self._game, self._canvas, self._under, self._over = game, canvas, under, over
        self._playing: list[tuple[Canvas, Effect]] = []
        self.tick = Span(0, 0)
        """The time over which the latest move is shown."""

    @property
    def bite(self) -> float:
        """The moment in that time at which the head reaches its new cell."""
        return self.tick.start + min(BITE * self.tick.seconds, LONGEST_BITE)

    def begin_tick(self, tick: Span | None) -> None:
        """A tick that is shown in no time ends every effect."""
        for layer, effect in self._playing[:]:
            if not tick or effect.span.end <= tick.start or isinstance(effect, Slide):
                self._playing.remove((layer, effect))
                layer.figures.remove(effect)
        self.tick = tick or self.tick

    def play_over(self, effect: Effect) -> None:
        self._play(self._over, effect)

    def play_under(self, effect: Effect) -> None:
        """Below the snakes and the things, so that a large effect hides none of them."""
        self._play(self._under, effect)

    def sparkle(self, cell: Cell) -> None:
        span = Span(self.tick.start, 0.35)
        self.play_over(Burst(span, cell, "sparkle", "accent", count=6, reach=1.6))

    def crumbs(self, cell: Cell, ink: str) -> None:
        self.play_over(Burst(Span(self.bite, 0.33), cell, "crumb", ink))

    def pop(self, cell: Cell) -> None:
        """What has come onto a cell grows out of nothing."""
        square = self._game.grid.square(cell)
        self._play(self._canvas, Pop(Span(self.bite, 0.14), square, self._canvas.tiles))

    def dwindle(self, cell: Cell, start: float) -> None:
        """What was on a cell shrinks away."""
        square = self._game.grid.square(cell)
        if (tile := self._canvas.tiles.get(square)) and not tile.links:
            self.play_under(Dwindle(Span(start, 0.07), square, tile._replace(gauge=0)))

    def slide(self, event: Event) -> None:
        """What has moved glides from the event's origin to its cell."""
        (x, y), (from_x, from_y) = event.cell, event.origin or event.cell
        way = _one_step(x - from_x), _one_step(y - from_y)
        square = self._game.grid.square(event.cell)
        self._play(self._canvas, Slide(self.tick, square, self._canvas.tiles, way))

    def show_points(self, event: Event) -> None:
        """Not among rivals, where it is length that counts."""
        if self._game.rules.puzzle:  # It has no score.
            return
        if event.points and len(self._game.snakes) == 1:
            points = Tile("heading", "accent", text=f"+{event.points}")
            self.rise(Span(self.bite, 0.55), event.cell, points)

    def rise(self, span: Span, cell: Cell, tile: Tile, side: int = 0) -> None:
        """A tile floats up from one side of a cell, 0 or 1, out of the head's way."""
        game, (x, y) = self._game, cell
        upright = game.snake.heading.delta[1] != 0 and cell == game.snake.head
        sides = [(x + 1, y), (x - 1, y)] if upright else [(x, y - 1), (x, y + 1)]
        sides = [at for at in sides if game.grid.contains(at)] or [cell]
        start = sides[side % len(sides)]
        around = game.grid.box(game.grid.square(start), 2)
        hides_nothing = all(game.board.table[square] in (FREE, SNAKE) for square in around)
        if hides_nothing and len(game.snakes) == 1:
            self.play_over(Rise(span, start, tile))
        else:
            self.play_under(Rise(span, start, tile))

    def _play(self, layer: Canvas, effect: Effect) -> None:
        self._playing.append((layer, effect))
        layer.figures.insert(0, effect)


def is_watched(game: Game, seat: int | None) -> bool:
    """Whether a snake is a person's, or else the first in a game that no person plays."""
    return seat is not None and seat < max(1, game.rules.players)


def _one_step(distance: int) -> int:
    """Round a wrapping edge, the long way back is one step on."""
    if abs(distance) < 2:
        return distance
    return 1 if distance < 0 else -1
