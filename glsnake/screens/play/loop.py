"""The clock of the game in play: when it ticks, and how it passes from phase to phase."""

from glsnake.errors import InputError
from glsnake.match.options import STAND_IN
from glsnake.pilot.watchdog import stuck_bot
from glsnake.rules.geometry import Direction
from glsnake.screens.play.phase import Phase
from glsnake.screens.play.review import Review
from glsnake.screens.play.session import Session
from glsnake.screens.play.view import Moment, PlayView
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.clock import EARLY, FASTEST_HEARD, FRAME, TickClock, earliest, next_speed
from glsnake.ui.stage import Span
from glsnake.ui.steering import way_of

GRACE = 0.08
"""How long a fatal step waits for a saving turn, in seconds; never over half a tick."""
COUNTDOWN = 3
COUNT_SECONDS, QUICK_COUNT_SECONDS = 0.7, 0.35
CRASH_SECONDS = 0.5
BEFORE_A_REVIEW = 0.9
"""Longer, since those who were steering are still pressing keys, and any key skips it."""
INTERLUDE = 2.5
"""How long a result stays up when nobody is playing."""
SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)
BOTS_ONLY_SPEED, HURRY_SPEED = 4, 2
LONG_STALL = 0.5
"""A person's game that has stood still for longer comes back paused."""
STALE_KEYS = 0.1
"""For so long after that, keys are those that were pressed at the frozen picture."""


class Loop:
    """Its phase changes in `_enter` and nowhere else."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self.session, self.match = app, session, session.match
        self.view = PlayView(app, session)
        self.speed: float = 1
        self.is_hurrying = False
        self._clock = TickClock()
        self._count = 0
        self._steps_owed = 0
        """With --step: the keys that wait for a user's bot to answer."""
        self._ready: set[int] = set()
        """The seats of those who have pressed a key, and wait for the others to."""
        self._review: Review | None = None
        self._is_held = False
        """Whether somebody has paused or looked away, so that the next round must wait."""
        self._glide: Span | None = None
        self._last_seen = self._stale_until = 0.0
        self._set_up_the_game()

    # Time.

    def advance(self) -> float | None:
        """Do what is due, and return when there is more to do."""
        now = self._app.now
        self._pause_after_a_stall()
        if self._phase_ends is not None and now >= self._phase_ends - EARLY:
            self._end_the_phase()
        next_tick = None
        if self._review and not (next_tick := self._review.advance()):
            self._show_the_result()
        if self.phase is Phase.RUNNING and not self.match.stepping:
            next_tick = self._play_due_ticks(now)
        elif self._steps_owed:
            next_tick = self._play_owed_steps()
        # Between slow ticks, only these looks at the clock would show a stall.
        next_look = now + LONG_STALL / 2 if self._needs_a_person else None
        return earliest(next_tick, next_look, self._phase_ends, self.session.advance())

    def _play_due_ticks(self, now: float) -> float | None:
        seats = self.match.seats
        for _ in self._clock.due(now, self._period):
            if self._a_bot_is_thinking():
                return now + FRAME
            if seats.doomed:
                self._enter(Phase.GRACE, min(GRACE, self._period() / 2))
            else:
                self._tick()
            if self.phase is not Phase.RUNNING:
                return None
        self.view.show_path()
        return self._clock.wake(now, self._period())

    def _play_owed_steps(self) -> float | None:
        while self._steps_owed:
            if self._a_bot_is_thinking():
                return self._app.now + FRAME
            self._steps_owed -= 1
            self._tick()
        return None

    def _a_bot_is_thinking(self) -> bool:
        if self.match.seats.ready:
            return False
        if stuck := stuck_bot():
            self._app.notice.show(stuck, 1)
        return True

    def _tick(self) -> None:
        try:
            self.session.tick()
        except InputError as error:
            message = str(error)
            if self.match.seats.replace_failed_bot():
                message += f". A {STAND_IN} bot plays the rest of this round."
            else:
                self.set_autopilot(False)
            self._app.open.message("The bot failed", message)
            return
        self._glide = Span(self._app.now, self._period())
        if self.match.has_jumped:
            self._clock.deadline += self._period()
        self.view.after_step(self._glide if self.speed <= FASTEST_HEARD else None)
        if self.match.game.outcome is not None:
            self.view.game_ended()
            if self.match.has_crashed:
                self._enter(Phase.CRASHED, BEFORE_A_REVIEW if self._has_a_review else CRASH_SECONDS)
            else:
                self._show_the_result()

    def _period(self) -> float:
        """Seconds from tick to tick."""
        speed = self.speed
        if self.match.seats.all_people_are_out:
            speed = max(speed, BOTS_ONLY_SPEED)
        elif self.is_hurrying:
            speed = max(speed, HURRY_SPEED)
        return self.match.game.interval / 1000 / speed

    @property
    def _needs_a_person(self) -> bool:
        """Whether the clock runs on a snake that a person steers, or soon will."""
        if self.phase.has_ended:
            return self.goes_on_by_itself and self._has_people
        runs = self.phase.is_moving or self.phase is Phase.COUNTING
        return runs and bool(self.match.seats.people) and not self.match.stepping

    @property
    def _has_people(self) -> bool:
        """Whether anybody steers in this run, be their snake alive or not."""
        seats = self.match.seats
        return len(seats.queues) > (1 if seats.autopilot else 0)

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether the run's next game will follow this one without a key."""
        return self._seconds_of_the_result is not None

    @property
    def _seconds_of_the_result(self) -> float | None:
        if self.match.run.finished:
            return None
        if not self._has_people:
            return INTERLUDE
        if self._is_held or self.match.options.step:
            return None
        return self.session.look.seconds_between_games

    @property
    def _has_a_review(self) -> bool:
        """Not after a game that was fast-forwarded: nobody is following that."""
        is_followed = self.speed <= FASTEST_HEARD and not self.match.options.step
        return self.session.look.review_ms > 0 and is_followed

    def _pause_after_a_stall(self) -> None:
        now = self._app.now
        if self._needs_a_person and now - self._last_seen > LONG_STALL:
            self.suspend()
            self._stale_until = now + STALE_KEYS
        self._last_seen = now

    def has_just_stalled(self) -> bool:
        self._pause_after_a_stall()
        return self._app.now < self._stale_until

    # Phases.

    def _enter(self, phase: Phase, seconds: float | None = None) -> None:
        """With seconds, the phase ends by itself, in `_end_the_phase`."""
        now = self._last_seen = self._app.now
        self.phase = phase
        self._phase_ends = None if seconds is None else now + seconds
        self._ready = set()
        self._review = None
        if phase is Phase.REVIEW:
            self._review = Review(self._app, self.match, self.session.look.review_ms)
        if phase is Phase.RUNNING:
            self._clock.start(now, self._period())
        else:
            self._steps_owed = 0
        if not phase.is_moving:
            self.is_hurrying = False
        if not phase.has_ended:
            self._glide = None

    def _end_the_phase(self) -> None:
        match self.phase:
            case Phase.WAITING:
                self._start()
            case Phase.COUNTING:
                self._count_down()
            case Phase.GRACE:
                self._tick_now()
            case Phase.CRASHED if self._has_a_review:
                self._enter(Phase.REVIEW)
            case Phase.CRASHED:
                self._show_the_result()
            case Phase.OVER:
                self.go_on()

    def _set_up_the_game(self) -> None:
        """Show the match's current game, at whatever tick it has reached."""
        game, seats = self.match.game, self.match.seats
        if seats.people:
            self.speed = 1
        self._glide = None
        self.view.set_up()
        self._is_held = game.outcome is not None
        if game.outcome is not None:
            self._enter(Phase.OVER, self._seconds_of_the_result)
        elif not seats.people and (seats.autopilot or not game.tick):
            self._enter(Phase.WAITING, 0)  # There is nobody to wait for.
        else:
            self._enter(Phase.WAITING)

    def _start(self) -> None:
        match, self._is_held = self.match, False
        counts_down = match.kind.has_rivals or self.is_covered
        if counts_down and match.seats.people and not match.stepping:
            self._count = COUNTDOWN + 1
            self._count_down()
            return
        self._enter(Phase.RUNNING)
        if match.seats.people and not match.game.tick:
            self._clock.start(self._app.now, 0)  # The first key is answered at once.

    def _count_down(self) -> None:
        self._count -= 1
        if self._count:
            self._app.sounds.cue(Cue.COUNT)
            seconds = QUICK_COUNT_SECONDS if self.match.is_contest else COUNT_SECONDS
            self._enter(Phase.COUNTING, seconds)
        else:
            self._app.sounds.cue(Cue.GO)
            self._enter(Phase.RUNNING)

    def _tick_now(self) -> None:
        self._enter(Phase.RUNNING)
        self._tick()

    def _show_the_result(self) -> None:
        self.view.show_the_result()
        self._enter(Phase.OVER, self._seconds_of_the_result)

    @property
    def is_covered(self) -> bool:
        """Whether the field is hidden, so that a pause is no help."""
        return self.phase.is_resting and self.match.is_contest and self.match.game.tick > 0

    @property
    def moment(self) -> Moment:
        return Moment(
            self.phase,
            self._count,
            self.speed,
            self._glide,
            self.is_covered,
            self.is_hurrying,
            self._ready,
            self._review,
        )

    # What keys, buttons and menus ask for.

    def press_direction(self, seat: int, key: Direction) -> None:
        """A direction key, which may be meant from the snake's own point of view."""
        seats, settings = self.match.seats, self._app.settings
        if seats.queues and settings.steering == "turn":
            queue = seats.queues[seat]
            key = way_of(key, queue.last, settings)
            # Two keys cannot say "straight on", which in a corridor is the only way to start.
            if self.phase.is_resting and not queue.doomed and queue.would_kill(seats.meaning(key)):
                key = seats.meaning(queue.facing)
        self.steer(seat, key)

    def steer(self, seat: int, key: Direction) -> None:
        seats, was_resting = self.match.seats, self.phase.is_resting
        if not seats.queues:
            if was_resting:
                self._start()
            return
        if seat == 0 and seats.autopilot:
            self.set_autopilot(False)
        if was_resting and len(seats.people) > 1 and self.match.game.tick:
            # Any key says "ready", and in mid-round most would lead into something.
            self._get_ready(seat)
            return
        queue, direction = seats.queues[seat], seats.meaning(key)
        if self.is_covered and queue.would_kill(direction):  # It was pressed blind.
            direction = queue.facing
        # At rest a key takes the place of the last. The way back cannot, so it follows it.
        turns_round = self.phase is Phase.COUNTING and direction is queue.snake.back
        if not (self.phase.is_moving or turns_round):
            queue.clear()
        is_taken = (self.phase is Phase.GRACE and queue.rescue(direction)) or queue.push(direction)
        self.view.turn_heads()
        if is_taken and self.match.stepping:
            self._enter(Phase.RUNNING)
            self._steps_owed += 1
            self._play_owed_steps()
        elif was_resting and self.match.kind.has_rivals:
            self._get_ready(seat)
        elif was_resting and (is_taken or self.is_covered):
            self._start()
        elif self.phase is Phase.GRACE and not seats.doomed:
            self._enter(Phase.GRACE, 0)

    def _get_ready(self, seat: int) -> None:
        """Rivals start together, when each has pressed a key."""
        if self.phase is Phase.PAUSED:
            self._enter(Phase.WAITING)
        self._ready.add(seat)
        if all(queue.snake.seat in self._ready for queue in self.match.seats.people):
            self._start()

    def start_together(self) -> None:
        """Count down without waiting for each rival's key."""
        if self.phase.is_resting and self.match.kind.has_rivals and not self.match.stepping:
            self._start()

    def skip_the_review(self) -> None:
        if self.phase in (Phase.CRASHED, Phase.REVIEW):
            self._show_the_result()

    def hold(self) -> None:
        """The next round waits for a key."""
        self._is_held = True
        if self.phase is Phase.OVER and self._has_people:
            self._enter(Phase.OVER)

    def useless_ways(self) -> list[Direction]:
        """The direction keys that would do nothing for the first player just now."""
        seats = self.match.seats
        if not seats.queues:
            return []
        queue = seats.queues[0]
        ways = [way for way in Direction if queue.is_reversal(way)]
        if not self.phase.is_resting and not self.match.stepping:
            ways.append(queue.last)
        return [seats.meaning(way) for way in ways]

    def toggle_pause(self) -> None:
        if self.is_covered:
            self._start()
        elif self.phase is Phase.PAUSED:
            self.unpause()
            self.start_together()
        elif self.phase is Phase.WAITING and not self.match.seats.people:
            self._start()
        else:
            self.suspend()
            self._enter(Phase.PAUSED)

    def suspend(self) -> None:
        if self.phase.is_moving or self.phase is Phase.COUNTING:
            self._enter(Phase.PAUSED)
            for queue in self.match.seats.people:
                queue.clear()
            self.view.turn_heads()
        self.hold()
        self.session.suspend()

    def unpause(self) -> None:
        """A person's snake still waits for a direction."""
        if not self.phase.has_ended:
            self._is_held = False
            self._enter(Phase.WAITING if self.match.seats.people else Phase.RUNNING)

    def rewind(self) -> None:
        if self.match.game.tick:
            self.session.rewind()
            self._set_up_the_game()
            self._app.sounds.cue(Cue.REWIND)

    def go_on(self) -> None:
        """After a game: the next life, level or round, or else a new run."""
        if not self.session.begin_next_game():
            self.session.start_again()
            return
        self._set_up_the_game()
        self.start_together()

    def set_autopilot(self, on: bool) -> None:
        self.match.set_autopilot(on)
        self.view.show_path()
        self.set_speed(1)

    def change_speed(self, side: int) -> None:
        self.set_speed(next_speed(SPEEDS, self.speed, side))

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self._clock.start(self._app.now, self._period())
