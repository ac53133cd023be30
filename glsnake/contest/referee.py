"""Plays a contest's rounds. Each is one game between two bots, decided by its seed alone."""

from collections.abc import Sequence
from contextlib import closing
from itertools import combinations
from typing import NamedTuple

from glsnake.contest.bot_side import Begin, Failed, Move
from glsnake.contest.entrant import Entrant
from glsnake.match.match import Match
from glsnake.match.run import GameRecord, Run, Turns
from glsnake.rules.rules import Rules

ROUNDS_A_BOUT = 10


class Fixture(NamedTuple):
    """A round to be played. Bots go by their numbers, in the order in which they were entered."""

    bots: tuple[int, int]
    """By seat."""
    seed: int


class Fault(NamedTuple):
    """What a bot did that lost it a round."""

    bot: int
    what: str
    tick: int | None
    """None if it was loading."""


class Round(NamedTuple):
    """How a fixture went."""

    fixture: Fixture
    winner: int | None
    faults: list[Fault]
    record: GameRecord


class Contest(NamedTuple):
    """All that is chosen before it begins."""

    specs: Sequence[str]
    rules: Rules
    games: int
    seed: int

    def bouts(self) -> list[list[Fixture]]:
        """Each pair's rounds, a few at a time. Every seed is played from both seats.

        A bout has new processes, so no bot can notice how the bouts were shared out.
        """
        bouts = []
        for one, other in combinations(range(len(self.specs)), 2):
            seatings = (one, other), (other, one)
            rounds = [Fixture(seatings[n % 2], self.seed + n // 2) for n in range(self.games)]
            bouts += [rounds[n : n + ROUNDS_A_BOUT] for n in range(0, self.games, ROUNDS_A_BOUT)]
        return bouts


def try_loading(contest: Contest, bot: int) -> list[Fault]:
    """One that will not load is found out once, and not waited for in every round."""
    with closing(Entrant(contest.specs[bot])) as entrant:
        answer = entrant.ask(Begin(contest.rules, contest.seed, 0))
    return [Fault(bot, answer.what, None)] if isinstance(answer, Failed) else []


def play_bout(contest: Contest, fixtures: list[Fixture]) -> list[Round]:
    one, other = fixtures[0].bots
    with (
        closing(Entrant(contest.specs[one])) as first,
        closing(Entrant(contest.specs[other])) as second,
    ):
        entrants = {one: first, other: second}
        return [_play_round(contest.rules, fixture, entrants) for fixture in fixtures]


def walk_over(rules: Rules, fixture: Fixture, faults: list[Fault]) -> Round:
    """A round that was lost before its first tick."""
    return Round(fixture, _faultless(fixture, faults), faults, GameRecord(rules, fixture.seed))


def _play_round(rules: Rules, fixture: Fixture, entrants: dict[int, Entrant]) -> Round:
    match, faults = Match(Run.begin(rules, fixture.seed)), []
    game = match.game
    for seat, bot in enumerate(fixture.bots):
        if isinstance(answer := entrants[bot].ask(Begin(rules, fixture.seed, seat)), Failed):
            faults.append(Fault(bot, answer.what, None))

    turns: Turns = ()
    while game.outcome is None and not faults:
        question, turns = Move(turns), ()
        for bot in fixture.bots:  # One at a time, so that neither takes the other's core.
            if isinstance(answer := entrants[bot].ask(question), Failed):
                faults.append(Fault(bot, answer.what, game.tick))
            else:
                turns += (answer,)
        if not faults:
            match.step(*turns)

    if faults:
        winner = _faultless(fixture, faults)
    else:
        winner = fixture.bots[game.winner.seat] if game.winner else None
    # Without its game, which would be slow to send from a worker.
    return Round(fixture, winner, faults, match.record.frozen())


def _faultless(fixture: Fixture, faults: list[Fault]) -> int | None:
    at_fault = [fault.bot for fault in faults]
    return next((bot for bot in fixture.bots if bot not in at_fault), None)


def with_its_line(contest: Contest, played: Round, fault: Fault) -> str:
    """What the bot did, and where.

    Only an exception knows its line. For any other fault the bot plays the round again, and
    tells each line of its last move as it comes to it.
    """
    if fault.what.startswith(("raised", "did not load")):
        return fault.what
    record, seat = played.record, played.fixture.bots.index(fault.bot)
    questions: list[Begin | Move] = [Begin(record.rules, record.seed, seat)]
    if fault.tick is not None:
        questions += [Move(()), *(Move(record.turns_at(tick)) for tick in range(fault.tick))]
    with closing(Entrant(contest.specs[fault.bot])) as entrant:
        if any(isinstance(entrant.ask(question), Failed) for question in questions[:-1]):
            return fault.what
        again = entrant.ask(questions[-1], is_traced=True)
    if not isinstance(again, Failed) or kind_of_fault(again.what) != kind_of_fault(fault.what):
        return fault.what
    deed, colon, remedy = fault.what.rpartition(": ")
    return f"{deed}{entrant.last_place}: {remedy}" if colon else fault.what + entrant.last_place


def kind_of_fault(what: str) -> str:
    """The same for faults that differ only in a value, and so need to be told only once."""
    return "returned" if what.startswith("returned") else what.partition(": ")[0]
