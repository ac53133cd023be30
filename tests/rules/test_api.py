import subprocess
import sys
from pathlib import Path

import pytest

import glsnake
from glsnake import Direction, Game, Rules


def test_the_public_names():
    assert glsnake.__all__ == ["Direction", "Game", "Outcome", "Rules", "load_level"]


def test_a_first_game():
    game = Game(Rules.preset("classic", width=10, height=10, length=3, food_chance=0.2), seed=7)
    game.step(Direction.UP)
    assert game.snake is game.snakes[0]
    assert list(game.snake) == [(4, 3), (4, 4), (3, 4)]
    assert (game.snake.head, len(game.snake), game.snake.score) == ((4, 3), 3, 0)
    assert (game.tick, game.outcome, game.winner, game.snake.alive) == (1, None, None, True)
    assert {str(food) for food in game.food.values()} == {"apple"}


def test_a_game_without_a_seed_tells_the_one_it_took():
    game = Game(Rules.preset("arena"))
    assert Game(game.rules, game.seed).food == game.food


def test_bad_turns_are_refused_and_take_no_tick():
    game = Game(Rules.preset(), seed=1)
    with pytest.raises(TypeError, match="not 'up'"):
        game.step("up")
    with pytest.raises(ValueError, match="2 turns for 1 snakes"):
        game.step(None, None)
    assert game.tick == 0


def test_importing_loads_neither_opengl_nor_curses():
    code = "import glsnake, sys; print({'OpenGL', 'curses', '_curses'} & set(sys.modules))"
    root = Path(glsnake.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True) == "set()\n"
