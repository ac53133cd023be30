from tests.rules.scene import bare, eat


def test_the_first_meal_and_every_second_drops_a_block():
    game, counts = bare("meadow", twists=["walls"]), []
    for _ in range(6):
        eat(game)
        counts.append(len(game.things))
    assert (counts, set(game.things.values())) == ([1, 1, 2, 2, 3, 3], {"block"})


def test_a_block_kills_and_is_named():
    game = bare("meadow", twists=["walls"])
    game.twists[0].put(game.grid.square((7, 6)), "block")
    game.step()
    assert game.snake.crash == (1, "block", (7, 6), None)
