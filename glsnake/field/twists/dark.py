"""How the dark twist looks and sounds."""

from collections.abc import Collection

from glsnake.field.darkness import Darkness
from glsnake.field.twists.look import TwistLook
from glsnake.rules.twists.dark import Dark


class DarkLook(TwistLook[Dark]):
    """Night covers all but the light round the head, the food, the things and the marks."""

    name = Dark.name
    height = 1

    def start(self) -> None:
        self.canvas.night = True
        self._layer = self.canvas.add_layer(above=True)

    def update(self, marked: Collection[int]) -> None:
        game, canvas = self.game, self.canvas
        before = self._visible()
        if game.outcome:
            canvas.lit, self._layer.figures = None, []
        else:
            glowing = {*marked, *map(game.grid.square, (*game.food, *game.things))}
            canvas.lit = self.twist.lit() | glowing
            self._layer.figures = [Darkness(canvas.lit, canvas.height)]
        canvas.changed |= before ^ self._visible()

    def _visible(self) -> set[int]:
        return set(range(self.game.grid.size)) if self.canvas.lit is None else self.canvas.lit
