"""What the next game will be: the choices made by flags, config.toml and menus."""

from dataclasses import dataclass, field, replace
from typing import Any

from glsnake.match.run import Options, Run
from glsnake.rules.game import random_seed
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import Rules

CARRIED = ("interval", "edges", "food_chance", "length")
"""The overrides that a run carries on to its later levels."""


@dataclass
class Setup:
    mode: str = "classic"
    level: Level | None = None
    seed: int | None = None
    flags: dict[str, Any] = field(default_factory=dict)
    """Keywords for `Rules.preset`. One that does not fit is an error."""
    config: dict[str, Any] = field(default_factory=dict)
    """More of them, below the flags. One that does not fit gives way."""
    inherited: dict[str, Any] | None = None
    """In place of both, while the games are to be like a stored one."""
    opponents: str = "normal"
    step: bool = False
    autopilot: bool = False
    pilot: str = "best"
    room: tuple[int, int] | None = None
    """The largest field that the front end can show well, if there is a limit."""

    @property
    def overrides(self) -> dict[str, Any]:
        return self.config | self.flags if self.inherited is None else dict(self.inherited)

    def rules(self) -> Rules:
        mode, level, chosen = MODES[self.mode], self.level, self.overrides
        firm = self.flags if self.inherited is None else self.inherited
        if "lives" in mode:
            from glsnake.levels.library import campaign

            level = level or campaign()[0]
            chosen["stage"] = campaign().index(level) + 1 if level in campaign() else 0
        if level:
            chosen |= {"level": level, "width": level.width, "height": level.height}
        elif "width" not in firm:
            size, room = mode | chosen, self.room or (MAX_SIDE, MAX_SIDE)
            snakes = firm.get("players", 1) + firm.get("bots", 0)
            chosen["width"] = max(MIN_SIDE, min(size["width"], room[0]))
            chosen["height"] = max(MIN_SIDE, snakes, min(size["height"], room[1]))
            if chosen["width"] < firm.get("length", 0) + 2 <= mode["width"]:
                chosen["width"] = firm["length"] + 2
        if "length" in chosen and "length" not in self.flags:
            chosen["length"] = min(chosen["length"], chosen["width"] - 2)
        return Rules.preset(self.mode, **chosen)

    def begin(self) -> Run:
        seed = random_seed() if self.seed is None else self.seed
        rules = self.rules()
        run = Run.begin(replace(rules, first_start=seed % rules.snakes), seed)
        if rules.bots:
            run.options["opponents"] = self.opponents
        if rules.stage:
            chosen = self.overrides
            run.options |= {key: chosen[key] for key in CARRIED if key in chosen}
        return run

    def like(self, run: Run) -> "Setup":
        """This setup, changed to make more games like a stored one."""
        rules = run.game.rules
        if rules.mode not in MODES:
            return self
        usual = Rules.preset(rules.mode, **({"level": rules.level} if rules.level else {}))
        differing = {
            key: getattr(rules, key)
            for group in (("width", "height"), ("players", "bots"), *zip(CARRIED))
            if any(getattr(rules, key) != getattr(usual, key) for key in group)
            for key in group
        }
        opponents = str(run.options.get("opponents", self.opponents))
        return replace(
            self, mode=rules.mode, level=rules.level, inherited=differing, opponents=opponents
        )


def following(run: Run) -> Rules | None:
    """The rules of the next life, level or round, now that a game has ended; None ends the run."""
    rules, won = run.game.rules, run.game.winner is not None
    if rules.rounds:
        start = (rules.first_start + 1) % rules.snakes
        return replace(rules, first_start=start) if max(run.wins) < rules.rounds else None
    if not won:
        return rules if run.lives else None
    return _next_stage(rules, run.options) if rules.stage else None


def _next_stage(rules: Rules, options: Options) -> Rules | None:
    from glsnake.levels.library import campaign

    if rules.stage >= len(campaign()):
        return None
    carried = {key: options[key] for key in CARRIED if key in options}
    return Setup("campaign", campaign()[rules.stage], config=carried).rules()
