from random import Random

from hypothesis import given
from hypothesis import strategies as st

from glsnake import Rules
from glsnake.rules.board import FREE, RESERVED, SNAKE, Board


def board_of(width, height):
    return Board(Rules.preset(width=width, height=height).grid)


def test_a_roll_picks_among_the_free_squares_in_order():
    board = board_of(4, 4)
    for square in set(range(16)) - {1, 4, 5}:
        board.put(square, SNAKE)
    assert [board.pick_free(roll) for roll in (0, 0.33, 0.34, 0.67, 0.999)] == [1, 1, 4, 5, 5]
    with board.avoiding([0, 1, 4, 5]):
        assert board.pick_free(0.5) is None
    assert board.free == 3


@given(st.integers(4, 130), st.integers(4, 100), st.floats(0, 1), st.integers())
def test_the_counts_pick_what_a_scan_would(width, height, fill, seed):
    board, chance = board_of(width, height), Random(seed)
    taken = chance.sample(range(width * height), int(fill * width * height))
    for square in taken:
        board.put(square, SNAKE)
    for square in taken[::50]:
        board.clear(square)
    free = [square for square, content in enumerate(board.table) if content == FREE]
    for roll in (0, chance.random(), chance.random(), 1 - 2**-53):
        assert board.pick_free(roll) == free[int(roll * len(free))]


def test_a_reserved_square_stays_so_under_a_snake():
    board = board_of(4, 4)
    board.reserve(3)
    board.put(3, SNAKE)
    board.reserve(3)
    board.clear(3)
    board.release(3)
    assert (board.table[3], board.free) == (RESERVED, 15)
    board.release(3)
    assert (board.table[3], board.free) == (FREE, 16)
