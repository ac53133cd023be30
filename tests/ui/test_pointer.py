"""Clicks and drags as directions."""

import pytest

from glsnake import Direction
from glsnake.ui.pointer import Pointer

UP, RIGHT, DOWN, LEFT = Direction
HEAD = 5, 5


def press(first, *others, useless=()):
    """The directions of a press at the first position that is let go at the last."""
    pointer = Pointer()
    touches = [(first, "down"), *((at, "drag") for at in others), ((first, *others)[-1], "up")]
    return [way for at, touch in touches for way in pointer.follow(at, touch, HEAD, useless)]


@pytest.mark.parametrize(
    ("position", "directions"),
    [
        ((5.5, 4.9), [UP]),
        ((9, 3), [RIGHT]),
        ((4, 9), [DOWN]),
        ((-2, 7), [LEFT]),
        ((5.8, 5.2), []),
    ],
)
def test_a_click_gives_its_side_of_the_head(position, directions):
    assert press(position) == directions


def test_a_click_on_a_useless_side_gives_the_next_best():
    assert press((12, 4.5), useless=(LEFT, RIGHT)) == [UP]
    assert press((0, 6.5), useless=(LEFT, RIGHT)) == [DOWN]
    assert press((12, 5.9), useless=(LEFT, RIGHT)) == []


def test_a_click_may_slip_a_little():
    assert press((5, 1), (5.2, 1.1), (5.4, 1.3)) == [UP]


def test_a_drag_turns_at_half_a_cell_and_is_then_no_click():
    pointer = Pointer()
    assert pointer.follow((1, 1), "down", HEAD) == []
    assert pointer.follow((1, 1.49), "drag", HEAD) == []
    assert pointer.follow((1, 1.5), "drag", HEAD) == [DOWN]
    assert pointer.follow((1, 1.5), "up", HEAD) == []


@pytest.mark.parametrize("steps", [1, 3, 7, 100])
def test_a_drag_gives_a_direction_a_cell_however_fast_it_is_and_whatever_its_drift(steps):
    path = [(4 * n / steps, 1.5 * n / steps) for n in range(steps + 1)]
    assert press(*path) == [RIGHT] * 4


def test_a_drag_turns_again_without_lifting():
    assert press((0, 0), (1, 0), (1.25, 0), (1.25, 0.5), (0.75, 0.5)) == [RIGHT, DOWN, LEFT]


def test_a_flick_that_is_seen_only_as_it_ends_is_a_drag():
    pointer = Pointer()
    pointer.follow((9, 5), "down", HEAD)
    assert pointer.follow((9, 4), "up", HEAD) == [UP]


def test_a_press_that_began_or_ended_on_another_screen_is_nothing():
    pointer = Pointer()
    assert pointer.follow((1, 1), "up", HEAD) == []
    pointer.follow((1, 1), "down", HEAD)
    assert pointer.follow((3, 1), "hover", HEAD) == pointer.follow((5, 1), "drag", HEAD) == []
