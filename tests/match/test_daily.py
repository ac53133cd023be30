from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from glsnake.match.daily import DAILY_MARKS, Daily, streak
from glsnake.match.splits import splits
from glsnake.rules.twists import TWISTS
from tests.records.plays import scored

FIRST = date(2026, 12, 25)
DAYS = [Daily(FIRST + timedelta(n)) for n in range(1000)]


def test_a_past_day_stays_what_it_was():
    """Never change these: people hold medals for them."""
    assert (DAYS[0].seed, DAYS[0].twists) == (396698, ("flip", "statues", "wings"))
    everything = repr([(day.seed, day.twists) for day in DAYS])
    assert sha256(everything.encode()).hexdigest()[:16] == "c5b63c27d7486403"


def test_every_twist_gets_its_share_and_no_combination_comes_back_soon():
    shares = Counter(name for day in DAYS[:365] for name in day.twists)
    assert (set(shares), max(shares.values()) < 1.2 * min(shares.values())) == (set(TWISTS), True)
    for number, day in enumerate(DAYS):
        assert len(day.twists) in (2, 3)
        assert day.twists not in [later.twists for later in DAYS[number + 1 : number + 61]]


def test_medals_and_the_line_to_pass_on():
    assert [DAILY_MARKS.medal(n) for n in (9, 10, 19, 20, 30, 99)] == [
        *(None, "bronze", "bronze", "silver", "gold", "gold")
    ]
    twists = " + ".join(DAYS[0].twists)
    assert DAYS[0].line(23) == f"glsnake daily 2026-12-25 ({twists}): 23 apples, silver"


@pytest.mark.parametrize(
    ("won", "days"), [((), 0), ((25, 24, 22), 2), ((24, 23, 22), 3), ((23, 22), 0)]
)
def test_a_streak_lasts_until_a_day_is_over_without_a_medal(won, days):
    assert streak({f"2026-12-{day}" for day in won}, FIRST) == days


def test_a_sprints_splits_are_its_game_time_at_every_fifth_apple():
    run = scored(10, sprint=True, goal=10)
    assert splits(run) == {5: scored(5).time_ms, 10: run.time_ms}
