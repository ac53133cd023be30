import json
import re
import tracemalloc
import zlib
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glsnake import Game, Rules
from glsnake.errors import InputError
from glsnake.levels.campaign import campaign
from glsnake.match.match import Match
from glsnake.match.run import GameRecord, Run
from glsnake.records import replay, replay_format
from glsnake.records.replay_format import decode, encode
from glsnake.rules.modes import MODES
from tests.records.plays import V1, begun, crash, forage, forged, sample


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def refusal(path, text):
    path.write_text(text)
    with pytest.raises(InputError) as caught:
        replay.verify(replay.load(path))
    assert str(caught.value).isprintable()
    return str(caught.value)


def packed(turns):
    return b64encode(zlib.compress(turns)).decode()


def changed(content, place, value):
    reduce(getitem, place[:-1], content)[place[-1]] = value
    return content


@pytest.mark.parametrize("mode", MODES)
def test_loaded_run_plays_on_like_the_original(mode, path):
    run = begun(60, mode, seed=-(10**30))
    run.games[0].marks.add("step")
    run.options |= {"opponents": "é", "length": 4, "food_chance": 0.5}
    replay.save(run, path)
    loaded = replay.load(path)
    assert (loaded.marks, loaded.options, loaded.finished) == (run.marks, run.options, False)
    assert loaded.game.rules == run.game.rules
    assert encode(forage(loaded, 60)) == encode(forage(run, 60))
    replay.verify(loaded)


def test_whole_campaign_fits_with_its_levels():
    rules = [Rules.preset("campaign", level=level) for level in campaign()]
    run = Run.begin(rules[0], 1)
    for each in rules:
        Match(run).next_game(each)
    assert [take.rules for take in decode(encode(run).decode()).games[1:]] == rules


def test_long_match_on_the_largest_field_fits():
    rules = Rules.preset("arena", width=500, height=500, bots=5)
    ending = Run.begin(rules, 1).games[0].ending
    run = Run([GameRecord(replace(rules, first_start=n % 6), 1, ending=ending) for n in range(40)])
    assert len(decode(encode(run).decode()).games) == 40


def test_eight_million_ticks_load_without_being_played(monkeypatch):
    start = begun(width=100, height=100).games[0]
    lap = bytes([2] * 99 + [3] + [4] * 99 + [3])
    take = GameRecord(start.rules, 1, lap * 40_000, start.ending._replace(ticks=8_000_000))
    monkeypatch.delattr(Game, "step")
    assert decode(encode(Run([take])).decode()).games[0].turns == take.turns


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_layout_and_encoding_do_not_matter(path, encoding):
    path.write_text(
        json.dumps(sample("campaign"), indent=2, sort_keys=True), encoding, None, "\r\n"
    )
    assert replay.load(path).score == 24


def test_failed_save_names_the_file(tmp_path):
    with pytest.raises(InputError, match=r"cannot write the replay .*x\.json: No such file"):
        replay.save(begun(), tmp_path / "missing" / "x.json")


def test_run_that_could_not_be_loaded_is_not_written(path, monkeypatch):
    replay.save(begun(), path)
    old = path.read_text()
    monkeypatch.setattr(replay_format, "MAX_GAMES", 1)
    run = crash(begun())
    Match(run).next_game(run.game.rules)
    with pytest.raises(InputError, match="limit of 1 games"):
        replay.save(run, path)
    assert path.read_text() == old


@pytest.mark.parametrize(
    "old", [b"", b"{}", b"notes", (V1 / "glsnake.db").read_bytes()[:9000]], ids=len
)
def test_saving_replaces_nothing_but_a_replay_or_an_empty_file(path, old):
    path.write_bytes(old)
    if old:
        with pytest.raises(InputError, match="is already there, and is not a replay"):
            replay.save(begun(), path)
        assert path.read_bytes() == old
        path.write_text(json.dumps(sample("zen"), indent=2, sort_keys=True), "utf-16")
    replay.save(begun(3), path)
    assert replay.load(path).ticks == 3


def test_any_change_breaks_the_checksum(path):
    content = changed(sample("classic"), ("rules", 0, "interval"), 10)
    assert "checksum is wrong" in refusal(path, json.dumps(content))


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (("format",), "other", "not a glsnake replay"),
        (("version",), 99, "newer glsnake; upgrade"),
        (("version",), 0, "'version' does not agree"),
        (("score",), 999, "'score' does not agree"),
        (("seed",), 8, "altered: game 1 claims"),
        (("seed",), "7", "'seed' is not a whole number"),
        (("seed",), 10**100, "100 digits"),
        (("marks",), ["\x1b[2J"], "'marks' cannot be"),
        (("extra\n",), 1, "'extra?' does not belong"),
        (("options",), {"a": []}, "neither text nor a number"),
        (("options",), {"a": float("nan")}, "neither text nor a number"),
        (("options",), {"a": "x" * 1000}, "1,000 characters"),
        (("levels",), ["?"], "its level"),
        (("levels",), ["." * 1_000_001], "1,000,000 characters"),
        (("levels",), ["size: 500x500\ngrid:\n#"] * 9, "2,000,000 cells"),
        (("rules",), [sample("zen")["rules"][0] | {"width": 500, "height": 500}] * 9, "cells"),
        (("rules", 0, "mode"), "\x1b[2J", "not a short name"),
        (("rules", 0, "width"), 10**9, "width cannot be"),
        (("rules", 0, "level"), 0, "a level that it does not hold"),
        (("rules", 0, "apple", "name"), "bonus", "'food name' cannot be"),
        (("rules", 0, "specials", 0, "name"), "apple", "'food name' cannot be"),
        (("rules", 0, "specials", 0, "name"), "poison", "twice"),
        (("games",), [], "no games"),
        (("games",), [{}] * 1001, "1,000 games"),
        (("games", 0, "rules"), -1, "rules that it does not hold"),
        (("games", 0, "ticks"), 10**9, "30,000,000 turns"),
        (("games", 0, "ticks"), -1, "do not match its ticks"),
        (("games", 0, "turns"), "é", "turns are damaged"),
        (("games", 0, "turns"), packed(b"\5" * 2514), "not a direction"),
        (("games", 0, "turns"), packed(bytes(2514)), "claims ticks 2514, but its turns give 24"),
        (("games", 0, "lengths"), [500], "claims lengths 500"),
        (("games", 0, "outcome"), "won", "claims outcome won, but its turns give lost"),
        (("games", 0, "state"), "00000000", "claims state 00000000"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_mended_checksum_does_not_help(path, place, value, message):
    assert message in refusal(path, forged(changed(sample("arcade"), place, value)))


def test_forged_score_is_caught_even_after_the_game_was_looked_at():
    run = decode(forged(changed(sample("classic") | {"score": 99}, ("games", 0, "scores"), [99])))
    assert run.game.snake.score == 65
    with pytest.raises(InputError, match="claims scores 99, but its turns give 65"):
        replay.verify(run)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "", "not a glsnake replay"),
        (lambda: "[]", "not a glsnake replay"),
        (lambda: "9" * 100_000, "not a glsnake replay"),
        (lambda: (V1 / "arena.json").read_text()[:3000], "cut short"),
        (lambda: "[" * 50_000 + "]" * 50_000, "8 levels of nesting"),
        (lambda: '["\\\\",' + "[" * 50_000, "8 levels of nesting"),
        (lambda: "[" + "[]," * 4_000_000 + "0]", "200,000 values"),
        (lambda: '"ab' * 4_000_000, "200,000 values"),
        (lambda: " " * 16_000_001, "limit of 16 MB"),
        (
            lambda: forged(
                changed(sample("zen"), ("games", 0, "turns"), packed(bytes(70_000_000)))
            ),
            "do not match",
        ),
    ],
)
def test_hostile_file_is_refused_in_bounded_memory(path, make, message):
    text = make()
    tracemalloc.start()
    try:
        assert message in refusal(path, text)
        assert tracemalloc.get_traced_memory()[1] < 60_000_000
    finally:
        tracemalloc.stop()


def plays_or_is_refused(text):
    with suppress(InputError):
        run = decode(text)
        forage(run, 1)
        assert decode(encode(run).decode()).ticks == run.ticks
        replay.verify(run)


def places(value, place=()):
    children = value.items() if isinstance(value, dict) else ()
    for key, child in enumerate(value) if isinstance(value, list) else children:
        yield (*place, key)
        yield from places(child, (*place, key))


SHORT_RUNS = [
    encode(run).decode()
    for run in (
        begun(60, "arcade", width=8, height=8),
        begun(30, "arena", width=12, height=12),
        begun(30, "campaign", level=campaign()[-1]),
    )
]
SCALARS = st.none() | st.booleans() | st.integers(-1, 12) | st.integers() | st.floats() | st.text()
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.text(), SCALARS, max_size=2)


@settings(max_examples=300)
@given(st.sampled_from(SHORT_RUNS), st.randoms(use_true_random=True), VALUES)
def test_fuzz_values_behind_a_mended_checksum(text, random, value):
    content = json.loads(text)
    plays_or_is_refused(forged(changed(content, random.choice(list(places(content))), value)))


@settings(max_examples=300)
@given(st.sampled_from(SHORT_RUNS), st.randoms(use_true_random=True))
def test_fuzz_unusual_rules(text, random):
    content = json.loads(text)
    for place in random.sample(list(places(content["rules"])), 6):
        old = reduce(getitem, place, content["rules"])
        if isinstance(old, int | float):
            new = not old if isinstance(old, bool) else random.choice([0, 1, 1, 2, 5, 50])
            changed(content["rules"], place, new)
    plays_or_is_refused(forged(content))


@settings(max_examples=200)
@given(st.sampled_from(SHORT_RUNS), st.randoms(use_true_random=True), st.text(max_size=5))
def test_fuzz_text_is_refused_unless_it_means_the_same(text, random, insert):
    at = random.randrange(len(text))
    try:
        run = decode(text[:at] + insert + text[at + random.choice([0, 1, 9, 9999]) :])
    except InputError as error:
        assert re.fullmatch(r"[^\n\x1b]+", str(error))
    else:
        assert encode(run).decode() == text
