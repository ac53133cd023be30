"""Rounds of the brawl between bots. Run it as a module for the figures of each level too."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from glsnake import Game, Rules
from glsnake.levels.pits import pits
from glsnake.pilot.choose import make_pilot
from glsnake.rules.level import Level

SEEDS = range(5001, 5201)
"""The bots were tuned on others."""


class Figures(NamedTuple):
    """What the rounds of four normal bots came to. Times are in seconds, and the rest percent."""

    median_round: float
    longest_round: float
    drawn: float
    deaths_by_a_rival: float
    luckiest_seat: float


def play_round(
    skills: Sequence[str], seed: int, level: Level | None = None, first_start: int = 0
) -> Game:
    game = Game(
        Rules.preset("brawl", level=level, bots=len(skills) - 1, first_start=first_start), seed
    )
    pilots = [make_pilot(skill, seat, seed) for seat, skill in enumerate(skills)]
    while game.outcome is None:
        game.step(*[pilot(game) for pilot in pilots])
    return game


def four_normal_bots(level: Level | None = None) -> Figures:
    """Each seat keeps its start, so that a lucky one would show."""
    games = [play_round(["normal"] * 4, seed, level) for seed in SEEDS]
    seconds = [game.elapsed / 1000 for game in games]
    wins = Counter(game.winner.seat for game in games if game.winner)
    crashes = [snake.crash for game in games for snake in game.snakes if snake.crash]
    by_a_rival = [crash for crash in crashes if crash.by is not None]
    return Figures(
        median(seconds),
        max(seconds),
        100 * (len(games) - wins.total()) / len(games),
        100 * len(by_a_rival) / len(crashes),
        100 * max(wins.values()) / len(games),
    )


def percent_of_duels_won(skill: str, rival: str) -> float:
    """The two take the starts in turn. A draw is not won."""
    games = [play_round([skill, rival], seed, first_start=seed % 2) for seed in SEEDS]
    return 100 * sum(game.winner is game.snake for game in games) / len(games)


if __name__ == "__main__":
    print(f"{'':<10}", *Figures._fields)
    for pit in pits():
        figures = four_normal_bots(pit)._asdict()
        columns = [f"{figure:>{len(name)}.1f}" for name, figure in figures.items()]
        print(f"{pit.name:<10}", *columns, flush=True)
