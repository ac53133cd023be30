"""A run on screen, apart from its clock: it is played, saved, rewound and played again."""

from dataclasses import replace
from functools import partial

from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.screens.kinds import look_of
from glsnake.screens.launch import count_down, race
from glsnake.screens.play.saver import Saver
from glsnake.screens.rewards import Rewards
from glsnake.settings.next_game import next_game
from glsnake.ui.app import App


class Session:
    """Takes a match at the end of its record. A rival is raced as a ghost."""

    def __init__(self, app: App, match: Match, rival: Run | None) -> None:
        self._app, self.match, self.rival = app, match, rival
        match.new_worker = app.host.new_worker
        self.saver = Saver(app, match)
        self.look = look_of(match, app.snake_names)
        self.look.opened(app)
        self._has_asked_for_rewards = False
        self.medal_just_won: str | None = None

    def tick(self) -> None:
        """Move every snake a step. Raises InputError if a user's bot fails."""
        match = self.match
        if match.aid:
            self.saver.before_aid()
        turns = match.turns()
        if not match.game.tick:
            match.kind.begin(self._app.today())
        medal_before = self.look.new_medal
        match.step(*turns)
        medal = self.look.new_medal
        self.medal_just_won = medal if medal != medal_before else None
        if self.medal_just_won and match.game.outcome is None:
            self.saver.keep_a_medal()
        self.saver.note_a_change()
        if match.game.outcome is not None:
            self.look.game_ended(self._app)
            self.saver.game_ended()

    def advance(self) -> float | None:
        """Save if that is due, and return when it next will be."""
        if not self._has_asked_for_rewards and self.look.earns_rewards:
            self._has_asked_for_rewards = True  # Not sooner, so that the first frame does not wait.
            self._app.store.ask(partial(Rewards.read, self._app.store), self._note_rewards)
        if not (self.match.game.tick or self.match.number or self.match.run.former_ids):
            self.look.before_the_first_tick(self._app)
        return self.saver.advance()

    def _note_rewards(self, rewards: Rewards) -> None:
        self.look.rewards_before = rewards

    def suspend(self) -> None:
        self.saver.save()

    def close(self) -> None:
        self.saver.close()

    def rewind(self) -> None:
        self.saver.before_aid()
        self.match.rewind()
        self._has_asked_for_rewards = False
        self.saver.save()

    def begin_next_game(self) -> bool:
        """On to the run's next life, level or round. False if it has none."""
        rules = None if self.match.run.finished else self.match.following()
        if rules is None:
            return False
        raced = [game.rules for game in self.rival.games] if self.rival else []
        same_level = next((other for other in raced if other.stage == rules.stage), rules)
        self.match.next_game(replace(rules, revision=same_level.revision))
        self._has_asked_for_rewards = False
        return True

    def start_again(self) -> None:
        """A new run like this one. An unfinished run stays saved, unless it is a false start."""
        app, kind = self._app, self.match.kind
        if self.saver.is_false_start:
            self.saver.drop()
        if self.match.options.one_game:
            app.screens.pop()
            app.open.trial(Match.begin(self.match.options))
        elif self.rival:
            self.race(self.rival)
        else:
            options = next_game(kind.again(self.match.options), app.settings, app.host.room)
            app.open.game(Match(kind.new_run(options), options))
            if kind.has_rivals:
                count_down(app)

    def race(self, rival: Run) -> None:
        race(self._app, rival, replace(self.match.options, autopilot=False))
