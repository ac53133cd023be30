"""An earlier run, played again beside the live one."""

from glsnake.field.body import Body
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.ui.canvas import Canvas
from glsnake.ui.stage import Span


class Ghost:
    """A see-through snake that replays an earlier run, tick for tick with the live one."""

    def __init__(self, rival: Run) -> None:
        self.match = Match(rival.snapshot())
        self._body: Body | None = None

    def join(self, live: Match, canvas: Canvas) -> None:
        """Go to where the live match stands, and appear just under what is on its canvas."""
        self._body = None
        if live.number >= len(self.match.run.games):
            self.match.catch_up()
            return
        self.match.seek(live.number, live.game.tick)
        game = self.match.game
        if game.rules == live.game.rules and not self.match.at_end:
            layer = canvas.add_layer(above=False)
            self._body = Body(game, game.snake, "ghost", layer)

    def step(self, tick: Span | None) -> None:
        """When its record has run out, it is gone."""
        if not self.match.at_end:
            self.match.step()
            if self._body:
                self._body.after_step(tick)
        elif self._body:
            self._body.leave()
            self._body = None
