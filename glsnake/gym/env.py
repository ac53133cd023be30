"""The environment. An episode is a match of one game, so it can be saved like any other."""

from operator import index
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded

from glsnake.errors import InputError, check_range
from glsnake.gym import rendering
from glsnake.gym.planes import PLANES, Observation, Planes
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.pilot.choose import make_pilot
from glsnake.pilot.skills import OPPONENTS
from glsnake.records.replay import save
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.rules import Rules

ACTIONS = dict(enumerate(DIRECTIONS))
PATIENCE_PER_CELL = 10
_RENDERERS = {"rgb_array": rendering.picture, "ansi": rendering.text}

Info = dict[str, Any]


class SnakeEnv(Env[Observation, np.int64]):
    """The agent steers the first snake, and computer players any others.

    It takes `Rules.preset`'s arguments. `patience` is the ticks without a meal that truncate.
    """

    metadata = {"render_modes": [*_RENDERERS], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        mode: str = "meadow",
        render_mode: str | None = None,
        patience: int | None = None,
        opponents: str = "normal",
        **rules: Any,
    ) -> None:
        self.rules = Rules.preset(mode, **rules)
        if self.rules.puzzle:
            raise InputError("a puzzle is no environment: search it with snapshot() and restore()")
        if render_mode not in (None, *_RENDERERS):
            raise InputError(f"there is no render mode {render_mode!r}: use rgb_array or ansi")
        if opponents not in OPPONENTS:
            raise InputError(f"there are no {opponents!r} opponents: use {', '.join(OPPONENTS)}")
        self.patience = PATIENCE_PER_CELL * self.rules.grid.size if patience is None else patience
        check_range("patience", self.patience, 1, 10**9)
        self.render_mode, self._opponents = render_mode, opponents
        self.metadata = self.metadata | {"render_fps": max(1, round(1000 / self.rules.interval))}
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Box(
            0, 1, (len(PLANES), self.rules.height, self.rules.width), np.float32
        )
        self._match: Match | None = None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise ResetNeeded("there is no game yet: call reset() first")
        return self._match

    @property
    def game(self) -> Game:
        """This episode's. Read it, or step a deep copy."""
        return self.match.game

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A seed is the game's own, as with ``--seed``, and decides those of later episodes."""
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**53)) if seed is None else seed
        seats = range(1, self.rules.snakes)
        self._rivals = [make_pilot(self._opponents, seat, seed) for seat in seats]
        self._match = match = Match(Run.begin(self.rules, seed))
        match.record.marks.add("autopilot")
        self._planes = Planes(match.game)
        return self._planes.observation(), _info(match.game)

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        match = self.match
        game, snake = match.game, match.game.snake
        turn = ACTIONS.get(index(action))
        if turn is None:
            raise InputError(f"there is no action {action}: use 0 to 3, for up, right, down, left")
        reward = 0.0
        if not match.run.finished:
            before = snake.score
            if self._rivals:
                match.step(turn, *self._rivals_turns())
            else:
                match.step(turn)
            self._planes.follow()
            reward = -1.0 if snake.crash else float(snake.score - before)
        terminated = game.outcome is not None or snake.crash is not None
        truncated = not terminated and snake.hunger(game.tick) >= self.patience
        match.run.finished = terminated or truncated
        return self._planes.observation(), reward, terminated, truncated, _info(game)

    def render(self) -> Any:
        return _RENDERERS[self.render_mode](self.game) if self.render_mode else None

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Write this episode so far, for ``glsnake replay``."""
        save(self.match.run, Path(path))

    def _rivals_turns(self) -> list[Direction | None]:
        rivals = zip(self._rivals, self.game.snakes[1:], strict=True)
        return [pilot(self.game) if snake.alive else None for pilot, snake in rivals]


def _info(game: Game) -> Info:
    mask = np.frombuffer(bytearray(map(game.is_safe, DIRECTIONS)), np.int8)
    return {"action_mask": mask, "score": game.snake.score}
