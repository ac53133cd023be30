"""`solve`, and what the other commands do with a puzzle."""

import json
from functools import partial

import pytest

from glsnake.cli import searching
from glsnake.cli.main import main
from glsnake.levels.book import book
from glsnake.solver.search import solve
from tests.puzzles import text_of

ROWS = "..>.o ..... ..... ....."
SEALED = "..>#o ...## ..... ....."


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command in a folder where p.level has these rows and settings."""
    monkeypatch.chdir(tmp_path)

    def run_it(words, rows=ROWS, **settings):
        (tmp_path / "p.level").write_text(text_of(rows, **settings))
        status = main(words.split())
        return status, *capsys.readouterr()

    return run_it


def test_solve_prints_a_shortest_solution(run):
    status, out, _ = run("solve p.level --json")
    assert (status, json.loads(out)) == (
        0,
        {"solvable": True, "moves": "RR", "par": 2, "positions": 4},
    )
    assert run("solve p.level")[1] == "p: solvable in 2 moves (4 positions searched)\nRR\n"


def test_solve_says_when_there_is_none_and_when_it_gave_up(run, monkeypatch):
    status, out, _ = run("solve p.level --json", SEALED)
    assert (status, [*json.loads(out).values()][:3]) == (0, [False, None, None])
    monkeypatch.setattr(searching, "solve", partial(solve, limit=9))
    status, out, _ = run("solve p.level --json", SEALED)
    assert (status, [*json.loads(out).values()]) == (0, [None, None, None, 9])
    status, out, _ = run("levels p.level", SEALED)
    assert status == 0 and "warning: too large to search" in out


def test_solve_takes_a_name_from_the_book_but_no_plain_level(run):
    level = book()[0]
    out = run(f"solve {level.name.replace(' ', '-')} --json")[1]
    assert json.loads(out)["par"] == level.puzzle.par
    status, _, err = run("solve lawn")
    assert status == 2 and "the level 'Lawn', and not a puzzle" in err


@pytest.mark.parametrize(
    ("rows", "settings", "fault"),
    [
        ("..>.o ..... ..>.. .....", {}, "5:3: there are 2 heads"),
        ("....o ..... ..... .....", {}, "3:1: there is no head"),
        (".>..o ..... ..... .....", {}, "3:2: there is no room for the body"),
        (ROWS, {"body": "1,0 0,1"}, "2:7: the body is not joined up between 1,0 and 0,1"),
        (ROWS, {"body": "3,0 4,0"}, "2:7: the body lies on the apple at 4,0"),
        (ROWS, {"body": "1,0 2,0"}, "2:7: the body lies on itself"),
        (ROWS, {"body": "1,0 70,0"}, "2:7: the body lies outside the field"),
        ("..>.o ..... ...L. .....", {}, "5:4: there is a lock but no key"),
        ("..>.o .c_.. ...c. .....", {}, "5:4: 2 crates but 1 plate"),
        ("..>.E ..... E.... .....", {}, "5:1: there are 2 exits"),
        ("..>.k ..... k...o .....", {}, "5:1: there are 2 keys"),
        ("..>.. ..... ..... .....", {}, "3:1: there is nothing to do"),
        ("..>.o ..1.. ..... .....", {}, "4:3: the portal at 2,1 has no partner"),
        ("..>.o #..k. ..... .....", {"twists": "gravity"}, "5:4: gravity allows no key"),
        ("..>.o #.1.1 ..... .....", {"twists": "gravity"}, "5:3: gravity allows no portal"),
        ("..>.o #.... ..... .....", {"twists": "gravity flip"}, "2:9: gravity allows no other"),
        ("..>.o #.... ..... .....", {"edges": "wrap", "twists": "gravity"}, "2:8: gravity needs"),
        (ROWS, {"twists": "gravity"}, "4:3: the snake starts in the air"),
        (
            "..>.. ..... ..o.. ..... .....",
            {"twists": "mirror"},
            "6:3: the apple lies on the mirror",
        ),
        (ROWS.replace("o", "o" * 40), {}, "3:1: a puzzle cannot be 44x4"),
        (ROWS, {"par": 3}, "2:6: par is 3, but the shortest solution has 2 moves: write 'par: 2'"),
        (SEALED, {}, "3:3: there is no solution"),
    ],
)
def test_levels_names_the_line_and_the_cause_of_a_fault(run, rows, settings, fault):
    status, out, err = run("levels p.level", rows, **settings)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"p.level:{fault}" in err


def test_levels_names_every_fault_and_passes_a_sound_puzzle(run):
    assert run("levels p.level", "..>.L ..>c. ..... .....")[2].count("p.level:") == 3
    assert run("levels p.level") == (0, "p.level: playable: 'p', 5x4, a puzzle, par 2\n", "")


def test_the_book_follows_the_other_levels_in_the_list(run, monkeypatch):
    monkeypatch.setattr("glsnake.levels.library.data_folders", list)
    listed = json.loads(run("levels --json")[1])
    assert [entry["kind"] for entry in listed] == ["level"] * (len(listed) - 50) + ["puzzle"] * 50
    first = listed[-50]
    assert (first["number"], first["chapter"], first["stars"]) == (None, None, None)
    assert (first["par"], first["puzzle_stars"]) == (book()[0].puzzle.par, 0)
    assert first["puzzle_chapter"] == "Apples and portals"


@pytest.mark.parametrize(
    "flag", ["--mode classic", "-i 50", "--seed 0", "--twist flip", "--edges wrap", "--autopilot"]
)
def test_a_game_option_beside_a_puzzle_is_an_error(run, flag):
    status, _, err = run(f"--level p.level {flag}")
    assert status == 2 and "is a puzzle, with its own rules: leave --" in err


def test_autoplay_points_to_solve(run):
    status, _, err = run("autoplay --level p.level")
    assert status == 2 and "glsnake solve" in err
