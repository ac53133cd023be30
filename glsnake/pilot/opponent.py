"""The players that go by the name of their skill: easy, normal and hard."""

from collections.abc import Sequence

from glsnake.pilot.base import Pilot
from glsnake.pilot.brawler import Brawler
from glsnake.pilot.forager import Forager
from glsnake.pilot.skills import BRAWLERS, OPPONENTS
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction


class Opponent:
    """A brawler in a brawl, and a forager in any other game."""

    def __init__(self, skill: str, seat: int = 0, seed: int = 0) -> None:
        self.path: Sequence[int] = ()
        self._brawler = Brawler(BRAWLERS[skill], seat, seed)
        self._forager = Forager(OPPONENTS[skill], seat, seed)

    def __call__(self, game: Game) -> Direction | None:
        pilot: Pilot = self._brawler if game.rules.brawl else self._forager
        turn = pilot(game)
        self.path = pilot.path
        return turn
