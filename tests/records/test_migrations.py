"""An older store is upgraded after a backup, a step to a transaction, and is never damage."""

import shutil
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from glsnake.levels.campaign import campaign, level_id
from glsnake.match.kinds import kind_of
from glsnake.records.read_only import read_only
from glsnake.records.sql import migrations, schema
from glsnake.records.sql.migrations import VERSION
from glsnake.records.tables import table_of
from tests.records.plays import V1, forage, scored

V2_STORE = "../v2/glsnake.db"
EVERY_OLDER_STORE = ["glsnake.db", "lived-in.db", V2_STORE]


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def sql(path, statement, *parameters):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, parameters).fetchall()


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
    saved = {(entry.table, entry.seed) for entry in store.unfinished() if entry.kind == "zen"}
    going_on = saved & {(entry.table, entry.seed) for entry in store.scores()}
    assert store.totals() == (len(played) - len(going_on), apples, 0, len(played))


def test_an_older_zen_game_replaces_its_score_when_it_goes_on(old, store):
    def zen(entries):
        return [entry for entry in entries if entry.mode == "zen"]

    before = zen(store.scores())
    run = forage(store.load(zen(store.unfinished())[0].id), 50)
    store.keep(run, so_far=True)
    after = zen(store.scores())
    assert len(after) == len(before) and run.ticks in [entry.ticks for entry in after]


@pytest.mark.parametrize("old", EVERY_OLDER_STORE, indirect=True)
def test_every_older_run_gets_its_kind_and_keeps_its_label(old, store):
    labels = dict(sql(store.path, "SELECT id, board_name FROM runs"))
    with read_only(store.path) as unchanged:
        in_memory = unchanged.scores() + unchanged.unfinished()
    entries = store.scores() + store.unfinished()
    assert entries == in_memory
    for entry in entries:
        run = store.load(entry.id)
        assert entry.kind == kind_of(run).name
        assert table_of(run).name == labels[entry.id]
    assert all(table.name == labels[table.best.id] for table in store.tables(zeros=True))
    assert not [line for line in dump(store.path)[1] if any(map(line.count, labels.values()))]


@pytest.mark.parametrize("old", [V2_STORE], indirect=True)
def test_version_2_is_backed_up_as_it_was(old, store, home):
    assert {"daily", "sprint", "campaign", "zen", "free"} <= {
        entry.kind for entry in store.scores() + store.unfinished()
    }
    assert dump(home / "glsnake.db.version-2") == old


@pytest.mark.parametrize("old", [V2_STORE], indirect=True)
@pytest.mark.parametrize("replay", [b"", b"{}", b"\xff"])
def test_rows_whose_replays_are_damaged_are_still_listed(old, store, open_store, home, replay):
    whole = open_store(shutil.copy(store.path, home / "whole.db"))
    sql(store.path, "UPDATE runs SET replay = ?", replay)
    for found, entry in zip(store.scores(), whole.scores(), strict=True):
        assert found.id == entry.id
        assert found.kind == entry.kind or entry.kind == "daily"
    assert all(table.name.startswith(table.mode.capitalize()) for table in store.tables())
    assert len(store.tables()) == len(whole.tables()) and store.problem is None


def test_one_damaged_replay_does_not_cost_its_table_its_label(old, store):
    [(row, board, label)] = sql(
        store.path,
        "SELECT id, board, board_name FROM runs WHERE rowid = (SELECT min(rowid) FROM runs "
        "WHERE state = 'finished' GROUP BY board HAVING count(*) > 1)",
    )
    garble = "UPDATE runs SET replay = CAST(replace(replay, 'interval\":', 'interval\":1') AS BLOB)"
    sql(store.path, f"{garble} WHERE id = ?", row)
    assert [table.name for table in store.tables() if table.key == board] == [label]


def test_each_cleared_level_finds_its_id_and_an_unknown_name_is_kept(old, store):
    """A level that is renamed one day must be listed here by the name that it had in 1.1."""
    for name in [level.name for level in campaign()] + ["Pond"]:
        sql(store.path, "INSERT OR IGNORE INTO cleared VALUES (?)", name)
    assert store.cleared().keys() == {*map(level_id, campaign()), "Pond"}
