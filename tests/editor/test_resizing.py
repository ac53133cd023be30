from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.editor import edits
from glsnake.editor.resizing import cuts
from glsnake.editor.tools import TOOLS
from glsnake.levels import formats
from glsnake.levels.campaign import campaign
from glsnake.pixels.frame import Frame
from glsnake.pixels.panel_layout import Choice
from glsnake.rules.level import Portal


def resize(desk, **sides):
    desk.press("g")
    for side, cells in sides.items():
        desk.choose(side.capitalize())
        desk.type(str(cells))


def test_it_says_what_it_would_cut_and_is_one_step_to_undo(desk, path):
    desk.drag((0, 0), (3, 0))
    desk.press("6")
    desk.drag((5, 5))
    desk.drag((11, 7))
    before = desk.level
    resize(desk, width=8)
    assert "Cuts 2 walls, 1 portal end" in desk.panel_text
    assert desk.level == before
    desk.choose("Resize")
    assert (desk.level.walls, desk.level.portals) == ({(0, 0), (1, 0)}, (Portal((3, 5), None),))
    assert (desk.view.canvas.width, desk.view.markers[0].cell) == (8, (7, 7))
    desk.press("ctrl-s")
    assert formats.read(path).level == desk.level
    desk.press("u")
    assert (desk.level, desk.view.canvas.width) == (before, 12)


def test_a_corner_can_stay_and_a_size_out_of_range_is_refused(desk):
    before = desk.level
    resize(desk, height=501)
    assert "4 to 500" in desk.panel_text
    desk.type("11")
    desk.choose("Keep the")
    assert "Cuts nothing" in desk.panel_text
    desk.choose("Resize")
    assert desk.level == replace(before, height=11)


def test_a_resize_is_recovered_like_any_other_work(desk, open_desk, path):
    resize(desk, width=20)
    desk.choose("Resize")
    desk.app.close()
    again = open_desk(path)
    again.choose("Recover it")
    assert again.level.width == 20


@given(
    st.integers(0, 31), st.tuples(*[st.integers(4, 50)] * 2), st.tuples(*[st.integers(-9, 9)] * 2)
)
def test_all_that_is_left_lies_on_the_field_and_all_that_is_lost_is_named(number, size, shift):
    level = campaign()[number]
    new = edits.resize(level, size, shift)
    cells = new.walls | edits.occupied(new) | {p.exit for p in new.portals if p.exit}
    assert all(0 <= x < size[0] and 0 <= y < size[1] for x, y in cells)
    back = edits.resize(new, (level.width, level.height), (-shift[0], -shift[1]))
    assert (back == level) == (not cuts(level, new))


def test_the_toolbar_takes_tools_sizes_portals_and_undoes(desk):
    for tool in TOOLS:
        desk.click(tool.name)
        assert desk.editor.cursor.tool is tool
    desk.click("Portal")
    desk.click("Portal")
    desk.drag((7, 1))
    assert desk.level.portals == (Portal((7, 1), None, 2, 2),)
    assert desk.tile(7, 1).joins
    desk.click("Undo")
    assert not desk.level.portals


@pytest.mark.parametrize("window", [(500, 500), (640, 520), (912, 816), (1366, 700), (1920, 1080)])
def test_the_toolbar_has_every_button_and_covers_no_cell(open_desk, tmp_path, window):
    for size in ((12, 8), (20, 21), (30, 20), (39, 21), (60, 40)):
        view = open_desk(tmp_path / "{}x{}.level".format(*size), size).view
        frame = Frame(view, *window)
        hits = {hit.what for drawing, _ in frame.overlays for hit in drawing.hits}
        assert hits >= {Choice(n) for n in range(len(view.panel.choices))}
        assert frame.on_field(window[0] // 2, frame.field.bottom - 1), size


def test_a_trial_has_no_lives_to_lose(desk):
    desk.press("n down right escape t up")
    while not desk.view.panel:
        desk.wait(0.5)
    words = f"{desk.title} {desk.panel_text} {desk.status}".lower()
    assert "you hit the edge" in words
    assert "live" not in words
    assert "game over" not in words
