"""The environment. An episode is a match of one game, so it can be saved like any other."""

from collections.abc import Sequence
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded

from glsnake import load_level
from glsnake.errors import InputError, check_range
from glsnake.gym import rendering
from glsnake.gym.observations import observer_named
from glsnake.gym.planes import Observation
from glsnake.levels.campaign import campaign
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.pilot.choose import checked_opponents, make_pilot
from glsnake.records.replay import save
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.level import Level
from glsnake.rules.rules import Rules

ACTIONS = dict(enumerate(DIRECTIONS))
PATIENCE_PER_CELL = 10
_RENDERERS = {"rgb_array": rendering.picture, "ansi": rendering.text}

Action = int | np.int64 | Direction | None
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
        opponents: str | Sequence[str] = "normal",
        observation: str = "planes",
        **rules: Any,
    ) -> None:
        self.rules = _rules_of(mode, **rules)
        self._observer_class = observer_named(observation)
        if render_mode not in (None, *_RENDERERS):
            raise InputError(f"there is no render mode {render_mode!r}: use rgb_array or ansi")
        bots = opponents if isinstance(opponents, list | tuple) else [opponents]
        specs = ",".join(checked_opponents(",".join(map(str, bots))))
        self._seating = Options(opponents=specs, unattended=True)
        self.patience = PATIENCE_PER_CELL * self.rules.grid.size if patience is None else patience
        check_range("patience", self.patience, 1, 10**9)
        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": max(1, round(1000 / self.rules.interval))}
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Box(0, 1, self._observer_class.shape(self.rules))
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
        self._rivals = [
            make_pilot(self._seating.opponent_in(seat, self.rules), seat, seed) for seat in seats
        ]
        self._match = match = Match(Run.begin(self.rules, seed))
        match.run.options |= self._seating.names(self.rules)
        match.record.marks.add("autopilot")
        self._observer = self._observer_class(match.game)
        return self._observer.observation(), _info(match.game)

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        match = self.match
        game, snake = match.game, match.game.snake
        turn, reward = _turn_of(action), 0.0
        if not match.run.finished:
            before = snake.score
            if self._rivals:
                match.step(turn, *self._rivals_turns())
            else:
                match.step(turn)
            self._observer.follow()
            reward = -1.0 if snake.crash else float(snake.score - before)
        terminated = game.outcome is not None or snake.crash is not None
        truncated = not terminated and snake.hunger(game.tick) >= self.patience
        match.run.finished = terminated or truncated
        return self._observer.observation(), reward, terminated, truncated, _info(game)

    def render(self) -> Any:
        return _RENDERERS[self.render_mode](self.game) if self.render_mode else None

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Write this episode so far, for ``glsnake replay``."""
        save(self.match.run, Path(path))

    def _rivals_turns(self) -> list[Direction | None]:
        rivals = zip(self._rivals, self.game.snakes[1:], strict=True)
        return [pilot(self.game) if snake.alive else None for pilot, snake in rivals]


def _rules_of(mode: str, level: Level | str | int | Path | None = None, **others: Any) -> Rules:
    """As `Rules.preset`, but a level can be named, and the campaign starts on its first."""
    is_sized = "width" in others or "height" in others
    if level is None and str(mode).lower() == "campaign" and not is_sized:
        level = campaign()[0]
    if not isinstance(level, Level | None):
        level = load_level(str(level))
    if level and level.puzzle:
        raise InputError("a puzzle is no environment: search it with snapshot() and restore()")
    return Rules.preset(mode, level=level, **others)


def _turn_of(action: Action) -> Direction | None:
    """A Direction is an int too, but counts from 1, so it must not be read as an action."""
    if action is None or isinstance(action, Direction):
        return action
    if (turn := ACTIONS.get(index(action))) is None:
        raise InputError(f"there is no action {action}: use 0 to 3, for up, right, down, left")
    return turn


def _info(game: Game) -> Info:
    mask = np.frombuffer(bytearray(map(game.is_safe, DIRECTIONS)), np.int8)
    return {"action_mask": mask, "score": game.snake.score}
