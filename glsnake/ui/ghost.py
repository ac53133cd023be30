"""An earlier game, played again beside the live one."""

from glsnake.match.run import Run
from glsnake.ui.painter import Painter


class Ghost:
    def __init__(self, rival: Run, run: Run, painter: Painter) -> None:
        """Join the run's current game at its current tick."""
        number = len(run.games) - 1
        self._painter = painter
        self._earlier_score = sum(take.score for take in rival.games[:number])
        self._take = next(iter(rival.games[number:]), None)
        if self._take:
            self._game = self._take.replay(run.game.tick)
            self._own = Painter(self._game)
            self._visible = self._take.rules == run.game.rules
            if self._visible:
                painter.show_ghost(self._own.canvas, self._own.canvas.tiles)

    @property
    def score(self) -> int:
        return self._earlier_score + (self._game.snake.score if self._take else 0)

    def step(self) -> None:
        if self._take and self._game.tick < self._take.ticks:
            self._game.step(*self._take.turns_at(self._game.tick))
            self._own.after_step()
            if self._visible:
                self._painter.show_ghost(self._own.canvas, self._own.canvas.take_changed())
