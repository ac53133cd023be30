import pytest

from glsnake.levels.campaign import campaign, level_id
from glsnake.levels.stars import MOST_STARS, PARS, stars, total_stars


def test_every_level_has_two_pars_and_the_third_star_is_the_harder():
    assert list(PARS) == [level_id(level) for level in campaign()]
    assert all(second > third > 0 for second, third in PARS.values())


@pytest.mark.parametrize(
    ("cleared", "expected"),
    [
        ({}, 0),
        ({"lawn": None}, 1),
        ({"lawn": 21_001}, 1),
        ({"lawn": 21_000}, 2),
        ({"lawn": 15_001}, 2),
        ({"lawn": 15_000}, 3),
    ],
)
def test_stars(cleared, expected):
    assert stars(campaign()[0], cleared) == expected


def test_only_the_campaign_counts():
    assert total_stars(dict.fromkeys([*PARS, "Pond"], 1)) == MOST_STARS == 96
