"""How the mirror twist looks and sounds."""

from collections.abc import Iterator

from glsnake.art.catalogue import declare
from glsnake.art.themes import TWIN_INK
from glsnake.art.thing import Role, Thing
from glsnake.art.tiles import Tile, half_turned
from glsnake.field.body import Body, snake_tiles
from glsnake.field.twists.look import TwistLook
from glsnake.rules.game import Game
from glsnake.rules.geometry import Cell, Direction
from glsnake.rules.twists.mirror import Mirror
from glsnake.ui.stage import Span

TWIN = declare(
    Thing(
        name="mirror",
        role=Role.TWIN,
        ink=TWIN_INK,
        glyphs="][",
        gym_number=14,
        letter="%",
        crash_line="You met your twin.",
    )
)
GLASS = declare(Thing(name="glass", role=Role.OBSTACLE, ink=TWIN_INK, glyphs="|/", gym_number=None))
"""The looking-glass on the centre square, where the snake would meet its twin."""


class MirrorLook(TwistLook[Mirror]):
    """The twin is a second body, turned half round the field's centre."""

    name = Mirror.name

    def start(self) -> None:
        layer = self.canvas.add_layer(above=True)
        self._twin = Body(self.game, self.game.snake, TWIN_INK, layer, turned_round=True)

    def after_step(self, tick: Span | None) -> None:
        self._twin.after_step(tick)

    def marks(self) -> dict[int, Tile]:
        centre = self.twist.centre
        return {} if centre is None else {centre: GLASS.tile}

    def turn_face(self, direction: Direction) -> None:
        self._twin.turn_face(direction)

    @staticmethod
    def still_tiles(game: Game) -> Iterator[tuple[Cell, Tile]]:
        grid, mirror = game.grid, game.twist(Mirror)
        if mirror and mirror.centre is not None:
            yield grid.cell(mirror.centre), Tile("wall", TWIN_INK)
        for (x, y), tile in snake_tiles(game.snake, TWIN_INK):
            yield (grid.width - 1 - x, grid.height - 1 - y), half_turned(tile)
