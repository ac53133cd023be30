"""The kinds of observation, by name."""

from glsnake.errors import InputError
from glsnake.gym.nearby import Nearby
from glsnake.gym.planes import Observation, Planes
from glsnake.rules.game import Game

Observer = Planes | Nearby
_OBSERVERS: dict[str, type[Observer]] = {"planes": Planes, "nearby": Nearby}


def observer_named(name: str) -> type[Observer]:
    if name not in _OBSERVERS:
        raise InputError(f"there is no observation {name!r}: use {' or '.join(_OBSERVERS)}")
    return _OBSERVERS[name]


def observe(game: Game, observation: str = "planes") -> Observation:
    """What the environment would show an agent that steers ``game.snake`` in this game."""
    return observer_named(observation)(game).observation()
