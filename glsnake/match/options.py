"""What the next game will be: the choices made by flags, config.toml and menus."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from glsnake.levels.campaign import campaign
from glsnake.match.run import Notes, Run
from glsnake.pilot.skills import OPPONENTS
from glsnake.rules.game import random_seed
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import RULES, TWIST_SIDES, Rules

CARRIED = ("interval", "edges", "food_chance", "length", "apples")
"""The overrides that a run carries on to its later levels."""
_SET_BY_THE_RUN = ("mode", "level", "stage", "first_start", "revision")
_TOGETHER = (("width", "height"), ("players", "bots"))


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
    """In place of both, while the games are to be like a stored one."""
    opponents: str = ""
    """The bots' skill, if one has been chosen."""
    step: bool = False
    autopilot: bool = False
    pilot: str = "best"
    room: tuple[int, int] | None = None
    """The largest field that the front end can show well, if there is a limit."""
    one_game: bool = False
    """Whether the run ends with its first game, as a trial in the editor does."""
    unattended: bool = False
    """Whether nobody is there: bots take the people's seats, and nothing waits for a key."""

    @property
    def skill(self) -> str:
        return self.opponents or "normal"

    @property
    def overrides(self) -> dict[str, Any]:
        return {**self.config, **self.flags} if self.inherited is None else dict(self.inherited)

    def rules(self) -> Rules:
        mode, level, chosen = MODES[self.mode], self.level, self.overrides
        firm = self.flags if self.inherited is None else self.inherited
        if "lives" in mode:
            level = level or campaign()[0]
            staged = level in campaign() and (self.unattended or not self.one_game)
            chosen["stage"] = campaign().index(level) + 1 if staged else 0
        if level:
            chosen |= {"level": level, "width": level.width, "height": level.height}
        elif "width" not in firm:
            size, room = mode | chosen, self.room or (MAX_SIDE, MAX_SIDE)
            snakes = firm.get("players", 1) + firm.get("bots", 0)
            least = TWIST_SIDES[0] if chosen.get("twists") and self.room else MIN_SIDE
            chosen["width"] = max(least, min(size["width"], room[0]))
            chosen["height"] = max(least, snakes, min(size["height"], room[1]))
            if chosen["width"] < firm.get("length", 0) + 2 <= mode["width"]:
                chosen["width"] = firm["length"] + 2
        if "length" in chosen and "length" not in self.flags:
            chosen["length"] = min(chosen["length"], chosen["width"] - 2)
        return Rules.preset(self.mode, **chosen)

    def new_run(self) -> Run:
        seed = random_seed() if self.seed is None else self.seed
        rules = self.rules()
        if self.unattended:
            return Run.begin(rules, seed)
        run = Run.begin(replace(rules, first_start=seed % rules.snakes), seed)
        if rules.bots:
            run.options["opponents"] = self.skill
        if rules.stage:
            run.options |= carried(self.overrides)
        return run

    def like(self, run: Run) -> "Options":
        """These options, changed to make more games like a stored one."""
        rules = run.rules
        if rules.mode not in MODES:
            return self
        usual = Rules.preset(rules.mode, level=rules.level)
        differing = {
            key: getattr(rules, key)
            for group in (*_TOGETHER, *zip(RULES))
            if any(getattr(rules, key) != getattr(usual, key) for key in group)
            for key in group
            if key not in _SET_BY_THE_RUN
        }
        options = self.with_opponents_of(run)
        return replace(options, mode=rules.mode, level=rules.level, inherited=differing)

    def with_opponents_of(self, run: Run) -> "Options":
        """A run that notes no skill, or an unknown one, changes nothing."""
        skill = str(run.options.get("opponents"))
        return replace(self, opponents=skill) if skill in OPPONENTS else self


def carried(chosen: Mapping[str, Any]) -> Notes:
    return {key: chosen[key] for key in CARRIED if key in chosen}
