"""An earlier run, played again beside the live one."""

from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.ui.painter import Painter


class Ghost:
    """Keeps to the live match's game and tick, for as long as its own record goes."""

    def __init__(self, rival: Run) -> None:
        self.match = Match(rival.snapshot())
        self._painters: tuple[Painter, Painter] | None = None

    def join(self, live: Match, painter: Painter) -> None:
        """Go to where the live match stands, and appear on its canvas."""
        self._painters = None
        if live.number >= len(self.match.run.games):
            self.match.catch_up()
            return
        self.match.seek(live.number, live.game.tick)
        if self.match.game.rules == live.game.rules:
            own = Painter(self.match.game)
            self._painters = own, painter
            painter.show_ghost(own.canvas, own.canvas.tiles)

    def step(self) -> None:
        if self.match.at_end:
            return
        self.match.step()
        if self._painters:
            own, live = self._painters
            own.after_step()
            live.show_ghost(own.canvas, own.canvas.take_changed())
