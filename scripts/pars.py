"""Prints the courses that glsnake/levels/stars.py holds: python scripts/pars.py

docs/games.rst gives the method. The comment on each line has the autopilot's time, the share of
a person's apples that lie where the autopilot's did, and for the newcomer, the regular and the
expert, how many of 20 tries earn one star, two and three.
"""

from collections.abc import Callable
from math import ceil, inf
from random import Random
from statistics import mean
from typing import NamedTuple

from person import ABILITIES, EXPERT, MOST_TICKS, REGULAR, Ability, Person

from glsnake import Direction, Game, Outcome, Rules
from glsnake.levels.campaign import campaign, level_id
from glsnake.pilot.choose import make_pilot
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level

SEEDS = range(1, 22)
FACTORS = 1.7, 1.2
TRIES_AT_A_SEED, TRIES_AT_THE_PARS = 6, 20


class Try(NamedTuple):
    """The game time of a win, or infinity, and where each apple was eaten."""

    seconds: float
    apples: list[Cell]


def play(rules: Rules, seed: int, pilot: Callable[[Game], Direction | None]) -> Try:
    game, apples = Game(rules, seed), []
    while game.outcome is None and game.tick < MOST_TICKS:
        game.step(pilot(game))
        if game.snake.apples > len(apples):
            apples.append(game.snake.head)
    return Try(game.elapsed / 1000 if game.outcome is Outcome.WON else inf, apples)


def steadiness(rules: Rules, seed: int, usual: Try) -> float:
    """The share of apples that lie where they usually do. One that is due under the snake moves."""
    same = []
    for number in range(TRIES_AT_A_SEED):
        apples = play(rules, seed, Person(REGULAR, Random(number), is_lucky=True)).apples
        same += [one == other for one, other in zip(apples, usual.apples, strict=False)]
    return mean(same)


def winning_times(rules: Rules, seed: int, ability: Ability) -> list[float]:
    """The quickest first."""
    people = (Person(ability, Random(number)) for number in range(TRIES_AT_THE_PARS))
    times = (play(rules, seed, person).seconds for person in people)
    return sorted(time for time in times if time < inf)


def line(level: Level) -> str:
    rules = Rules.preset("campaign", level=level).with_steady_apples()
    usual = {seed: play(rules, seed, make_pilot("best", 0, seed)) for seed in SEEDS}
    by_time = sorted(SEEDS, key=lambda seed: usual[seed].seconds)
    middle_third = by_time[len(SEEDS) // 3 : 2 * len(SEEDS) // 3]
    steady = {seed: steadiness(rules, seed, usual[seed]) for seed in middle_third}
    seed = max(middle_third, key=lambda seed: steady[seed])
    times = {ability: winning_times(rules, seed, ability) for ability in ABILITIES}
    experts_second_best = times[EXPERT][1]
    second, third = (
        ceil(max(usual[seed].seconds * factor, experts_second_best)) for factor in FACTORS
    )

    facts = [f"{usual[seed].seconds:.1f} s", f"{steady[seed]:.0%}"]
    for wins in times.values():
        stars = [sum(time <= par for time in wins) for par in (inf, second, third)]
        facts.append("/".join(map(str, stars)))
    return f'    "{level_id(level)}": Course({seed}, {second}, {third}),  # {"; ".join(facts)}'


if __name__ == "__main__":
    for level in campaign():
        print(line(level), flush=True)
