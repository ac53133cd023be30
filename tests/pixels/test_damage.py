from hypothesis import given
from hypothesis import strategies as st

from glsnake.pixels.damage import Damage
from glsnake.ui.drawing import Box

places, sides = st.integers(-50, 4000), st.integers(1, 300)


@given(st.lists(st.builds(Box, places, places, sides, sides), max_size=40))
def test_every_change_lies_in_one_of_its_boxes(changed):
    damage = Damage()
    damage.add(changed, 7, 9)
    boxes = damage.take()
    for box in (box.moved(7, 9) for box in changed):
        assert any(box.within(other) == box for other in boxes)
    assert damage.take() == []


def test_a_head_and_a_far_tail_are_drawn_apart():
    damage = Damage()
    damage.add([Box(0, 0, 64, 64), Box(900, 800, 64, 64), Box(64, 0, 64, 64)])
    assert sorted(damage.take()) == [Box(0, 0, 128, 64), Box(900, 800, 64, 64)]
