"""A damaged store's rows come back: through a mended first page, or from the good copy."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from glsnake.records.sql import copies, database
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.records.plays import V1, begun, scored

PAGE = 4096
SAMPLES = {
    "1.0.0": V1 / "lived-in.db",
    "1.1.0": V1.with_name("v2") / "glsnake.db",
    "1.2.0": V1.with_name("v3") / "glsnake.db",
}


def launch(path):
    """All that a launch finds in the store, and its notice."""
    with closing(Store(path, ThreadWorker())) as store:
        found = store.scores(), store.unfinished(), store.cleared(), store.days(), store.totals()
        return (*found, store.kept_patterns()), store.problem


def flip(path, at, bits=0xFF):
    data = bytearray(path.read_bytes())
    data[at] ^= bits
    path.write_bytes(data)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def add_a_day(path):
    sql(path, "INSERT INTO days (date, apples, on_the_day) VALUES ('2020-02-02', 12, 12)")


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    connect = sqlite3.connect

    def hasty(*args, **options):
        db = connect(*args, **options)
        try:
            db.execute("PRAGMA synchronous = OFF")
        except (sqlite3.Error, UnicodeDecodeError):
            db.close()
            return connect(*args, **options)
        return db

    monkeypatch.setattr(sqlite3, "connect", hasty)


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "glsnake.db"


def prepare(path, history):
    if history in SAMPLES:
        shutil.copy(SAMPLES[history], path)
    else:
        shutil.copy(SAMPLES["1.0.0"], path)
        launch(path)
        add_a_day(path)  # The good copy lacks it.


def losses(path, flips):
    """The flips after which a launch finds anything else than before, or cannot save."""
    files = {file: file.read_bytes() for file in path.parent.iterdir()}
    (scores, saves, *rest), _ = launch(path)
    notice = f"The store was damaged: {len(scores)} scores and {len(saves)} saved games came back"
    run, failed = begun(3), []
    for at, bits in flips:
        for file in path.parent.iterdir():
            file.unlink()
        for file, data in files.items():
            file.write_bytes(data)
        flip(path, at, bits)
        found, said = launch(path)
        with closing(Store(path, ThreadWorker())) as store:
            store.keep(run)
            can_save = len(store.unfinished()) == len(saves) + 1 and store.problem is None
        if found != (scores, saves, *rest) or said not in (None, notice) or not can_save:
            failed.append((at, bits, said))
    return failed


@pytest.mark.parametrize("history", [*SAMPLES, "upgraded"])
def test_no_byte_of_the_header_costs_a_row(path, history):
    prepare(path, history)
    each_bit_of_the_version = [(63, 1 << bit) for bit in range(8)]
    assert losses(path, [(at, 0xFF) for at in range(100)] + each_bit_of_the_version) == []


@pytest.mark.parametrize("history", [*SAMPLES, "upgraded"])
def test_no_byte_of_the_table_of_tables_costs_a_row(path, history):
    prepare(path, history)
    random, data = Random(1), path.read_bytes()[:PAGE]
    table_starts = [at - 1 for at in range(PAGE) if data.startswith(b"CREATE TABLE", at)]
    used = [at for at in range(110, PAGE) if data[at]]
    places = [*range(100, 110), *table_starts, *random.sample(used, 20)]
    assert losses(path, [(at, 1 << random.randrange(8)) for at in places]) == []


def test_with_a_good_copy_no_damaged_page_costs_a_row(path):
    shutil.copy(SAMPLES["1.0.0"], path)
    launch(path)
    random, starts = Random(2), range(PAGE, path.stat().st_size, PAGE)
    assert losses(path, [(start + random.randrange(12), 0xFF) for start in starts]) == []


@pytest.mark.parametrize("history", [*SAMPLES, "upgraded"])
def test_the_whole_first_page_can_be_lost(path, history):
    prepare(path, history)
    whole, _ = launch(shutil.copy(path, path.with_name("other.db")))
    path.write_bytes(bytes(PAGE) + path.read_bytes()[PAGE:])
    assert launch(path)[0] == whole


@pytest.mark.parametrize("rest", [b"", b"junk" * 5000])
def test_the_good_copy_has_all_up_to_the_last_quit(path, rest):
    with closing(Store(path, ThreadWorker())) as store:
        for run in (scored(1), scored(2), begun(5)):
            store.keep(run)
            store.scores()
    whole, _ = launch(path)
    path.write_bytes(rest)
    assert launch(path) == (whole, "The store was damaged: 2 scores and 1 saved game came back")


def test_the_good_copy_is_renewed_during_a_long_launch(path, store, monkeypatch):
    monkeypatch.setattr(database, "GOOD_COPY_SECONDS", 0)
    for points in (1, 2):
        store.keep(scored(points))
        store.scores()
    path.write_bytes(b"junk" * 100)
    assert [entry.score for entry in store.scores()] == [2, 1]


def test_a_damaged_store_never_becomes_the_good_copy(path, store):
    store.keep(scored(1))
    store.scores()
    store.keep(scored(2))
    store.scores()
    good = copies.good_copy(path).read_bytes()
    flip(path, PAGE)
    store.close()
    assert copies.good_copy(path).read_bytes() == good


@pytest.mark.parametrize("change", ["length = 'long'", "seed = '7x'", "date = CAST(x'ff' AS TEXT)"])
def test_a_bad_value_is_mended_before_it_reaches_the_good_copy(path, change):
    shutil.copy(SAMPLES["1.0.0"], path)
    (scores, *_), _ = launch(path)
    sql(path, f"UPDATE runs SET {change} WHERE id = '{scores[-1].id}'")
    with closing(Store(path, ThreadWorker())) as store:
        store.keep(begun(1))
    assert launch(path)[0][0] == scores


def test_the_good_copy_outlasts_a_salvage_that_fails(path, monkeypatch):
    def no_room(*_):
        raise OSError("no room")

    shutil.copy(SAMPLES["1.0.0"], path)
    (scores, *_), _ = launch(path)
    path.write_bytes(b"junk" * 100)
    with monkeypatch.context() as patch, closing(Store(path, ThreadWorker())) as store:
        patch.setattr(shutil, "copyfile", no_room)
        store.keep(scored(1))
        assert len(store.scores()) == 1 and "not mended yet" in store.problem
    assert len(launch(path)[0][0]) == len(scores) + 1


def test_a_mended_header_brings_back_nothing_that_was_erased(path):
    prepare(path, "upgraded")
    sql(path, "DELETE FROM runs WHERE state = 'unfinished'")
    flip(path, 0)
    assert launch(path)[0][1] == []


def test_a_store_that_was_deleted_stays_deleted(path, store):
    prepare(path, "upgraded")
    path.unlink()
    store.keep(scored(1))
    assert (len(store.scores()), store.problem) == (1, None)


def test_lost_rules_of_score_tables_come_back_from_the_replays(path):
    shutil.copy(SAMPLES["1.1.0"], path)
    whole, _ = launch(path)
    for backup in copies.backups(path):
        backup.unlink()
    sql(path, "DELETE FROM boards")
    flip(path, 0)
    assert launch(path)[0] == whole
