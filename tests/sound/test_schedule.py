from itertools import combinations
from random import Random

import pytest

from glsnake.sound.cues import Mix
from glsnake.sound.notes import Rank
from glsnake.sound.schedule import MOST_SMALL_EFFECTS, Schedule
from tests.sound.cues import CUES, SOUNDS


def plan(schedule, now, names, effects=1):
    return schedule.plan(Mix([CUES[name] for name in names.split()], effects, 0), now)


def in_a_row(names):
    starts, start = {}, 0
    for name in names.split():
        starts[name] = pytest.approx(start)
        start += SOUNDS[name].seconds
    return starts


def test_the_sounds_of_a_cleared_level_follow_one_another():
    schedule = Schedule()
    assert plan(schedule, 5, "level apple") == ([], in_a_row("apple level"))
    later = plan(schedule, 5.04, "pattern star3")
    assert later == ([], {"pattern": pytest.approx(0.88), "star3": pytest.approx(1.54)})


def test_a_crash_is_heard_before_the_fanfares_that_are_cued_with_it():
    starts = in_a_row("crash record gold pattern")
    assert plan(Schedule(), 5, "record gold crash pattern") == ([], starts)


def test_a_crash_puts_off_a_jingle_that_has_barely_begun_and_ends_an_older_one():
    for now, again in ((0.1, "gold pattern"), (0.5, "pattern")):
        schedule = Schedule()
        plan(schedule, 0, "gold pattern")
        assert plan(schedule, now, "crash") == (["gold", "pattern"], in_a_row(f"crash {again}"))


def test_a_small_effect_never_waits_and_the_least_gives_way():
    schedule = Schedule()
    plan(schedule, 0, "win")
    assert plan(schedule, 0.1, "alarm rewind") == ([], {"alarm": 0, "rewind": 0})
    assert plan(schedule, 0.15, "apple") == (["rewind"], {"apple": 0})
    assert plan(schedule, 0.2, "move") == ([], {})
    assert plan(schedule, 0.25, "apple") == (["apple"], {"apple": 0})


def test_silence_cuts_what_sounds_and_what_waits():
    schedule = Schedule()
    plan(schedule, 0, "crash gold")
    assert plan(schedule, 0.1, "apple", effects=0) == (["crash", "gold"], {})


def test_whatever_is_cued_no_two_jingles_or_crashes_overlap():
    chance, schedule, now, spans = Random(1), Schedule(), 0, {}
    for _ in range(3000):
        now += chance.expovariate(4)
        cuts, starts = plan(schedule, now, " ".join(chance.sample([*CUES], chance.randrange(5))))
        spans = {cue: span for cue, span in spans.items() if cue not in cuts and span[1] > now}
        assert not spans.keys() & starts.keys()
        for cue, delay in starts.items():
            spans[cue] = now + delay, now + delay + SOUNDS[cue].seconds - 1e-9
        large = sorted(span for cue, span in spans.items() if SOUNDS[cue].rank >= Rank.JINGLE)
        assert all(first[1] <= second[0] for first, second in combinations(large, 2))
        assert len(spans) - len(large) <= MOST_SMALL_EFFECTS
