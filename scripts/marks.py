"""Prints the marks that glsnake/match/medals.py holds: python scripts/marks.py [CHALLENGE ...]

docs/games.rst gives the method. The comment on each line has the newcomer's, the regular's
and the expert's median, and then how many of their games win bronze, silver and gold.
"""

import sys
from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from statistics import median, quantiles

from person import ABILITIES, MOST_TICKS, Ability, Person

from glsnake import Game, Outcome, Rules
from glsnake.match.daily import DAILY_MARKS, Daily
from glsnake.match.medals import BRAWL, Marks, challenges
from glsnake.pilot.choose import make_pilot

SEEDS, SPRINT_SEEDS = range(60), range(30)
SCORES_THAT_WIN = 67, 33, 10
"""In percent: the newcomer's for bronze, the regular's for silver, the expert's for gold."""
TIMES_THAT_WIN = 95, 50, 10
"""The same, of finished sprints. Bronze is lenient, since finishing is a feat itself."""
FULL_FIELD_FACTORS = 3.5, 2.5, 1.5
"""Times the autopilot's median. Going round and round one circuit takes about three."""
FIRST_DAY = date(2027, 1, 1)

Results = Sequence[Sequence[int]]
"""Each ability's scores, or its times in milliseconds."""


def play(rules: Rules, seed: int, ability: Ability, is_lucky: bool = False) -> Game:
    game, person = Game(rules, seed), Person(ability, Random(seed), is_lucky)
    while game.outcome is None and game.tick < MOST_TICKS:
        game.step(person(game))
    return game


def friendly_score(score: float) -> int:
    step = 5 if score < 50 else 10 if score < 150 else 25
    return step * max(1, round(score / step))


def friendly_time(time_ms: float) -> int:
    step = 5_000 if time_ms < 180_000 else 15_000 if time_ms < 600_000 else 60_000
    return step * round(time_ms / step)


def percentile(results: Sequence[int], percent: int) -> float:
    return quantiles(results, n=100, method="inclusive")[percent - 1]


def score_marks(rules: Rules) -> tuple[Marks, Results]:
    scores = [[play(rules, seed, ability).snake.score for seed in SEEDS] for ability in ABILITIES]
    bronze, silver, gold = (
        friendly_score(percentile(each, 100 - share))
        for each, share in zip(scores, SCORES_THAT_WIN, strict=True)
    )
    return Marks(bronze, silver, gold), scores


def sprint_marks(rules: Rules) -> tuple[Marks, Results]:
    times = []
    for ability in ABILITIES:
        games = (play(rules, seed, ability, is_lucky=True) for seed in SPRINT_SEEDS)
        times.append([round(game.elapsed) for game in games if game.outcome is Outcome.WON])
    bronze, silver, gold = (
        friendly_time(percentile(each, share))
        for each, share in zip(times, TIMES_THAT_WIN, strict=True)
    )
    return Marks(bronze, silver, gold, is_time=True), times


def full_field_marks(rules: Rules) -> tuple[Marks, Results]:
    """Only the autopilot can fill a field."""
    times = []
    for seed in SEEDS[:5]:
        game, pilot = Game(rules, seed), make_pilot("best", 0, seed)
        while game.outcome is None:
            game.step(pilot(game))
        times.append(round(game.elapsed))
    bronze, silver, gold = (friendly_time(median(times) * factor) for factor in FULL_FIELD_FACTORS)
    return Marks(bronze, silver, gold, is_time=True), [times]


def daily_apples() -> Results:
    days = [Daily(FIRST_DAY + timedelta(number)) for number in SEEDS]
    return [
        [play(day.rules, day.seed, ability).snake.apples for day in days] for ability in ABILITIES
    ]


def measure(name: str) -> tuple[Marks, Results]:
    if name == "daily":
        return DAILY_MARKS, daily_apples()  # Its marks are released, so they are only checked.
    rules = challenges()[name].rules
    if not rules.sprint:
        return score_marks(rules)
    return sprint_marks(rules) if rules.goal else full_field_marks(rules)


def line(name: str, marks: Marks, results: Results) -> str:
    unit, maker = (1000, "_seconds") if marks.is_time else (1, "Marks")
    figures = ", ".join(str(mark // unit) for mark in marks.by_medal.values())
    medians = " ".join(f"{median(each) / unit:.0f}" for each in results)
    shares = "  ".join(
        "/".join(str(sum(marks.won(result) >= won for result in each)) for won in (1, 2, 3))
        for each in results
    )
    return f'    "{name}": {maker}({figures}),  # {medians};  {shares}'


if __name__ == "__main__":
    for name in sys.argv[1:] or [*challenges(), "daily"]:
        if name != BRAWL:
            print(line(name, *measure(name)), flush=True)
