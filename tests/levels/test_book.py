"""Every puzzle of the book keeps the book's rules."""

import pytest

from glsnake import Outcome, load_level
from glsnake.levels import formats, library
from glsnake.levels.book import (
    CHAPTER_LENGTH,
    PUZZLE_COUNT,
    Best,
    book,
    new_things,
    puzzle_files,
    puzzle_id,
    puzzle_stars,
)
from glsnake.levels.campaign import campaign
from glsnake.levels.checks import check
from glsnake.solver.routes import explore
from glsnake.work import finish
from tests.puzzles import game_of
from tests.solver.hasty import has_a_catch

FIRST_CHAPTER = {
    **dict.fromkeys(("apple", "exit", "portal"), 1),
    **dict.fromkeys(("key", "lock", "crate", "plate"), 2),
    **dict.fromkeys(("flip", "gaps", "mirror"), 3),
    "gravity": 4,
    "thorns": 5,
}


@pytest.fixture(params=book(), ids=lambda level: level.name)
def level(request):
    return request.param


def test_it_is_solved_through_the_engine_in_its_par_and_is_small_enough_for_hints(level):
    game = game_of(level)
    routes = finish(explore(game, limit=30_000))
    assert routes.is_complete
    while way := routes.next_move(game):
        game.step(way)
    assert (game.outcome, game.tick) == (Outcome.WON, level.puzzle.par)
    assert level.puzzle.par <= 60 and level.width <= 17 and level.height <= 13
    assert check(level) == []


def test_it_teaches_something_in_a_few_moves_or_else_has_a_catch(level):
    if new := new_things(level):
        assert level.puzzle.par <= 12
        assert {FIRST_CHAPTER[name] for name in new} == {book().index(level) // CHAPTER_LENGTH + 1}
    else:
        assert has_a_catch(game_of(level))


def test_there_are_fifty_with_names_and_ideas_of_their_own():
    ideas = {formats.read(path).comments for path in puzzle_files()}
    names = {level.name.casefold() for level in (*book(), *campaign())}
    assert len(book()) == len(ideas - {()}) == len(set(map(puzzle_id, book()))) == PUZZLE_COUNT
    assert len(names) == PUZZLE_COUNT + len(campaign())
    assert all(("gravity" in level.puzzle.twists) == (n >= 30) for n, level in enumerate(book()))


def test_each_is_found_by_name_but_takes_none_from_a_level_of_the_player_s(home):
    first = book()[0]
    assert load_level(first.name.upper()) == load_level(puzzle_files()[0]) == first
    (home / "levels").mkdir(parents=True)
    (home / "levels" / f"{first.name}.level").write_text("..>..\n.....\n.....\n.....")
    assert library.find(first.name, home / "levels").puzzle is None


def test_each_star_is_won_by_itself():
    level = book()[0]
    par = level.puzzle.par
    bests = Best(par + 1, False), Best(par, False), Best(par + 1, True), Best(par, True)
    assert [puzzle_stars(level, {puzzle_id(level): best}) for best in bests] == [1, 2, 2, 3]
    assert puzzle_stars(level, {}) == 0
