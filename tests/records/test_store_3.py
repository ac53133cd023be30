"""A store of version 3 must be read the same way for ever. Never regenerate the sample."""

import json
import shutil

from glsnake.match.kinds import kind_of
from glsnake.records.replay import verify
from glsnake.records.tables import table_of
from tests.records.plays import V1

V3 = V1.with_name("v3")
BEFORE_THE_TWISTS_WERE_FINAL = "2d3824340f4cd829"
"""A row from version 2's sample, which release 1.1.0 cannot play either."""


def plain(value):
    return json.loads(json.dumps(value))


def test_store(tmp_path, open_store):
    """glsnake.json is what was read from it when it was made: version 2's, played on."""
    then = json.loads((V3 / "glsnake.json").read_text())
    store = open_store(shutil.copy(V3 / "glsnake.db", tmp_path / "glsnake.db"))
    for name in ("scores", "unfinished"):
        for entry, old in zip(getattr(store, name)(), then[name], strict=True):
            assert plain(entry._asdict()).items() >= old.items()
            run = store.load(entry.id)
            assert (kind_of(run).name, table_of(run).key) == (entry.kind, entry.table)
            if entry.id != BEFORE_THE_TWISTS_WERE_FINAL:
                verify(run)
    assert {table.key: table.name for table in store.tables(zeros=True)} == then["tables"]
    for name in ("cleared", "solved", "days", "challenge_bests"):
        assert plain(getattr(store, name)()) == then[name]
    assert store.kept_patterns() == set(then["kept_patterns"])
    assert store.totals()._asdict().items() >= then["totals"].items()
    assert store.problem is None
