"""Runs the solver for a command, with a progress bar."""

from glsnake.rules.game import Game
from glsnake.rules.level import Level
from glsnake.rules.rules import PUZZLE, Rules
from glsnake.solver.search import Solution, solve
from glsnake.work import finish


def search(level: Level) -> Solution:
    """The bar appears after a second, and only in a terminal."""
    from tqdm import tqdm  # Slow to import.

    shape = "Searching: {percentage:3.0f}% of the limit |{bar}| Ctrl-C stops"
    with tqdm(total=1, bar_format=shape, delay=1, leave=False, disable=None) as bar:
        work = solve(Game(Rules.preset(PUZZLE, level=level)))
        return finish(work, lambda share: bar.update(share - bar.n))
