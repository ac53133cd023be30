"""A snake's fall in a puzzle with gravity. The rules have already put it where it lands."""

from math import sqrt
from typing import NamedTuple

from glsnake.rules.events import EventKind
from glsnake.rules.game import Game
from glsnake.ui.stage import FRAME_RATE, Span, Stage

SECONDS_FOR_ONE_ROW = 0.14
INTO_HARM = 0.5
"""How far a snake is shown to sink into thorns or water, in rows."""


class Fall(NamedTuple):
    """It begins when the move that led to it has been shown."""

    span: Span
    rows: int
    further: float
    """Rows that it is shown to go on for, after a mishap."""

    def offset(self, stage: Stage) -> int:
        """How far down from its cells the snake is drawn, in art pixels."""
        if not stage.moving:
            return 0
        frames = round(self.span.seconds * FRAME_RATE)
        frame = stage.count(self.span, frames)
        share = 1 if frame is None else (frame + 1) / frames
        return round(((self.rows + self.further) * share**2 - self.rows) * stage.art)


def rows_fallen(game: Game) -> int | None:
    """On the last tick. None if the snake was held up."""
    for event in game.events:
        if event.kind is EventKind.FELL and event.origin:
            return event.cell[1] - event.origin[1]
    return None


def fall_of(game: Game, tick: Span) -> Fall | None:
    rows = rows_fallen(game)
    if rows is None:
        return None
    further = INTO_HARM if game.snake.crash else 0
    return Fall(Span(tick.end, SECONDS_FOR_ONE_ROW * sqrt(rows + further)), rows, further)
