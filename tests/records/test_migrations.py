"""An older store is upgraded after a backup, a step to a transaction, and is never damage."""

import shutil
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from glsnake.records.sql import migrations, schema
from glsnake.records.sql.migrations import VERSION
from tests.records.plays import V1, forage, scored


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


@pytest.fixture(params=["lived-in.db"])
def old(request, home):
    home.mkdir()
    shutil.copy(V1 / request.param, home / "glsnake.db")
    return dump(home / "glsnake.db")


@pytest.mark.parametrize("old", ["glsnake.db", "lived-in.db"], indirect=True)
def test_the_upgrade_follows_a_backup_and_ends_at_a_new_stores_schema(old, store, open_store, home):
    assert {(entry.twists, entry.time_ms) for entry in store.scores()} == {((), None)}
    backups = [f"glsnake.db.version-{version}" for version in range(1, VERSION)]
    assert sorted(path.name for path in home.iterdir()) == ["glsnake.db", *backups]
    assert dump(home / "glsnake.db.version-1") == old
    new = open_store(home / "new.db")
    new.keep(scored(1))
    new.close()
    upgraded, fresh = (
        (version, [line for line in lines if line.startswith("CREATE")])
        for version, lines in (dump(store.path), dump(new.path))
    )
    assert upgraded == fresh and upgraded[0] == VERSION


def test_a_step_that_fails_changes_nothing_and_is_no_damage(old, store, monkeypatch):
    def half(db):
        db.execute("DELETE FROM runs")
        db.execute("SELECT no_such_function()")

    with monkeypatch.context() as patch:
        patch.setattr(migrations, "MIGRATIONS", (migrations.MIGRATIONS[0], half))
        assert store.scores() == []
        assert store.problem.startswith("Cannot load or save")
        assert dump(store.path) == old
    assert store.scores() and store.problem is None


def test_a_later_version_gets_a_backup_of_its_own(old, store, monkeypatch, home):
    steps = (*migrations.MIGRATIONS, lambda db: db.execute("CREATE TABLE later (x)"))
    monkeypatch.setattr(migrations, "MIGRATIONS", steps)
    monkeypatch.setattr(migrations, "VERSION", VERSION + 1)
    assert store.scores()
    versions = [dump(path)[0] for path in sorted(home.iterdir())]
    assert versions == [VERSION + 1, *range(1, VERSION + 1)]


def test_every_step_changes_the_tables():
    """Otherwise a store of the new version cannot be told from one whose number is damaged."""
    assert all(before != after for before, after in pairwise(schema.known_layouts()))


def test_without_a_backup_there_is_no_upgrade_but_it_is_still_read(old, store, home):
    (home / "glsnake.db.version-1.part").mkdir()
    assert store.scores() and store.problem is None
    assert dump(store.path) == old


def test_older_saves_know_their_size_and_older_scores_their_apples(old, store):
    for entry in store.unfinished():
        rules = store.load(entry.id).games[-1].rules
        assert entry.size == (rules.width, rules.height)
    played = [store.load(entry.id) for entry in store.scores() if set(entry.marks) <= {"step"}]
    plain = [run.games for run in played if not (run.game.rules.specials or run.game.rules.level)]
    apples = sum(record.game.snake.apples for games in plain for record in games)
    assert store.totals() == (len(played), apples, 0, len(played))


def test_an_older_zen_game_replaces_its_score_when_it_goes_on(old, store):
    def zen(entries):
        return [entry for entry in entries if entry.mode == "zen"]

    before = zen(store.scores())
    run = forage(store.load(zen(store.unfinished())[0].id), 50)
    store.keep(run, so_far=True)
    after = zen(store.scores())
    assert len(after) == len(before) and run.ticks in [entry.ticks for entry in after]
