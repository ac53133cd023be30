"""A run being played: live, as a replay or a ghost, by autoplay, or as the editor's trial."""

from collections.abc import Callable
from dataclasses import replace
from sys import maxsize

from glsnake.match.kinds import kind_of
from glsnake.match.lineup import Lineup
from glsnake.match.options import Options
from glsnake.match.run import GameRecord, Run, new_id
from glsnake.match.seats import Seats
from glsnake.rules.events import EventKind
from glsnake.rules.game import Outcome
from glsnake.rules.geometry import Direction
from glsnake.rules.rules import Rules
from glsnake.rules.snake import Crash
from glsnake.work import Worker

REWIND_MS = 3000


class Match:
    """Stands at one tick of one of a run's games. Within the record it replays; at its end it adds.

    It opens at the last game. For a run that was loaded, `catch_up` goes to the end of the record.
    """

    def __init__(self, run: Run, options: Options | None = None) -> None:
        self.run, self.options = run, options or Options()
        self.kind = kind_of(run)
        self.lineup = Lineup.from_notes(run.options, run.rules.players)
        self.number = len(run.games) - 1
        self.game = self.record.played or self.record.replay(0)
        self.new_worker: Callable[[], Worker] | None = None
        """Where a user's bot thinks. Set it before the first use of `seats`."""
        self._seats: Seats | None = None
        self._has_had_seats = False

    @classmethod
    def begin(cls, options: Options) -> "Match":
        """Raises InputError for options that cannot be played."""
        return cls(options.new_run(), options)

    # How it stands.

    @property
    def record(self) -> GameRecord:
        return self.run.games[self.number]

    @property
    def at_end(self) -> bool:
        """Whether this game has no more recorded ticks."""
        return self.game.outcome is not None or self.game.tick >= self.record.ticks

    @property
    def score(self) -> int:
        return sum(record.score for record in self._earlier) + self.game.snake.score

    @property
    def outcomes(self) -> list[Outcome | None]:
        """Of each game up to this one, as it stands."""
        return [*(record.outcome for record in self._earlier), self.game.outcome]

    @property
    def winners(self) -> list[int | None]:
        """The winning seat of each game up to this one, as it stands."""
        earlier = [record.ending.winner for record in self._earlier]
        return [*earlier, self.game.winner.seat if self.game.winner else None]

    @property
    def crashes(self) -> list[Crash]:
        """Of every snake in each game up to this one, as it stands.

        No file holds them, so the first use plays the earlier games again.
        """
        games = [*(record.game for record in self._earlier), self.game]
        return [snake.crash for game in games for snake in game.snakes if snake.crash]

    @property
    def can_be_raced(self) -> bool:
        return self.run.finished and not self.options.one_game and self.kind.has_a_ghost

    @property
    def is_contest(self) -> bool:
        """Whether a pause must be no help. Once a run has had aid, nothing is at stake."""
        return self.kind.is_contest and not self.run.marks

    @property
    def has_crashed(self) -> bool:
        """Whether any snake crashed on the last tick."""
        return any(event.kind is EventKind.CRASHED for event in self.game.events)

    @property
    def has_jumped(self) -> bool:
        """Whether the last tick put the head somewhere else, so that the eye needs a moment."""
        return any(twist.has_jumped for twist in self.game.twists)

    @property
    def _earlier(self) -> list[GameRecord]:
        return self.run.games[: self.number]

    # Moving through it.

    def step(self, *turns: Direction | None) -> None:
        """Play one tick: the recorded one if there is one, or else these turns, and record them."""
        game, record = self.game, self.record
        if game.outcome is not None:
            return
        if game.tick < record.ticks:
            game.step(*record.turns_at(game.tick))
            if self.at_end:
                record.played = game
        else:
            # Should the tick be interrupted half-played, a save comes from the record alone.
            record.played = None
            game.step(*turns)
            record.add(turns, game)
            if self._seats:
                self._after_a_live_tick(self._seats, turns)
        record.checkpoints.offer(game)

    def seek(self, number: int, tick: int, most: int = maxsize) -> bool:
        """Go toward a tick of a game, playing so many ticks at most. Says whether it is there."""
        checkpoints = self.run.games[number].checkpoints
        if number != self.number or not checkpoints.latest(tick) <= self.game.tick <= tick:
            self.number, self.game, self._seats = number, checkpoints.restore(tick), None
        for _ in range(min(most, tick - self.game.tick)):
            if self.at_end:
                break
            self.step()
        return self.at_end or self.game.tick >= tick

    def catch_up(self, most: int = maxsize) -> bool:
        """Seek the end of the record."""
        return self.seek(len(self.run.games) - 1, self.run.games[-1].ticks, most)

    # Playing it, at the end of the record.

    @property
    def seats(self) -> Seats:
        """Who steers. The first use raises InputError for a bot that cannot be loaded."""
        if self._seats is None:
            seats = Seats(self.game, self.options.with_opponents_of(self.run), self.new_worker)
            if not self._has_had_seats:  # Later on, the fault comes as the bot's first answer.
                seats.check_loading()
            self._seats, self._has_had_seats = seats, True
        return self._seats

    @property
    def stepping(self) -> bool:
        """Whether the game moves only on a key."""
        return self.options.step and len(self.seats.people) == 1

    @property
    def aid(self) -> str | None:
        """The mark that the next tick gives the game."""
        if self.seats.autopilot:
            return "autopilot"
        return "step" if self.stepping else None

    def turns(self) -> list[Direction | None]:
        """Ask every seat for the next tick, and mark the game if it is aided. Raises PilotError."""
        turns = self.seats.turns()
        if self.aid:
            self.record.marks.add(self.aid)
        return turns

    def set_autopilot(self, on: bool) -> None:
        options = replace(self.options, autopilot=on)
        self.seats.hand_to(options)
        self.options = options

    def rewind(self) -> None:
        """Take back three seconds of this game. What follows is a new, unfinished practice run."""
        run = self.run
        ticks = max(1, round(REWIND_MS / self.game.interval))
        self.record.cut(max(0, self.game.tick - ticks))
        self.options = replace(self.options, autopilot=False)
        self.game, self._seats = self.record.game, None
        run.former_ids += (run.id,)
        run.id, run.finished = new_id(), False
        self.record.marks.add("practice")

    def replace_turns(self, turns: bytes) -> None:
        """Stand after these turns, as if no others had been played. It is no aid, but an undo."""
        self.record.cut(0)
        self.record.turns += turns
        self.run.edits += 1
        self.game, self._seats = self.record.game, None

    def following(self) -> Rules | None:
        """The rules of the next life, level or round, once a game has ended; None ends the run."""
        return None if self.options.one_game else self.kind.following()

    def next_game(self, rules: Rules) -> None:
        games = self.run.games
        games[-1] = games[-1].frozen()
        games.append(GameRecord(rules, self.kind.seed_for(rules)))
        self.number, self.game, self._seats = len(games) - 1, games[-1].game, None

    def _after_a_live_tick(self, seats: Seats, turns: tuple[Direction | None, ...]) -> None:
        seats.follow(turns)
        if self.game.outcome is not None:
            self.run.finished = self.following() is None
