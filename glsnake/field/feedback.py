"""Answers each of a tick's events with an effect on the field, and with a sound."""

from collections.abc import Callable
from itertools import islice
from typing import ClassVar

from glsnake.art.tiles import Tile
from glsnake.field.effects import (
    Burst,
    Confetti,
    Dwindle,
    Effect,
    Pop,
    Puff,
    Rise,
    Shake,
    Slide,
    Stun,
)
from glsnake.rules.board import FREE, SNAKE
from glsnake.rules.events import Event, EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import Cell
from glsnake.rules.snake import Cause
from glsnake.ui.canvas import Canvas
from glsnake.ui.stage import Span

MOST_EVENTS, MOST_PUFFS = 40, 16
BITE = 0.4
"""How far through a tick the head reaches the food."""
LONGEST_BITE = 0.12
HIGHEST_NOTE = 8
_CUES = {
    EventKind.TELEPORTED: "portal",
    EventKind.WARPED: "warp",
    EventKind.UNLOCKED: "unlock",
    EventKind.PUSHED: "push",
}
_CUES |= {
    EventKind.OPENED: "open",
    EventKind.LIT: "fuse",
    EventKind.BLASTED: "blast",
    EventKind.DIZZIED: "dizzy",
}
_CUES |= {EventKind.HARDENED: "stone", EventKind.FLIPPED: "flip"}
_PARTICULAR_CUES: dict[tuple[EventKind, str], str] = {
    (EventKind.APPEARED, "block"): "block",
    (EventKind.VANISHED, "stone"): "crumble",
    (EventKind.CRASHED, "blast"): "blast",
    (EventKind.CRASHED, Cause.POISON): "poison",
}


class Feedback:
    """Its table `_SHOWS` has a method for each kind of event that it shows.

    What is large goes on the canvas `under`, below the snakes and the things, so it hides none.
    """

    def __init__(self, game: Game, canvas: Canvas, under: Canvas, over: Canvas) -> None:
        self._game, self._canvas, self._under, self._over = game, canvas, under, over
        self._playing: list[tuple[Canvas, Effect]] = []
        self._note, self._last_meal = 0, 0
        self._people = range(max(1, game.rules.players))

    def after_step(self, tick: Span | None) -> None:
        """Call before the canvas is painted again: what has gone is still on it."""
        for layer, effect in self._playing[:]:
            if not tick or effect.span.end <= tick.start or isinstance(effect, Slide):
                self._playing.remove((layer, effect))
                layer.figures.remove(effect)
        if tick:
            self._tick = tick
            self._bite = tick.start + min(BITE * tick.seconds, LONGEST_BITE)
            for event in self._game.events[:MOST_EVENTS]:
                if show := self._SHOWS.get(event.kind):
                    show(self, event)

    def cues(self) -> list[str]:
        """The sounds of the tick just played. Call it once."""
        people, cues = (None, *self._people), []
        for event in self._game.events:
            cue = _PARTICULAR_CUES.get((event.kind, event.what)) or _CUES.get(event.kind)
            if event.kind == EventKind.CRASHED:
                cues.append(cue or "crash")
            elif event.kind == EventKind.ATE and event.seat in people:
                cues.append(self._meal_note() if event.what == "apple" else event.what)
            elif cue and event.seat in people:
                cues.append(cue)
        return cues

    def celebrate(self, now: float, confetti: int) -> None:
        self._play(self._over, Confetti(Span(now, 2.4), self._canvas.height, confetti))

    def award(self, now: float, icon: str) -> None:
        """An icon rises from the first snake's head."""
        head = self._game.snake.head
        self._rise(Span(now, 1.1), head, Tile("icon", text=icon), side=1)
        self._play(self._over, Burst(Span(now, 0.6), head, "sparkle", "accent", 9, 2.4))

    def _meal_note(self) -> str:
        """It climbs while meals follow each other about as fast as they can."""
        game = self._game
        quick = game.tick - self._last_meal <= (game.grid.width + game.grid.height) // 2
        self._note, self._last_meal = min(self._note + 1, HIGHEST_NOTE) if quick else 1, game.tick
        return f"apple{self._note}" if self._note > 1 else "apple"

    def _play(self, layer: Canvas, effect: Effect) -> None:
        self._playing.append((layer, effect))
        layer.figures.insert(0, effect)

    def _rise(self, span: Span, cell: Cell, tile: Tile, side: int = 0) -> None:
        """It starts beside the cell, out of the head's way, and passes under whatever matters."""
        game, (x, y) = self._game, cell
        upright = game.snake.heading.delta[1] and cell == game.snake.head
        near = [(x + 1, y), (x - 1, y)] if upright else [(x, y - 1), (x, y + 1)]
        near = [at for at in near if game.grid.contains(at)] or [cell]
        start = near[side % len(near)]
        around = game.grid.box(game.grid.square(start), 2)
        clear = all(game.board.table[square] in (FREE, SNAKE) for square in around)
        self._play(
            self._over if clear and len(game.snakes) == 1 else self._under, Rise(span, start, tile)
        )

    def _dwindle(self, cell: Cell, start: float) -> None:
        square = self._game.grid.square(cell)
        if (tile := self._canvas.tiles.get(square)) and not tile.links:
            self._play(self._under, Dwindle(Span(start, 0.07), square, tile._replace(gauge=0)))

    def _sparkle(self, event: Event) -> None:
        span = Span(self._tick.start, 0.35)
        self._play(self._over, Burst(span, event.cell, "sparkle", "accent", 6, 1.6))

    def _score(self, event: Event) -> None:
        if event.points and event.seat in self._people:
            points = Tile("heading", "accent", text=f"+{event.points}")
            self._rise(Span(self._bite, 0.55), event.cell, points)

    def _ate(self, event: Event) -> None:
        self._dwindle(event.cell, self._bite)
        self._play(self._over, Burst(Span(self._bite, 0.33), event.cell, "crumb", event.what))
        self._score(event)

    def _appeared(self, event: Event) -> None:
        square = self._game.grid.square(event.cell)
        self._play(self._canvas, Pop(Span(self._bite, 0.14), square, self._canvas.tiles))

    def _vanished(self, event: Event) -> None:
        self._dwindle(event.cell, self._bite)
        if event.what in ("stone", "lock"):
            self._play(
                self._over, Burst(Span(self._bite, 0.3), event.cell, "crumb", "snake5", 3, 0.7)
            )

    def _crashed(self, event: Event) -> None:
        game, start = self._game, self._tick.start
        snake = game.snakes[event.seat or 0]
        if snake.seat in self._people:
            self._play(self._over, Shake(Span(start, 0.2)))
        if game.outcome:
            self._play(self._over, Burst(Span(start, 0.3), event.cell, "sparkle", "accent", 4, 0.9))
            self._play(self._over, Stun(Span(start + 0.25, 2.0), snake.head))
            return
        self._play(self._under, Rise(Span(start, 0.9), snake.head, Tile("icon", text="skull")))
        for number, cell in enumerate(islice(snake, 0, None, -(-len(snake) // MOST_PUFFS))):
            self._play(self._under, Puff(Span(start + number * 0.02, 0.3), cell))

    def _moved(self, event: Event) -> None:
        (x, y), (from_x, from_y) = event.cell, event.origin or event.cell
        # Round a wrapping edge, the long way back is one step on.
        dx, dy = (far if abs(far) < 2 else -far // abs(far) for far in (x - from_x, y - from_y))
        square = self._game.grid.square(event.cell)
        self._play(self._canvas, Slide(self._tick, square, self._canvas.tiles, (dx, dy)))

    def _pushed(self, event: Event) -> None:
        if any(other.kind == EventKind.OPENED for other in self._game.events):
            self._dwindle(event.origin or event.cell, self._tick.start)
        else:
            self._moved(event)

    def _opened(self, event: Event) -> None:
        self._play(
            self._over, Burst(Span(self._tick.start, 0.4), event.cell, "crumb", "double", 10)
        )

    def _warped(self, event: Event) -> None:
        self._sparkle(event)
        self._sparkle(event._replace(cell=event.origin or event.cell))

    def _dizzied(self, event: Event) -> None:
        self._play(self._over, Burst(Span(self._bite, 0.33), event.cell, "crumb", "poison"))
        self._score(event)

    def _blasted(self, event: Event) -> None:
        self._play(self._over, Shake(Span(self._tick.start, 0.2)))
        self._play(
            self._under, Burst(Span(self._tick.start, 0.5), event.cell, "puff", "text", 12, 3)
        )

    _SHOWS: ClassVar[dict[str, Callable[["Feedback", Event], None]]] = {
        EventKind.ATE: _ate,
        EventKind.APPEARED: _appeared,
        EventKind.VANISHED: _vanished,
        EventKind.CRASHED: _crashed,
        EventKind.MOVED: _moved,
        EventKind.PUSHED: _pushed,
        EventKind.OPENED: _opened,
        EventKind.UNLOCKED: _sparkle,
        EventKind.FLIPPED: _sparkle,
        EventKind.WARPED: _warped,
        EventKind.DIZZIED: _dizzied,
        EventKind.BLASTED: _blasted,
    }
