"""A puzzle's snake, pieces and twists, as they are drawn, erased and resized."""

import pytest

from glsnake.art.themes import TWIN_INK
from glsnake.rules.geometry import Direction, Edges
from glsnake.rules.level import Start
from glsnake.settings.actions import KEYSETS
from tests.editor.puzzles import TOOL_KEYS, pieces, put, snake, verdict
from tests.host import CharacterHost

FIRST_SNAKE = [(3, 4), (2, 4), (1, 4)]
FIRST_PIECES = {(5, 3): "apple", (7, 4): "exit"}


@pytest.fixture
def desk(new_puzzle):
    return new_puzzle


def test_one_drag_lays_the_snake_from_head_to_tail(desk):
    desk.press("2")
    desk.drag((1, 0), (1, 2), (3, 2), (3, 1))
    assert snake(desk) == [(1, 0), (1, 1), (1, 2), (2, 2), (3, 2), (3, 1)]
    assert desk.level.starts == (Start((1, 0), Direction.UP),)
    desk.press("u")
    assert snake(desk) == FIRST_SNAKE


def test_keys_lay_the_snake_and_a_step_back_shortens_it(desk):
    desk.press("2 space up up left right right")
    assert snake(desk) == FIRST_SNAKE
    assert [desk.tile(*cell).shape for cell in [(4, 3), (5, 1), (3, 4)]] == [
        "head",
        "tail",
        "floor",
    ]
    desk.press("space")
    assert snake(desk) == [(4, 3), (4, 2), (4, 1), (5, 1)]


def test_escape_drops_an_unfinished_snake_and_delete_erases_only_one_cell(desk):
    desk.press("2 space up up escape")
    assert desk.tile(3, 4).shape == "head"
    desk.press("down down space right right delete")
    assert (snake(desk), pieces(desk)) == (FIRST_SNAKE, FIRST_PIECES)


def test_the_body_stops_at_walls_apples_and_itself_but_crosses_the_exit(desk):
    desk.press("2")
    desk.drag((5, 1), (5, 6))
    assert snake(desk) == [(5, 1), (5, 2)]
    desk.drag((2, 3), (2, 6))
    assert snake(desk) == [(2, 3), (2, 4)]
    desk.drag((0, 1), (2, 1), (2, 0), (1, 0), (1, 2))
    assert snake(desk)[-1] == (1, 0)
    desk.drag((6, 4), (8, 4))
    assert (snake(desk), pieces(desk)) == ([(6, 4), (7, 4), (8, 4)], FIRST_PIECES)


def test_a_click_moves_the_snake_or_says_why_not(desk):
    desk.press("2")
    desk.drag((5, 3))
    assert desk.view.hint == "The head needs an empty cell"
    desk.drag((4, 1))
    assert snake(desk) == [(4, 1), (3, 1), (2, 1)]
    desk.drag((0, 0))
    assert len(snake(desk)) == 2


def test_an_erased_snake_keeps_its_longer_part_or_goes(desk):
    desk.press("2")
    desk.drag((0, 0), (5, 0))
    desk.drag((1, 0), erase=True)
    assert snake(desk) == [(2, 0), (3, 0), (4, 0), (5, 0)]
    desk.drag((4, 0), erase=True)
    assert snake(desk) == [(2, 0), (3, 0)]
    desk.drag((3, 0), erase=True)
    assert (snake(desk), verdict(desk)) == ([], "There is no head")


def test_a_new_head_never_lies_on_the_exit(desk):
    desk.press("2")
    desk.drag((7, 5), (7, 2))
    desk.drag((7, 5), erase=True)
    assert (snake(desk), pieces(desk)) == ([(7, 3), (7, 2)], FIRST_PIECES)


@pytest.mark.parametrize("name", TOOL_KEYS)
def test_space_places_a_piece_and_takes_it_away(desk, name):
    desk.press(TOOL_KEYS[name] + " space")
    assert pieces(desk)[4, 3] == desk.tile(4, 3).shape == name
    desk.press("space")
    assert (4, 3) not in pieces(desk)


def test_symmetry_repeats_apples_but_another_key_or_exit_moves_the_first(desk):
    desk.press("f")
    put(desk, "exit", (0, 0), (1, 0))
    put(desk, "key", (0, 1), (1, 1))
    put(desk, "apple", (0, 2))
    apples = dict.fromkeys([(5, 3), (0, 2), (8, 2)], "apple")
    assert pieces(desk) == {(1, 0): "exit", (1, 1): "key", **apples}


def test_a_piece_replaces_a_wall_and_nothing_else_is_drawn_over(desk):
    put(desk, "thorns", (1, 5), (2, 4))
    assert desk.view.hint == "The snake is in the way"
    assert (1, 5) not in desk.level.walls
    desk.press("6")
    desk.drag((5, 3))
    desk.press("1")
    desk.drag((0, 4), (8, 4))
    assert {x for x, y in desk.level.walls if y == 4} == {0, 4, 5, 6, 8}
    assert pieces(desk) == {**FIRST_PIECES, (1, 5): "thorns"}
    assert (snake(desk), desk.level.portals) == (FIRST_SNAKE, ())


def test_a_resize_moves_everything_and_counts_what_it_cuts(desk):
    first = desk.level
    desk.press("g left left left left")
    assert "Cuts 1 wall, 1 snake cell, 1 piece" in desk.panel_text
    desk.choose("Resize")
    assert (snake(desk), pieces(desk)) == ([(1, 4), (0, 4)], {(3, 3): "apple"})
    desk.press("u")
    assert desk.level == first


def test_a_side_stops_at_forty(desk):
    desk.press("g enter")
    desk.type("41")
    assert "40" in desk.panel_text
    desk.type("40")
    desk.press("right")
    desk.choose("Resize")
    assert desk.level.width == 40


def test_a_body_that_the_file_leaves_out_is_kept_and_cut_like_any_other(open_puzzle):
    desk = open_puzzle("..>..o ...... ...... ......")
    desk.drag((0, 0), (0, 1))
    assert desk.level.walls == {(0, 1)}
    desk.drag((0, 0), erase=True)
    assert snake(desk) == [(2, 0), (1, 0)]


def test_drawing_the_snake_mends_two_heads_and_a_broken_body(open_puzzle):
    desk = open_puzzle("..>..o ...... ..>... ......", "body: 1,0 4,3 70,70")
    assert verdict(desk) == "There are 2 heads"
    desk.press("2")
    desk.drag((2, 2), (0, 2))
    assert verdict(desk) == "Solvable in 5"


def test_gravity_hides_its_forbidden_tools_and_switches_other_twists_off(desk):
    desk.press("7 n")
    desk.choose("Flip")
    desk.choose("Edges")
    assert desk.level.edges is Edges.WRAP
    desk.choose("Gravity")
    desk.press("escape 9")
    assert (desk.level.puzzle.twists, desk.level.edges) == (("gravity",), None)
    assert desk.view.hint == "Gravity allows no crate"
    assert desk.view.canvas.scenery == "cliffs"
    assert desk.editor.cursor.tool.name == "Wall"
    tools = [item.text for item in desk.view.panel.blocks[0].items]
    assert tools == ["Wall", "Snake", "Apple", "Exit", "Thorns", "Eraser"]
    desk.press("5 tab")
    assert desk.editor.cursor.tool.name == "Eraser"


def test_gravity_marks_a_forbidden_piece_and_does_not_delete_it(desk):
    put(desk, "key", (0, 0))
    desk.press("n")
    desk.choose("Gravity")
    desk.press("escape")
    assert (verdict(desk), desk.flagged) == ("Gravity allows no key", {(0, 0)})


def test_the_toolbar_may_shrink_under_the_pointer(desk):
    desk.click_any(len(desk.view.panel.choices) - 1)
    desk.press("escape n")
    desk.choose("Gravity")
    desk.press("escape")
    assert verdict(desk) == "Solvable in 5"


def test_the_mirror_shows_the_twin(desk):
    desk.press("n")
    desk.choose("Mirror")
    assert (desk.tile(5, 2).shape, desk.tile(5, 2).ink) == ("head", TWIN_INK)


@pytest.mark.parametrize("keyset", KEYSETS)
def test_no_key_of_the_editor_is_one_that_moves(desk, keyset):
    assert not set(KEYSETS[keyset]) & desk.screen.key_actions().keys()


def test_a_terminal_lists_the_tools_unless_the_field_needs_the_room(desk):
    desk.app.host = CharacterHost((39, 22))
    desk.wait(0)
    assert "9 Crate" in desk.panel_text
    desk.app.host.room = (39, 10)
    desk.wait(0)
    assert desk.view.panel is None
