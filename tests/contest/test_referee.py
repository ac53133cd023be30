from collections import Counter

import pytest

from glsnake import Game, Rules
from glsnake.contest import entrant
from glsnake.contest.referee import Contest, play_bout, try_loading, with_its_line

DUEL = Rules.preset("brawl", players=0, bots=2, rounds=1)


@pytest.fixture
def contest(tmp_path):
    """Its first bot calls a helper, which does this on line 4, in the second of three rounds."""

    def with_a_helper_that(deed):
        (tmp_path / "bot.py").write_text(
            "import helper\n"
            "def steer(game):\n"
            "    if (game.seed, game.tick, game.snake.head) == (1, 0, START):\n"
            "        return helper.act(game)\n"
            f"START = {second_start()}\n"
        )
        source = f"import os, sys\ndef act(game):\n    tick = game.tick\n    {deed}\n    del tick\n"
        (tmp_path / "helper.py").write_text(source)
        return Contest([f"{tmp_path}/bot.py:steer", "easy"], DUEL, 3, 1)

    return with_a_helper_that


def second_start():
    return Game(DUEL, 1).snakes[1].head


@pytest.mark.parametrize(
    ("deed", "told"),
    [
        ("{}['up']", "raised KeyError in helper.py on line 4: 'up'"),
        ("while True: pass", "took over 1 s to move in helper.py on line 4"),
        ("os._exit(0)", "ended its process in helper.py on line 4"),
        ("game.snake.score = 9", "changed the score in helper.py on line 4: change a copy"),
    ],
)
def test_a_fault_loses_that_round_alone_and_has_its_file_and_line(contest, deed, told):
    contest = contest(deed)
    [bout] = contest.bouts()
    before, failed, after = play_bout(contest, bout)
    assert (before.faults, after.faults, failed.winner) == ([], [], 1)
    assert after.record.ticks > 0
    [fault] = failed.faults
    assert with_its_line(contest, failed, fault).startswith(told)


def test_a_bot_that_never_finishes_loading(tmp_path, monkeypatch):
    monkeypatch.setattr(entrant, "SECONDS_TO_LOAD", 0.2)
    (tmp_path / "bot.py").write_text("while True: pass")
    [fault] = try_loading(Contest([f"{tmp_path}/bot.py:steer"], DUEL, 1, 1), 0)
    assert fault.what == "took over 0.2 s to load"


def test_every_pair_plays_every_seed_from_both_seats():
    fixtures = [each for bout in Contest(["easy"] * 4, DUEL, 24, 7).bouts() for each in bout]
    seatings = Counter(fixture.bots for fixture in fixtures)
    assert (len(seatings), set(seatings.values())) == (12, {12})
    assert len(set(fixtures)) == len(fixtures)
    assert {fixture.seed for fixture in fixtures} == set(range(7, 19))
