"""The game in play: waiting for a key, running, paused, or over."""

from typing import TYPE_CHECKING

from glsnake.errors import InputError
from glsnake.match.options import Setup, following
from glsnake.match.run import Run
from glsnake.match.seats import Seats
from glsnake.rules.geometry import Direction
from glsnake.ui import report
from glsnake.ui.clock import EARLY, FASTEST_HEARD, TickClock, earliest, next_speed
from glsnake.ui.ghost import Ghost
from glsnake.ui.keeper import Keeper
from glsnake.ui.menu import Message
from glsnake.ui.painter import Painter
from glsnake.ui.phase import Phase
from glsnake.ui.screen import Screen
from glsnake.ui.screens import play_view
from glsnake.ui.view import View

if TYPE_CHECKING:
    from glsnake.ui.app import App

GRACE = 0.08
"""How long a fatal step waits for a saving turn, in seconds; never over half a tick."""
REWIND = 3.0
COUNTDOWN, COUNT_SECONDS = 3, 0.7
INTERLUDE = 2.5
"""How long a result stays up when nobody is playing."""
SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)
FASTER = {"+": 1, "=": 1, "pageup": 1, "-": -1, "_": -1, "pagedown": -1}
BOTS_ONLY_SPEED = 4


class Play(Screen):
    repeats_keys = False

    def __init__(self, app: "App", run: Run, trial: bool = False, rival: Run | None = None) -> None:
        """A trial, from the editor, is never saved. A rival is raced as a ghost."""
        super().__init__(app)
        self.run, self.trial, self.rival = run, trial, rival
        self.keeper = Keeper(app, run, trial)
        self.clock = TickClock()
        self.autopilot = app.setup.autopilot and not trial
        self.speed: float = 1
        self.count = 0
        self.phase = Phase.WAITING
        self._self_starting = False
        self._until: float | None = None
        """The end of a count, a grace or an interlude."""
        self._lay_out()

    # Input.

    def press(self, key: str) -> None:
        steer = self.app.keymap.steering(len(self.seats.queues)).get(key.lower())
        if steer and self.phase is not Phase.OVER:
            self._steer(*steer)
        elif key.lower() == "g" and self.can_race:
            self._act("race")
        else:
            self._act(self.app.keymap.action(key))

    def click(self, row: int, side: int) -> None:
        self._act(play_view.actions_by_row(self).get(row, ""))

    def _act(self, action: str) -> None:
        if action == "escape":
            self._open_menu()
        elif action == "rewind":
            self.rewind()
        elif self.phase is Phase.OVER:
            if action == "enter":
                self.go_on()
            elif action == "race":
                race(self.app, self.run)
        elif action == "pause" or (action == "enter" and self.phase is Phase.PAUSED):
            self._toggle_pause()
        elif action in FASTER and not self.seats.people:
            self.change_speed(FASTER[action])

    def _steer(self, seat: int, direction: Direction) -> None:
        if not self.seats.queues:
            if self.phase is not Phase.RUNNING:
                self._start()
            return
        if seat == 0 and self.seats.autopilot:
            self.set_autopilot(False)
        queue = self.seats.queues[seat]
        in_grace = self.phase is Phase.RUNNING and self._until is not None
        if self.phase is not Phase.RUNNING:
            queue.clear()
        taken = (in_grace and queue.rescue(direction)) or queue.push(direction)
        if queue.snake.alive:
            self.painter.face(queue.snake, queue.facing)
        if taken and self._stepping:
            self.phase = Phase.RUNNING
            self._tick()
        elif self.phase in (Phase.WAITING, Phase.PAUSED) and (taken or self.run.game.rules.rounds):
            self._start()

    def _toggle_pause(self) -> None:
        if self.phase is Phase.PAUSED:
            self.uncover()
        elif self.phase is Phase.WAITING and not self.seats.people:
            self._start()
        else:
            self.suspend()
            self.phase = Phase.PAUSED

    def _open_menu(self) -> None:
        if self.trial:
            self.app.pop()
        else:
            from glsnake.ui.screens.main import MainMenu

            self.app.push(MainMenu(self))

    # What the menu can ask for too.

    def rewind(self) -> None:
        run = self.run
        if not run.game.tick:
            return
        self.keeper.leave_ranking()
        run.rewind(max(1, round(REWIND * 1000 / run.game.interval)))
        self.set_autopilot(False)
        self._lay_out()
        self.keeper.save()
        self.app.cue("rewind")

    def go_on(self) -> None:
        """After a game: the next life, level or round, or else a new run."""
        if rules := None if self.run.finished else following(self.run):
            self.run.next_game(rules)
            self._lay_out()
            if rules.rounds and not self._stepping:
                self._start()
        elif self.trial:
            self.app.pop()
            self.app.push(Play(self.app, Run.begin(self.run.game.rules, self.run.seed), trial=True))
        else:
            new_game(self.app, self.app.setup)

    def set_autopilot(self, on: bool) -> None:
        self.seats.hand_to(self.app.setup.pilot if on else None)
        self.autopilot = self.app.setup.autopilot = on
        self.speed = 1
        self.painter.show_path(())
        self.clock.start(self.app.now, self._period())

    def change_speed(self, side: int) -> None:
        self.speed = next_speed(SPEEDS, self.speed, side)
        self.clock.start(self.app.now, self._period())

    @property
    def can_race(self) -> bool:
        return self.run.finished and not self.trial and not self.run.game.rules.rounds

    # Time.

    def advance(self) -> float | None:
        now = self.app.now
        if self.phase is not Phase.RUNNING and self._until and now >= self._until - EARLY:
            if self.phase is Phase.COUNTING:
                self._count_down()
            else:
                self.go_on()
        if self._self_starting:
            self._start()
        wake = self._until
        if self.phase is Phase.RUNNING and not self._stepping:
            wake = self._run_ticks(now)
        if self.keeper.due is not None and now >= self.keeper.due:
            self.keeper.save()
        return earliest(wake, self.keeper.due)

    def _run_ticks(self, now: float) -> float | None:
        for _ in self.clock.due(now, self._period):
            if any(queue.doomed for queue in self.seats.people):
                self._until = self._until or now + min(GRACE, self._period() / 2)
                if now < self._until - EARLY:
                    return self._until
            if self._until:
                self._until, self.clock.deadline = None, now
            self._tick()
            if self.phase is not Phase.RUNNING:
                return self._until
        self.painter.show_path(self.seats.path)
        return self.clock.wake(now, self._period())

    def _tick(self) -> None:
        run, game = self.run, self.run.game
        try:
            turns = self.seats.turns()
        except InputError as error:
            self.set_autopilot(False)
            self.app.push(Message(self.app, "The bot failed", str(error)))
            return
        if self.seats.autopilot or self._stepping:
            self.keeper.leave_ranking()
            run.marks.add("autopilot" if self.seats.autopilot else "step")
        run.step(*turns)
        self.keeper.played()
        self.painter.after_step()
        for queue in self.seats.people:
            self.painter.face(queue.snake, queue.facing)
        if self.ghost:
            self.ghost.step()
        if self.speed <= FASTEST_HEARD:
            for cue in report.cues(game):
                self.app.cue(cue)
        if game.outcome is not None:
            self._end()

    def _period(self) -> float:
        all_out = self.seats.queues and not self.seats.people and not self.seats.autopilot
        return self.run.game.interval / 1000 / max(self.speed, BOTS_ONLY_SPEED if all_out else 1)

    # Changes of phase.

    def _lay_out(self) -> None:
        """Set the run's current game up, at whatever tick it has reached."""
        run = self.run
        self.seats = Seats(run, self.app.setup.pilot if self.autopilot else None)
        self.painter = Painter(run.game)
        self.ghost = Ghost(self.rival, run, self.painter) if self.rival else None
        self.phase = Phase.WAITING if run.game.outcome is None else Phase.OVER
        self._until = None
        if self.seats.people:
            self.speed = 1
        if run.game.rules.stage and not self.trial:
            self.app.setup.level = run.game.rules.level
        nobody = not self.seats.people and (self.autopilot or not run.game.tick)
        self._self_starting = nobody and self.phase is Phase.WAITING

    def _start(self) -> None:
        self._self_starting = False
        if self.run.game.rules.rounds and self.seats.people and not self._stepping:
            self.phase, self.count = Phase.COUNTING, COUNTDOWN + 1
            self._count_down()
        else:
            self.phase = Phase.RUNNING
            self.clock.start(self.app.now, self._period())

    def _count_down(self) -> None:
        self.count -= 1
        self.app.cue("count" if self.count else "go")
        self._until = self.app.now + COUNT_SECONDS if self.count else None
        if not self.count:
            self.phase = Phase.RUNNING
            self.clock.start(self.app.now, self._period())

    def _end(self) -> None:
        run, game = self.run, self.run.game
        self.phase = Phase.OVER
        self.painter.show_path(())
        last = self.trial or following(run) is None
        if game.winner and game.rules.stage and game.rules.level:
            if "autopilot" not in run.marks:
                self.app.store.clear_level(game.rules.level.name)
            if last:
                self.app.setup.level = None
        if last:
            self.keeper.finish()
        else:
            self.keeper.save()
            if self.autopilot or not game.rules.players:
                self._until = self.app.now + INTERLUDE
        if self.keeper.is_record and run.finished:
            self.app.cue("record")
        elif game.winner:
            self.app.cue("win")

    def suspend(self) -> None:
        if self.phase in (Phase.RUNNING, Phase.COUNTING):
            self.phase, self._until = Phase.PAUSED, None
            for queue in self.seats.people:
                queue.clear()
                self.painter.face(queue.snake, queue.facing)
        self.keeper.save()

    def uncover(self) -> None:
        if self.phase is not Phase.OVER:
            self.phase = Phase.WAITING
            if not self.seats.people:
                self._start()

    def close(self) -> None:
        self.keeper.close()

    def draw(self, view: View) -> None:
        play_view.draw(self, view)

    @property
    def lively(self) -> bool:
        return self.phase is Phase.RUNNING

    @property
    def _stepping(self) -> bool:
        return self.app.setup.step and len(self.seats.people) == 1


def new_game(app: "App", setup: Setup, run: Run | None = None, rival: Run | None = None) -> None:
    """Play a new run, or this one. If it cannot be played, all stays as it was."""
    run = run or setup.begin()
    before, app.setup = app.setup, setup
    try:
        app.switch(Play(app, run, rival=rival))
    except InputError:
        app.setup = before
        raise


def resume(app: "App", run: Run) -> None:
    new_game(app, app.setup.like(run), run)


def race(app: "App", rival: Run) -> None:
    run = Run.begin(rival.games[0].rules, rival.seed)
    run.options |= rival.options
    setup = app.setup.like(run)
    setup.autopilot = False
    new_game(app, setup, run, rival.snapshot())
