"""What the twists show: their things, their marks on the floor, the mirror's snake and the dark."""

from itertools import groupby, product
from operator import attrgetter

from glsnake.art.tiles import AROUND, Tile
from glsnake.field.body import Body
from glsnake.rules.board import SNAKE
from glsnake.rules.events import Event, EventKind
from glsnake.rules.game import Game
from glsnake.rules.twists.dark import Dark
from glsnake.rules.twists.dizzy import Dizzy
from glsnake.rules.twists.mines import Mines
from glsnake.rules.twists.mirror import Mirror
from glsnake.rules.twists.warp import Warp
from glsnake.rules.twists.wings import Wings
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing, Shape
from glsnake.ui.stage import Span, Stage

MARK, BLAST, PLATE = (Tile(shape, "apple") for shape in ("mark", "blast", "plate"))
DUSK = 150, 215
"""The darkness beside the light, and corner to corner with it, of 255."""


class Props:
    """Answers the painter's questions about a square. With no twists it has nothing to say."""

    def __init__(self, game: Game, canvas: Canvas, bodies: list[Body]) -> None:
        self._game, self._canvas, self._bodies = game, canvas, bodies
        self._warp, self._wings = game.twist(Warp), game.twist(Wings)
        self._mines, self._mirror = game.twist(Mines), game.twist(Mirror)
        self._dark, self._dizzy = game.twist(Dark), game.twist(Dizzy)
        self._owners = [twist for twist in game.twists if twist is not self._mirror]
        self._marks: dict[int, Tile] = {}
        self.reflection = None
        if self._mirror:
            self.reflection = Body(game, game.snake, "mirror", canvas.add_layer(above=True))
        if self._warp:
            self._rifts = canvas.add_layer(above=True)
        if self._dark:
            self._night = canvas.add_layer(above=True)
        if self._dizzy:
            canvas.add_layer(above=True).figures.append(Dizziness(game, self._dizzy))
        self._look()

    def squares(self) -> list[int]:
        """All that it has something on."""
        return [*self._marks, *(square for twist in self._owners for square in twist.things)]

    def after_step(self, tick: Span | None) -> list[int]:
        """Returns the squares that look different, besides those that the tick touched."""
        if self.reflection:
            self.reflection.after_step(tick)
        old = self._marks
        self._look()
        return [*old, *self._marks, *(self._wings.dressed if self._wings else ())]

    def thing(self, square: int) -> Tile | None:
        name = self._name(square)
        fuse = self._mines.fuses.get(square, 0) if self._mines else 0
        if fuse == 1 and self._marks.get(square) == BLAST and self._game.snake.crash:
            return None
        return Tile(name, "apple", frame=fuse) if name and name != "plate" else None

    def mark(self, square: int) -> Tile | None:
        """What lies flat on the floor."""
        return PLATE if self._name(square) == "plate" else self._marks.get(square)

    def dress(self, square: int) -> Tile | None:
        """An apple that is not a plain one."""
        if self._warp and self._warp.aim(square) != square:
            return Tile("paired", "apple")
        if self._wings and square in self._wings.dressed:
            return Tile("winged", "apple", frame=self._game.tick % 2)
        return None

    def _name(self, square: int) -> str | None:
        for twist in self._owners:
            if square in twist.things:
                return twist.things[square]
        return None

    def _look(self) -> None:
        game, mines, self._marks = self._game, self._mines, {}
        if mines:
            fatal = game.snake.crash is not None and game.snake.crash.cause == "blast"
            blown = [game.grid.square(e.cell) for e in game.events if e.kind == EventKind.BLASTED]
            blown += [mine for mine, ticks in mines.fuses.items() if fatal and ticks == 1]
            self._marks = {at: MARK for mine in mines.fuses for at in mines.blast(mine)}
            self._marks |= {at: BLAST for mine in blown for at in mines.blast(mine)}
        if self._mirror and self._mirror.centre is not None:
            self._marks[self._mirror.centre] = MARK
        if self._warp and not game.snake.crash:
            rifts = [it for it in self._rifts.figures if isinstance(it, Rift) and it.holds(game)]
            self._rifts.figures = [
                *rifts,
                *(Rift(game, e) for e in game.events if e.kind == EventKind.WARPED),
            ]
        if self._dizzy:
            for body in self._bodies:
                body.glider.face.dizzy = self._dizzy.ticks > 0
                body.turn_face(body.glider.face.facing)
        if self._dark:
            glowing = {*self._marks, *map(game.grid.square, (*game.food, *game.things))}
            self._light(None if game.outcome else self._dark.lit() | glowing)

    def _light(self, lit: set[int] | None) -> None:
        """None lifts the darkness."""
        canvas, everywhere = self._canvas, range(self._game.grid.size)
        before, after = (set(everywhere) if it is None else it for it in (canvas.lit, lit))
        canvas.changed |= before ^ after
        canvas.lit, self._night.figures = lit, [] if lit is None else [Darkness(lit, canvas.height)]


class Rift:
    """The two slits by which a body goes in at one apple and comes out at the other."""

    def __init__(self, game: Game, warp: Event) -> None:
        snake, flipped = game.snake, any(event.kind == EventKind.FLIPPED for event in game.events)
        inner = snake.body[-2 if flipped else 1] if snake.links else game.grid.square(warp.cell)
        way = (snake.links[-1].opposite if flipped else snake.links[0]) if snake.links else None
        self._ends = {inner: way, game.grid.square(warp.cell): way and way.opposite}

    def holds(self, game: Game) -> bool:
        """Whether the body still passes through."""
        return all(game.board.table[square] == SNAKE for square in self._ends)

    def draw(self, stage: Stage) -> None:
        art = stage.art
        for square, side in self._ends.items():
            if side and art > 1:
                (x, y), (dx, dy) = stage.corner(square), side.delta
                x, y = x + art * (dx > 0) - abs(dx), y + art * (dy > 0) - abs(dy)
                slit = Box(x, y, 2, art) if dx else Box(x, y, art, 2)
                stage.fill(slit.grown(art // 16), "shade")
                stage.fill(slit, "portal2")


class Darkness:
    """Hides all of a field but its lit squares."""

    def __init__(self, lit: set[int], rows: int) -> None:
        self._lit, self._rows = lit, rows
        self._drawn: tuple[object, list[Shape]] = None, []

    def draw(self, stage: Stage) -> None:
        if self._drawn[0] != (stage.decor, stage.art):
            drawing = Drawing(stage.decor)
            self._shade(drawing, stage.columns, stage.art)
            self._drawn = (stage.decor, stage.art), sorted(drawing.shapes, key=attrgetter("alpha"))
        stage.shapes += self._drawn[1]

    def _shade(self, drawing: Drawing, columns: int, art: int) -> None:
        cells = [divmod(square, columns) for square in self._lit]
        alphas: dict[int, dict[int, int]] = {y: {} for y in range(-1, self._rows + 1)}
        for (y, x), (dx, dy) in product(cells, AROUND):
            row = alphas[y + dy]
            row[x + dx] = min(row.get(x + dx, 255), DUSK[abs(dx * dy)])
        for y, x in cells:
            alphas[y][x] = 0
        for y in range(self._rows):
            x = 0
            for alpha, run in groupby([alphas[y].get(column, 255) for column in range(columns)]):
                length = len([*run])
                if alpha:
                    drawing.fill(Box(x * art, y * art, length * art, art), "dark", alpha)
                x += length


class Dizziness:
    """Counts down on the snake's neck, where it hides no cell that the head could enter."""

    def __init__(self, game: Game, dizzy: Dizzy) -> None:
        self._game, self._dizzy = game, dizzy

    def draw(self, stage: Stage) -> None:
        body = self._game.snake.body
        if self._dizzy.ticks and not self._game.outcome and len(body) > 2 and stage.art == 16:
            number = Tile("heading", "accent", text=str(self._dizzy.ticks))
            stage.centre(*stage.middle(self._game.grid.cell(body[2])), number)


def covered(like: Canvas) -> Canvas:
    """Stands in for a field that must not be seen."""
    canvas = Canvas(like.width, like.height, like.edges, like.scenery)
    canvas.twists = like.twists
    canvas.span, canvas.lit, canvas.figures = like.span, set(), [Darkness(set(), like.height)]
    return canvas
