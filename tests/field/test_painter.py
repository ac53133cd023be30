from random import Random

from hypothesis import given
from hypothesis import strategies as st

from glsnake import Direction, Game, Rules
from glsnake.field.painter import Painter
from glsnake.levels.campaign import campaign
from glsnake.rules.modes import MODES

UP, RIGHT, DOWN, LEFT = Direction


@given(st.sampled_from(list(MODES)), st.sampled_from([None, 10, 19, 31]), st.integers(0, 999))
def test_painting_the_changes_equals_painting_afresh(mode, level, seed):
    field = {"level": campaign()[level]} if level else {"width": 7, "height": 6}
    if level and mode == "arena" and len(campaign()[level].starts) < 2:
        mode = "arcade"
    game, chance = Game(Rules.preset(mode, food_chance=0.3, **field), seed), Random(seed)
    painter = Painter(game)
    while not game.outcome and game.tick < 120:
        safe = [[way for way in Direction if game.is_safe(way, snake)] for snake in game.snakes]
        game.step(*(chance.choice(ways or [None]) for ways in safe))
        painter.after_step()
        if game.tick % 5 == 0 or game.outcome:
            assert painter.canvas.tiles == Painter(game).canvas.tiles


def test_a_snake_is_one_connected_creature_even_round_an_edge():
    game = Game(Rules.preset("retro", width=6, height=4, length=4, edges="wrap"), seed=2)
    for turn in (UP, UP):
        game.step(turn)
    canvas = Painter(game).canvas
    assert [(canvas[at].shape, set(canvas[at].links)) for at in game.snake.body] == [
        ("head", {DOWN}),
        ("body", {UP, DOWN}),
        ("body", {LEFT, UP}),
        ("tail", {RIGHT}),
    ]


def test_a_move_changes_four_cells_however_long_the_snake():
    game = Game(Rules.preset("classic", width=500, height=500, length=400, food_chance=0), seed=1)
    painter = Painter(game)
    painter.canvas.take_changed()
    game.step()
    painter.after_step()
    assert len(painter.canvas.take_changed()) == 4


def test_a_view_is_unchanged_until_something_happens(start):
    driver = start()
    before = driver.view
    before.canvas.take_changed()
    driver.wait(30)
    driver.press("x")
    assert (driver.view, before.canvas.changed, driver.deadline) == (before, set(), None)
