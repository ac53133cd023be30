import pytest

from glsnake.art.colours import contrast
from glsnake.art.tiles import FLOOR, WALL
from glsnake.editor.tools import TOOLS
from glsnake.pixels.frame import Frame
from glsnake.rules.geometry import Direction, Edges
from glsnake.rules.level import Portal, Start
from glsnake.settings.actions import KEYSETS
from glsnake.ui.view import fit
from tests.art.eye import DECORS

RIM = {(x, y) for x in (6, 7, 8) for y in (4, 5, 6)} - {(7, 5)}
SHAPES = {"2": {(6, 4), (7, 5), (8, 6)}, "3": RIM, "4": RIM | {(7, 5)}}


def test_the_pen_puts_a_wall_and_takes_it_away(desk):
    desk.press("space right enter")
    assert desk.level.walls == {(6, 4), (7, 4)}
    desk.press("space")
    assert desk.level.walls == {(6, 4)}
    assert (desk.tile(6, 4), desk.tile(7, 4)) == (WALL, FLOOR)


def test_a_quick_drag_leaves_no_gaps_and_is_one_undo(desk):
    desk.drag((0, 0), (4, 0), (4, 2))
    drawn = desk.level.walls
    assert drawn == {(x, 0) for x in range(5)} | {(4, 1), (4, 2)}
    desk.press("u")
    assert not desk.level.walls
    desk.press("ctrl-y")
    assert desk.level.walls == drawn


def test_a_new_change_ends_redo(desk):
    desk.press("space ctrl-z up space r")
    assert desk.level.walls == {(6, 3)}
    assert desk.view.hint == "Nothing to redo"


@pytest.mark.parametrize("tool", SHAPES)
def test_keys_and_mouse_draw_and_erase_the_same_shapes(desk, tool):
    desk.press(f"{tool} space right right down down space")
    assert desk.level.walls == SHAPES[tool]
    desk.drag((8, 6), (6, 4), erase=True)
    assert not desk.level.walls
    desk.drag((6, 4), (11, 0), (8, 6))
    assert desk.level.walls == SHAPES[tool]
    desk.press("space left left up up delete")
    assert not desk.level.walls


def test_an_unfinished_shape_shows_until_it_is_cancelled(desk):
    desk.press("3 space right right down")
    assert desk.tile(7, 4).shape == "wall"
    assert "3x2" in desk.status
    desk.press("escape")
    assert (desk.tile(7, 4), desk.level.walls, desk.title) == (FLOOR, frozenset(), None)


def test_a_button_released_out_of_sight_ends_the_stroke(desk):
    desk.point((0, 0), "down")
    desk.point((5, 0), "hover")
    desk.point((6, 0), "up")
    assert desk.level.walls == {(0, 0)}


@pytest.mark.parametrize(
    ("presses", "images"),
    [(1, {(10, 2)}), (2, {(1, 5)}), (3, {(10, 2), (1, 5), (10, 5)}), (4, {(10, 5)}), (5, set())],
)
def test_mirrors_repeat_drawing_and_erasing(desk, presses, images):
    desk.press("f " * presses)
    desk.drag((1, 2))
    assert desk.level.walls == {(1, 2), *images}
    desk.press("x")
    assert not desk.level.walls


def test_mirrored_starts_face_each_other(desk):
    desk.drag((3, 4), erase=True)
    desk.press("f 5")
    desk.drag((1, 1))
    assert desk.level.starts == (Start((1, 1), Direction.RIGHT), Start((10, 1), Direction.LEFT))


def test_a_start_turns_by_a_second_press_or_a_drag(desk):
    desk.press("5")
    desk.drag((3, 4))
    assert desk.level.starts == (Start((3, 4), Direction.DOWN),)
    desk.drag((3, 4), (4, 1))
    assert desk.level.starts == (Start((3, 4), Direction.UP),)


def test_walls_go_round_a_start_and_the_eraser_does_not(desk):
    desk.drag((2, 4), (4, 4))
    assert desk.level.walls == {(2, 4), (4, 4)}
    desk.press("8")
    desk.drag((0, 0), (3, 7))
    assert (desk.level.walls, desk.level.starts) == ({(4, 4)}, ())


def test_wide_and_one_way_portals(desk):
    desk.press("6 +")
    desk.drag((1, 1))
    desk.drag((11, 7))
    desk.press("7 -")
    desk.drag((5, 1))
    desk.drag((8, 3))
    assert desk.level.portals == (
        Portal((1, 1), (10, 6), 2, 2),
        Portal((5, 1), (8, 3), one_way=True),
    )


def test_one_end_of_a_portal_can_be_moved(desk):
    desk.press("6 +")
    desk.drag((1, 1))
    desk.drag((8, 1))
    desk.press("-")
    desk.drag((2, 2), erase=True)
    assert desk.flagged == {(8, 1), (9, 1), (8, 2), (9, 2)}
    desk.drag((5, 5))
    assert desk.level.portals == (Portal((8, 1), (5, 5), 2, 2),)


def test_a_portal_cannot_cover_a_start(desk):
    desk.press("6")
    desk.drag((3, 4))
    assert not desk.level.portals
    assert "in the way" in desk.view.hint


def test_the_cursor_shows_on_every_floor_with_or_without_an_anchor(desk):
    for keys in ("2", "space"):
        desk.press(keys)
        ink = desk.view.markers[0].ink
        for decor in DECORS:
            frames = decor.ink(ink), decor.ink("shade")  # The one lies inside the other.
            assert max(contrast(frame, decor.ink("floor")) for frame in frames) >= 3, decor


def test_the_cursor_leaps_and_stops_at_the_edge(open_desk, path):
    desk = open_desk(path)
    desk.press("end pageup")
    assert desk.view.markers[0].cell == (25, 0)
    desk.press("end up")
    assert desk.view.markers[0].cell == (29, 0)


@pytest.mark.parametrize("keyset", KEYSETS)
def test_every_key_set_moves_and_leaves_the_commands_their_letters(open_desk, path, keyset):
    desk = open_desk(path, (12, 8), keyset=keyset)
    desk.press(" ".join(KEYSETS[keyset][:2].upper()) + " space U R")
    assert desk.level.walls == {(5, 3)}
    assert not set(KEYSETS[keyset]) & desk.screen.key_actions().keys()


def test_name_and_rules_are_set_in_the_menu_and_undone(desk):
    before = desk.level
    desk.press("escape")
    desk.choose("Rules")
    desk.choose("Name")
    desk.type("Mum's maze")
    desk.choose("Goal")
    desk.type("many")
    assert "whole number" in desk.panel_text
    desk.type("7")
    for row in ("Edges", "Other food", "Chosen by", "Bonus"):
        desk.choose(row)
    level = desk.level
    assert (level.name, level.goal, level.food) == ("Mum's maze", 7, ("bonus",))
    assert level.edges is desk.view.canvas.edges is Edges.WRAP
    assert not desk.app.settings.mute
    desk.press("escape escape escape u u u u u")
    assert desk.level == before


def test_a_level_can_be_drawn_without_a_letter_key(desk):
    desk.press("escape")
    desk.choose("Mirror")
    desk.choose("Line")
    desk.press("enter up enter")
    assert desk.level.walls == {(6, 4), (6, 3), (5, 4), (5, 3)}
    desk.press("escape")
    desk.choose("Undo")
    assert not desk.level.walls


def test_captions_fit_forty_columns(open_desk, path):
    desk = open_desk(path)
    for number, tool in enumerate(TOOLS, 1):
        for keys in (str(number), "up space", "up space"):
            desk.press(keys)
            assert len(desk.view.hint) <= 38
            shown = fit(desk.view.status, 40)
            assert shown[0].text.startswith(tool.name)
            assert len(shown) >= 3


def test_only_the_tiles_that_change_are_drawn_again(desk):
    canvas = desk.view.canvas
    canvas.take_changed()
    desk.press("right space")
    assert desk.view.canvas is canvas
    assert canvas.take_changed() == {4 * 12 + 7}


@pytest.mark.parametrize("window", [(500, 500), (768, 640), (1920, 1080)])
def test_the_field_keeps_its_place_under_a_menu(desk, window):
    before = Frame(desk.app.view(), *window).field
    desk.press("escape")
    assert desk.app.view().panel.dims
    assert Frame(desk.app.view(), *window).field == before
