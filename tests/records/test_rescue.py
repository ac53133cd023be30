"""A game that the store cannot take is left as a replay, and taken in by the next launch."""

import os
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import pytest

from glsnake.records import replay, rescue, writer
from glsnake.records.entry import Day
from glsnake.records.replay_format import encode
from glsnake.records.sql import connection
from glsnake.work import SliceWorker, ThreadWorker
from tests.records.plays import begun, forage, scored


@pytest.fixture(params=[ThreadWorker, SliceWorker])
def new_worker(request):
    return request.param


@pytest.fixture
def locked(store, monkeypatch):
    """A context in which another program holds a store with one saved game of 5 ticks."""

    @contextmanager
    def lock():
        with closing(sqlite3.connect(store.path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield

    store.keep(begun(5))
    store.close()
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0)
    return lock


def abandon(store):
    """End a launch, and return the files that it named."""
    store.close()
    return [Path(line.rpartition(" from ")[2]) for line in store.unsaved()]


def test_the_next_launch_takes_it_in_over_the_save_that_it_grew_from(locked, open_store, home):
    first = open_store()
    run = forage(first.load(first.unfinished()[0].id), 4)
    with locked():
        first.keep(run)
        first.keep(forage(run, 1), so_far=True)
        first.keep(run)
        first.keep(scored(2))
        files = abandon(first)
    assert [replay.load(file).finished for file in files] == [True, False, True]
    second = open_store()
    assert [(entry.id, entry.ticks) for entry in second.unfinished()] == [(run.id, 10)]
    assert sorted(entry.ticks for entry in second.scores()) == sorted([10, scored(2).ticks])
    assert not (home / "unsaved").exists()


def test_a_second_launch_on_one_save_does_not_write_over_the_first(locked, store, open_store):
    launches = open_store(), open_store()
    runs = [launch.load(store.unfinished()[0].id) for launch in launches]
    with locked():
        for launch, run, ticks in zip(launches, runs, (20, 1), strict=True):
            launch.keep(forage(run, ticks))
            abandon(launch)
    assert [entry.ticks for entry in open_store().unfinished()] == [25]


def test_it_keeps_the_day_that_it_was_played_on(locked, store, open_store):
    run = scored(2)
    run.options["daily"] = "2020-02-02"
    with locked():
        store.keep(run)
        (file,) = abandon(store)
    os.utime(file, (datetime(2020, 2, 2, 12).timestamp(),) * 2)
    assert open_store().days() == {"2020-02-02": Day(2, 2)}


def test_a_stale_file_takes_nothing_back_and_a_strangers_stays(locked, store, open_store, home):
    (entry,) = store.unfinished()
    folder = home / "unsaved"
    folder.mkdir()
    replay.save(begun(3), folder / f"{entry.id}.abcd.json")
    (folder / f"{'0' * 16}.abcd.json").write_text("notes")
    assert open_store().unfinished() == [entry]
    assert [path.read_text() for path in folder.iterdir()] == ["notes"]


def test_the_file_is_there_before_quitting_and_goes_when_the_store_recovers(locked, store, home):
    with locked():
        store.keep(scored(1))
        store.scores()
        assert len(list(home.glob("unsaved/*.json"))) == 1
    store.close()
    assert (store.unsaved(), len(store.scores())) == ([], 1)
    assert not (home / "unsaved").exists()


def test_a_write_is_tried_again_while_the_game_goes_on(locked, store, home, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0)
    with locked():
        store.keep(scored(1))
        store.deliver(wait=True)
        assert store.problem == "Cannot save: another program has locked the store"
    while store.problem:
        store.deliver()
    assert len(store.scores()) == 1 and not (home / "unsaved").exists()


def test_a_file_that_is_not_utf_8_stays(open_store, home):
    (home / "unsaved").mkdir(parents=True)
    stranger = home / "unsaved" / f"{'0' * 16}.abcd.json"
    stranger.write_bytes(encode(begun(3)).decode().encode("utf-16"))
    assert open_store().unfinished() == [] and stranger.exists()


@pytest.mark.parametrize("new_worker", [ThreadWorker])
def test_quitting_does_not_wait_for_a_store_that_hangs(locked, store, open_store, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 60)
    monkeypatch.setattr(writer, "CLOSE_SECONDS", 0)
    with locked():
        store.keep(scored(1))
        (file,) = abandon(store)
        assert replay.load(file).score == 1
    assert len(open_store().scores()) == 1


def test_with_no_room_beside_the_store_it_goes_elsewhere(store, open_store, home):
    home.write_text("a file where the folder should be")
    store.keep(scored(1))
    (file,) = abandon(store)
    assert file.parent.parent == home.parent
    assert open_store(home.with_name("another.db")).scores() == []
    home.unlink()
    assert len(open_store().scores()) == 1 and not file.parent.exists()


def test_with_no_room_anywhere_it_says_so(store, home, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr(rescue, "spare_places", list)
    store.keep(scored(1))
    store.close()
    assert store.unsaved()[0].endswith("the game is lost")
