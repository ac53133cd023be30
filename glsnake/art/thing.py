"""What has to be said of a food or a twist's thing, for it to be seen and heard everywhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from glsnake.art.tiles import Tile
from glsnake.rules.events import EventKind
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import Sound


class MissingPartError(LookupError):
    """Something was added to the game without one of its parts."""

    def __init__(self, name: str, part: str, file: str) -> None:
        super().__init__(f"'{name}' has no {part}: add it to {file}")


class Role(Enum):
    """What a thing means to the player. Things of one role are outlined and marked alike."""

    PRIZE = auto()
    """Good to take."""
    BAIT = auto()
    """Worth taking, at a price."""
    POISON = auto()
    """It lies among the food, and kills."""
    OBSTACLE = auto()
    """Solid."""
    TARGET = auto()
    """A place on the floor to bring something to."""
    GOAL = auto()
    """A place on the floor to get to. Its frame 0 is shut, and any other is open."""
    WARNING = auto()
    """A mark on the floor, where there will be danger."""
    FLASH = auto()
    """A bright mark on the floor, for a moment."""
    HAZARD = auto()
    """Floor that kills a head, or is about to. It fills its cell."""
    TWIN = auto()
    """A copy of the snake. It is drawn as a snake is, so it needs no sprite."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Thing:
    """How something on the field looks and sounds."""

    name: str
    """As the rules call it. Its sprites in things16.txt and things8.txt have this name too."""
    role: Role
    glyphs: str
    """Its two ASCII characters in a terminal."""
    gym_number: int | None
    """From 2 to 31, and never changed: trained agents know it by this. None if none sees it."""
    colours: Mapping[str, str] = field(default_factory=dict)
    """Its own colour in each theme, in hexadecimal. That makes its name an ink."""
    ink: str = ""
    """With no colours of its own: the ink that it borrows where it is shown without its sprite."""
    tiny_ink: str = ""
    """In place of that, where a cell is too small for any sprite."""
    rich_glyphs: str = ""
    """In place of `glyphs`, in a terminal with Unicode and 256 colours."""
    open_glyphs: str = ""
    open_ink: str = ""
    """In place of `glyphs` and `ink`, for a goal that is open."""
    letter: str = ""
    """In the Gymnasium environment's text, in place of the first letter of its name."""
    crash_line: str = ""
    """What the end card says if it killed the snake, in place of "You hit a ..."."""
    sounds: Mapping[EventKind, GameCue] = field(default_factory=dict)
    """What is heard at each kind of event that names it."""
    crumbles: bool = False
    """Whether it leaves crumbs when it goes."""
    flaps: bool = False
    """Whether it changes between its two frames as it moves."""
    counts_down: bool = False
    """Whether its frame is a number of ticks, which a terminal shows."""

    @property
    def tile(self) -> Tile:
        """A sprite with no colours of its own takes the apple's for its shaded parts."""
        return Tile(self.name, self.name if self.colours else "apple")

    @property
    def lies_flat(self) -> bool:
        """Whether it is drawn on the floor, with no outline or shadow, and snakes pass over it."""
        return self.role in (Role.TARGET, Role.GOAL, Role.WARNING, Role.FLASH, Role.HAZARD)

    @property
    def is_danger(self) -> bool:
        """Whether it kills, or marks a place that soon will."""
        return self.role not in (Role.PRIZE, Role.BAIT, Role.TARGET, Role.GOAL)

    def cue(self, kind: EventKind) -> GameCue | None:
        return self.sounds.get(kind)


@dataclass(frozen=True, kw_only=True, eq=False)
class FoodLook(Thing):
    """A thing to eat. What eating it does is in glsnake/rules/food.py."""

    sound: Sound
    """Of eating it."""
    effect: str
    """What it does, in a few words for the help."""
    tip: str
    """A sentence more, for the help."""

    def cue(self, kind: EventKind) -> GameCue | None:
        if kind in (EventKind.ATE, EventKind.CRASHED):
            return GameCue(self.name, self.sound)
        return super().cue(kind)
