"""The parts of a snake that move between cells: its head, its tail and the meals inside it.

Only moves already made are drawn. The head slides into the cell that it already occupies, and the
tail out of the one that it has left. The cells between stay still, so a frame's work does not grow
with the snake.
"""

from collections import deque
from typing import NamedTuple

from glsnake.art.tiles import FAR, STEPS, Tile, piece
from glsnake.field.crown import CROWNS
from glsnake.field.face import Face
from glsnake.field.fall import Fall, fall_of, rows_fallen
from glsnake.rules.events import EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import OPPOSITE, Direction
from glsnake.rules.snake import Snake
from glsnake.ui.clock import EARLY
from glsnake.ui.drawing import Box
from glsnake.ui.stage import Span, Stage

RECOIL = (14, 11, 10, 10, 11, 12, 13, 14, 15)
"""Where a head is after a crash, in sixteenths of the way into its cell."""
RECOIL_SECONDS = 0.3
BUMP = (2, 4, 4, 3, 1)
"""How far a head goes toward what blocks it in a puzzle, in sixteenths."""
BUMP_SECONDS = 0.16
BULGE_PACE, BULGE_REACH = 2, 40
"""Cells a tick from the head, and the cells after which a meal is digested."""
MOST_BULGES = 3


class Segment(NamedTuple):
    """A cell of a snake, with the sides toward its tail and toward its head."""

    square: int
    rear: Direction
    front: Direction


class Glider:
    """Draws a snake's two ends afresh for every frame, in place of their tiles."""

    def __init__(self, game: Game, snake: Snake, ink: str, turned_round: bool) -> None:
        self._game, self._snake, self.ink, self._turned_round = game, snake, ink, turned_round
        self.face = Face(game, snake)
        self.has_the_crown = False
        self._tick: Span | None = None
        self._crashed_at: float | None = None
        self._fall: Fall | None = None
        self._bump: tuple[Span, Direction] | None = None
        self._meals: deque[int] = deque(maxlen=MOST_BULGES)
        self._head: int
        self._tail: Segment
        self._start_afresh()

    def place(self, square: int) -> int:
        """Where one of the snake's squares is shown."""
        return self._game.grid.size - 1 - square if self._turned_round else square

    def turn(self, direction: Direction) -> Direction:
        """How one of the snake's directions is shown."""
        return OPPOSITE[direction] if self._turned_round else direction

    def piece(self, at: Segment, head: int = FAR, tail: int = FAR, bulge: int = FAR) -> Tile:
        tile = piece(self.ink, self.turn(at.rear), self.turn(at.front), head, tail, bulge)
        twists = self._game.twists
        if twists and head > STEPS // 2 and any(twist.is_gap(at.square) for twist in twists):
            return tile._replace(shape="link", bulge=FAR)
        return tile

    def after_step(self, tick: Span | None, kinds: list[EventKind]) -> bool:
        """Takes the kinds of the events that the snake caused, and says whether it went forward."""
        self.face.after_step(kinds)
        self._tick = self._crashed_at = self._fall = self._bump = None
        if EventKind.FELL in kinds:
            self._begin_to_fall(tick)
        elif tick and EventKind.CRASHED in kinds:
            self._crashed_at = tick.start
        if EventKind.FLIPPED in kinds or EventKind.CRASHED in kinds:
            self._meals.clear()
        elif EventKind.ATE in kinds and not self._game.pieces:  # In a puzzle it would stand still.
            self._meals.append(self._game.tick)
        if EventKind.FLIPPED in kinds:
            self._start_afresh()
        elif self._snake.body[0] != self._head:
            self._tick = tick
            self._follow()
            return True
        return False

    def bump(self, now: float, direction: Direction) -> None:
        """The head tries a way that is blocked."""
        self._bump = Span(now, BUMP_SECONDS), direction

    def _begin_to_fall(self, tick: Span | None) -> None:
        """The move is worked out as if it had been made where the snake lands, and drawn higher."""
        squares = (rows_fallen(self._game) or 0) * self._game.grid.width
        self._head += squares
        self._tail = self._tail._replace(square=self._tail.square + squares)
        self._fall = fall_of(self._game, tick) if tick else None

    def rest(self, idle_since: float | None) -> None:
        self._tick, self.face.idle_since = None, idle_since

    def _start_afresh(self) -> None:
        snake = self._snake
        front = snake.links[-1] if snake.links else snake.heading
        self._head, self._length = snake.body[0], len(snake)
        self._tail = Segment(snake.body[-1], OPPOSITE[front], front)
        self._vacated: Segment | None = None
        self._tick = None

    def _follow(self) -> None:
        """The tail remembers the side that it came from, so that it can curl round a corner."""
        snake, tail = self._snake, self._tail
        front = snake.links[-1] if snake.links else snake.heading
        if self._length == 1:
            tail = Segment(tail.square, OPPOSITE[front], front)
        self._vacated = tail if len(snake) == self._length else None
        if len(snake) <= self._length:
            came = tail.front if self._vacated else front
            tail = Segment(snake.body[-1], OPPOSITE[came], front)
        self._tail, self._head, self._length = tail, snake.body[0], len(snake)

    def draw(self, stage: Stage) -> None:
        art = stage.art
        if art == 1:
            return
        pixels = tail_pixels = stage.glide(self._tick)
        if self._crashed_at is not None:
            frame = stage.count(Span(self._crashed_at, RECOIL_SECONDS), len(RECOIL))
            pixels = art if frame is None else round(RECOIL[max(0, frame)] * art / STEPS)
        step = round(pixels * STEPS / art)
        first_shape = len(stage.shapes)
        drop = self._fall.offset(stage) if self._fall else 0
        if self._snake.links:
            self._draw_pieces(stage, step, round(tail_pixels * STEPS / art), is_whole=drop != 0)
        self._draw_head(stage, pixels, step)
        if self.has_the_crown and art in CROWNS and stage.decor.theme.style.has_effects:
            self._draw_crown(stage, pixels)
        if drop:
            shapes, stage.shapes = stage.shapes[first_shape:], stage.shapes[:first_shape]
            above_water = Box(0, 0, stage.columns * art, self._game.grid.height * art + art // 4)
            stage.insert(shapes, 0, drop, above_water)

    def _draw_pieces(self, stage: Stage, step: int, tail_step: int, is_whole: bool) -> None:
        """Cells are numbered from the head. One past the tail is the one that it is leaving."""
        length, crossings = len(self._snake), self._game.board.crossings
        lag = STEPS - tail_step if self._vacated else 0
        meals = self._meals if stage.moving else ()
        bulges = [((self._game.tick - meal - 1) * STEPS + step) * BULGE_PACE for meal in meals]
        bulges = [at for at in bulges if 0 < at < min(length - 1, BULGE_REACH) * STEPS]
        numbers = set(range(length + 1)) if is_whole else {0, 1, length - 2, length - 1, length}
        for at in bulges:
            numbers |= {(at - step) // STEPS + 1, (at - step) // STEPS + 2}
        last = length if lag else length - 1
        for number in sorted((n for n in numbers if n <= last), reverse=True):
            segment, head = self._segment(number), (number - 1) * STEPS + step
            bulge = min((head - at for at in bulges), key=abs, default=FAR)
            square = self.place(segment.square)
            if number < 2 or (number < length and segment.square not in crossings):
                stage.covered.add(square)
            tail = (length - 1 - number) * STEPS + lag
            stage.tile(square, self.piece(segment, head, tail, bulge))

    def _segment(self, number: int) -> Segment:
        body, links = self._snake.body, self._snake.links
        if number >= len(links):
            return self._vacated if number > len(links) and self._vacated else self._tail
        return Segment(body[number], OPPOSITE[links[number]], links[max(0, number - 1)])

    def _draw_head(self, stage: Stage, pixels: int, step: int) -> None:
        snake, art = self._snake, stage.art
        square = self.place(snake.body[0])
        way = self.turn(snake.links[0] if snake.links else snake.heading)
        gliding = self._tick is not None and stage.now + EARLY < self._tick.end
        shape, (across, down), frame = self.face.expression(stage, step, gliding)
        if self._fall and shape == "dead" and stage.now + EARLY < self._fall.span.end:
            shape = "gape"  # It has not hit anything yet.
        neck = (OPPOSITE[way],) if snake.links else ()
        gaze = (-across, -down) if self._turned_round else (across, down)
        head = Tile(shape, self.ink, self.turn(self.face.facing), neck, frame=frame, gaze=gaze)
        stage.covered.add(square)
        if self._bump and (frame_of_bump := stage.count(self._bump[0], len(BUMP))) is not None:
            toward, reach = self.turn(self._bump[1]), BUMP[max(0, frame_of_bump)] * art // STEPS
            wince = head._replace(shape="blink", facing=toward)
            stage.tile(square, wince, (toward.delta[0] * reach, toward.delta[1] * reach))
            return
        (dx, dy), (x, y) = way.delta, stage.corner(square)
        arriving, leaving = (dx * (pixels - art), dy * (pixels - art)), (dx * pixels, dy * pixels)
        left = self._square_left() if pixels < art else None
        if left is None or stage.corner(left) == (x - dx * art, y - dy * art):
            stage.tile(square, head, arriving)
            return
        # At a wrapping edge or a portal it shows on both sides, each part cut off at the crossing.
        stage.tile(square, head, arriving, _beyond(x, y, dx, dy, art))
        stage.tile(left, head, leaving, _beyond(*stage.corner(left), -dx, -dy, art))

    def _draw_crown(self, stage: Stage, pixels: int) -> None:
        """Just behind the head, where it hides only the snake itself."""
        snake, art = self._snake, stage.art
        dx, dy = (snake.links[0] if snake.links else snake.heading).delta
        (x, y), behind = stage.middle(snake.head), art - pixels + art * 7 // 8
        lift = art // 8 if dx else 0
        stage.centre(x - dx * behind, y - dy * behind - lift, CROWNS[art])

    def _square_left(self) -> int | None:
        if self._snake.links:
            return self.place(self._snake.body[1])
        return self.place(self._vacated.square) if self._vacated and self._tick else None


def _beyond(x: int, y: int, dx: int, dy: int, art: int) -> Box:
    """A cell and its surroundings, but for those on the side that a step (dx, dy) comes from."""
    return Box(x + (dx - 1) * art, y + (dy - 1) * art, 3 * art, 3 * art)
