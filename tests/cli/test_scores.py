import json
from argparse import Namespace
from contextlib import closing

import pytest

from glsnake.cli import scores
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.records.plays import V1, scored


@pytest.fixture
def store(home):
    home.mkdir()
    with closing(Store(home / "glsnake.db", ThreadWorker())) as store:
        yield store


def printed(store, capsys, as_json=False):
    store.close()
    assert scores.main(Namespace(json=as_json)) == 0
    return capsys.readouterr()


def test_no_scores(store, capsys):
    assert printed(store, capsys) == ("No scores yet. Run glsnake to play a game.\n", "")
    assert printed(store, capsys, as_json=True) == ("[]\n", "")


def test_tables_as_text(store, capsys):
    store.path.write_bytes((V1 / "glsnake.db").read_bytes())
    assert printed(store, capsys).out.splitlines() == [
        "Retro 6x6, 100 ms (autopilot)",
        "        score   length     ticks      seed  date",
        "  1.       33       36      1069         7  2026-12-25",
        "",
        "Classic 50x50, 200 ms",
        "        score   length     ticks      seed  date",
        "  1.       65       66      1232         7  2026-12-25",
    ]


def test_text_shows_ten_and_json_all(store, capsys):
    for points in range(12):
        store.keep(scored(points))
    assert printed(store, capsys).out.endswith("and 2 more; --json lists them all\n")
    rows = json.loads(printed(store, capsys, as_json=True).out)
    assert [row["score"] for row in rows] == list(range(11, -1, -1))
    expected = {"mode": "retro", "length": 3, "ticks": 0, "seed": 1, "marks": []}
    assert rows[-1].items() >= (expected | {"table_name": "Retro 30x20, 100 ms"}).items()
