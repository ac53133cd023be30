from glsnake.rules.events import Event
from tests.rules.scene import DOWN, LEFT, RIGHT, UP, bare, eat, play


def test_a_meal_swaps_head_and_tail():
    game = bare("meadow", twists=["flip"])
    eat(game)
    assert (list(game.snake), game.snake.heading) == ([(x, 6) for x in range(3, 8)], LEFT)
    assert Event("flipped", (3, 6), 0, origin=(7, 6)) in game.events


def test_the_new_head_faces_a_safe_way_and_only_its_neck_is_a_reversal():
    game = bare("meadow", twists=["flip"], length=7)
    eat(game)
    assert (game.snake.head, game.snake.heading) == ((0, 6), UP)
    assert [game.is_safe(way) for way in (UP, RIGHT, DOWN, LEFT)] == [True, False, True, False]
    play(game, "v")
    assert game.snake.head == (0, 7)
