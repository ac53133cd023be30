import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime

import pytest

from glsnake.errors import InputError
from glsnake.match.match import Match
from glsnake.records.replay import verify
from glsnake.records.tables import table_of
from glsnake.work import SliceWorker, ThreadWorker
from tests.records.plays import V1, begun, forage, scored


def ticks_of(entries):
    return [entry.ticks for entry in entries]


def test_reading_creates_nothing(store, home):
    assert (store.unfinished(), store.scores(), store.tables()) == ([], [], [])
    assert (store.cleared(), store.best("any"), store.problem) == ({}, None, None)
    assert (store.days(), store.totals().games, store.best_run("any")) == ({}, 0, None)
    store.delete("any")
    with pytest.raises(InputError, match="no longer in the store"):
        store.load("any")
    store.close()
    assert not home.exists()


def test_start_up_imports_nothing_heavy():
    code = """if True:
        import sys
        from glsnake.records import paths
        from glsnake.records import store
        from glsnake.settings import config as settings
        from glsnake.work import ThreadWorker
        found = paths.find_paths()
        settings.load_settings(found.config)
        store.Store(found.store, ThreadWorker()).close()
        print(*sys.modules)"""
    output = subprocess.check_output([sys.executable, "-c", code], cwd=V1.parents[2], text=True)
    heavy = {"sqlite3", "chardet", "tomlkit", "platformdirs"}
    assert not heavy & set(output.split())


def test_saved_game_resumes_in_another_process_and_becomes_a_score(store, open_store):
    run = begun(30, seed=2**70)
    store.keep(run)
    store.keep(forage(run, 10))
    store.close()

    later = open_store()
    resumed = later.load(later.unfinished()[0].id)
    assert (resumed.id, resumed.game.tick) == (run.id, 40)
    forage(resumed, 60).finished = True
    later.keep(resumed)
    (entry,) = later.scores()
    assert later.unfinished() == []
    assert (entry.id, entry.mode, entry.ticks, entry.seed) == (run.id, "retro", 100, 2**70)
    assert (entry.score, entry.length) == (resumed.score, resumed.score + 3)
    assert datetime.fromisoformat(entry.date).tzinfo
    verify(later.load(entry.id))


def test_new_game_leaves_the_saved_ones(store):
    first = begun(1)
    for run in (first, begun(2), begun(3)):
        store.keep(run)
    assert ticks_of(store.unfinished()) == [3, 2, 1]
    store.keep(first)
    assert ticks_of(store.unfinished()) == [1, 3, 2]


def test_keeping_a_score_twice_records_it_once(store, open_store):
    run = scored(2)
    for each in (store, store, open_store()):
        each.keep(run)
        assert len(each.scores()) == 1


def test_scores_rank_within_their_tables(store):
    runs = [scored(2), scored(5), scored(2, seed=2), scored(3, edges="wrap")]
    for run in runs:
        store.keep(run)
    table = table_of(runs[0])
    ranked = [(entry.score, entry.seed) for entry in store.scores(table.key)]
    assert ranked == [(5, 1), (2, 1), (2, 2)]
    assert [entry.score for entry in store.scores()] == [5, 3, 2, 2]
    assert [each[:3] for each in store.tables()] == [table_of(runs[3]), table]
    assert [(each.best.score, each.games) for each in store.tables()] == [(3, 1), (5, 3)]


def test_a_score_of_zero_is_kept_but_not_shown(store):
    for run in (scored(0), scored(1), scored(0, edges="wrap")):
        store.keep(run)
    (table,) = store.tables(top=10)
    assert [entry.score for entry in table.top] == [1] == [table.games]
    assert store.top(table.key, 10) == list(table.top)
    assert (len(store.scores()), len(store.tables(zeros=True))) == (3, 2)


def test_a_game_that_goes_on_has_one_score_its_highest(open_store):
    store = open_store()
    store.keep(begun(10, "zen", width=8, height=8, food_chance=1))
    (saved,) = store.unfinished()
    for _ in range(3):
        store = open_store()
        run = forage(store.load(saved.id), 10)
        store.keep(run, so_far=True)
        store.keep(run)
        assert ticks_of(store.scores()) == ticks_of(store.unfinished()) == [run.ticks]


def test_a_deleted_game_can_be_brought_back_until_the_program_ends(store, open_store):
    runs = [begun(ticks, width=9 + ticks, height=9) for ticks in (1, 2, 3)]
    for run in runs:
        store.keep(run)
    store.delete(runs[0].id)
    store.delete(runs[1].id)
    assert [entry.size for entry in store.unfinished()] == [(12, 9)]
    store.undelete(runs[0].id)
    assert ticks_of(store.unfinished()) == [3, 1]
    later = open_store()
    later.undelete(runs[1].id)
    assert ticks_of(later.unfinished()) == [3, 1]


def test_a_deleted_game_leaves_the_store_at_once_and_its_good_copy_on_quitting(store):
    def rows(path):
        with closing(sqlite3.connect(path)) as db:
            return db.execute("SELECT id FROM runs").fetchall()

    store.keep(kept := begun(1))
    store.keep(deleted := begun(2))
    store.delete(deleted.id)
    store.unfinished()
    assert rows(store.path) == [(kept.id,)]
    store.close()
    assert rows(f"{store.path}.good") == [(kept.id,)]


def test_undoing_a_deletion_leaves_alone_what_another_launch_has_saved_since(store, open_store):
    store.keep(run := begun(1))
    store.unfinished()
    other = open_store()
    resumed = other.load(run.id)
    store.delete(run.id)
    store.unfinished()
    other.keep(forage(resumed, 2))
    other.close()
    store.undelete(run.id)
    assert ticks_of(store.unfinished()) == [3]


def test_answers_arrive_later_and_in_order(store):
    store.keep(begun(1))
    store.close()
    answers = []
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store.ask(lambda: store.load(store.unfinished()[0].id).ticks, answers.append)
        store.ask(lambda: store.load("any"), answers.append)
        store.ask(store.scores, answers.append)
        store.deliver()
        assert (answers, store.is_asked) == ([], True)
    with pytest.raises(InputError, match="no longer in the store"):
        store.deliver(wait=True)
    store.deliver(wait=True)
    assert (answers, store.is_asked) == ([1, []], False)


@pytest.mark.parametrize("new_worker", [ThreadWorker, SliceWorker])
def test_jobs_on_other_workers_may_read_while_games_are_saved(store, new_worker):
    store.keep(run := begun(5))
    workers = [new_worker() for _ in range(4)]
    jobs = [(each, each.call(lambda: store.load(run.id).ticks)) for each in workers * 5]
    for ticks in range(1, 6):
        store.keep(begun(ticks))
    for worker, job in jobs:
        assert worker.wait(job) and job.result() == 5
    for worker in workers:
        worker.close()
    assert (len(store.unfinished()), store.problem) == (6, None)


def test_best_is_read_in_the_background_and_follows_new_scores(store, open_store):
    key = table_of(scored(0)).key
    store.keep(scored(3))
    store.keep(begun(200))
    store.close()
    later = open_store()
    later.best(key)
    later.close()
    assert later.best(key) == 3
    later.keep(scored(2))
    assert later.best(key) == 3
    later.keep(scored(4))
    assert later.best(key) == 4


def test_score_before_a_rewind_stays_and_practice_ranks_apart(store):
    run = scored(3)
    table = table_of(run).key
    store.keep(run)
    Match(run).rewind()
    forage(run, 200).finished = True
    store.keep(run)
    assert [entry.score for entry in store.scores(table)] == [3]
    assert [entry.marks for entry in store.scores()] == [("practice",), ()]


def test_rewound_run_replaces_its_earlier_save(store):
    run = begun(90)
    store.keep(run)
    Match(run).rewind()
    Match(run).rewind()
    store.keep(run)
    assert [(entry.id, entry.ticks) for entry in store.unfinished()] == [(run.id, 30)]


@pytest.mark.parametrize("first_finishes", [False, True])
def test_two_resumptions_of_one_game_both_survive(open_store, first_finishes):
    one, other = open_store(), open_store()
    one.keep(begun(10))
    (entry,) = one.unfinished()
    mine, theirs = one.load(entry.id), other.load(entry.id)
    forage(mine, 5).finished = first_finishes
    one.keep(mine)
    one.close()
    other.keep(theirs)
    assert ticks_of(other.unfinished() + other.scores()) == [15]
    for _ in range(2):
        other.keep(forage(theirs, 20))
        other.close()
    assert ticks_of(other.unfinished() + other.scores()) == [50, 15]
    theirs.finished = True
    other.keep(theirs)
    assert ticks_of(other.scores() + other.unfinished()) == [50, 15]


def test_writes_return_while_another_program_holds_the_lock(store):
    run = begun(1)
    store.keep(run)
    store.close()
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for _ in range(20):
            store.keep(forage(run, 1))
        assert store.best("any") is None
        forage(run, 5)
    assert (ticks_of(store.unfinished()), store.problem) == ([21], None)
