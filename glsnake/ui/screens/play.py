"""The game in play: its phases and its input. The match has the logic, and PlayView the look."""

from dataclasses import replace
from functools import partial

from glsnake.errors import InputError
from glsnake.match.daily import NOTE, Daily
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.pilot.watchdog import stuck_bot
from glsnake.rules.geometry import Direction
from glsnake.ui.app import App
from glsnake.ui.clock import EARLY, FASTEST_HEARD, FRAME, TickClock, earliest, next_speed
from glsnake.ui.keeper import Keeper
from glsnake.ui.keys import plain
from glsnake.ui.menu import Strip
from glsnake.ui.panel import Item, buttons
from glsnake.ui.rewards import Rewards
from glsnake.ui.screen import Screen
from glsnake.ui.screens.loading import SLICE, Loading
from glsnake.ui.screens.play_view import Moment, Phase, PlayView
from glsnake.ui.view import View

GRACE = 0.08
"""How long a fatal step waits for a saving turn, in seconds; never over half a tick."""
COUNTDOWN, COUNT_SECONDS, QUICK_COUNT_SECONDS = 3, 0.7, 0.35
CRASH_SECONDS = 0.5
INTERLUDE = 2.5
"""How long a result stays up when nobody is playing."""
SPEEDS = (1, 2, 4, 8, 16, 64, 256, 1024)
FASTER = {"+": 1, "=": 1, "pageup": 1, "-": -1, "_": -1, "pagedown": -1}
BOTS_ONLY_SPEED, HURRY = 4, 2
OWN = ("escape", "rewind", "restart")
"""The actions that the card is not asked about."""


class Play(Screen):
    """Takes a match at the end of its record. Its phase changes in `_enter` and nowhere else."""

    repeats_keys, has_seats = False, True

    def __init__(self, app: App, match: Match, rival: Run | None = None) -> None:
        """A rival is raced as a ghost."""
        self.app, self.match, self.rival = app, match, rival
        self.keeper = Keeper(app, match.run, trial=match.options.one_game)
        self.look = PlayView(app, match, self.keeper, rival)
        self.clock = TickClock()
        self.speed: float = 1
        self.count = 0
        self._glide: tuple[float, float] | None = None
        self._hurrying = False
        self._card: Screen | None = None
        self.rewards_before: Rewards | None = None
        """As they stood before the game that has just ended."""
        self._lay_out()

    # Time.

    def advance(self) -> float | None:
        now = self.app.now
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
        return earliest(wake, self._phase_ends, self.keeper.due)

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
        match.step(*turns)
        self.keeper.played()
        self._glide = self.app.now, self.app.now + self._period()
        if match.has_jumped:
            self.clock.deadline += self._period()
        self.look.after_step(self.speed <= FASTEST_HEARD, self._glide)
        if match.game.outcome is not None:
            self._end()

    def _period(self) -> float:
        least = BOTS_ONLY_SPEED if self._all_out else HURRY if self._hurrying else 1
        return self.match.game.interval / 1000 / max(self.speed, least)

    # Phases.

    def _enter(self, phase: Phase, seconds: float | None = None) -> None:
        """With seconds, the phase ends by itself, in `_time_is_up`."""
        self.phase = phase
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
        if any(event.kind == "crashed" for event in match.game.events):
            self._enter(Phase.CRASHED, CRASH_SECONDS)
        else:
            self._show_card()
        if (daily := Daily.of(match.run)) and not match.run.marks:
            self.app.last_words = daily.line(match.game.snake.apples)
        self._note_progress()
        if match.game.rules.stage or daily:
            app.store.ask(
                partial(Rewards.read, app.store), partial(setattr, self, "rewards_before")
            )
        self.keeper.game_ended()
        self.look.game_ended()
        self._card = app.make("end", self)
        if match.game.rules.stage and match.game.winner and app.state.game == "campaign":
            coming = match.following()
            app.state.level = coming.level.name if coming and coming.level else ""
            app.keep_state()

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

    # Input.

    def press(self, key: str) -> None:
        steer = self.app.keymap.steering(len(self.match.seats.queues)).get(key.lower())
        if steer and not self._is_over:
            self._steer(*steer)
        elif key.lower() == "g" and self.match.can_be_raced:
            race(self.app, self.match.run)
        elif self.phase is Phase.OVER and self._card and self.app.keymap.action(key) not in OWN:
            self._card.press(plain(key))
        else:
            self._act(self.app.keymap.action(key))

    def release(self, key: str) -> None:
        if self.app.keymap.action(key) == "hurry":
            self._hurrying = False

    def click(self, choice: int, side: int) -> None:
        if panel := self._buttons():
            panel.click(choice, side)

    def hover(self, choice: int) -> None:
        if panel := self._buttons():
            panel.hover(choice)

    def _buttons(self) -> Screen | None:
        """The card, or the strip of a pause or of a round that only bots are left in."""
        if self.phase is Phase.OVER:
            return self._card
        if self.phase is Phase.PAUSED:
            go_on = "Steer" if self.match.seats.people else "Space"
            leave = "Editor" if self.match.options.one_game else "Menu"
            offers = {
                "pause": ("Go on", go_on),
                "restart": ("Again", self.app.keymap.name("restart")),
            }
            return self._strip("Paused", offers | {"escape": (leave, "Esc")})
        if self.lively and self._all_out and self.speed < SPEEDS[-1]:
            return self._strip("You are out", {"enter": ("Skip the round", "Enter")})
        return None

    def _strip(self, title: str, offers: dict[str, tuple[str, str]]) -> Screen:
        """For each action, its words and its key's name."""
        items = [
            Item(words, partial(self._act, action), value=key, key=action)
            for action, (words, key) in offers.items()
        ]
        return Strip(self.app, title, lambda: [buttons(*items)], "card" if self._covered else "bar")

    def _act(self, action: str) -> None:
        match = self.match
        if action == "escape" and match.options.one_game:
            self.app.pop()
        elif action == "escape":
            self.app.open("menu", self)
        elif action == "rewind":
            self.rewind()
        elif action == "restart":
            self._ask_to_restart()
        elif self._is_over:
            if action == "enter":
                self.go_on()
        elif action == "pause" or (action == "enter" and self.phase is Phase.PAUSED):
            self._toggle_pause()
        elif action == "enter" and self._all_out:
            self._set_speed(SPEEDS[-1])
        elif action == "hurry" and self.lively and len(match.seats.people) == 1:
            # A terminal cannot say when a key comes up, so there it is a switch.
            self._hurrying = self.app.host.windowed or not self._hurrying
        elif action in FASTER and not match.seats.people:
            self.change_speed(FASTER[action])

    def _ask_to_restart(self) -> None:
        if self._is_over or self.phase is Phase.PAUSED or self.match.game.rules.sprint:
            self.restart()
        else:
            self._toggle_pause()

    def _steer(self, seat: int, direction: Direction) -> None:
        seats, resting = self.match.seats, self.phase in (Phase.WAITING, Phase.PAUSED)
        if not seats.queues or self._covered:
            if resting:
                self._start()
            return
        if seat == 0 and seats.autopilot:
            self.set_autopilot(False)
        queue, direction = seats.queues[seat], seats.meaning(direction)
        if not self.lively:
            queue.clear()
        taken = (self.phase is Phase.GRACE and queue.rescue(direction)) or queue.push(direction)
        self.look.turn_heads()
        if taken and self.match.stepping:
            self._tick_now()
        elif resting and (taken or self.match.game.rules.rounds):
            self._start()
        elif self.phase is Phase.GRACE and not seats.doomed:
            self._enter(Phase.GRACE, 0)

    def _toggle_pause(self) -> None:
        if self._covered and self.phase is Phase.PAUSED:
            self._start()
        elif self.phase is Phase.PAUSED:
            self.uncover()
        elif self.phase is Phase.WAITING and not self.match.seats.people:
            self._start()
        else:
            self.suspend()
            self._enter(Phase.PAUSED)

    # What the menu can ask for too.

    def rewind(self) -> None:
        if self.match.game.tick:
            self.keeper.leave_ranking()
            self.match.rewind()
            self._lay_out()
            self.keeper.save()
            self.app.cue("rewind")

    def go_on(self) -> None:
        """After a game: the next life, level or round, or else a new run."""
        match = self.match
        if rules := None if match.run.finished else match.following():
            match.next_game(rules)
            self._lay_out()
            if rules.rounds and not match.stepping:
                self._start()
        else:
            self.restart()

    def restart(self) -> None:
        """A new run like this one. An unfinished game stays saved, unless it is a sprint."""
        app, match = self.app, self.match
        if match.game.rules.sprint:
            self.keeper.abandon()
        if match.options.one_game:
            app.pop()
            app.push(Play(app, Match.begin(match.options)))
        elif self.rival:
            race(app, self.rival)
        elif daily := Daily.of(match.run):
            resume(app, daily.new_run())
        else:
            new_game(app, app.options)

    def retry_level(self) -> None:
        new_game(self.app, replace(self.app.options, level=self.match.game.rules.level))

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

    def draw(self, view: View) -> None:
        moment = self.phase, self.count, self.speed, self._glide, self._covered, self._hurrying
        self.look.draw(view, Moment(*moment))
        if panel := self._buttons():
            panel.draw(view)

    @property
    def lively(self) -> bool:
        return self.phase in (Phase.RUNNING, Phase.GRACE)


def new_game(app: App, options: Options) -> None:
    """Play a new run. If it cannot be played, all stays as it was."""
    _switch_to(app, Match.begin(replace(options, room=app.host.room)))


def resume(app: App, run: Run, rival: Run | None = None) -> None:
    """Play on from the end of a run's record."""
    match = Match(run, app.options.like(run))
    play = partial(_switch_to, app, match, rival)
    if match.catch_up(SLICE):
        play()
    else:
        app.push(Loading(app, match, play))


def race(app: App, rival: Run, autopilot: bool = False) -> None:
    app.options = replace(app.options, autopilot=autopilot)
    run = Run.begin(rival.games[0].rules, rival.seed)
    run.options |= {name: note for name, note in rival.options.items() if name != NOTE}
    resume(app, run, rival)


def _switch_to(app: App, match: Match, rival: Run | None = None) -> None:
    play = Play(app, match, rival)
    app.options = match.rematch(match.options)
    app.switch(play)
