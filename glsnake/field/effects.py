"""Short animations on the field. Each is a pure function of the time, and ends by itself."""

from dataclasses import dataclass
from math import cos, sin, tau

from glsnake.art.catalogue import THINGS
from glsnake.art.themes import SNAKE_INKS
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell
from glsnake.ui.drawing import Box
from glsnake.ui.stage import Span, Stage

_SHAKE = ((2, 0), (-2, 1), (1, -1), (-1, 0), (1, 0))
_FLUTTER = ((4, 3), (3, 4), (2, 4), (4, 2))
_SPARKLE_FRAMES = (2, 1, 3)
_GOLDEN = 0.618034
"""Its multiples scatter evenly between 0 and 1, so particles need no random numbers."""


@dataclass(eq=False)
class Effect:
    """Plays its frames over a span of time."""

    span: Span
    frames = 1
    is_decoration = False
    """Whether calm motion and the plain style leave it out."""

    def draw(self, stage: Stage) -> None:
        if self.is_decoration and (stage.calm or not stage.decor.theme.style.has_effects):
            return
        frame = stage.count(self.span, self.frames)
        if frame is not None:
            self.show(stage, frame)

    def show(self, stage: Stage, frame: int) -> None:
        """Draw a frame; -1 is the time before the first."""
        raise NotImplementedError


@dataclass(eq=False)
class Pop(Effect):
    """A thing grows out of nothing."""

    square: int
    tiles: dict[int, Tile]
    frames = 3

    def show(self, stage: Stage, frame: int) -> None:
        tile = self.tiles.get(self.square)
        if tile and not tile.links and tile.ink not in SNAKE_INKS:
            stage.covered.add(self.square)
            if frame >= 0:  # A sprite's frames -3 to -1 are those in which it grows.
                stage.tile(self.square, tile._replace(frame=frame - 3))


@dataclass(eq=False)
class Dwindle(Effect):
    """A thing that is gone shrinks away."""

    square: int
    tile: Tile
    frames = 2

    def show(self, stage: Stage, frame: int) -> None:
        if frame < 0:
            stage.tile(self.square, self.tile)
        else:  # The frames in which it grew, backwards.
            stage.tile(self.square, self.tile._replace(frame=-2 - frame))


@dataclass(eq=False)
class Frames(Effect):
    """Some tiles are shown on a square, one after the other."""

    square: int
    tiles: list[Tile]

    def __post_init__(self) -> None:
        self.frames = len(self.tiles)

    def show(self, stage: Stage, frame: int) -> None:
        stage.tile(self.square, self.tiles[max(0, frame)])


@dataclass(eq=False)
class Slide(Effect):
    """A thing glides to the square that it is now on."""

    square: int
    tiles: dict[int, Tile]
    way: Cell

    def draw(self, stage: Stage) -> None:
        tile = self.tiles.get(self.square)
        if tile and not tile.links and stage.moving and stage.now < self.span.end:
            behind = stage.art - stage.glide(self.span)
            stage.covered.add(self.square)
            if tile.shape in THINGS and THINGS[tile.shape].flaps:
                tile = tile._replace(frame=(tile.frame + 2 * behind // stage.art) % 2)
            stage.tile(self.square, tile, (-self.way[0] * behind, -self.way[1] * behind))


@dataclass(eq=False)
class Burst(Effect):
    """Crumbs or sparks fly from a cell, and slow down."""

    cell: Cell
    name: str
    """Of the particle's sprite."""
    ink: str
    count: int = 9
    reach: float = 1.3
    """In cells."""
    frames = 12
    is_decoration = True

    def show(self, stage: Stage, frame: int) -> None:
        if frame < 0:
            return
        x, y = stage.middle(self.cell)
        share = (frame + 1) / self.frames
        age = 3 * frame**2 // self.frames**2
        picture = _SPARKLE_FRAMES[age] if self.name == "sparkle" else age
        tile = Tile("effect", self.ink, text=self.name, frame=picture)
        for number in range(self.count):
            angle = (number / self.count + (x + 3 * y) * _GOLDEN) * tau
            far = (1 - 0.35 * (number * _GOLDEN % 1)) * self.reach * max(stage.art, 9)
            far *= 0.35 + 0.65 * (1 - (1 - share) ** 2)
            fall = share**2 * stage.art / 4
            stage.centre(x + round(far * cos(angle)), y + round(far * sin(angle) + fall), tile)


@dataclass(eq=False)
class Puff(Effect):
    """Something goes up in smoke."""

    cell: Cell
    frames = 3
    is_decoration = True

    def show(self, stage: Stage, frame: int) -> None:
        puff = Tile("effect", text="puff", frame=max(0, frame))
        stage.centre(*stage.middle(self.cell), puff, zoom=1 + stage.art // 16)


@dataclass(eq=False)
class Stun(Effect):
    """Stars circle a head."""

    cell: Cell
    frames = 60
    is_decoration = True

    def show(self, stage: Stage, frame: int) -> None:
        if frame < 0:
            return
        (x, y), reach = stage.middle(self.cell), stage.art / 2 + 5
        star = Tile("effect", "accent", text="stun" if stage.art == 16 else "sparkle")
        for number in range(3):
            angle = (frame / 30 + number / 3) * tau
            stage.centre(x + round(reach * cos(angle)), y + round(reach * sin(angle)), star)


@dataclass(eq=False)
class Rise(Effect):
    """A score or an icon floats up."""

    cell: Cell
    tile: Tile
    frames = 16

    def show(self, stage: Stage, frame: int) -> None:
        if frame >= 0 and stage.art > 5 and stage.decor.theme.style.has_effects:
            x, y = stage.middle(self.cell)
            height = round(9 * (1 - (1 - min(1, frame / 11)) ** 2))
            stage.centre(x, y + 2 - height, self.tile)


@dataclass(eq=False)
class Shake(Effect):
    """The field jolts."""

    frames = len(_SHAKE)
    is_decoration = True

    def show(self, stage: Stage, frame: int) -> None:
        if frame >= 0:
            stage.shift = _SHAKE[frame]


@dataclass(eq=False)
class Confetti(Effect):
    """It is thrown from the field's lower corners, and flutters down."""

    rows: int
    count: int
    frames = 72
    is_decoration = True

    def show(self, stage: Stage, frame: int) -> None:
        width, height = stage.columns * stage.art, self.rows * stage.art
        for number in range(self.count):
            aim, force = number * _GOLDEN % 1, number * 0.7549 % 1
            age = (frame - number % 9) / self.frames
            flown = 1 - 0.0005**age
            x = width * (flown * (0.7 * aim - 0.1) + 0.02) + 4 * sin(14 * age + number)
            y = height * (1 - flown * (0.7 + 0.55 * force) + 1.1 * age**2 + 0.15 * age)
            if age >= 0 and y <= height:
                ink = (*SNAKE_INKS[:5], "accent", "text")[number % 7]
                size = _FLUTTER[(number + frame // 4) % len(_FLUTTER)]
                stage.fill(Box(round(width - x if number % 2 else x), round(y), *size), ink)
