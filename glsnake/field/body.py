"""Keeps one snake's tiles on a canvas. A move repaints only its two ends."""

from collections.abc import Iterator

from glsnake.art.tiles import FLOOR, Tile, piece
from glsnake.field.glider import Glider, Segment
from glsnake.rules.board import SNAKE
from glsnake.rules.events import EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import OPPOSITE, Cell, Direction
from glsnake.rules.snake import Snake
from glsnake.ui.canvas import Canvas
from glsnake.ui.stage import Span


class Body:
    """A snake's tiles, on whole cells. While it moves, a `Glider` draws its ends over them."""

    def __init__(
        self,
        game: Game,
        snake: Snake,
        ink: str,
        canvas: Canvas,
        under: Canvas | None = None,
        turned_round: bool = False,
    ) -> None:
        """Where the snake crosses itself, the lower strand goes on the canvas `under`.

        A body that is `turned_round` is shown half a turn round the field's centre.
        """
        self._game, self._snake, self._canvas, self._under = game, snake, canvas, under
        self.glider = Glider(game, snake, ink, turned_round)
        canvas.figures.append(self.glider)
        self._paint_whole()

    def after_step(self, tick: Span | None) -> None:
        game, snake = self._game, self._snake
        kinds = [event.kind for event in game.events if event.seat == snake.seat]
        for square in game.board.touched:
            if game.board.table[square] != SNAKE:
                self._rub_out(square, self._canvas, self._under)
        went_forward = self.glider.after_step(tick, kinds)
        if snake.crash or EventKind.FLIPPED in kinds or EventKind.FELL in kinds:
            self._paint_whole()
        elif went_forward:
            self._paint_ends()
        self.turn_face(snake.heading)

    def turn_face(self, direction: Direction) -> None:
        """Turn the head, even before the tick that moves it."""
        snake, glider = self._snake, self.glider
        glider.face.facing = direction
        neck = (glider.turn(OPPOSITE[snake.links[0]]),) if snake.links else ()
        head = Tile(glider.face.at_rest, glider.ink, glider.turn(direction), neck)
        self._canvas[glider.place(snake.body[0])] = head

    def leave(self) -> None:
        """Stop showing the snake."""
        self._canvas.figures.remove(self.glider)
        for square in self._snake.body:
            self._rub_out(square, self._canvas, self._under)

    def _paint_whole(self) -> None:
        snake, into, painted = self._snake, None, set()
        for square, out in zip(reversed(snake.body), reversed(snake.links), strict=False):
            if self._under and square in painted:
                self._under[square] = self._canvas[square]
            self._paint(square, into, out)
            painted.add(square)
            into = out
        if self._under and snake.body[0] in painted:
            self._under[snake.body[0]] = self._canvas[snake.body[0]]
        self.turn_face(snake.heading)

    def _paint_ends(self) -> None:
        body, links, crossings = self._snake.body, self._snake.links, self._game.board.crossings
        if self._under and body[0] in crossings:
            self._under[body[0]] = self._canvas[body[0]]
        if links:
            for square in (body[-1], body[-2]):
                self._rub_out(square, self._under)
            if body[-1] not in crossings:
                self._paint(body[-1], None, links[-1])
        if len(body) > 2:
            self._paint(body[1], links[1], links[0])

    def _paint(self, square: int, into: Direction | None, out: Direction) -> None:
        glider = self.glider
        if into is None:
            tile = Tile("tail", glider.ink, glider.turn(out), (glider.turn(out),))
        else:
            tile = glider.piece(Segment(square, OPPOSITE[into], out))
        self._canvas[glider.place(square)] = tile

    def _rub_out(self, square: int, *canvases: Canvas | None) -> None:
        square = self.glider.place(square)
        for canvas in canvases:
            if canvas and canvas[square].ink == self.glider.ink:
                canvas[square] = FLOOR


def snake_tiles(snake: Snake, ink: str) -> Iterator[tuple[Cell, Tile]]:
    """A whole snake at rest, from the bottom up, for a picture that is drawn afresh."""
    cells, links = [*snake], [*snake.links]
    if links:
        yield cells[-1], Tile("tail", ink, links[-1])
        for cell, into, out in zip(cells[1:], links[1:], links, strict=False):
            yield cell, piece(ink, into.opposite, out)
        yield cells[0], piece(ink, links[0].opposite, links[0], head=0)
    neck = tuple(link.opposite for link in links[:1])
    yield cells[0], Tile("head" if snake.alive else "dead", ink, snake.heading, neck)
