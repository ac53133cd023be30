from dataclasses import replace
from datetime import date

import pytest

from glsnake.levels.campaign import campaign
from glsnake.levels.pits import pits
from glsnake.match.daily import Daily
from glsnake.match.medals import Marks, challenge_of, challenges
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.rules.twists import TWISTS


def test_a_score_must_reach_its_mark_and_a_time_must_not_pass_it():
    scores, times = Marks(10, 20, 30), Marks(300, 200, 100, is_time=True)
    assert [scores.won(n) for n in (None, 0, 9, 10, 19, 20, 30, 99)] == [0, 0, 0, 1, 1, 2, 3, 3]
    assert [times.won(n) for n in (None, 301, 300, 201, 200, 100, 1)] == [0, 0, 1, 1, 2, 3, 3]
    assert [times.medal(n) for n in (None, 301, 300, 1)] == [None, None, "bronze", "gold"]


def test_every_twist_has_medals_and_each_medal_takes_more_than_the_last():
    assert TWISTS.keys() < challenges().keys()
    for challenge in challenges().values():
        marks = challenge.marks
        assert [marks.won(mark) for mark in marks.by_medal.values()] == [1, 2, 3]
        assert marks.is_time == challenge.rules.sprint


@pytest.mark.parametrize("revision", [0, 1])
def test_a_run_by_a_challenges_rules_is_a_try_at_it_until_it_has_aid(revision):
    for challenge in challenges().values():
        run = Run.begin(replace(challenge.rules, revision=revision), 7)
        if challenge.rules.bots:
            run.options["opponents"] = "easy"
        assert challenge_of(run) == challenge
        run.games[0].marks.add("practice")
        assert challenge_of(run) is None


@pytest.mark.parametrize(
    "options",
    [
        Options("zen"),
        Options("arena"),
        Options("campaign"),
        Options("brawl", flags={"players": 2, "bots": 2}),
        Options("brawl", flags={"players": 0, "bots": 4}),
        Options("brawl", flags={"interval": 260}),
        Options("brawl", flags={"width": 40, "height": 30}),
        Options("brawl", flags={"rounds": 1}),
        Options("brawl", campaign()[25]),
        Options("brawl", opponents="easy,hard"),
        Options("brawl", unattended=True),
        Options("classic", room=(38, 20)),
        Options("meadow", flags={"interval": 270}),
        Options("meadow", flags={"apples": 3}),
        Options("meadow", flags={"twists": ("dark", "flip")}),
        Options("meadow", flags={"sprint": True, "goal": 10}),
        Options("meadow", flags={"sprint": True, "goal": 25, "twists": ("flip",)}),
        Options("retro", flags={"twists": ("flip",)}),
    ],
)
def test_other_rules_have_no_medals(options):
    assert challenge_of(options.new_run()) is None


@pytest.mark.parametrize("level", [None, *pits()])
@pytest.mark.parametrize("bots", [1, 2, 3])
def test_a_brawl_alone_has_medals_on_each_of_its_fields(level, bots):
    run = Options("brawl", level, seed=7, flags={"players": 1, "bots": bots}).new_run()
    assert challenge_of(run).id == "brawl"


def test_a_daily_game_has_only_its_own_medals():
    assert challenge_of(Daily(date(2026, 12, 25)).new_run()) is None
