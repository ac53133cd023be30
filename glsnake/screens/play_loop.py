"""The game in play: its ticks and its phases. `Play` adds the input, and PlayView the look."""

from functools import partial

from glsnake.errors import InputError
from glsnake.levels.campaign import campaign
from glsnake.match.daily import BEGAN, Daily
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.pilot.watchdog import stuck_bot
from glsnake.rules.events import EventKind
from glsnake.screens.keeper import Keeper
from glsnake.screens.play_view import Phase, PlayView
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.clock import EARLY, FASTEST_HEARD, FRAME, TickClock, earliest, next_speed
from glsnake.ui.screen import Screen
from glsnake.ui.stage import Span

GRACE = 0.08
"""How long a fatal step waits for a saving turn, in seconds; never over half a tick."""
COUNTDOWN, COUNT_SECONDS, QUICK_COUNT_SECONDS = 3, 0.7, 0.35
CRASH_SECONDS = 0.5
INTERLUDE = 2.5
"""How long a result stays up when nobody is playing."""
SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)
BOTS_ONLY_SPEED, HURRY = 4, 2
LONG_STALL = 0.5
"""A person's game that has stood still for longer comes back paused."""
STALE_KEYS = 0.1
"""For so long after that, keys are those that were pressed at the frozen picture."""


class PlayLoop(Screen):
    """Takes a match at the end of its record. Its phase changes in `_enter` and nowhere else."""

    def __init__(self, app: App, match: Match, rival: Run | None = None) -> None:
        """A rival is raced as a ghost."""
        self.app, self.match, self.rival = app, match, rival
        self.keeper = Keeper(app, match.run, trial=match.options.one_game)
        self.look = PlayView(app, match, self.keeper, rival)
        self.clock = TickClock()
        self.speed: float = 1
        self.count = 0
        self._glide: Span | None = None
        self._hurrying = False
        self._last_seen = self._stale_until = 0.0
        self._card: Screen | None = None
        self.rewards_before: Rewards | None = None
        """As they stood before the game that has just ended."""
        if Daily.of(match.run):  # Its medals are saved while it is played.
            self._note_rewards()
        self._lay_out()

    # Time.

    def advance(self) -> float | None:
        now = self.app.now
        self._pause_after_a_stall()
        if self._phase_ends is not None and now >= self._phase_ends - EARLY:
            self._time_is_up()
        wake = None
        if self.phase is Phase.RUNNING and not self.match.stepping:
            for _ in self.clock.due(now, self._period):
                if not self.match.seats.ready:
                    wake = now + FRAME
                    if stuck := stuck_bot():
                        self.app.notify(stuck, 1)
                    break
                if self.match.seats.doomed:
                    self._enter(Phase.GRACE, min(GRACE, self._period() / 2))
                else:
                    self._tick()
                if self.phase is not Phase.RUNNING:
                    break
            else:
                self.look.show_path()
                wake = self.clock.wake(now, self._period())
        if self.keeper.due is not None and now >= self.keeper.due:
            self.keeper.save()
        pulse = now + LONG_STALL / 2 if self._needs_a_person else None
        return earliest(wake, self._phase_ends, self.keeper.due, pulse)

    @property
    def _needs_a_person(self) -> bool:
        """Whether the clock runs on a snake that a person steers."""
        runs = self.lively or self.phase is Phase.COUNTING
        return runs and bool(self.match.seats.people) and not self.match.stepping

    def _pause_after_a_stall(self) -> None:
        now = self.app.now
        if self._needs_a_person and now - self._last_seen > LONG_STALL:
            self.suspend()
            self._stale_until = now + STALE_KEYS
        self._last_seen = now

    def _tick(self) -> None:
        match = self.match
        if match.aid:
            self.keeper.leave_ranking()
        try:
            turns = match.turns()
        except InputError as error:
            self.set_autopilot(False)
            self.app.tell("The bot failed", str(error))
            return
        if not match.game.tick and Daily.of(match.run):
            match.run.options[BEGAN] = str(self.app.today())
        match.step(*turns)
        self.keeper.played()
        self._glide = Span(self.app.now, self._period())
        if match.has_jumped:
            self.clock.deadline += self._period()
        self.look.after_step(self._glide if self.speed <= FASTEST_HEARD else None)
        if match.game.outcome is not None:
            self._end()

    def _period(self) -> float:
        least = BOTS_ONLY_SPEED if self._all_out else HURRY if self._hurrying else 1
        return self.match.game.interval / 1000 / max(self.speed, least)

    # Phases.

    def _enter(self, phase: Phase, seconds: float | None = None) -> None:
        """With seconds, the phase ends by itself, in `_time_is_up`."""
        self.phase, self._last_seen = phase, self.app.now
        self._phase_ends = None if seconds is None else self.app.now + seconds
        if phase is Phase.RUNNING:
            self.clock.start(self.app.now, self._period())
        elif phase is not Phase.GRACE:
            self._hurrying = False
        if phase not in (Phase.CRASHED, Phase.OVER):
            self._glide = None

    def _time_is_up(self) -> None:
        {
            Phase.WAITING: self._start,
            Phase.COUNTING: self._count_down,
            Phase.GRACE: self._tick_now,
            Phase.CRASHED: self._show_card,
            Phase.OVER: self.go_on,
        }[self.phase]()

    def _lay_out(self) -> None:
        """Set the match's current game up, at whatever tick it has reached."""
        match = self.match
        if match.seats.people:
            self.speed = 1
        self._glide = None
        self._drop_card()
        self.look.lay_out()
        self.shape = self.look.span
        self._note_progress()
        nobody = not match.seats.people and (match.seats.autopilot or not match.game.tick)
        if match.game.outcome is None:
            self._enter(Phase.WAITING, 0 if nobody else None)
        else:
            self._card = self.app.make("end", self)
            self._enter(Phase.OVER)

    def _start(self) -> None:
        match = self.match
        if (match.game.rules.rounds or self._covered) and match.seats.people and not match.stepping:
            self.count = COUNTDOWN + 1
            self._count_down()
        else:
            self._enter(Phase.RUNNING)
            if match.seats.people and not match.game.tick:
                self.clock.start(self.app.now, 0)  # The first key is answered at once.

    def _count_down(self) -> None:
        self.count -= 1
        self.app.cue("count" if self.count else "go")
        if self.count:
            quick = self.match.is_contest
            self._enter(Phase.COUNTING, QUICK_COUNT_SECONDS if quick else COUNT_SECONDS)
        else:
            self._enter(Phase.RUNNING)

    def _tick_now(self) -> None:
        self._enter(Phase.RUNNING)
        self._tick()

    def _end(self) -> None:
        app, match = self.app, self.match
        if any(event.kind == EventKind.CRASHED for event in match.game.events):
            self._enter(Phase.CRASHED, CRASH_SECONDS)
        else:
            self._show_card()
        if daily := Daily.at_stake(match.run):
            self.app.last_words = daily.line(match.game.snake.apples)
        self._note_progress()
        if match.game.rules.stage:
            self._note_rewards()
        self.keeper.game_ended()
        self.look.game_ended()
        self._card = app.make("end", self)
        self._remember_the_next_level()

    def _note_rewards(self) -> None:
        store = self.app.store
        store.ask(partial(Rewards.read, store), partial(setattr, self, "rewards_before"))

    def _remember_the_next_level(self) -> None:
        """If the level that was won is the one that a launch would have opened."""
        state, match, level = self.app.state, self.match, self.match.game.rules.level
        won = match.game.rules.stage and match.game.winner and "autopilot" not in match.record.marks
        if won and level and (state.game, state.level) == ("campaign", level.name):
            coming = match.following()
            state.level = (coming.level if coming and coming.level else campaign()[0]).name
            self.app.keep_state()

    def _show_card(self) -> None:
        match = self.match
        nobody = match.seats.autopilot or not match.game.rules.players
        self._enter(Phase.OVER, INTERLUDE if nobody and not match.run.finished else None)

    @property
    def _is_over(self) -> bool:
        return self.phase in (Phase.CRASHED, Phase.OVER)

    @property
    def _all_out(self) -> bool:
        seats = self.match.seats
        return bool(seats.queues) and not seats.people and not seats.autopilot

    @property
    def _covered(self) -> bool:
        resting = self.phase in (Phase.WAITING, Phase.PAUSED)
        return resting and self.match.is_contest and self.match.game.tick > 0

    def _note_progress(self) -> None:
        if not self.match.options.one_game:
            self.app.options = self.match.rematch(self.app.options)

    def go_on(self) -> None:
        """Leave a game that has ended."""
        raise NotImplementedError

    def set_autopilot(self, on: bool) -> None:
        self.match.set_autopilot(on)
        self._note_progress()
        self.look.show_path()
        self._set_speed(1)

    def change_speed(self, side: int) -> None:
        self._set_speed(next_speed(SPEEDS, self.speed, side))

    def _set_speed(self, speed: float) -> None:
        self.speed = speed
        self.clock.start(self.app.now, self._period())

    # What the app asks of any screen.

    def suspend(self) -> None:
        if self.lively or self.phase is Phase.COUNTING:
            self._enter(Phase.PAUSED)
            for queue in self.match.seats.people:
                queue.clear()
            self.look.turn_heads()
        self.keeper.save()

    def look_away(self) -> None:
        if self.match.seats.people:
            self.suspend()

    def uncover(self) -> None:
        if not self._is_over:
            self._enter(Phase.WAITING if self.match.seats.people else Phase.RUNNING)

    def close(self) -> None:
        self._drop_card()
        self.keeper.close()

    def _drop_card(self) -> None:
        if self._card:
            self._card.close()
        self._card = None

    @property
    def lively(self) -> bool:
        return self.phase in (Phase.RUNNING, Phase.GRACE)
