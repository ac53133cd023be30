"""Steering by mouse and by two keys, in a real window."""

from tests.e2e.test_window import DEFAULT, PLAIN, STEPPING, snake_is

SIDE = 10
EMPTY_FIELD = (*STEPPING, "-r", SIDE, "--food-chance", 0)
"""The snake is one cell, at (4, 4)."""


def mouse_on_cells(window):
    """Like `window.mouse`, but it takes a place on the field in cells."""
    left, top, right, _ = window.field()
    cell = (right - left) / SIDE
    return lambda x, y, *then: window.mouse(int(left + x * cell), int(top + y * cell), *then)


def test_a_click_steers_toward_its_side_of_the_head_even_beside_the_field(launch):
    window = launch(*EMPTY_FIELD, "--window", "1000x600")
    mouse = mouse_on_cells(window)
    mouse(5.5, 1.5, "click", 1)
    snake_is(window, [(4, 3)], (SIDE, SIDE))
    mouse(-1.5, 5.5, "click", 1)
    snake_is(window, [(3, 3)], (SIDE, SIDE))
    window.quit()


def test_a_drag_steers_before_it_is_let_go_and_is_no_click(launch):
    window = launch(*EMPTY_FIELD)
    mouse = mouse_on_cells(window)
    mouse(1, 8, "mousedown", 1)
    try:
        mouse(1.7, 8)
        snake_is(window, [(5, 4)], (SIDE, SIDE))
        mouse(1.7, 7.3)
        snake_is(window, [(5, 3)], (SIDE, SIDE))
    finally:
        mouse(1.7, 7.3, "mouseup", 1)
    window.press("d")
    snake_is(window, [(6, 3)], (SIDE, SIDE))
    window.quit()


def test_a_whole_game_by_mouse_alone(launch):
    window = launch(*EMPTY_FIELD)
    mouse = mouse_on_cells(window)
    mouse(4.5, 0.5, "click", 1)
    snake_is(window, [(4, 3)], (SIDE, SIDE))
    mouse(4.5, 0.5, "click", 3)
    window.wait_for_text("Paused", PLAIN["accent"])
    mouse(4.5, 1.5, "mousedown", 1)
    mouse(-0.5, 1.5, "mouseup", 1)
    window.wait_for_text("You hit the edge.", PLAIN["text"])
    window.mouse(*window.wait_for_text("Again", PLAIN["accent"]), "click", 1)
    window.wait_for_text("to start", PLAIN["dim"])
    window.quit()


def test_a_click_starts_the_game_under_the_title(launch):
    window = launch("--mute")
    window.wait_for_text("More games", DEFAULT["text"])
    width, height = window.picture().size
    window.mouse(width // 10, height // 2, "click", 1)
    window.wait_for_text("You hit the edge.", DEFAULT["text"])
    window.quit()


def test_two_keys_turn_the_snake_from_its_own_point_of_view(launch):
    window = launch(*EMPTY_FIELD, "--steering", "turn")
    window.wait_for_text("A/D or Left/Right", PLAIN["dim"])
    window.press("Left", "Left", "Up", "d")
    snake_is(window, [(2, 2)], (SIDE, SIDE))
    window.quit()
