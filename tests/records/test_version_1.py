"""What the first release wrote must be read the same way for ever."""

import json
import shutil
from dataclasses import fields

import pytest

from glsnake import Rules
from glsnake.records import replay
from glsnake.records.rule_rows import FOOD_FIELDS, VERSION_1_FIELDS
from glsnake.records.tables import table_of
from glsnake.rules.food import Food
from glsnake.settings.config import load_settings
from tests.records.plays import ID_BY_NAME, V1, best_times
from tests.settings.values import has_only

GOLDEN = {
    "classic": (65, 1232, ["lost"], "c915d47d"),
    "zen": (88, 1500, [None], "6c18eae6"),
    "retro": (33, 1069, ["won"], "b83c00c0"),
    "burrow": (62, 900, [None], "951d9c42"),
    "arcade": (227, 2514, ["lost"], "159b9701"),
    "campaign": (24, 358, ["won", "lost", "won", None], "f44cc4e5"),
    "arena": (217, 2282, ["lost", "won"] * 3, "175cae6a"),
}


@pytest.mark.parametrize("mode", GOLDEN)
def test_replay(mode):
    run = replay.load(V1 / f"{mode}.json")
    replay.verify(run)
    outcomes = [take.replay().outcome for take in run.games]
    assert (run.score, run.ticks, outcomes, run.games[-1].ending.state) == GOLDEN[mode]


def test_replays_hold_every_rule():
    """New rules go after the released ones. A new property of food needs a new format."""
    assert tuple(field.name for field in fields(Rules))[:24] == VERSION_1_FIELDS
    assert tuple(field.name for field in fields(Food)) == FOOD_FIELDS


def test_store(tmp_path, open_store):
    shutil.copy(V1 / "glsnake.db", tmp_path)
    store = open_store(tmp_path / "glsnake.db")
    assert [(entry.mode, entry.score, entry.length, entry.marks) for entry in store.scores()] == [
        ("classic", 65, 66, ()),
        ("retro", 33, 36, ("autopilot",)),
    ]
    assert [entry.mode for entry in store.unfinished()] == ["campaign", "burrow"]
    assert best_times(store) == {"lawn": None}
    for entry in store.scores() + store.unfinished():
        run = store.load(entry.id)
        replay.verify(run)
        assert table_of(run).key == entry.table, "new scores would not rank with the old"
    assert store.problem is None


def test_config():
    assert has_only(
        load_settings(V1 / "config.toml"),
        theme="plain",
        effects=False,
        music=False,
        mute=True,
        window=(800, 600),
        fullscreen=True,
        opponents="hard",
        keyset="vi",
        game={"width": 30, "height": 20, "interval": 150, "edges": "wrap"}
        | {"food_chance": 0.25, "length": 5},
        keys={"up": "i", "left": "j", "down": "k", "right": "l"}
        | {"pause": "space", "rewind": "tab", "mute": "0"},
    )


def test_a_lived_in_store(tmp_path, open_store):
    """lived-in.json is what release 1.0.0 itself read from it."""
    released = json.loads((V1 / "lived-in.json").read_text())
    shutil.copy(V1 / "lived-in.db", tmp_path / "glsnake.db")
    store = open_store(tmp_path / "glsnake.db")
    found = store.scores(), store.unfinished(), store.tables(zeros=True)
    for name, rows in zip(("scores", "unfinished", "tables"), found, strict=True):
        read = json.loads(json.dumps([row._asdict() for row in rows]))
        for row, old in zip(read, released[name], strict=True):
            assert {key: row[key] for key in old} == old
    assert sorted(store.cleared()) == [ID_BY_NAME[name] for name in released["cleared"]]
    names = {table["key"]: table["name"] for table in released["tables"]}
    for entry in store.scores() + store.unfinished():
        run = store.load(entry.id)
        replay.verify(run)
        table = table_of(run)
        assert (table.key, table.name) == (entry.table, names.get(entry.table, table.name))
    assert store.problem is None
