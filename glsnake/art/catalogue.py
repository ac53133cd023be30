"""Every food and thing, by name. The foods are declared here, and a twist's things in its look."""

from glsnake.art.thing import FoodLook, MissingPartError, Role, Thing
from glsnake.art.tiles import SNAKE_SHAPES, Tile
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import SAW, SQUARE, TRIANGLE, Rank, Sound, Voice

THINGS: dict[str, Thing] = {}
_FILES = "glsnake/art/catalogue.py, or to its twist's file in glsnake/field/twists"


def declare(thing: Thing) -> Thing:
    """Make a thing known to all that draws or plays it."""
    if not (thing.colours or thing.ink):
        raise MissingPartError(thing.name, "`colours` or `ink`", _FILES)
    if thing.name in THINGS:
        raise ValueError(f"'{thing.name}' is declared twice")
    for other in THINGS.values():
        if thing.gym_number and thing.gym_number == other.gym_number:
            raise ValueError(f"'{thing.name}' has the gym_number of '{other.name}': take another")
        if thing.glyphs == other.glyphs:
            raise ValueError(f"'{thing.name}' has the glyphs of '{other.name}': take others")
    THINGS[thing.name] = thing
    return thing


def thing_named(name: str) -> Thing:
    if name not in THINGS:
        raise MissingPartError(name, "declaration", _FILES)
    return THINGS[name]


def is_danger(tile: Tile) -> bool:
    """Whether it shows what kills, or a place that soon will."""
    if tile.shape in THINGS:
        return THINGS[tile.shape].is_danger
    return tile.shape in (*SNAKE_SHAPES, "wall") and tile.ink != "ghost"


def food_named(name: str) -> FoodLook:
    food = THINGS.get(name)
    if not isinstance(food, FoodLook):
        raise MissingPartError(name, "FoodLook", "glsnake/art/catalogue.py")
    return food


def colour_of(name: str, theme: str) -> str:
    """A thing's own colour in a theme, in hexadecimal."""
    colours = thing_named(name).colours
    if theme not in colours:
        raise MissingPartError(name, f"colour for the theme '{theme}'", _FILES)
    return colours[theme]


def by_theme(colours: str) -> dict[str, str]:
    """Read colours that are written as ``default=e3282f plain=8080ff``."""
    return dict(pair.split("=") for pair in colours.split())


def _apple_note(name: str, notes: str) -> GameCue:
    return GameCue(name, Sound(40, [Voice(SQUARE, 0.15, notes, decay=14)], Rank.MEAL))


APPLE_NOTES = (
    _apple_note("apple", "G5 C6 -"),
    _apple_note("apple2", "A5 D6 -"),
    _apple_note("apple3", "B5 E6 -"),
    _apple_note("apple4", "C6 F6 -"),
    _apple_note("apple5", "D6 G6 -"),
    _apple_note("apple6", "E6 A6 -"),
    _apple_note("apple7", "G6 B6 -"),
    _apple_note("apple8", "G6 C7 -"),
)
"""Apples that are eaten in quick succession climb this scale."""

declare(
    FoodLook(
        name="apple",
        role=Role.PRIZE,
        colours=by_theme(
            "default=e3282f plain=8080ff lcd=26331a light=dd2f38 contrast=ffb000 night=f5424b"
        ),
        glyphs="()",
        rich_glyphs="▝ ",
        letter="*",
        gym_number=None,
        sound=APPLE_NOTES[0].sound,
        effect="grow and score",
        tip="Every mode has apples.",
    )
)
declare(
    FoodLook(
        name="bonus",
        role=Role.PRIZE,
        colours=by_theme(
            "default=ffc61f plain=8080ff lcd=26331a light=c98400 contrast=f0e442 night=ffd23c"
        ),
        glyphs="$$",
        gym_number=2,
        sound=Sound(45, [Voice(SQUARE, 0.145, "C5 G5 E5 C6 G5 E6 - - -", decay=9)], Rank.MEAL),
        effect="more if sooner",
        tip="It is worth less as it fades.",
    )
)
declare(
    FoodLook(
        name="poison",
        role=Role.POISON,
        colours=by_theme(
            "default=8a45c8 plain=8080ff lcd=26331a light=6a35a0 contrast=ff8fc8 night=c9a0f5"
        ),
        glyphs="><",
        letter="!",
        crash_line="You ate poison.",
        gym_number=3,
        sound=Sound(
            90,
            [
                Voice(SAW, 0.335, "F#5 F5 D#5 D5 B4 - - -"),
                Voice(SQUARE, 0.21, "C5  B4 A4  G#4 F4 - - -"),
            ],
            Rank.CRASH,
        ),
        effect="kills",
        tip="Go round it. It goes in time.",
    )
)
declare(
    FoodLook(
        name="shrink",
        role=Role.PRIZE,
        colours=by_theme(
            "default=f56aa8 plain=8080ff lcd=26331a light=dd5a9a contrast=00c896 night=ff9ccb"
        ),
        glyphs="--",
        gym_number=4,
        sound=Sound(35, [Voice(TRIANGLE, 0.17, "E6 C6 A5 E5 C5 A4 -")], Rank.MEAL),
        effect="3 cells shorter",
        tip="It makes room in a tight spot.",
    )
)
declare(
    FoodLook(
        name="slow",
        role=Role.PRIZE,
        colours=by_theme(
            "default=35a8e8 plain=8080ff lcd=26331a light=2488c8 contrast=56b4e9 night=6fd2ff"
        ),
        glyphs="zz",
        gym_number=5,
        sound=Sound(60, [Voice(TRIANGLE, 0.17, "G5 E5 - C5 - - G4 - - - -")], Rank.MEAL),
        effect="slows the game",
        tip="The status bar counts it down.",
    )
)
declare(
    FoodLook(
        name="double",
        role=Role.PRIZE,
        colours=by_theme(
            "default=ff8a1f plain=8080ff lcd=26331a light=e06c10 contrast=ffffff night=ff9a3c"
        ),
        glyphs="x2",
        gym_number=6,
        sound=Sound(50, [Voice(SQUARE, 0.145, "D5 A5 . D6 A5 D6 - -", decay=10)], Rank.MEAL),
        effect="double points",
        tip="The status bar counts it down.",
    )
)

DANGER_MARK = declare(
    Thing(
        name="mark", role=Role.WARNING, ink="danger", glyphs="!.", rich_glyphs="▖▝", gym_number=None
    )
)
"""For any twist that has a square to warn of."""
