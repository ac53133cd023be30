import json

import pytest

from glsnake.cli.levels import run
from glsnake.levels import library
from tests.levels.drawing import SAMPLES


@pytest.fixture(autouse=True)
def no_other_games(monkeypatch):
    monkeypatch.setattr(library, "OTHER_GAMES", {})


@pytest.fixture
def broken(tmp_path):
    (tmp_path / "broken.level").write_text("....\n..x.\n")
    return tmp_path / "broken.level"


def test_the_list_shows_a_broken_file_and_still_succeeds(broken, capsys):
    assert run([], broken.parent, as_json=False) == 0
    out, err = capsys.readouterr()
    assert out.startswith(
        "The Garden\n   1 Lawn                 23x13, goal 5, 190 ms, edges solid, 1 start\n"
    )
    assert f"Your levels\n     broken               error: {broken}:2:3: 'x'" in out
    assert err == ""


def test_the_list_as_json(tmp_path, capsys):
    assert run([], tmp_path, as_json=True) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [row["number"] for row in rows[:32]] == list(range(1, 33))
    assert [row["shelf"] for row in rows[32:37]] == ["For the brawl"] * 5
    assert {row["number"] for row in rows[32:]} == {None}
    assert (rows[31]["name"], rows[31]["shelf"]) == ("Ouroboros", "The Temple")


def test_counts(tmp_path, capsys):
    samples = [SAMPLES / name for name in ("format1.level", "warps.gnl", "yard.nsnake")]
    assert run(samples, tmp_path, as_json=True) == 0
    keys = ("name", "width", "height", "walls", "starts", "portals")
    assert [[row[key] for key in keys] for row in json.loads(capsys.readouterr().out)] == [
        ['Café "One"', 14, 8, 28, 2, 11],
        ["warps", 16, 9, 40, 2, 12],
        ["Back Yard", 12, 6, 34, 1, 0],
    ]


@pytest.mark.parametrize("as_json", [False, True])
def test_a_warning_goes_to_stdout_and_is_no_failure(tmp_path, capsys, as_json):
    (tmp_path / "a.level").write_text(">...\n....\n..##\n..#.")
    assert run([tmp_path / "a.level"], tmp_path, as_json) == 0
    out, err = capsys.readouterr()
    assert "floor that cannot be reached (at 3,3)" in out
    assert err == ""


def test_every_file_is_checked_after_an_error(broken, tmp_path, capsys):
    draft = tmp_path / "draft.level"
    draft.write_text("....\n" * 4)
    assert run([broken, draft, SAMPLES / "yard.nsnake"], tmp_path, as_json=False) == 2
    out, err = capsys.readouterr()
    assert out == f"{SAMPLES / 'yard.nsnake'}: playable: 'Back Yard', 12x6, edges solid, 1 start\n"
    first, second = err.splitlines()
    assert first.startswith(f"glsnake: {broken}:2:3: 'x' cannot be in the grid")
    assert second.startswith(f"glsnake: {draft}: there is no start")
