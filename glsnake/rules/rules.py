"""The rules of one game. Each field is declared here and nowhere else."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from math import ceil
from typing import Annotated, Any, NamedTuple

from glsnake.errors import RulesError, check_range, printable
from glsnake.rules.food import APPLE, SPECIALS, Diet, Food
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE, Direction, Edges
from glsnake.rules.grid import Grid
from glsnake.rules.level import MAX_INTERVAL, MIN_INTERVAL, Level, Puzzle, Start
from glsnake.rules.modes import MODES
from glsnake.rules.puzzle.faults import faults
from glsnake.rules.rings import WARNING_TICKS
from glsnake.rules.snake import starting_snakes
from glsnake.rules.twists import TWISTS

MAX_PLAYERS, MAX_SNAKES, MAX_BRAWLERS = 4, 6, 4
TWIST_SIDES = 8, 100
PUZZLE, PUZZLE_INTERVAL = "puzzle", 180
"""The mode of every puzzle, and the milliseconds that its replay gives a move."""
REVISION = 1
"""From this one on, chance leaves a way out, and no food lies where no snake can get."""
STEADY_APPLES = 2
"""The revision in which special food shifts no apple. Only a level on its own seed has it."""


class Rule(NamedTuple):
    """What a field of `Rules` may hold: a number within limits, or else a value of some type."""

    limits: tuple[float, float] | None = None
    kind: Any = object
    wanted: str = ""
    """The type, in the words of an error message."""
    since: int = 1
    """The version of the replay format that brought it."""
    phrase: str = ""
    """How a score table's name mentions a value that is not the mode's."""


def _number(low: float, high: float, phrase: str = "") -> Rule:
    return Rule((low, high), phrase=phrase)


_SWITCH = Rule(kind=bool, wanted="True or False")


@dataclass(frozen=True)
class Rules:
    """All that decides a game but the seed and the turns. Make one with `Rules.preset`.

    A new field goes last, with a default under which every older game plays as it did.
    """

    mode: Annotated[str, Rule(kind=str, wanted="a name")]
    """A label, which the engine never reads."""
    width: Annotated[int, _number(MIN_SIDE, MAX_SIDE)]
    height: Annotated[int, _number(MIN_SIDE, MAX_SIDE)]
    interval: Annotated[int, _number(MIN_INTERVAL, MAX_INTERVAL)]
    """Milliseconds from tick to tick."""
    length: Annotated[int, _number(1, MAX_SIDE, "length {}")] = 3
    edges: Annotated[Edges, Rule(phrase="{} edges")] = Edges.SOLID
    level: Annotated[Level | None, Rule(kind=Level | None, wanted="glsnake.load_level")] = None
    food_chance: Annotated[float, _number(0.0, 1.0, "food chance {:g}")] = 0.0
    """Of one more apple, per tick."""
    food_period: Annotated[int, _number(0, 1_000_000)] = 0
    """Milliseconds of game time to one more apple."""
    apples: Annotated[int, _number(1, 100, "{} apples")] = 1
    """The fewest on the field."""
    apple: Annotated[Food, Rule(kind=Food, wanted="a Food")] = APPLE
    specials: Annotated[tuple[Food, ...], Rule(kind=tuple, wanted="a tuple of Food")] = ()
    speedup: Annotated[int, _number(0, 50)] = 0
    """Percent off the interval every `speedup_meals` meals, down to `min_interval`."""
    speedup_meals: Annotated[int, _number(1, 1000)] = 5
    min_interval: Annotated[int, _number(MIN_INTERVAL, MAX_INTERVAL)] = 60
    harmless: Annotated[bool, _SWITCH] = False
    """Whether nothing kills, and nothing ends the game."""
    goal: Annotated[int, _number(0, MAX_SIDE * MAX_SIDE, "goal {}")] = 0
    """Apples that win."""
    lives: Annotated[int, _number(0, 9, "{} lives")] = 0
    stage: Annotated[int, _number(0, 999)] = 0
    """The level's number in the campaign."""
    players: Annotated[int, _number(0, MAX_PLAYERS)] = 1
    bots: Annotated[int, _number(0, MAX_SNAKES)] = 0
    rounds: Annotated[int, _number(0, 9, "first to {}")] = 0
    """Rounds that win a match."""
    tick_limit: Annotated[int, _number(0, 1_000_000)] = 0
    """The tick at which the longest snake wins."""
    first_start: Annotated[int, _number(0, MAX_SNAKES - 1)] = 0
    """Which start the first snake takes; the others follow in order."""
    twists: Annotated[
        tuple[str, ...],
        Rule(kind=tuple | list | set, wanted="a tuple of names", since=2, phrase="{}"),
    ] = ()
    """Kept sorted and in lower case, however they were given."""
    sprint: Annotated[bool, _SWITCH._replace(since=2, phrase="sprint")] = False
    """Whether games rank by their time to the goal, or with no goal, to a full field."""
    revision: Annotated[int, Rule((0, STEADY_APPLES), since=3)] = 0
    """Which mended rules apply. `preset` gives `REVISION` to a game in which one is in play."""
    brawl: Annotated[bool, _SWITCH._replace(since=3)] = False
    """Whether the longer head wins, the dead turn into apples, and the field closes in."""
    first_ring: Annotated[int, Rule((WARNING_TICKS + 1, 1_000_000), since=3)] = 100
    """The tick at which a brawl's outermost ring closes."""
    ring_period: Annotated[int, Rule((WARNING_TICKS, 1_000_000), since=3)] = 38
    """The ticks from one ring to the next."""

    @classmethod
    def preset(cls, mode: str = "classic", **overrides: Any) -> "Rules":
        """Resolve a mode, then a `level`'s settings, then the other overrides.

        Raises RulesError, a ValueError, for rules that cannot be played.
        """
        name = str(mode).lower()
        level = overrides.get("level")
        if name == PUZZLE or (isinstance(level, Level) and level.puzzle):
            return cls._of_puzzle(name, **overrides)
        if name not in MODES:
            raise RulesError(f"there is no mode '{printable(str(mode))}': use {', '.join(MODES)}")
        if unknown := overrides.keys() - RULES.keys():
            raise RulesError(f"there is no rule '{min(unknown)}': see help(glsnake.Rules)")
        _check_types(overrides)
        row = MODES[name] | (_settings_of(level, MODES[name]) if level else {}) | overrides
        if "length" not in overrides and isinstance(row["width"], int):
            row["length"] = max(1, min(row.get("length", cls.length), row["width"] - 2))
        if "bots" in MODES[name] and "bots" not in overrides:
            players = row.get("players", cls.players)
            check_range("players", players, *LIMITS["players"])
            room = len(level.starts) if level else MAX_SNAKES
            snakes = max(2, min(row["bots"] + 1, room))
            row["bots"] = max(0, snakes - players)
        if row.get("harmless"):
            row["specials"] = tuple(food for food in row.get("specials", ()) if not food.deadly)
        rules = cls(name, **row)
        return rules if "revision" in overrides else rules.revised()

    @classmethod
    def _of_puzzle(cls, mode: str, level: object = None, **others: object) -> "Rules":
        if not (isinstance(level, Level) and level.puzzle):
            raise RulesError("the puzzle mode needs a `level` that has 'kind: puzzle'")
        if others:
            raise RulesError(f"a puzzle sets its own rules: leave {min(others)} out")
        edges = level.edges or Edges.SOLID
        return cls(mode, level.width, level.height, PUZZLE_INTERVAL, 2, edges, level)

    def revised(self) -> "Rules":
        """The same rules for a new game: with `REVISION`, if that mends any of them."""
        if self.chance_can_trap or self.has_rooms:
            return replace(self, revision=REVISION)
        return self

    def with_steady_apples(self) -> "Rules":
        """The same rules, under which one seed deals the same apples to the quick and the slow."""
        return replace(self, revision=STEADY_APPLES) if self.specials else self

    def __post_init__(self) -> None:
        _check_types(vars(self))
        for field, (low, high) in LIMITS.items():
            check_range(field.replace("_", " "), getattr(self, field), low, high)
        if self.edges not in tuple(Edges):
            raise RulesError(f"edges must be one of: {', '.join(Edges)}")
        object.__setattr__(self, "edges", Edges(self.edges))
        object.__setattr__(self, "food_chance", float(self.food_chance))
        object.__setattr__(self, "twists", twist_names(self.twists))
        if self.length > self.width - 2:
            raise RulesError(
                f"a snake of length {self.length} does not fit a field {self.width} wide with two "
                f"free cells ahead: use a length of at most {self.width - 2}"
            )
        if 0 < self.food_period < self.interval // 10:
            raise RulesError("the food period must be at least a tenth of the interval")
        if self.level and (self.level.width, self.level.height) != (self.width, self.height):
            raise RulesError("a level sets the resolution: leave the resolution out")
        if self.puzzle:
            self._check_puzzle()
        if self.level:
            _check_starts(self.level)
        self._check_snakes()
        if self.twists or self.sprint:
            self._check_twists_and_sprint()

    def _check_puzzle(self) -> None:
        if self.mode != PUZZLE:
            raise RulesError(f"this level is a puzzle: use the mode '{PUZZLE}', not {self.mode}")
        for field in fields(self):
            is_given = field.name in (
                "mode",
                "width",
                "height",
                "interval",
                "length",
                "edges",
                "level",
            )
            if not is_given and getattr(self, field.name) != field.default:
                raise RulesError(f"a puzzle sets its own rules: leave {field.name} out")
        for fault in faults(self.grid):
            raise RulesError(f"{fault.cause}: {fault.remedy}")

    def _check_snakes(self) -> None:
        if not self.rounds and (self.players, self.bots) != (1, 0):
            raise RulesError(
                f"{self.mode} has one snake: players and bots need the arena mode or the brawl"
            )
        if self.brawl and (self.harmless or not self.rounds):
            raise RulesError("a brawl has rounds and is not harmless: use the brawl mode as it is")
        name, most = ("brawl", MAX_BRAWLERS) if self.brawl else ("arena", MAX_SNAKES)
        if self.rounds and not 2 <= self.snakes <= most:
            raise RulesError(
                f"the {name} takes 2 to {most} snakes, not {self.snakes}: "
                "change the number of players or bots"
            )
        starts = len(self.level.starts) if self.level else self.height
        if self.snakes > starts:
            raise RulesError(
                f"this field has starts for {starts}, not {self.snakes} snakes: "
                "use fewer snakes or another field"
            )

    def _check_twists_and_sprint(self) -> None:
        if self.harmless or self.lives or self.rounds:
            what = "twists" if self.twists else "sprints"
            raise RulesError(f"{self.mode} has no {what}: use another mode, such as meadow")
        least, most = TWIST_SIDES
        if self.twists and not all(least <= side <= most for side in (self.width, self.height)):
            raise RulesError(
                f"twists cannot be played on {self.width}x{self.height}: "
                f"use a field of {least} to {most} cells a side"
            )
        [snake] = starting_snakes(self.grid, self.starts, self.length)
        floor = len(self.grid.floor)
        for name in self.twists:
            TWISTS[name].check(self.grid, [*snake.body])
            floor = int(floor * TWISTS[name].floor_share)
        if self.sprint and self.apple.growth > 0:
            room = ceil((floor - self.length) / self.apple.growth)
            if self.goal > room:
                raise RulesError(
                    f"a sprint to {self.goal} apples cannot fit: "
                    f"use {room} at most, or a larger field"
                )

    @property
    def puzzle(self) -> Puzzle | None:
        return self.level.puzzle if self.level else None

    @property
    def chance_can_trap(self) -> bool:
        """Whether chance puts more than plain food in the snake's way."""
        has_poison = any(food.deadly for food in self.specials)
        return has_poison or not all(TWISTS[name].only_shown for name in self.twists)

    @property
    def has_rooms(self) -> bool:
        """Whether some of the floor cannot be reached from some other part."""
        level = self.level
        if (
            level
            and not level.puzzle
            and (len(level.starts) > 1 or any(portal.one_way for portal in level.portals))
        ):
            return len(self.grid.round_trip()) < len(self.grid.floor)
        return False

    @property
    def diet(self) -> Diet:
        is_steady = self.revision >= STEADY_APPLES
        return Diet(
            self.apple, self.apples, self.food_chance, self.food_period, self.specials, is_steady
        )

    @property
    def starts(self) -> tuple[Start, ...]:
        """One for each seat."""
        starts = self.grid.level.starts[: self.snakes]
        return starts[self.first_start :] + starts[: self.first_start]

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


RULES: dict[str, Rule] = {
    field.name: field.type.__metadata__[0]  # type: ignore[union-attr]
    for field in fields(Rules)
}
LIMITS = {name: rule.limits for name, rule in RULES.items() if rule.limits}


def twist_names(names: Iterable[object]) -> tuple[str, ...]:
    """In the one form that rules keep them in. Raises RulesError for an unknown one."""
    known = {str(name).strip().lower() for name in names}
    if unknown := known - TWISTS.keys():
        shown = printable(min(unknown), 30)
        raise RulesError(f"there is no twist '{shown}': use {', '.join(sorted(TWISTS))}")
    return tuple(sorted(known))


def _check_types(settings: dict[str, Any]) -> None:
    for field, value in settings.items():
        if not isinstance(value, RULES[field].kind):
            shown = printable(repr(value), 30)
            raise RulesError(f"{field} cannot be {shown}: use {RULES[field].wanted}")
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
