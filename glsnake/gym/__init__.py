"""Importing this registers ``glsnake/Snake-v0`` with Gymnasium. The game never imports it."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError('glsnake.gym needs Gymnasium: pip install "glsnake[gym]"') from error

# The environment checks its own calls, which is quicker than two wrappers on every step.
gymnasium.register(
    "glsnake/Snake-v0", "glsnake.gym.env:SnakeEnv", order_enforce=False, disable_env_checker=True
)
