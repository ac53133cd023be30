"""What a run has achieved beyond its score: levels, puzzles, daily games and brawls."""

from sqlite3 import Connection

from glsnake.levels.stars import stars_for
from glsnake.match.achievements import BotsBeaten, DayPlayed, LevelCleared, PuzzleSolved, Tally
from glsnake.match.ending import Ending
from glsnake.match.kinds import kind_of
from glsnake.match.run import GameRecord
from glsnake.records.saving import Saving
from glsnake.rules.rules import Rules


class Tallies:
    """Finds each game's apples and time. A replay holds neither, so it is played through, once."""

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
    for achievement in kind_of(saving.run).achievements(tallies, saving.when.date()):
        match achievement:
            case LevelCleared(level_id, time_ms):
                db.execute(
                    "INSERT INTO cleared (level, time_ms, stars) VALUES (?, ?, ?) "
                    "ON CONFLICT (level) DO UPDATE SET time_ms = excluded.time_ms, "
                    "stars = max(coalesce(stars, 1), excluded.stars) "
                    "WHERE time_ms IS NULL OR excluded.time_ms < time_ms",
                    (level_id, time_ms, stars_for(level_id, time_ms)),
                )
            case PuzzleSolved(puzzle_id, moves, without_hint):
                db.execute(
                    "INSERT INTO cleared (level, moves, without_hint) VALUES (?, ?, ?) "
                    "ON CONFLICT (level) DO UPDATE SET moves = min(moves, excluded.moves), "
                    "without_hint = max(without_hint, excluded.without_hint)",
                    (puzzle_id, moves, without_hint),
                )
            case BotsBeaten(skill):
                db.execute("INSERT OR IGNORE INTO cleared (level) VALUES (?)", (f"bots/{skill}",))
            case DayPlayed(day, apples, on_the_day):
                db.execute(
                    "INSERT INTO days VALUES (?, ?, ?) ON CONFLICT (date) DO UPDATE SET "
                    "apples = max(apples, excluded.apples), "
                    "on_the_day = max(on_the_day, excluded.on_the_day)",
                    (str(day), apples, apples if on_the_day else 0),
                )
