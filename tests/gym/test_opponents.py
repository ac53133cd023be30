import pytest

from glsnake.gym.env import SnakeEnv
from glsnake.pilot.base import PilotError
from tests.pilot.games import write_moody_bot


def test_a_users_bot_steers_its_own_snake_alike_in_every_episode(tmp_path):
    env = SnakeEnv(mode="brawl", bots=2, opponents=[write_moody_bot(tmp_path / "ada"), "easy"])
    episodes = []
    for _ in range(2):
        env.reset(seed=3)
        for _ in range(5):
            env.step(None)
        episodes.append([list(snake) for snake in env.game.snakes])
    assert episodes[0] == episodes[1]


def test_it_sees_itself_as_the_snake_and_its_fault_is_raised(tmp_path):
    (tmp_path / "bot.py").write_text("def steer(game):\n    raise KeyError(game.snake.head)")
    env = SnakeEnv(mode="arena", bots=1, opponents=f"{tmp_path}/bot.py:steer")
    env.reset(seed=3)
    with pytest.raises(PilotError) as fault:
        env.step(None)
    assert fault.value.what == f"raised KeyError on line 2: {env.game.snakes[1].head}"
