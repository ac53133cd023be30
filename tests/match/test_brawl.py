"""A brawl is saved, resumed and replayed like any match."""

from dataclasses import replace

import pytest

from glsnake import Rules
from glsnake.levels.pits import pits
from glsnake.match.ending import Ending
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.records.errors import ReplayError
from glsnake.records.replay import load, verify
from glsnake.records.replay_format import decode, encode
from glsnake.records.rule_rows import row_of, rules_of
from glsnake.records.tables import table_of
from tests.records.plays import V1

SAMPLE = V1.with_name("v3") / "brawl.json"


def play(match, ticks):
    for _ in range(ticks):
        if match.game.outcome and not match.run.finished:
            match.next_game(match.following())
        match.step(*match.turns())
    return match


def knock_outs(match):
    return match.kind.knock_outs(match.crashes)


def test_a_resumed_match_has_the_same_rings_and_knock_outs():
    match = play(Match.begin(Options("brawl", seed=1, flags={"players": 0}, opponents="easy")), 400)
    resumed = Match(decode(encode(match.run).decode()))
    resumed.catch_up()
    assert resumed.number == match.number > 0
    assert Ending.of(resumed.game) == Ending.of(match.game)
    assert vars(resumed.game.rings) == vars(match.game.rings)
    assert knock_outs(resumed) == knock_outs(match) != [0, 0, 0, 0]


def test_the_frozen_sample_plays_as_it_did():
    run = load(SAMPLE)
    verify(run)
    match = Match(run)
    match.catch_up()
    assert (match.kind.name, run.finished) == ("brawl", True)
    assert (run.ticks, run.games[-1].ending.state) == (688, "fa01ad3b")
    assert (match.kind.wins(match.winners), knock_outs(match)) == ([0, 2, 0, 3], [2, 6, 0, 0])


def test_a_replay_counts_only_the_knock_outs_that_it_has_shown():
    match = Match(load(SAMPLE))
    match.seek(0, 0)
    assert knock_outs(match) == [0, 0, 0, 0]


def test_an_older_version_of_the_format_cannot_hold_a_brawl():
    rules = Rules.preset("brawl")
    row = row_of(rules, [], 3) | {"edges": "solid"}
    assert rules_of(row, [], 3) == rules
    with pytest.raises(ReplayError, match="brawl"):
        rules_of(row, [], 2)


def test_each_field_and_skill_has_a_table_of_its_own():
    usual = Options("brawl")
    duel = replace(usual, level=pits()[0], flags={"bots": 1}, opponents="hard")
    assert [table_of(options.new_run()).name for options in (usual, duel)] == [
        "Brawl 25x17, 130 ms, 1 player, 3 normal bots",
        "Brawl on Stumps, 130 ms, 1 player, 1 hard bot",
    ]


def test_a_rematch_is_a_brawl_like_the_last():
    run = Options("brawl", pits()[1], flags={"players": 2, "bots": 1}).new_run()
    assert Options().like(run).rules() == replace(run.rules, first_start=0)
