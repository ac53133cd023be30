"""Sprints, twists, cleared levels, daily games and totals."""

from datetime import date

import pytest

from glsnake import Direction
from glsnake.levels.campaign import campaign
from glsnake.levels.stars import own_seed
from glsnake.match.match import Match
from glsnake.records.entry import Day, Totals, stopwatch
from glsnake.records.tables import table_of
from tests.records.plays import begun, best_times, brawl_match, crash, forage, scored

LAWN_SEED = own_seed(campaign()[0])


def to_the_end(run):
    while run.game.outcome is None:
        forage(run, 1)
    return run


def sprint(seed, end=to_the_end):
    run = end(begun(mode="meadow", seed=seed, sprint=True, goal=5))
    run.finished = True
    return run


def lawn(seed=LAWN_SEED, marks=(), detour=(), **rules):
    run = begun(mode="campaign", seed=seed, level=campaign()[0], stage=1, **rules)
    for turn in detour:
        Match(run).step(turn)
    to_the_end(run)
    run.games[0].marks |= set(marks)
    return run


def daily(day, apples, marks=()):
    run = scored(apples, mode="meadow")
    run.options["daily"], run.games[0].marks = day, set(marks)
    return run


def test_a_score_has_its_twists_and_its_time(store):
    store.keep(run := scored(1, mode="meadow", twists=("walls", "flip")))
    (entry,) = store.scores()
    assert (entry.twists, entry.time_ms, entry.result) == (("flip", "walls"), run.ticks * 135, "1")


def test_only_won_sprints_rank_and_by_lowest_time(store, open_store):
    runs, lost = [sprint(seed) for seed in range(4)], sprint(9, crash)
    for run in (*runs, lost):
        store.keep(run)
    times, table = sorted(run.time_ms for run in runs), table_of(lost).key
    assert lost.game.elapsed < times[0] < times[-1]
    assert [entry.time_ms for entry in store.scores()] == times
    assert store.tables()[0].best.result == stopwatch(times[0])
    assert store.best_run(table).ticks * 135 == store.best_time(table) == times[0]
    assert (store.unfinished(), store.totals().games) == ([], 5)
    later = open_store()
    later.best_time(table)
    later.close()
    assert later.best_time(table) == times[0]


@pytest.mark.parametrize(
    ("time_ms", "text"), [(0, "0:00.00"), (59_999, "0:59.99"), (67_350, "1:07.35")]
)
def test_clock(time_ms, text):
    assert stopwatch(time_ms) == text


def test_a_level_keeps_its_best_time(store):
    loop = [Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT]
    runs = [lawn(detour=loop * laps) for laps in (3, 0, 6)]
    assert runs[1].ticks < runs[0].ticks < runs[2].ticks
    for run in (lawn(marks=["step"]), *runs, lawn(marks=["practice"]), lawn(interval=10)):
        store.keep(run)
    assert best_times(store) == {"lawn": min(run.game.elapsed for run in runs)}


@pytest.mark.parametrize(
    ("aid", "cleared"),
    [
        ({"marks": ["practice"]}, {"lawn": None}),
        ({"interval": 10}, {"lawn": None}),
        ({"edges": "wrap"}, {"lawn": None}),
        ({"marks": ["autopilot"]}, {}),
    ],
)
def test_a_level_won_with_help_has_no_time(store, aid, cleared):
    store.keep(lawn(**aid))
    assert best_times(store) == cleared


def test_each_day_keeps_its_best_unaided_run(store):
    today = date.today().isoformat()
    left = daily(today, 3)
    left.finished = False
    runs = [left, daily(today, 2), daily(today, 5, ["practice"]), daily("2020-01-01", 4)]
    for run in (*runs, daily("2020-01-02", 1, ["autopilot"])):
        store.keep(run)
    store.delete(left.id)
    assert store.days() == {"2020-01-01": Day(4, 0), today: Day(3, 3)}


def test_totals_count_each_game_that_a_person_finished_once(store):
    runs = [scored(4, mode="burrow"), scored(3)]
    for run in (*runs, daily("", 2, ["practice"]), daily("", 2, ["autopilot"]), begun(50)):
        store.keep(run)
    assert store.totals() == Totals(2, 5, sum(run.ticks for run in runs) * 100, 0)


def test_zen_is_no_finished_game_while_it_can_be_resumed(store):
    store.keep(run := begun(60, "zen", food_chance=1))
    assert store.totals().games == 0
    for _ in range(2):
        store.keep(forage(run, 60), so_far=True)
        store.keep(run)
        assert store.totals() == Totals(0, run.game.snake.apples, round(run.game.elapsed), 0)
    store.delete(run.id)
    assert store.totals().games == 1


def test_a_loaded_run_is_played_through_for_its_time_and_apples(store, open_store):
    store.keep(run := begun(300, "arcade"))
    later = open_store()
    loaded = later.load(store.unfinished()[0].id)
    loaded.finished = True
    later.keep(loaded)
    assert later.totals() == Totals(1, run.game.snake.apples, round(run.game.elapsed), 0)


def test_a_brawl_won_alone_earns_the_medal_of_its_bots(store):
    store.keep(brawl_match("hard", skill=None))
    assert store.challenge_bests() == {}
    won = brawl_match("easy")
    won.games[0].marks.add("practice")
    store.keep(won)
    assert store.challenge_bests() == {}
    for opponents in ("normal", "easy"):
        store.keep(brawl_match(opponents))
    assert store.challenge_bests() == {"brawl": 2}
