"""Whatever is pressed and clicked, the editor holds together."""

import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from glsnake.editor.editor import Editor
from glsnake.editor.puzzle import checker
from glsnake.editor.puzzle.draft import with_par
from glsnake.editor.puzzle.painter import PuzzlePainter
from glsnake.field import painter
from glsnake.levels import formats
from glsnake.records.paths import Paths
from glsnake.solver.search import solve
from tests.editor.desk import Desk
from tests.editor.puzzles import puzzle_text

KEYS = "up down left right space enter escape tab delete backspace home end ctrl-s ctrl-q"
CELLS = st.tuples(st.integers(-1, 8), st.integers(-1, 6))
ACTIONS = st.one_of(
    st.tuples(st.just("press"), st.sampled_from([*KEYS.split(), *'fxurtncg?+-";#'])),
    st.tuples(st.just("press"), st.sampled_from("12345678")),
    st.tuples(st.just("press"), st.sampled_from(["n enter", "n down enter", "escape end up"])),
    st.tuples(
        st.just("press"),
        st.sampled_from(["g left left end left enter", "g down right down left end left enter"]),
    ),
    st.tuples(st.just("click_any"), st.integers(0, 20)),
    st.tuples(st.just("drag"), CELLS, CELLS),
    st.tuples(
        st.just("point"), CELLS, st.sampled_from(["hover", "down", "drag", "up"]), st.booleans()
    ),
    st.tuples(st.just("wait"), st.sampled_from([0.2, 4])),
)


@settings(max_examples=50)
@given(st.lists(ACTIONS, min_size=30, max_size=80))
def test_any_session_draws_true_saves_true_and_undoes_to_the_start(actions):
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        paths = Paths(*(home / part for part in ("config.toml", "db", "levels", "recovery")))
        desk = Desk(home / "fuzz.level", (8, 6), paths)
        try:
            first = desk.level
            for method, *arguments in actions:
                getattr(desk, method)(*arguments)
            check_session(desk, desk.editor, first)
        finally:
            desk.app.close()


def check_session(desk: Desk, editor: Editor, first):
    editor.close_menus()
    desk.press("1 ctrl-s escape")
    last = desk.level
    assert formats.read(editor.document.path).level == last
    shown = {at: tile._replace(problem=False) for at, tile in desk.view.canvas.tiles.items()}
    shown = {at: tile for at, tile in shown.items() if tile.shape != "floor"}
    assert shown == painter.scenery(last) | painter.starts(last)

    steps = len(editor.document.history.past)
    desk.press("escape " + "u " * steps)
    assert desk.level == first
    desk.press("r " * steps)
    assert desk.level == last


PUZZLE_ACTIONS = st.one_of(
    ACTIONS,
    st.tuples(st.just("press"), st.sampled_from("290bp")),
    st.tuples(st.just("drag"), CELLS, CELLS, CELLS),
    st.tuples(st.just("press"), st.sampled_from(["n up enter escape", "n up up enter escape"])),
)
BODIES = ["", "body: 1,1 1,2 2,2", "body: 1,1 7,5 9,9"]


@settings(max_examples=20)
@given(st.sampled_from(BODIES), st.lists(PUZZLE_ACTIONS, min_size=30, max_size=80))
def test_any_session_on_a_puzzle_does_the_same(body, actions):
    short_search = patch.object(checker, "solve", partial(solve, limit=50))
    with short_search, tempfile.TemporaryDirectory() as name:
        home = Path(name)
        paths = Paths(*(home / part for part in ("config.toml", "db", "levels", "recovery")))
        grid = "........ ..>...o. .._..c.. .....E.. .1....1. ###....."
        (home / "fuzz.level").write_text(puzzle_text(grid, body))
        desk = Desk(home / "fuzz.level", None, paths)
        try:
            first = desk.level
            for method, *arguments in actions:
                getattr(desk, method)(*arguments)
            check_puzzle_session(desk, desk.editor, first)
        finally:
            desk.app.close()


def check_puzzle_session(desk: Desk, editor: Editor, first):
    editor.close_menus()
    desk.press("1 ctrl-s escape")
    last = desk.level
    assert with_par(formats.read(editor.document.path).level, None) == last
    assert (
        desk.view.canvas.tiles == PuzzlePainter(last).paint(last, {}, editor.checker.flagged).tiles
    )

    desk.press("escape " + "u " * len(editor.document.history.past))
    assert desk.level == first
