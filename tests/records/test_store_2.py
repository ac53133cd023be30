"""A store of version 2 must be read the same way for ever. Never regenerate the sample."""

import json
import shutil

from glsnake.records import replay
from glsnake.records.tables import table_of
from tests.records.plays import ID_BY_NAME, V1, best_times

V2 = V1.with_name("v2")


def plain(value):
    return json.loads(json.dumps(value))


def test_store(tmp_path, open_store):
    """glsnake.json is what was read from it when it was made."""
    then = json.loads((V2 / "glsnake.json").read_text())
    store = open_store(shutil.copy(V2 / "glsnake.db", tmp_path / "glsnake.db"))
    for name in ("scores", "unfinished"):
        for entry, old in zip(getattr(store, name)(), then[name], strict=True):
            assert table_of(store.load(entry.id)).name == old.pop("table_name")
            assert plain(entry._asdict()).items() >= old.items()
            if not entry.twists:  # Each twist has a frozen replay of its own.
                replay.verify(store.load(entry.id))
    assert best_times(store) == {ID_BY_NAME[name]: best for name, best in then["cleared"].items()}
    assert plain(store.days()) == then["days"]
    # Release 1.1 counted the zen game, which can still be resumed, as finished.
    assert store.totals()._asdict() == then["totals"] | {"games": then["totals"]["games"] - 1}
    assert store.problem is None
