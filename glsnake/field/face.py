"""A snake's expression: it watches the food, opens wide, gulps, blinks and gets stunned."""

from collections.abc import Collection

from glsnake.art.tiles import STEPS
from glsnake.rules.events import EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import Cell
from glsnake.rules.snake import Snake
from glsnake.ui.stage import Span, Stage

SIGHT, APPETITE = 8, 2
"""In cells: how far off the eyes follow food, and the mouth opens for it."""
MOST_WATCHED = 40
"""With more food than this on the field, only the nearest cells are searched."""
BITE = 10
"""How far into the food's cell the mouth shuts, in sixteenths."""
IDLE_SECONDS = 30
_FIDGETS = {5: "blink", 12: "tongue", 13: "tongue", 15: "tongue", 24: "blink"}
_FIDGET_ROUND, _FIDGET_SECONDS = 30, 0.15


class Face:
    """Chooses a head's sprite."""

    def __init__(self, game: Game, snake: Snake) -> None:
        self._game, self._snake = game, snake
        self.facing = snake.heading
        self.idle_since: float | None = None
        """When it began to wait for a key."""
        self.is_woozy = False
        self._ate = False
        self._food: Cell | None = None
        self.after_step([event.kind for event in game.events if event.seat == snake.seat])

    def after_step(self, kinds: Collection[str]) -> None:
        """Takes the kinds of the events that this snake caused."""
        self._swallowing = self._ate
        self._ate = EventKind.ATE in kinds and EventKind.FLIPPED not in kinds
        self._food = self.idle_since = None

    @property
    def at_rest(self) -> str:
        """The head's shape while it is not gliding."""
        if self._snake.crash:
            return "dead"
        if self.is_woozy:
            return "woozy"
        return "gulp" if self._ate else "head"

    def expression(self, stage: Stage, step: int, gliding: bool) -> tuple[str, Cell, int]:
        """The head's shape, gaze and frame, when it is `step` sixteenths into its cell."""
        shape = self.at_rest
        if not stage.moving or shape == "dead":
            return shape, (0, 0), 0
        if shape == "woozy":
            half_ticks = 2 * self._game.tick + (1 if step > STEPS // 2 else 0)
            return shape, (0, 0), half_ticks % 4
        if self._ate and gliding:
            return "gape" if step < BITE else "gulp", (0, 0), 0
        (x, y), (dx, dy) = self._nearest_food(), self.facing.delta
        gaze = _sign(x, y), _sign(y, x)
        is_ahead = x * dx + y * dy > 0
        if is_ahead and abs(x) + abs(y) <= APPETITE:
            return "gape", gaze, 0
        if self._swallowing and gliding and step < BITE:
            return "gulp", (0, 0), 0
        return self._fidget(stage, gliding), gaze, 0

    def _fidget(self, stage: Stage, gliding: bool) -> str:
        beat = None
        if self.idle_since is not None:
            beats = round(IDLE_SECONDS / _FIDGET_SECONDS)
            beat = stage.count(Span(self.idle_since, IDLE_SECONDS), beats)
        elif gliding:
            beat = int(self._game.elapsed / 1000 / _FIDGET_SECONDS) + 7 * self._snake.seat
        return _FIDGETS.get((beat or 0) % _FIDGET_ROUND, "head")

    def _nearest_food(self) -> Cell:
        """How far across and down the nearest food is from the head; (0, 0) if none is in sight."""
        if self._food is None:
            food, grid, (x, y) = self._game.food, self._game.grid, self._snake.head
            cells: Collection[Cell] = food
            if len(food) > MOST_WATCHED:
                cells = {*map(grid.cell, grid.box(self._snake.body[0], APPETITE + 1))} & food.keys()
            ways = [(a - x, b - y) for a, b in cells if not food[a, b].deadly]
            near = [(abs(a) + abs(b), (a, b)) for a, b in ways if max(abs(a), abs(b)) <= SIGHT]
            self._food = min(near)[1] if near else (0, 0)
        return self._food


def _sign(this: int, other: int) -> int:
    """One axis of the nearest of eight directions."""
    if this == 0 or 2 * abs(this) < abs(other):
        return 0
    return 1 if this > 0 else -1
