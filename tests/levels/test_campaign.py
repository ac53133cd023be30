from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from glsnake import Game, Outcome, Rules
from glsnake.levels import native
from glsnake.levels.campaign import CHAPTERS, campaign, chapter_of
from glsnake.levels.checks import check
from glsnake.levels.formats import CAMPAIGN_DIR
from glsnake.levels.text import comments_of
from glsnake.rules.food import SPECIALS
from glsnake.rules.geometry import Edges
from tests.levels.drawing import drawn
from tests.levels.fairness import narrows, survivors
from tests.levels.player import play

LEVELS = campaign()
SERIES = GARDEN, SEA, STARS, TEMPLE = [chapter.levels for chapter in CHAPTERS]
each_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)


@each_level
def test_it_can_be_won(level):
    game = Game(Rules.preset("campaign", level=level), seed=1)
    play(game, 3000)
    assert (game.outcome, game.snake.apples) == (Outcome.WON, level.goal)


@each_level
def test_it_is_fair_and_fits_a_terminal_with_its_border(level):
    assert check(level) == []
    assert survivors(level, 6)
    assert level.width <= 39 and level.height <= 21
    assert level.name.isascii() and len(level.name) <= 16
    if "poison" in level.food:
        assert narrows(level) == []


def test_narrows_are_found():
    assert narrows(drawn("..#.. >.... ..#.. ..#..", "edges: solid")) == [(2, 1)]
    assert narrows(drawn("...## >..## ..... ##... ##...", "edges: solid")) == [(2, 2)]


def test_each_chapter_brings_one_idea():
    assert len(LEVELS) == len({level.name for level in LEVELS}) == 32
    assert all(level.edges is Edges.SOLID for level in GARDEN)
    assert all(level.edges is not Edges.SOLID for level in SEA)
    assert not any(level.portals for level in GARDEN + SEA)
    assert all(level.portals for level in STARS)
    assert all(level.food == () for level in GARDEN + SEA + STARS)
    assert all(level.food for level in TEMPLE)
    assert {kind for level in TEMPLE for kind in level.food} == set(SPECIALS)


def test_only_a_built_in_level_has_a_chapter():
    sceneries = [chapter_of(level).scenery for level in LEVELS]
    assert sceneries == ["garden"] * 8 + ["sea"] * 8 + ["stars"] * 8 + ["temple"] * 8
    assert chapter_of(native.parse(native.write(SEA[0]), "a replay")) is CHAPTERS[1]
    assert chapter_of(replace(SEA[0], goal=1)) is chapter_of(None) is None


def test_goals_and_speed_rise_within_a_chapter_and_from_one_to_the_next():
    for series in (*SERIES, *zip(*SERIES, strict=True)):
        for easier, harder in pairwise(series):
            assert easier.goal < harder.goal and easier.interval > harder.interval


def test_no_level_is_another_with_a_few_walls_moved():
    for one, other in combinations(LEVELS, 2):
        assert len(one.walls & other.walls) < len(one.walls | other.walls) / 2


def test_most_levels_seat_four_in_the_arena():
    assert sum(len(level.starts) >= 4 for level in LEVELS) >= 20


def test_the_files_are_as_the_editor_would_save_them():
    for path, level in zip(sorted(CAMPAIGN_DIR.glob("*.level")), LEVELS, strict=True):
        text = path.read_text(encoding="utf-8")
        assert native.write(level, comments_of(text)) == text
