"""The game in play: what its keys and buttons do, and the ways to begin one."""

from dataclasses import replace
from functools import partial

from glsnake.match.daily import BEGAN, NOTE, Daily
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.rules.geometry import Direction
from glsnake.screens.loading import SLICE, Loading
from glsnake.screens.play_loop import SPEEDS, PlayLoop
from glsnake.screens.play_view import Moment, Phase
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.keys import plain
from glsnake.ui.menu import Strip
from glsnake.ui.panel import Item, buttons
from glsnake.ui.screen import Screen
from glsnake.ui.view import View

FASTER = {"+": 1, "=": 1, "pageup": 1, "-": -1, "_": -1, "pagedown": -1}
OWN = ("escape", "rewind", "restart")
"""The actions that the card is not asked about."""


class Play(PlayLoop):
    """The match has the logic; this only says which of it a key asks for."""

    repeats_keys, has_seats = False, True

    def draw(self, view: View) -> None:
        moment = self.phase, self.count, self.speed, self._glide, self._covered, self._hurrying
        self.look.draw(view, Moment(*moment))
        if panel := self._buttons():
            panel.draw(view)

    def needs(self, key: str) -> bool:
        return self._steering(key) is not None

    def press(self, key: str) -> None:
        steer, action = self._steering(key), self.app.keymap.action(key)
        self._pause_after_a_stall()
        if self.app.now < self._stale_until and (steer or action == "pause"):
            return
        if steer and not self._is_over:
            self._steer(*steer)
        elif action == "g" and self.match.can_be_raced:
            race(self.app, self.match.run)
        elif self.phase is Phase.OVER and self._card and action not in OWN:
            self._card.press(plain(key))
        else:
            self._act(action)

    def release(self, key: str) -> None:
        if self.app.keymap.action(key) == "hurry":
            self._hurrying = False

    def click(self, choice: int, side: int) -> None:
        if panel := self._buttons():
            panel.click(choice, side)

    def hover(self, choice: int) -> None:
        if panel := self._buttons():
            panel.hover(choice)

    def _steering(self, key: str) -> tuple[int, Direction] | None:
        return self.app.keymap.steering(len(self.match.seats.queues)).get(key.lower())

    def _buttons(self) -> Screen | None:
        """The card, or the strip of a pause or of a round that only bots are left in."""
        if self.phase is Phase.OVER:
            return self._card
        if self.phase is Phase.PAUSED:
            leave = "Editor" if self.match.options.one_game else "Menu"
            offers = {
                "pause": ("Go on", "Space"),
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
        if not seats.queues:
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
        elif resting and (taken or self._covered or self.match.game.rules.rounds):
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
            self.app.cue(Cue.REWIND)

    def go_on(self) -> None:
        """After a game: the next life, level or round, or else a new run."""
        match = self.match
        if rules := None if match.run.finished else match.following():
            raced = [game.rules for game in self.rival.games] if self.rival else []
            revisions = [other.revision for other in raced if other.stage == rules.stage]
            match.next_game(replace(rules, revision=revisions[0]) if revisions else rules)
            self._lay_out()
            if rules.rounds and not match.stepping:
                self._start()
        else:
            self.restart()

    def restart(self) -> None:
        """A new run like this one. An unfinished game stays saved, unless it is a false start."""
        app, match = self.app, self.match
        if self.keeper.is_false_start:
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


def without_flags(app: App) -> Options:
    """For a game that is chosen on screen: the command line was about another one."""
    settings = app.settings
    return Options(config=settings.game, opponents=settings.opponents, pilot=app.options.pilot)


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
    run.options |= {name: note for name, note in rival.options.items() if name not in (NOTE, BEGAN)}
    resume(app, run, rival)


def _switch_to(app: App, match: Match, rival: Run | None = None) -> None:
    play = Play(app, match, rival)
    app.options = match.rematch(match.options)
    app.switch(play)
