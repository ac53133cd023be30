"""Which kind a run is, and what follows from that."""

from datetime import date

import pytest

from glsnake.levels.campaign import campaign
from glsnake.match.daily import Daily
from glsnake.match.kinds import kind_of, kinds
from glsnake.match.options import Options
from glsnake.records.replay import load
from glsnake.records.replay_format import decode, encode
from glsnake.screens.kinds import looks
from tests.records.plays import V1, crash

RUNS = {
    "free": Options("arcade").new_run,
    "zen": Options("zen").new_run,
    "sprint": Options("meadow", flags={"sprint": True, "goal": 5}).new_run,
    "daily": Daily(date(2026, 12, 25)).new_run,
    "campaign": Options("campaign").new_run,
    "arena": Options("arena").new_run,
    "brawl": Options("brawl").new_run,
}


@pytest.mark.parametrize("name", RUNS)
def test_a_run_is_claimed_by_one_kind_before_and_after_it_is_stored(name):
    run = RUNS[name]()
    claims = {kind.name for kind in kinds().values() if kind.claims(run)}
    assert claims == {name, "free"}
    assert kind_of(run).name == kind_of(decode(encode(run).decode())).name == name


def test_every_look_is_for_a_kind():
    assert looks().keys() <= kinds().keys()


@pytest.mark.parametrize(
    ("sample", "name"),
    [("v1/classic", "free"), ("v1/zen", "zen"), ("v1/campaign", "campaign"), ("v2/daily", "daily")],
)
def test_released_runs_have_kinds(sample, name):
    assert kind_of(load(V1.parent / f"{sample}.json")).name == name


def test_only_a_life_or_a_round_is_followed_by_another():
    followed = {
        name for name, new in RUNS.items() if name != "zen" and kind_of(crash(new())).following()
    }
    assert followed == {"campaign", "arena", "brawl"}


def test_a_campaign_starts_again_at_the_level_that_it_reached():
    run = Options("campaign", campaign()[4]).new_run()
    assert kind_of(run).again(Options("campaign")).rules().stage == 5
