"""Watching a replay: pause, speed, single steps and seeking."""

from itertools import accumulate
from typing import TYPE_CHECKING

from glsnake.match.run import Run
from glsnake.rules.game import Game, Outcome
from glsnake.ui import report
from glsnake.ui.clock import FASTEST_HEARD, TickClock, next_speed
from glsnake.ui.menu import Item, Menu
from glsnake.ui.painter import Painter, crash_markers
from glsnake.ui.screen import Screen
from glsnake.ui.view import Text, View

if TYPE_CHECKING:
    from glsnake.ui.app import App

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, 1024)
SEEK_SECONDS = 5
SEEK_SLICE = 20_000
"""Ticks of a long seek between two looks at the keyboard."""
GAME_PAUSE = 1.0
_SPEED_KEYS = {"up": 1, "+": 1, "=": 1, "down": -1, "-": -1}


class Playback:
    """A recorded run at some position. Each of its games has one for every tick from 0."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._firsts = [0, *accumulate(take.ticks + 1 for take in run.games)]
        self.last = self._firsts.pop() - 1
        self._painter: Painter | None = None
        self._open(0)

    @property
    def position(self) -> int:
        return self._firsts[self._number] + self.game.tick

    @property
    def between_games(self) -> bool:
        return self.game.tick >= self.run.games[self._number].ticks or bool(self.game.outcome)

    @property
    def painter(self) -> Painter:
        self._painter = self._painter or Painter(self.game)
        return self._painter

    def step(self) -> None:
        if not self.between_games:
            self.game.step(*self.run.games[self._number].turns_at(self.game.tick))
            if self._painter:
                self._painter.after_step()
        elif self._number + 1 < len(self.run.games):
            self._open(self._number + 1)
        else:
            self.last = self.position

    def seek(self, target: int, most: int) -> bool:
        """Move toward a position by at most so many ticks, and say whether it was reached."""
        number = sum(first <= target for first in self._firsts) - 1
        if number != self._number or target < self.position:
            self._open(number)
        if target - self.position > 1:
            self._painter = None
        for _ in range(min(most, target - self.position)):
            if self.between_games:
                return True
            self.step()
        return self.position >= target

    def status(self) -> list[Text]:
        game, done = self.game, self.run.games[: self._number]
        winners = [take.winner for take in done] + [game.winner.seat if game.winner else None]
        lost = [*(take.outcome for take in done), game.outcome].count(Outcome.LOST)
        return report.status(
            game,
            sum(take.score for take in done) + game.snake.score,
            max(0, game.rules.lives - lost),
            [winners.count(snake.seat) for snake in game.snakes],
        )

    def _open(self, number: int) -> None:
        take = self.run.games[number]
        self._number, self.game = number, Game(take.rules, take.seed)
        self._painter = None


class Watch(Screen):
    def __init__(self, app: "App", run: Run) -> None:
        super().__init__(app)
        self.playback = Playback(run)
        self.clock = TickClock()
        self.speed: float = 1
        self.paused = False
        self._started = False
        self._target: int | None = None
        self._canvas = self.playback.painter.canvas

    def press(self, key: str) -> None:
        action, last = self.app.keymap.action(key), self.playback.last
        here = self.playback.position if self._target is None else self._target
        jump = 1 if self.paused else round(SEEK_SECONDS * 1000 / self.playback.game.interval)
        targets = {"left": here - jump, "right": here + jump, "home": 0, "end": last}
        targets |= {"pageup": here - last // 10, "pagedown": here + last // 10}
        targets |= {str(tenth): last * tenth // 10 for tenth in range(10)}
        if action in targets:
            self._seek(targets[action])
        elif action in _SPEED_KEYS:
            self._change_speed(_SPEED_KEYS[action])
        elif action in ("pause", "enter"):
            if here >= last:
                self._seek(0)
            self.paused = not self.paused and here < last
            self._started = False
        elif action == "escape":
            self.app.push(Menu(self.app, "Replay", self._menu))

    def advance(self) -> float | None:
        now, playback = self.app.now, self.playback
        if self._target is not None:
            if not playback.seek(self._target, SEEK_SLICE):
                return now
            self._target = None
        if not self._started:
            self._started = True
            self.clock.start(now, self._period())
        for _ in self.clock.due(now, self._period):
            if not self.lively:
                break
            playback.step()
            for cue in report.cues(playback.game) if self.speed <= FASTEST_HEARD else ():
                self.app.cue(cue)
        return self.clock.wake(now, self._period()) if self.lively else None

    def draw(self, view: View) -> None:
        playback = self.playback
        if self._target is None:
            self._canvas = playback.painter.canvas
            view.markers = crash_markers(playback.game) if playback.game.outcome else []
        view.canvas = self._canvas
        first, *rest = playback.status()
        place = Text(f"{playback.position}/{playback.last} x{self.speed:g}", "accent")
        view.status = [place, first, *rest]
        if playback.position >= playback.last:
            view.hint = "The end  Enter again  Left back  Esc menu"
        elif self.paused:
            view.hint = "Paused  Left/Right step  Space play"
        else:
            view.hint = "Space pause  Arrows seek, speed  Esc menu"

    def suspend(self) -> None:
        self.paused = True

    @property
    def lively(self) -> bool:
        return not self.paused and self.playback.position < self.playback.last

    def _period(self) -> float:
        seconds = GAME_PAUSE if self.playback.between_games else self.playback.game.interval / 1000
        return seconds / self.speed

    def _seek(self, position: int) -> None:
        self._target, self._started = max(0, min(position, self.playback.last)), False

    def _change_speed(self, side: int) -> None:
        self.speed = next_speed(SPEEDS, self.speed, side)
        self._started = False

    def _menu(self) -> list[Item]:
        app = self.app

        def play(*keys: str) -> None:
            app.pop()
            for key in keys:
                self.press(key)

        def leave() -> None:
            app.pop()
            app.pop()

        return [
            Item("Leave the replay", leave),
            Item("Play", lambda: play("enter")),
            Item("From the start", lambda: play("home", "enter"), "Digits 0 to 9 jump by tenths."),
            Item("To the end", lambda: play("end"), "Left and Right step when paused."),
            Item("Speed", value=f"x{self.speed:g}", adjust=self._change_speed),
        ]
