import pytest

from benchmarks.contest import MANUAL, manuals_bot
from glsnake import Game, Outcome, Rules, load_level
from tests.pilot.games import play_out
from tests.test_docs import commands, run


@pytest.fixture
def mybot(tmp_path):
    (tmp_path / "mybot.py").write_text(manuals_bot())
    return f"{tmp_path}/mybot.py:steer"


def test_the_bot_is_short_and_clears_the_level_with_portals(mybot):
    assert len(manuals_bot().splitlines()) <= 25
    rules = Rules.preset("campaign", level=load_level("17"))
    outcomes = {play_out(Game(rules, seed), mybot).outcome for seed in range(10)}
    assert outcomes == {Outcome.WON}


def test_the_contest_leaves_the_replay_that_the_manual_opens(mybot, tmp_path):
    contest, replay = commands(MANUAL)[-2:]
    assert "mybot.py:steer" in run([*contest, "--games=1"], tmp_path)
    assert run([*replay, "--check"], tmp_path).startswith("ok: brawl, seed 1")
