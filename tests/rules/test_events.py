from random import Random

import pytest

from glsnake import Game, Rules
from glsnake.rules.events import Event
from glsnake.rules.level import Portal
from glsnake.rules.modes import MODES
from tests.rules.scene import bare, draw, eat, play, wander


def test_a_plain_move_is_no_event_and_a_meal_is_one():
    game = bare()
    game.step()
    assert game.events == ()
    eat(game, "bonus")
    kept = game.events
    game.step()
    assert (kept, game.events) == ((Event("ate", (22, 20), 0, "bonus", 10),), ())


def test_a_crash_says_where_and_why():
    game = bare(width=5, height=5)
    play(game, "^^^")
    assert game.events == (Event("crashed", (2, -1), 0, "edge"),)


def test_a_portal_is_an_event_and_a_wrapping_edge_is_not():
    level = draw(">..... ...... ...... ......", portals=(Portal((1, 0), (3, 2)),))
    game = bare(level=level, edges="wrap")
    game.step()
    assert game.events == (Event("teleported", (4, 2), 0, origin=(1, 0)),)
    play(game, "..")
    assert (game.snake.head, game.events) == ((0, 2), ())


@pytest.mark.parametrize("mode", MODES)
def test_the_events_alone_keep_up_with_food_scores_and_time(mode):
    game, chance = Game(Rules.preset(mode, width=12, height=9, edges="wrap"), 3), Random(3)
    food = {cell: kind.name for cell, kind in game.food.items()}
    scores, elapsed = [0] * len(game.snakes), 0
    while game.outcome is None and game.tick < 600:
        elapsed += game.interval
        game.step(*wander(game, chance))
        for event in game.events:
            if event.kind == "appeared":
                food[event.cell] = event.what
            elif event.kind in ("ate", "vanished"):
                assert food.pop(event.cell) == event.what
            if event.points:
                scores[event.seat] += event.points
        assert food == {cell: kind.name for cell, kind in game.food.items()}
    assert scores == [snake.score for snake in game.snakes]
    assert game.elapsed == elapsed > 0
