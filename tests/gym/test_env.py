"""The Gymnasium environment."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from glsnake import Direction, Game, Rules
from glsnake.art.themes import THEMES
from glsnake.cli.main import main
from glsnake.gym import observe
from glsnake.gym.planes import BODY, FOOD, HEAD, SOLID, THINGS, VALUES
from glsnake.levels.book import book
from glsnake.levels.campaign import campaign, level_files
from glsnake.records.replay import load
from glsnake.rules import board
from glsnake.rules.food import SPECIALS
from glsnake.rules.modes import MODES
from glsnake.rules.twists import TWISTS

UP, RIGHT, DOWN, LEFT = range(4)
WITH_PORTALS = next(level for level in campaign() if level.portals and level.walls)
GAMES = {
    **{mode: {"mode": mode} for mode in MODES},
    **{twist: {"twists": [twist]} for twist in TWISTS},
    "every twist": {"twists": [*TWISTS], "apples": 3},
    "portals": {"mode": "campaign", "level": WITH_PORTALS},
    "crowded zen": {"mode": "zen", "width": 6, "height": 6, "edges": "solid"},
    "crowded arcade": {"mode": "arcade", "width": 8, "height": 8},
    "crowded arena": {"mode": "arena", "width": 10, "height": 10},
    "quick rings": {"mode": "brawl", "bots": 1, "first_ring": 17, "ring_period": 20},
}


def make(**rules):
    return gymnasium.make("glsnake/Snake-v0", **rules)


def greedy(env, info):
    game = env.unwrapped.game
    goals = [*game.food] or [cell for cell, name in game.things.items() if name in ("key", "crate")]

    def cost(action):
        x, y = game.grid.adjacent(game.snake.head, Direction(action + 1))
        distance = min((abs(x - gx) + abs(y - gy) for gx, gy in goals), default=0)
        return not info["action_mask"][action], distance + 3 * env.np_random.random()

    return min(range(4), key=cost)


def rebuilt(game):
    """The planes as the manual describes them, from nothing."""
    planes = np.zeros((5, game.rules.width, game.rules.height), np.float32)
    planes[HEAD][game.snake.head] = 1
    for ticks_left, cell in enumerate(reversed([*game.snake]), 1):
        planes[BODY][cell] = ticks_left / len(game.snake)
    table = np.frombuffer(game.board.table, np.uint8)[:-1].reshape(game.rules.height, -1)
    planes[SOLID] = table.T == board.SOLID
    for cell in (cell for snake in game.snakes[1:] if snake.alive for cell in snake):
        planes[SOLID][cell] = 1
    for cell, food in game.food.items():
        planes[SOLID if food.deadly else FOOD][cell] = 1
        planes[THINGS][cell] = VALUES.get(food.name, 0)
    for cell in (cell for portal in game.grid.level.portals for cell in portal.cells()):
        planes[SOLID][cell], planes[THINGS][cell] = 0, VALUES["portal"]
    for cell, name in game.things.items():
        planes[THINGS][cell] = VALUES[name]
        planes[SOLID][cell] = planes[SOLID][cell] or name == "mirror"
    for square in game.rings.closed | game.rings.warned if game.rings else ():
        cell, is_closed = game.grid.cell(square), square in game.rings.closed
        planes[SOLID][cell] = 1 if is_closed else planes[SOLID][cell] or 1 / game.rings.ticks_left
    return planes.transpose(0, 2, 1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["meadow", "every twist", "crowded arena", "portals"])
@pytest.mark.parametrize("observation", ["planes", "nearby"])
def test_gymnasiums_own_check_passes(name, observation):
    check_env(make(**GAMES[name], observation=observation).unwrapped)


@pytest.mark.parametrize("name", GAMES)
def test_the_planes_the_mask_and_the_reward_follow_the_game(name):
    env = make(**GAMES[name])
    seen, info = env.reset(seed=1)
    for tick in range(400):
        game = env.unwrapped.game
        assert np.array_equal(seen, rebuilt(game))
        assert np.array_equal(seen, observe(game))
        assert [*info["action_mask"]] == [game.is_safe(way) for way in Direction]
        before = game.snake.score
        action = greedy(env, info) if tick < 350 else tick // 9 % 4
        seen, reward, terminated, truncated, info = env.step(action)
        assert reward == (game.snake.score - before if game.snake.alive else -1)
        if terminated or truncated:
            assert np.array_equal(seen, rebuilt(game))
            seen, info = env.reset()


def test_every_food_has_a_value_of_its_own():
    assert len({VALUES[name] for name in SPECIALS}) == len(SPECIALS)


def test_a_seed_is_the_games_own_and_actions_are_its_turns():
    env, game = make(), Game(Rules.preset("meadow"), seed=7)
    env.reset(seed=7)
    for action, turn in zip((UP, RIGHT, np.int64(DOWN), np.array(LEFT)), Direction, strict=True):
        env.step(action)
        game.step(turn)
        assert ([*env.unwrapped.game.snake], env.unwrapped.game.food) == ([*game.snake], game.food)


def test_a_direction_means_that_direction_and_none_goes_straight_on():
    env, game = make(), Game(Rules.preset("meadow"), seed=7)
    env.reset(seed=7)
    for turn in (Direction.UP, None, Direction.RIGHT, Direction.DOWN, None, Direction.LEFT):
        env.step(turn)
        game.step(turn)
        assert [*env.unwrapped.game.snake] == [*game.snake]


@pytest.mark.parametrize("level", [17, "17", campaign()[16].name, level_files()[16]])
def test_a_level_is_found_as_on_the_command_line(level):
    assert make(mode="campaign", level=level).unwrapped.rules.level == campaign()[16]


def test_the_campaign_starts_on_its_first_level_unless_it_is_given_a_size():
    assert make(mode="Campaign").unwrapped.rules.level == campaign()[0]
    assert make(mode="campaign", width=9, height=8).reset()[0].shape == (5, 8, 9)


@pytest.mark.parametrize("name", ["meadow", "every twist", "crowded arena", "portals"])
def test_nearby_is_the_same_in_the_environment_and_for_a_bot(name):
    env = make(**GAMES[name], observation="nearby")
    seen, info = env.reset(seed=1)
    for _ in range(100):
        assert np.array_equal(seen, observe(env.unwrapped.game, observation="nearby"))
        assert [*seen[:4]] == [*1 - info["action_mask"]]
        seen, _, terminated, _, info = env.step(greedy(env, info))
        if terminated:
            seen, info = env.reset()


@pytest.mark.parametrize(
    ("edges", "food", "unsafe", "way"),
    [
        ("solid", {(15, 14): "apple"}, [1, 0, 1, 0], [0, 1, 1, 0]),
        ("sides", {(15, 14): "apple"}, [1, 0, 1, 0], [0, 0, 1, 1]),
        ("wrap", {(15, 14): "apple"}, [0, 0, 1, 0], [1, 0, 0, 1]),
        ("solid", {(9, 9): "apple", (1, 0): "bonus", (7, 0): "poison"}, [1, 1, 1, 0], [0, 0, 0, 1]),
        ("solid", {}, [1, 0, 1, 0], [0, 0, 0, 0]),
    ],
)
def test_nearby_shows_danger_the_heading_and_the_way_to_food(edges, food, unsafe, way):
    game = Game(Rules.preset("meadow", edges=edges), seed=1)
    while game.snake.head != (6, 0):
        game.step(Direction.UP)
    game.food = {cell: SPECIALS.get(name, game.rules.apple) for cell, name in food.items()}
    for cell in food:
        game.board.put(game.grid.square(cell), board.FOOD)
    assert [*observe(game, observation="nearby")] == [*unsafe, 1, 0, 0, 0, *way]


def test_a_snake_in_another_seat_sees_the_first_as_solid():
    game = Game(Rules.preset("arena", bots=1), seed=1)
    first, game.snake = game.snakes
    seen = observe(game)
    assert {(x, y) for y, x in np.argwhere(seen[SOLID])} == {*first}
    assert {(x, y) for y, x in np.argwhere(seen[BODY])} == {*game.snake}


def test_every_puzzle_can_be_observed():
    for level in book():
        game = Game(Rules.preset("puzzle", level=level))
        assert observe(game)[HEAD].T[game.snake.head] == 1
        assert observe(game).max() == observe(game, observation="nearby").max() == 1


def test_a_crash_costs_one_point_once():
    env = make(length=1, width=4, height=4)
    env.reset(seed=1)
    env.step(UP)
    assert [env.step(UP)[1:4] for _ in range(2)] == [(-1, True, False), (0, True, False)]


def test_a_win_terminates_with_its_point():
    env = make(goal=1)
    (_, info), terminated = env.reset(seed=1), False
    while not terminated:
        _, reward, terminated, _, info = env.step(greedy(env, info))
    assert (reward, env.unwrapped.game.outcome) == (1, "won")


@pytest.mark.parametrize(("patience", "ticks"), [(None, 2550), (9, 9)])
def test_a_stall_truncates(patience, ticks):
    env = make(patience=patience)
    env.reset(seed=1)
    ends = [env.step(tick % 4)[2:4] for tick in range(ticks)]
    assert ends == [(False, False)] * (ticks - 1) + [(False, True)]


@pytest.mark.parametrize("name", ["meadow", "every twist", "crowded arena", "portals"])
def test_an_episode_is_saved_as_a_replay(name, tmp_path, capsys):
    env = make(**GAMES[name], patience=100)
    (_, info), ends = env.reset(seed=2), ()
    while not any(ends):
        _, _, *ends, info = env.step(greedy(env, info))
    env.unwrapped.save_replay(str(tmp_path / "episode.json"))
    assert main(["replay", str(tmp_path / "episode.json"), "--check"]) == 0
    assert f"score {info['score']}," in capsys.readouterr().out
    run = load(tmp_path / "episode.json")
    assert (run.marks, run.finished) == ({"autopilot"}, True)


@pytest.mark.parametrize("kind", ["sync", "async"])
def test_in_a_vector_environment(kind):
    envs = gymnasium.make_vec("glsnake/Snake-v0", 2, kind, twists=["walls"])
    envs.reset(seed=1)
    steps = [envs.step(np.array([UP, RIGHT])) for _ in range(30)]
    envs.close()
    assert (steps[-1][0].shape, steps[-1][4]["action_mask"].shape) == ((2, 5, 15, 17), (2, 4))
    assert all(sum(step[2] for step in steps) >= 2)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(clone):
    env = make(twists=[*TWISTS])
    first, _ = env.reset(seed=1)
    twin = clone(env)
    seen = twin.step(UP)[0]
    assert np.array_equal(first, rebuilt(env.unwrapped.game))
    assert np.array_equal(seen, env.step(UP)[0])


def test_text():
    env = make(render_mode="ansi", width=6, height=4, length=3)
    env.reset(seed=1)
    [(x, y)] = env.unwrapped.game.food
    rows = [row.split() for row in env.render().splitlines()]
    assert (rows[1][:3], rows[y][x], len(rows)) == (["o", "o", "@"], "*", 4)


@pytest.mark.parametrize("name", ["meadow", "every twist", "crowded arena", "portals", "burrow"])
def test_pixels(name):
    env = make(render_mode="rgb_array", **GAMES[name])
    _, info = env.reset(seed=1)
    game = env.unwrapped.game
    for _ in range(40):
        info = env.step(greedy(env, info))[4]
    image = env.render()
    cell = len(image) // game.rules.height
    assert image.shape == (game.rules.height * cell, game.rules.width * cell, 3)
    x, y = game.snake.head
    pixels = image[y * cell : (y + 1) * cell, x * cell : (x + 1) * cell].reshape(-1, 3)
    assert THEMES["default"]["snake0"] in map(tuple, pixels)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"mode": "chess"}, "no mode 'chess'"),
        ({"gravity": 1}, "no rule 'gravity'"),
        ({"patience": 0}, "patience cannot be 0"),
        ({"opponents": "mean"}, "use easy"),
        ({"observation": "near"}, "use planes or nearby"),
        ({"level": "butterfli"}, "did you mean 'Butterfly'"),
        ({"level": "dessert"}, "a puzzle is no environment"),
    ],
)
def test_bad_arguments_are_named(rules, words):
    with pytest.raises(ValueError, match=words):
        make(**rules)


def test_bad_calls_are_named():
    env = make()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(UP)
    env.reset()
    with pytest.raises(ValueError, match="no action -1"):
        env.step(-1)


def test_without_gymnasium_the_error_names_the_extra():
    code = "import sys; sys.modules['gymnasium'] = None; import glsnake.gym"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install gymnasium" in done.stderr


def test_released_kinds_keep_their_values():
    kinds = "portal bonus poison shrink slow double block lock key crate plate mine toadstool"
    kinds += " mirror stone"
    assert [VALUES[kind] * 32 for kind in kinds.split()] == list(range(1, 16))
