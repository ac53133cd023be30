import pytest

from glsnake.terminal import pdcurses
from glsnake.ui.keys import plain


@pytest.mark.parametrize(
    ("codes", "expected"),
    [
        ((259, 260, 258, 261), "up left down right"),
        ((450, 452, 456, 454, 453), "up left down right down"),
        ((547, 391, 548, 400), "up left down right"),
        ((459, 464, 465), "enter - +"),
        ((ord("ц"), ord("é"), 265, ord("蛇")), "w"),
    ],
)
def test_the_codes_of_windows(codes, expected):
    assert [plain(key) for code in codes for key in pdcurses.keys(code)] == expected.split()
