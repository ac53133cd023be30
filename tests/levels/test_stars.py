import pytest

from glsnake.levels.campaign import campaign, level_id
from glsnake.levels.stars import COURSES, MOST_STARS, Clear, pars, stars, total_stars

SECOND, THIRD = pars(campaign()[0])


def test_every_level_has_two_pars_and_the_third_star_is_the_harder():
    assert list(COURSES) == [level_id(level) for level in campaign()]
    assert all(second > third > 0 for second, third in map(pars, campaign()))


@pytest.mark.parametrize(
    ("cleared", "expected"),
    [
        ({}, 0),
        ({"lawn": Clear(None)}, 1),
        ({"lawn": Clear(1000 * SECOND + 1)}, 1),
        ({"lawn": Clear(1000 * SECOND)}, 2),
        ({"lawn": Clear(1000 * THIRD + 1)}, 2),
        ({"lawn": Clear(1000 * THIRD)}, 3),
        ({"lawn": Clear(1000 * SECOND + 1, stars=3)}, 3),
    ],
)
def test_stars(cleared, expected):
    assert stars(campaign()[0], cleared) == expected


def test_only_the_campaign_counts():
    assert total_stars(dict.fromkeys([*COURSES, "Pond"], Clear(1))) == MOST_STARS == 96
