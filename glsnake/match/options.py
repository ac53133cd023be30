"""What a match will be. settings/next_game.py fills it in from flags, config.toml and menus."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from glsnake.levels.campaign import campaign
from glsnake.levels.stars import own_seed
from glsnake.match.lineup import Lineup
from glsnake.match.names import notes_of, short_names
from glsnake.match.run import Notes, Run
from glsnake.pilot.choose import is_built_in
from glsnake.pilot.skills import OPPONENTS
from glsnake.rules.game import random_seed
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import MAX_SNAKES, PUZZLE, RULES, TWIST_SIDES, Rules

CARRIED = ("interval", "edges", "food_chance", "length", "apples")
"""The overrides that a run carries on to its later levels."""
OWN_SEEDS = "own_seeds"
"""A campaign run's note that each of its games is dealt by its level's own seed."""
STAND_IN = "normal"
"""Takes the seat of a user's bot that has failed or is not there."""
_SET_BY_THE_RUN = ("mode", "level", "stage", "first_start", "revision")
_TOGETHER = (("width", "height"), ("players", "bots"))
"""If one of a pair is given and the other is not, the other is worked out anew."""


@dataclass(frozen=True)
class Options:
    """All that is chosen before a match begins. Change one with `dataclasses.replace`."""

    mode: str = "classic"
    level: Level | None = None
    seed: int | None = None
    flags: Mapping[str, Any] = field(default_factory=dict)
    """Keywords for `Rules.preset`. One that does not fit is an error."""
    config: Mapping[str, Any] = field(default_factory=dict)
    """More of them, below the flags. One that does not fit gives way."""
    inherited: Mapping[str, Any] | None = None
    """Takes the place of the flags and the config, for games that are like a stored one."""
    opponents: str = ""
    """Who takes the bots' seats in turn, if chosen: skills and users' bots, between commas."""
    step: bool = False
    autopilot: bool = False
    pilot: str = "best"
    room: tuple[int, int] | None = None
    """The largest field that the front end can show well, if there is a limit."""
    one_game: bool = False
    """Whether the run ends with its first game, as a trial in the editor does."""
    unattended: bool = False
    """Whether nobody is there: bots take the people's seats, and nothing waits for a key."""
    lineup: Lineup = field(default_factory=Lineup)

    @property
    def bots(self) -> list[str]:
        """The opponents, one by one."""
        return (self.opponents or "normal").split(",")

    def first_opponents_seat(self, rules: Rules) -> int:
        """They sit after the people, and after a pilot that was asked for."""
        if self.unattended:
            return 1
        if rules.players == 0 and self.autopilot:
            return 1
        return rules.players

    def opponent_in(self, seat: int, rules: Rules) -> str:
        turn = seat - self.first_opponents_seat(rules)
        return self.bots[turn % len(self.bots)] if turn >= 0 else STAND_IN

    @property
    def overrides(self) -> dict[str, Any]:
        return {**self.config, **self.flags} if self.inherited is None else dict(self.inherited)

    def rules(self) -> Rules:
        """Raises InputError if they cannot be played."""
        level, chosen = self.level, self.overrides
        if level and level.puzzle:
            return Rules.preset(PUZZLE, level=level, **self.flags)
        if "lives" in MODES[self.mode]:
            level = level or campaign()[0]
            chosen["stage"] = self._stage_of(level)
        if level:
            chosen |= {"level": level, "width": level.width, "height": level.height}
        elif "width" not in self._demands:
            chosen["width"], chosen["height"] = self._size_that_fits()
        if "length" in chosen and "length" not in self.flags:
            chosen["length"] = min(chosen["length"], chosen["width"] - 2)
        return Rules.preset(self.mode, **chosen)

    @property
    def _demands(self) -> Mapping[str, Any]:
        """The overrides that never give way."""
        return self.flags if self.inherited is None else self.inherited

    def _stage_of(self, level: Level) -> int:
        """Its number in the campaign; 0 for a level from elsewhere, and in the editor's trial."""
        is_trial = self.one_game and not self.unattended
        if is_trial or level not in campaign():
            return 0
        return campaign().index(level) + 1

    def _size_that_fits(self) -> tuple[int, int]:
        """The usual size, shrunk to the room, but with space for the snakes and the twists."""
        mode, demands = MODES[self.mode], self._demands
        usual = mode | self.overrides
        most_across, most_down = self.room or (MAX_SIDE, MAX_SIDE)
        if usual["width"] == most_across + 1:  # It does without the side borders, for its medals.
            most_across += 1
        least = TWIST_SIDES[0] if usual.get("twists") and self.room else MIN_SIDE
        snakes = demands.get("players", 1) + demands.get("bots", 0)
        width = max(least, min(usual["width"], most_across))
        height = max(least, snakes, min(usual["height"], most_down))
        needed = demands.get("length", 0) + 2
        if width < needed <= mode["width"]:
            width = needed
        return width, height

    def new_run(self) -> Run:
        seed = random_seed() if self.seed is None else self.seed
        rules, notes = self.rules(), self.lineup.notes()
        if rules.stage and self.seed is None and not self.unattended:
            seed, notes = own_seed(campaign()[rules.stage - 1]), notes | {OWN_SEEDS: 1}
            rules = rules.with_steady_apples()
        if not self.unattended:
            rules = replace(rules, first_start=seed % rules.snakes)
        run = Run.begin(rules, seed)
        run.options |= notes
        run.options |= self.names(rules)
        if self.unattended:
            return run
        if rules.bots:
            run.options["opponents"] = self._noted_opponents
        if rules.stage:
            run.options |= carried(self.overrides)
        return run

    def names(self, rules: Rules) -> Notes:
        """Those of users' bots among several snakes."""
        if rules.snakes == 1:
            return {}
        specs = [self.opponent_in(seat, rules) for seat in range(rules.snakes)]
        if self.autopilot:
            specs[0] = self.pilot
        names = iter(short_names([spec for spec in specs if not is_built_in(spec)]))
        return notes_of(["" if is_built_in(spec) else next(names) for spec in specs])

    @property
    def _noted_opponents(self) -> str:
        """They decide the score table. A record never holds a path, or code to be run."""
        named = zip(self.bots[:MAX_SNAKES], short_names(self.bots), strict=False)
        return ",".join(spec if is_built_in(spec) else f"{name}.py" for spec, name in named)

    def like(self, run: Run) -> "Options":
        """These options, changed to make more games like a stored one."""
        rules = run.rules
        if rules.mode not in MODES:
            return self
        usual = Rules.preset(rules.mode, level=rules.level)
        differing = {name for name in RULES if getattr(rules, name) != getattr(usual, name)}
        for pair in _TOGETHER:
            if differing.intersection(pair):
                differing.update(pair)
        inherited = {name: getattr(rules, name) for name in differing - set(_SET_BY_THE_RUN)}
        lineup = Lineup.from_notes(run.options, rules.players)
        options = replace(self.with_opponents_of(run), lineup=lineup)
        return replace(options, mode=rules.mode, level=rules.level, inherited=inherited)

    def with_opponents_of(self, run: Run) -> "Options":
        """A user's bot plays only if these options have it too."""
        noted = run.options.get("opponents")
        if noted is None or noted == self._noted_opponents:
            return self
        skills = [bot if bot in OPPONENTS else STAND_IN for bot in str(noted).split(",")]
        return replace(self, opponents=",".join(skills))


def carried(chosen: Mapping[str, Any]) -> Notes:
    return {key: chosen[key] for key in CARRIED if key in chosen}
