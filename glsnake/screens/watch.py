"""Watching a replay: pause, speed, single steps and seeking."""

from glsnake.field.painter import Painter, crash_markers
from glsnake.match.playback import Playback
from glsnake.match.run import Run
from glsnake.screens.kinds import look_of
from glsnake.screens.loading import SLICE
from glsnake.ui.app import App
from glsnake.ui.clock import FASTEST_HEARD, TickClock, next_speed
from glsnake.ui.menu import Menu
from glsnake.ui.panel import Item, icon
from glsnake.ui.screen import Screen, Touch
from glsnake.ui.stage import Span
from glsnake.ui.status import counter, menu_button, minutes
from glsnake.ui.view import Text, Timeline, View

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64, 256, 1024)
SEEK_SECONDS = 5
GAME_PAUSE = 1.0
MOST_BREAKS = 60
_SPEED_KEYS = {"up": 1, "+": 1, "=": 1, "down": -1, "-": -1}


class Watch(Screen):
    """Plays a run back."""

    def __init__(self, app: App, run: Run) -> None:
        self.app = app
        self.playback = Playback(run)
        self.clock = TickClock()
        self.speed: float = 1
        self.paused = False
        self._started = self._held = False
        self._target: int | None = None
        self._painter = self._new_painter()

    def press(self, key: str) -> None:
        action, last, here = self.app.keymap.action(key), self.playback.last, self._position
        targets = self._targets()
        if action in targets:
            self._seek(targets[action])
        elif action in _SPEED_KEYS:
            self._change_speed(_SPEED_KEYS[action])
        elif action in ("pause", "enter"):
            if here >= last:
                self._seek(0)
            self.paused = not self.paused and here < last
            self._started = False
        elif action == "escape" and len(self.app.screens) > 1:
            self.app.screens.pop()
        elif action == "escape":  # Leaving would end the program.
            self.app.screens.push(Menu(self.app, "Replay", self._menu))

    @property
    def _position(self) -> int:
        """Where it is, or where it is on its way to."""
        return self.playback.position if self._target is None else self._target

    def _targets(self) -> dict[str, int]:
        """The position that each seeking key leads to."""
        here, last = self._position, self.playback.last
        jump = 1 if self.paused else round(SEEK_SECONDS * 1000 / self.playback.match.game.interval)
        targets = {str(tenth): last * tenth // 10 for tenth in range(10)}
        return targets | {
            "left": here - jump,
            "right": here + jump,
            "pageup": here - last // 10,
            "pagedown": here + last // 10,
            "home": 0,
            "end": last,
        }

    def advance(self) -> float | None:
        now, playback = self.app.now, self.playback
        if self._target is not None:
            if not playback.seek(self._target, SLICE):
                return now
            self._target, self._painter = None, self._new_painter()
        if not self._started:
            self._started = True
            self.clock.start(now, self._period())
        for _ in self.clock.due(now, self._period):
            if not self.lively:
                break
            playback.step()
            heard = self.speed <= FASTEST_HEARD
            if playback.match.game.tick:
                seconds = playback.match.game.interval / 1000 / self.speed
                self._painter.after_step(Span(now, seconds) if heard else None)
            else:
                self._painter = self._new_painter()
            if heard:
                for cue in self._painter.feedback.cues():
                    self.app.sounds.cue(cue)
        return self.clock.wake(now, self._period()) if self.lively else None

    def scrub(self, share: float, touch: Touch) -> None:
        self._held = touch != "up"
        self._seek(round(share * self.playback.last))

    def draw(self, view: View) -> None:
        playback, last = self.playback, max(1, self.playback.last)
        if self._target is None:
            view.markers = crash_markers(playback.match.game)
        if self.paused:
            self._painter.rest()
        view.canvas = self._painter.canvas
        place = Text(f"{playback.position}/{playback.last} x{self.speed:g}", "accent", figure="")
        look = look_of(playback.match, self.app.snake_names)
        view.status = [place, *look.status(name="Replay")]
        if not playback.match.kind.ranks_by_time:  # Then the status has a clock already.
            time = counter("", "watch", minutes(playback.match.game.elapsed))
            view.status.append(time._replace(text=""))
        view.status.append(menu_button(False))
        breaks = tuple(first / last for first in playback.firsts[1:MOST_BREAKS])
        view.timeline = Timeline(
            self._position / last, self.lively or self._held, self.speed, breaks
        )
        state, keys = "", "{space} pause  {arrows} seek, speed  {escape} menu"
        if playback.position >= playback.last:
            state, keys = "The end", "{enter} again  {left} back  {escape} menu"
        elif self.paused:
            state, keys = "Paused", "{sideways} step  {space} play"
        if self.app.host.has_pixels:  # The timeline has the hint's place.
            rivals = sum(1 for part in view.status if part.standing)
            view.status.insert(1 + max(1, rivals), Text(state, "dim"))
        else:
            view.hint = f"{state}  {self.app.hint(keys)}".strip()
        if self.lively and (news := look.news()):
            view.hint, view.hint_ink = news, "accent"

    def _new_painter(self) -> Painter:
        return Painter(self.playback.match.game, self.playback.match.lineup.skins)

    def suspend(self) -> None:
        self.paused = True

    @property
    def lively(self) -> bool:
        return not (self.paused or self._held) and self.playback.position < self.playback.last

    def _period(self) -> float:
        seconds = (
            GAME_PAUSE if self.playback.match.at_end else self.playback.match.game.interval / 1000
        )
        return seconds / self.speed

    def _seek(self, position: int) -> None:
        self._target, self._started = max(0, min(position, self.playback.last)), False

    def _change_speed(self, side: int) -> None:
        self.speed = next_speed(SPEEDS, self.speed, side)
        self._started = False

    def _menu(self) -> list[Item]:
        app = self.app

        def play(*keys: str) -> None:
            app.screens.pop()
            for key in keys:
                self.press(key)

        def leave() -> None:
            app.screens.pop()
            app.screens.pop()

        return [
            Item("Leave the replay", leave, icon=icon("home")),
            Item("Play", lambda: play("enter"), icon=icon("play")),
            Item(
                "From the start",
                lambda: play("home", "enter"),
                "Digits 0 to 9 jump by tenths." if app.host.has_keyboard else "",
                icon=icon("again"),
            ),
            Item(
                "To the end",
                lambda: play("end"),
                app.hint("{sideways} step when paused."),
                icon=icon("flag"),
            ),
            Item("Speed", value=f"x{self.speed:g}", adjust=self._change_speed, icon=icon("bolt")),
        ]
