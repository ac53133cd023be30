"""The rules of one game."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from glsnake.errors import RulesError, check_range, printable
from glsnake.rules.food import APPLE, SPECIALS, Food
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE, Direction, Edges
from glsnake.rules.grid import Grid
from glsnake.rules.level import MAX_INTERVAL, MIN_INTERVAL, Level, Start
from glsnake.rules.modes import MODES

MAX_PLAYERS, MAX_SNAKES = 4, 6

LIMITS: dict[str, tuple[float, float]] = {
    "width": (MIN_SIDE, MAX_SIDE),
    "height": (MIN_SIDE, MAX_SIDE),
    "interval": (MIN_INTERVAL, MAX_INTERVAL),
    "length": (1, MAX_SIDE),
    "food_chance": (0.0, 1.0),
    "food_period": (0, 1_000_000),
    "apples": (1, 100),
    "speedup": (0, 50),
    "speedup_meals": (1, 1000),
    "min_interval": (MIN_INTERVAL, MAX_INTERVAL),
    "goal": (0, MAX_SIDE * MAX_SIDE),
    "lives": (0, 9),
    "stage": (0, 999),
    "players": (0, MAX_PLAYERS),
    "bots": (0, MAX_SNAKES),
    "rounds": (0, 9),
    "tick_limit": (0, 1_000_000),
    "first_start": (0, MAX_SNAKES - 1),
}
TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "mode": ((str,), "a name"),
    "level": ((Level, type(None)), "a Level or None"),
    "apple": ((Food,), "a Food"),
    "specials": ((tuple,), "a tuple of Food"),
    "harmless": ((bool,), "True or False"),
}


@dataclass(frozen=True)
class Rules:
    """All that decides a game but the seed and the turns. Make one with `Rules.preset`."""

    mode: str
    """A label only: nothing looks it up."""
    width: int
    height: int
    interval: int
    """Milliseconds from tick to tick."""
    length: int = 3
    edges: Edges = Edges.SOLID
    level: Level | None = None
    food_chance: float = 0.0
    """Of one more apple, per tick."""
    food_period: int = 0
    """Milliseconds of game time to one more apple."""
    apples: int = 1
    """The fewest on the field."""
    apple: Food = APPLE
    specials: tuple[Food, ...] = ()
    speedup: int = 0
    """Percent off the interval every `speedup_meals` meals, down to `min_interval`."""
    speedup_meals: int = 5
    min_interval: int = 60
    harmless: bool = False
    """Whether nothing kills, and nothing ends the game."""
    goal: int = 0
    """Apples that win."""
    lives: int = 0
    stage: int = 0
    """The level's number in the campaign."""
    players: int = 1
    bots: int = 0
    rounds: int = 0
    """Rounds that win a match."""
    tick_limit: int = 0
    """The tick at which the longest snake wins."""
    first_start: int = 0
    """Which start the first snake takes; the others follow in order."""

    @classmethod
    def preset(cls, mode: str = "classic", **overrides: Any) -> "Rules":
        """Resolve a mode, then a `level`'s settings, then the other overrides.

        Raises RulesError, a ValueError, for rules that cannot be played.
        """
        name = str(mode).lower()
        if name not in MODES:
            raise RulesError(f"there is no mode '{printable(str(mode))}': use {', '.join(MODES)}")
        if unknown := overrides.keys() - {field.name for field in fields(cls)}:
            raise RulesError(f"there is no rule '{min(unknown)}': see help(glsnake.Rules)")
        _check_types(overrides)
        level = overrides.get("level")
        row = MODES[name] | (_settings_of(level, MODES[name]) if level else {}) | overrides
        if "length" not in overrides and isinstance(row["width"], int):
            row["length"] = max(1, min(row.get("length", cls.length), row["width"] - 2))
        if "bots" in MODES[name] and "bots" not in overrides:
            players = row.get("players", cls.players)
            check_range("players", players, *LIMITS["players"])
            room = len(level.starts) if level else MAX_SNAKES
            row["bots"] = max(0, max(2, min(row["bots"] + 1, room)) - players)
        if row.get("harmless"):
            row["specials"] = tuple(food for food in row.get("specials", ()) if not food.deadly)
        return cls(name, **row)

    def __post_init__(self) -> None:
        _check_types(vars(self))
        for field, (low, high) in LIMITS.items():
            check_range(field.replace("_", " "), getattr(self, field), low, high)
        if self.edges not in tuple(Edges):
            raise RulesError(f"edges must be one of: {', '.join(Edges)}")
        object.__setattr__(self, "edges", Edges(self.edges))
        object.__setattr__(self, "food_chance", float(self.food_chance))
        if self.length > self.width - 2:
            raise RulesError(
                f"a snake of length {self.length} does not fit a field {self.width} wide with two "
                f"free cells ahead: use a length of at most {self.width - 2}"
            )
        if 0 < self.food_period < self.interval // 10:
            raise RulesError("the food period must be at least a tenth of the interval")
        if self.level and (self.level.width, self.level.height) != (self.width, self.height):
            raise RulesError("a level sets the resolution: leave the resolution out")
        if self.level:
            _check_starts(self.level)
        self._check_snakes()

    def _check_snakes(self) -> None:
        if not self.rounds and (self.players, self.bots) != (1, 0):
            raise RulesError(f"{self.mode} has one snake: players and bots need the arena mode")
        if self.rounds and not 2 <= self.snakes <= MAX_SNAKES:
            raise RulesError(
                f"the arena takes 2 to {MAX_SNAKES} snakes, not {self.snakes}: "
                "change the number of players or bots"
            )
        starts = len(self.level.starts) if self.level else self.height
        if self.snakes > starts:
            raise RulesError(
                f"this field has starts for {starts}, not {self.snakes} snakes: "
                "use fewer snakes or another field"
            )

    @property
    def snakes(self) -> int:
        return self.players + self.bots

    @cached_property
    def grid(self) -> Grid:
        level = self.level or Level("", self.width, self.height, starts=self._open_starts())
        return Grid(level, self.edges)

    def _open_starts(self) -> tuple[Start, ...]:
        width, height, count = self.width, self.height, self.snakes
        if count == 1:
            return (
                Start((max(2 * width // 5, self.length - 1), 2 * height // 5), Direction.RIGHT),
            )
        # A row each, from alternate sides, so that half a turn of the field swaps pairs of starts.
        x = max(width // 6, self.length - 1)
        rows = [(2 * seat + 1) * height // (2 * count) for seat in range((count + 1) // 2)]
        rows += [height - 1 - y for y in reversed(rows[: count // 2])]
        return tuple(
            Start((width - 1 - x, y), Direction.LEFT) if n % 2 else Start((x, y), Direction.RIGHT)
            for n, y in enumerate(rows)
        )


def _check_types(settings: dict[str, Any]) -> None:
    for field, (types, wanted) in TYPES.items():
        if field in settings and not isinstance(settings[field], types):
            shown = printable(repr(settings[field]), 30)
            raise RulesError(f"{field} cannot be {shown}: use {wanted}")
    if not all(isinstance(food, Food) for food in settings.get("specials", ())):
        raise RulesError("specials can hold only Food: take the kinds from food.SPECIALS")


def _check_starts(level: Level) -> None:
    taken = {cell for portal in level.portals for cell in portal.cells()} | level.walls
    for (x, y), _ in level.starts:
        if (x, y) in taken or not (0 <= x < level.width and 0 <= y < level.height):
            raise RulesError(f"the start at ({x}, {y}) is not on free floor: move it")
        taken.add((x, y))


def _settings_of(level: Level, mode: dict[str, Any]) -> dict[str, Any]:
    if unknown := set(level.food or ()) - SPECIALS.keys():
        raise RulesError(f"there is no food '{printable(min(unknown))}': use {', '.join(SPECIALS)}")
    settings = {
        "width": level.width,
        "height": level.height,
        "interval": level.interval,
        "edges": level.edges,
        "apples": level.apples,
        "goal": level.goal if "goal" in mode else None,
        "specials": None if level.food is None else tuple(SPECIALS[name] for name in level.food),
    }
    return {key: value for key, value in settings.items() if value is not None}
