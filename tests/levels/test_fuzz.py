"""Whatever a reader is given, it refuses it or returns a level that the rest can use."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glsnake import Game, Rules
from glsnake.files import decode
from glsnake.levels import formats, native
from glsnake.levels.checks import check
from glsnake.levels.errors import LevelError
from tests.levels.drawing import SAMPLES

each_sample = pytest.mark.parametrize("name", ["format1.level", "yard.nsnake", "warps.gnl"])
PIECES = st.sampled_from([*"#. \n\t;:=,x019><^v@?-QRSrs━▲◀mb\0\x1b", "", "->", "end", "\n\n"])


def read_and_use(name, text):
    try:
        level = formats.READERS[name[name.index(".") :]](text, name).level
    except LevelError as error:
        assert str(error).startswith(name + ":") and str(error).isprintable()
        return
    assert native.parse(native.write(level), "copy") == level
    if not any(problem.fatal for problem in check(level)):
        game = Game(Rules.preset("campaign", level=level), seed=1)
        game.step()
        assert game.tick == 1


@each_sample
@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 2), PIECES), min_size=1, max_size=4))
def test_damaged_files(name, edits):
    text = (SAMPLES / name).read_text("utf-8")
    for place, removed, piece in edits:
        at = len(text) - place % len(text)
        text = text[:at] + piece + text[at + removed :]
    read_and_use(name, text)


@each_sample
@given(st.binary(max_size=200))
def test_any_bytes(name, data):
    read_and_use(name, decode(data))
