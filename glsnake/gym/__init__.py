"""Importing this registers ``glsnake/Snake-v0`` with Gymnasium. The game never imports it."""

from glsnake.advice import install_command

try:
    import gymnasium
except ImportError as error:
    raise ImportError(f"glsnake.gym needs Gymnasium: {install_command('gymnasium')}") from error

from glsnake.gym.observations import observe

__all__ = ["observe"]

# The environment checks its own calls, which is quicker than two wrappers on every step.
gymnasium.register(
    "glsnake/Snake-v0", "glsnake.gym.env:SnakeEnv", order_enforce=False, disable_env_checker=True
)
