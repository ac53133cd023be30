import json
from dataclasses import replace
from pathlib import Path

import pytest

from glsnake.settings.state import State, load_state

SAMPLE = Path(__file__).parents[1] / "records" / "v2" / "state.json"
SAMPLED = State(
    "twists",
    "",
    {"meadow": {"size": "large", "speed": "fast", "apples": "a few"}},
    ["walls", "wings"],
    50,
    2,
    1,
    [900, 700],
)


def test_the_sample_of_version_1_reads_whole():
    assert load_state(SAMPLE) == SAMPLED


def test_all_that_the_sample_has_is_written_as_it_was(home):
    replace(SAMPLED, path=home / "state.json").save()
    written = json.loads((home / "state.json").read_text())
    assert written.items() >= json.loads(SAMPLE.read_text()).items()


@pytest.mark.parametrize(
    "content",
    [b"", b"[1]", b"{", b"\xff\0", b"[" * 19_000, b" " * 30_000, b'{"version": 2, "game": "zen"}'],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_is_as_good_as_none(tmp_path, content):
    (tmp_path / "state.json").write_bytes(content)
    assert load_state(tmp_path / "state.json") == State()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("goal", True),
        ("skins", [0, 0, 1, 2, 3, 4]),
        ("skins", [0, "1"]),
        ("goal", "25"),
        ("twists", [[]]),
        ("setups", {"zen": 3}),
        ("setups", {"zen": {"size": []}}),
        ("window", [900]),
        ("window", [900, 10**9]),
    ],
)
def test_one_bad_value_costs_no_other(tmp_path, name, value):
    (tmp_path / "state.json").write_text(json.dumps({"version": 1, "game": "zen", name: value}))
    assert load_state(tmp_path / "state.json") == State("zen")


def test_a_folder_that_cannot_be_written_is_no_error(home):
    home.write_text("a file where the folder should be")
    replace(SAMPLED, path=home / "state.json").save()
    assert load_state(home / "state.json") == State()
