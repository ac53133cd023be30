"""Prints the campaign's par times, as glsnake/levels/stars.py holds them: python scripts/pars.py

The autopilot plays each level on 31 seeds. Two stars take at most 1.7 times its median game time,
and three at most 1.2 times, rounded up to a second. To check that these can be beaten, a clumsy
pilot plays too: one turn in six comes a tick late, wherever the way ahead is clear. The comment
on each line gives the autopilot's median, and how many of the clumsy pilot's games beat each par.
"""

from math import ceil, inf
from random import Random
from statistics import median

from glsnake import Game, Outcome, Rules
from glsnake.levels.campaign import campaign, level_id
from glsnake.pilot.choose import make_pilot
from glsnake.rules.level import Level

SEEDS = range(31)
FACTORS = 1.7, 1.2
LATE_TURNS = 1 / 6
MOST_TICKS = 3000


def seconds(level: Level, seed: int, late_turns: float) -> float:
    """The game time of a win, or infinity."""
    game = Game(Rules.preset("campaign", level=level), seed)
    pilot, chance = make_pilot("best", 0, seed), Random(seed)
    while game.outcome is None and game.tick < MOST_TICKS:
        turn, ahead = pilot(game), game.snake.heading
        game.step(ahead if chance.random() < late_turns and game.is_safe(ahead) else turn)
    return game.elapsed / 1000 if game.outcome is Outcome.WON else inf


if __name__ == "__main__":
    for level in campaign():
        usual = median(seconds(level, seed, 0) for seed in SEEDS)
        clumsy = [seconds(level, seed, LATE_TURNS) for seed in SEEDS]
        pars = tuple(ceil(usual * factor) for factor in FACTORS)
        beaten = " and ".join(str(sum(time <= par for time in clumsy)) for par in pars)
        print(f'    "{level_id(level)}": {pars},  # {usual:.1f} s; {beaten}', flush=True)
