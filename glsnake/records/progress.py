"""What a run has achieved beyond its score: levels of the campaign, and daily games."""

from sqlite3 import Connection
from typing import NamedTuple

from glsnake.levels.stars import has_own_rules
from glsnake.match.daily import BEGAN, Daily
from glsnake.match.ending import Ending
from glsnake.match.run import GameRecord
from glsnake.records.saving import Saving
from glsnake.rules.game import Outcome
from glsnake.rules.rules import Rules


class Tally(NamedTuple):
    """What a person ate in one game, and its game time."""

    apples: int
    time_ms: int


class Tallies:
    """A replay holds neither figure, so a game that was loaded from one is played through, once."""

    def __init__(self) -> None:
        self._played: dict[tuple[Rules, int, Ending], tuple[int, int]] = {}

    def of(self, record: GameRecord) -> Tally:
        apples, time_ms = record.apples, record.time_ms
        if apples is None or time_ms is None:
            key = record.rules, record.seed, record.ending
            if key not in self._played:
                game = record.replay()
                self._played[key] = game.snake.apples, round(game.elapsed)
            apples, time_ms = self._played[key]
        return Tally(apples if record.rules.players else 0, time_ms)


def note_progress(db: Connection, saving: Saving, tallies: list[Tally]) -> None:
    """Raise each best that this run beats. None of them ever falls."""
    run = saving.run
    for game, tally in zip(run.games, tallies, strict=True):
        rules = game.rules
        won = game.outcome is Outcome.WON and "autopilot" not in game.marks
        if won and rules.stage and rules.level:
            db.execute(
                "INSERT INTO cleared VALUES (?, ?) ON CONFLICT (level) DO UPDATE "
                "SET time_ms = excluded.time_ms "
                "WHERE time_ms IS NULL OR excluded.time_ms < time_ms",
                (
                    rules.level.name,
                    tally.time_ms if has_own_rules(rules) and not game.marks else None,
                ),
            )
    if daily := Daily.at_stake(run):
        apples = tallies[0].apples
        began = run.options.get(BEGAN, str(saving.when.date()))
        db.execute(
            "INSERT INTO days VALUES (?, ?, ?) ON CONFLICT (date) DO UPDATE SET "
            "apples = max(apples, excluded.apples), "
            "on_the_day = max(on_the_day, excluded.on_the_day)",
            (str(daily.day), apples, apples if began == str(daily.day) else 0),
        )
