"""A run through the campaign."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from glsnake.levels.campaign import level_at, level_id
from glsnake.levels.stars import own_seed
from glsnake.match.achievements import Achievement, LevelCleared, Tally
from glsnake.match.kinds.kind import Kind
from glsnake.match.options import OWN_SEEDS, Options, carried
from glsnake.match.run import GameRecord, Run
from glsnake.rules.game import Outcome
from glsnake.rules.rules import Rules


class CampaignRun(Kind):
    """Level after level, on a few lives. A level from elsewhere is a campaign of one."""

    name = "campaign"

    @classmethod
    def claims(cls, run: Run) -> bool:
        return bool(run.rules.lives or run.rules.stage) and not run.rules.rounds

    def lives_left(self, outcomes: Sequence[Outcome | None]) -> int:
        """After games that ended so."""
        return max(0, self.run.games[0].rules.lives - outcomes.count(Outcome.LOST))

    def following(self) -> Rules | None:
        rules, outcomes = self.run.rules, [game.outcome for game in self.run.games]
        if outcomes[-1] is not Outcome.WON:
            return rules if self.lives_left(outcomes) else None
        next_level = level_at(rules.stage + 1)
        if not rules.stage or next_level is None:
            return None
        rules = Options("campaign", next_level, config=carried(self.run.options)).rules()
        return rules.with_steady_apples() if OWN_SEEDS in self.run.options else rules

    def seed_for(self, following: Rules) -> int:
        level = level_at(following.stage)
        if level and OWN_SEEDS in self.run.options:
            return own_seed(level)
        return super().seed_for(following)

    def again(self, options: Options) -> Options:
        """It goes on from the level that was reached, or after the last one from the first."""
        if not self.run.rules.stage:
            return options
        is_complete = self.run.finished and self.run.games[-1].outcome is Outcome.WON
        return replace(options, level=None if is_complete else self.run.rules.level)

    def achievements(self, tallies: Sequence[Tally], saved_on: date) -> list[Achievement]:
        cleared: list[Achievement] = []
        for game, tally in zip(self.run.games, tallies, strict=True):
            is_won = game.outcome is Outcome.WON and "autopilot" not in game.marks
            level = level_at(game.rules.stage)
            if is_won and level:
                time_ms = tally.time_ms if is_timed(game) else None
                cleared.append(LevelCleared(level_id(level), time_ms))
        return cleared


def is_timed(game: GameRecord) -> bool:
    """Whether it can beat a par: a built-in level on its own rules, with no aid.

    Any seed will do, so that a run from before levels had their own goes on winning stars.
    """
    rules, level = game.rules, level_at(game.rules.stage)
    if level is None or game.marks:
        return False
    usual = Rules.preset("campaign", level=level, stage=rules.stage, revision=rules.revision)
    return rules == usual
