from dataclasses import replace

import pytest

from glsnake import Game, Rules
from glsnake.cli.levels import run
from glsnake.levels import native
from glsnake.levels.checks import check
from glsnake.levels.library import find
from glsnake.levels.pits import pits
from glsnake.terminal.layout import Size, largest_field

each_pit = pytest.mark.parametrize("pit", pits(), ids=lambda pit: pit.name)


def test_there_are_five():
    assert len({pit.name for pit in pits()}) == len({pit.walls for pit in pits()}) == 5


@each_pit
def test_it_has_no_problem_and_fits_a_terminal(pit):
    assert check(pit) == []
    across, down = largest_field(Size(columns=80, rows=24))
    assert pit.width <= across and pit.height <= down


@each_pit
def test_a_quarter_turn_changes_nothing_and_a_duel_starts_from_opposite_sides(pit):
    def turned(cell):
        return pit.width - 1 - cell[1], cell[0]

    game = Game(Rules.preset("brawl", level=pit))
    grid = game.grid
    steps = {(grid.cell(at), grid.cell(to)) for at in grid.floor for to in grid.exits(at)}
    assert {(turned(at), turned(to)) for at, to in steps} == steps
    bodies = [tuple(snake) for snake in game.snakes]
    assert {tuple(map(turned, body)) for body in bodies} == set(bodies)
    assert turned(turned(bodies[0][0])) == bodies[1][0]
    assert [*map(len, bodies)] == [5, 5, 5, 5]


@each_pit
def test_nobody_crashes_in_the_first_second(pit):
    game = Game(Rules.preset("brawl", level=pit), 1)
    while game.elapsed < 1000:
        game.step()
    assert all(snake.alive for snake in game.snakes)


@each_pit
def test_its_name_finds_it_unless_the_player_has_a_level_of_that_name(pit, tmp_path):
    assert find(pit.name.lower(), tmp_path) == pit
    own = replace(pit, walls=frozenset())
    (tmp_path / "mine.level").write_text(native.write(own))
    assert find(pit.name, tmp_path).walls == own.walls


def test_they_are_listed_after_the_campaign(tmp_path, capsys):
    run([], tmp_path, as_json=False)
    out = capsys.readouterr().out
    assert out.index("Ouroboros") < out.index("For the brawl\n     Stumps ")
