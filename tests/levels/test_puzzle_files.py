from pathlib import Path

import pytest

from glsnake import Outcome, load_level
from glsnake.levels import native, typed
from glsnake.levels.errors import LevelError
from glsnake.rules.level import Puzzle
from tests.puzzles import game_of, level_of, play, text_of

SAMPLE = Path(__file__).with_name("samples") / "format2.level"
ROWS = "..>.o ..... ..... ....."


def test_the_sample_of_format_2_reads_and_plays_as_it_always_has():
    level = load_level(SAMPLE)
    pieces = {(3, 0): "crate", (5, 0): "plate", (3, 1): "key", (5, 1): "lock"}
    pieces |= {(2, 2): "thorns", (5, 2): "apple", (3, 3): "exit"}
    body = ((1, 0), (1, 1), (0, 1))
    assert level.puzzle == Puzzle(frozenset(pieces.items()), body, ("flip", "gaps"), 13)
    assert play(game_of(level), "RRDDRDRRRUDDL").outcome is Outcome.WON


def test_what_is_written_is_read_back_and_only_a_puzzle_needs_format_2():
    level = load_level(SAMPLE)
    assert (
        native.parse(native.write(level), "") == typed.parse(typed.write(level), "").level == level
    )
    assert native.write(level).startswith("format: 2\nkind: puzzle\n")
    plain = typed.parse("format: 2\nkind: level\n..>..\n.....\n.....\n.....", "").level
    assert native.write(plain).startswith("format: 1\nname")


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace(": ", " = "),
        lambda text: text.replace("1,0 1,1 0,1", "1, 0, 1, 1, 0, 1 ; bent"),
        lambda text: text.replace("flip, gaps", "Gaps flip"),
        lambda text: text.replace("kind: puzzle\n", "").replace("format: 2\n", "") + "kind: puzzle",
        lambda text: "".join("  " + line for line in text.splitlines(keepends=True)),
    ],
)
def test_it_is_read_as_people_type_it(retype):
    clean, level = load_level(SAMPLE), typed.parse(retype(SAMPLE.read_text()), "").level
    assert (level.puzzle, level.walls, level.portals) == (clean.puzzle, clean.walls, clean.portals)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (text_of(ROWS).replace("kind: puzzle", ""), "3:5: 'o' .* needs the line 'kind: puzzle'"),
        ("body: 1,0\n..>..", "1:7: only a puzzle has 'body'"),
        ("kind: riddle", "1:7: kind cannot be 'riddle'"),
        (text_of(ROWS, goal=3), "2:7: a puzzle has no 'goal'"),
        (text_of(ROWS, twists="flip, mines"), "2:15: a puzzle has no twist 'mines'"),
        (text_of(ROWS, body="1,0 0"), "2:7: '1,0 0' is not a body"),
        (text_of(ROWS, body=""), "2:6: '' is not a body"),
        (text_of(ROWS, par=0), "2:6: par cannot be '0'"),
        (text_of(ROWS, portal="4,0 <-> 1,2"), "2:9: this portal lies on the apple"),
        (text_of(ROWS.replace("o", "z")), "3:5: 'z' .* o for an apple"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_place(text, error):
    with pytest.raises(LevelError, match=error):
        typed.parse(text, "p.level")


def test_a_draft_with_faults_is_still_read_and_written():
    draft = level_of("..>.> LL... ..... .....", body="9,9")
    assert typed.parse(typed.write(draft), "").level == draft
