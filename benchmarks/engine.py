"""What the engine costs, in processor time: steps, rewinds, twists and the Gymnasium step."""

import runpy
import shutil
from collections import deque
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time, thread_time
from unittest.mock import patch

from benchmarks import cycle
from glsnake import Direction, Game, Rules
from glsnake.editor.doors import AllDoors
from glsnake.match.match import REWIND_MS, Match
from glsnake.match.options import Options
from glsnake.records.paths import find_paths
from glsnake.records.replay import verify
from glsnake.records.replay_format import decode, encode
from glsnake.rules.twists import TWISTS
from glsnake.screens.play.screen import Play
from glsnake.settings.config import Settings
from glsnake.ui.app import App
from glsnake.window.host import WindowHost

STEPS, ROUNDS = 2500, 100
"""Many short rounds, taken in turn, so that on a busy machine each case has some quiet ones."""
Step = Callable[[Direction], object]


def bare(game: Game) -> Step:
    """The least that a step can do: a deque and an occupancy table."""
    body, neighbours = deque(game.snake.body), game.grid.neighbours
    occupied = bytearray(game.grid.size)

    def step(direction: Direction) -> bool:
        head = neighbours[direction][body[0]]
        occupied[body.pop()] = False
        crashed = occupied[head]
        body.appendleft(head)
        occupied[head] = True
        return bool(crashed)

    return step


def nanoseconds_a_step(cases: list[tuple[int, int]]) -> list[tuple[float, float]]:
    """For each side and length: the game's and the bare step's, at their best."""
    steps: list[tuple[Step, list[Direction]]] = []
    for side, length in cases:
        game, twin = cycle.grown(side, length).game, cycle.grown(side, length).game
        turns = []
        for _ in range(STEPS):
            turns.append(cycle.follow(twin))
            twin.step(turns[-1])
        steps += [(game.step, turns), (bare(game), turns)]
    best = [float("inf")] * len(steps)
    for _ in range(ROUNDS):
        for number, (step, turns) in enumerate(steps):
            began = process_time()
            for turn in turns:
                step(turn)
            best[number] = min(best[number], (process_time() - began) / STEPS * 1e9)
    assert all(getattr(step, "__self__", twin).outcome is None for step, _ in steps)
    return list(zip(best[::2], best[1::2], strict=True))


def microseconds_placing_food(lengths: list[int]) -> list[float]:
    """For a snake of each length on 500x500: a tick that adds an apple, at its best."""
    games = [cycle.grown(500, length).game for length in lengths]
    best, ticks = [float("inf")] * len(games), 40
    for _ in range(ROUNDS):
        for number, game in enumerate(games):
            game.spawner.diet = game.spawner.diet._replace(food_chance=1.0)
            turns = cycle.turns_ahead(game, ticks)
            began = process_time()
            for turn in turns:
                game.step(turn)
            best[number] = min(best[number], (process_time() - began) / ticks * 1e6)
    assert all(game.outcome is None and len(game.food) > ticks for game in games)
    return best


def milliseconds_a_rewind(ticks: int) -> float:
    """From the key to the view, going back to the tick before a checkpoint. The worst of three."""
    match = Match(cycle.grown(50, 100))
    back = round(REWIND_MS / match.game.interval)
    app = App(WindowHost(), AllDoors, find_paths(), Settings(), Options())
    app.settings.mute = True
    worst = 0.0
    for _ in range(3):
        while (tick := match.game.tick) < ticks or (
            match.record.checkpoints.latest(tick) != tick - back + 1
        ):
            match.step(cycle.follow(match.game))
        app.screens.switch(Play(app, match))
        app.view()
        began = thread_time()  # The store writes on a thread of its own.
        app.press("backspace", 1)
        app.advance(1)
        app.view()
        worst = max(worst, thread_time() - began)
        assert match.game.tick == tick - back
    app.close()
    return worst * 1000


def seconds_to_check(ticks: int) -> float:
    """To read a replay of so many ticks and play it again, as ``replay --check`` does."""
    match = Match(cycle.grown(50, 1))  # A longer one has grown by means that no record holds.
    for turn in cycle.turns_ahead(match.game, ticks - match.game.tick):
        match.step(turn)
    return _seconds(lambda text: verify(decode(text)), encode(match.run).decode())


def milliseconds_with_every_twist(count: int, **field: int) -> list[float]:
    """So many ticks, sorted, each the best of three. The fourth apple is plain, so meals go on."""
    rules = Rules.preset("meadow", twists=[*TWISTS], apples=4, **field)
    times: list[float] = []
    seed = meals = 0
    while len(times) < count:
        seed += 1
        twins, chance = [Game(rules, seed) for _ in range(3)], Random(seed)
        while twins[0].outcome is None and len(times) < count:
            turn = _greedy(twins[0], chance)
            times.append(min(_seconds(twin.step, turn) for twin in twins) * 1000)
        meals += twins[0].snake.apples
    assert meals > count // 200, "too few meals to show what the twists cost"
    return sorted(times)


def _greedy(game: Game, chance: Random) -> Direction | None:
    """A safe step toward food, a key or a crate, with enough noise to get round things."""
    goals = [*game.food, *(cell for cell, name in game.things.items() if name in ("key", "crate"))]

    def distance(way: Direction) -> float:
        x, y = game.grid.adjacent(game.snake.head, way)
        nearest = min((abs(x - to_x) + abs(y - to_y) for to_x, to_y in goals), default=0)
        return nearest + 3 * chance.random()

    return min(filter(game.is_safe, Direction), key=distance, default=None)


def seconds_to_learn() -> float:
    """All of docs/learn.py but its window. It runs as a copy, since it saves beside itself."""
    with TemporaryDirectory() as folder, patch("subprocess.run"), patch("builtins.print"):
        script = shutil.copy(Path(__file__).parents[1] / "docs" / "learn.py", folder)
        began = process_time()
        runpy.run_path(str(script), run_name="__main__")
        return process_time() - began


def microseconds_a_gym_step() -> float:
    """Safe random actions on the meadow, with the resets between episodes, at their best."""
    import gymnasium  # Only this figure needs it.

    env, chance = gymnasium.make("glsnake.gym:glsnake/Snake-v0"), Random(1)
    actions, (_, info) = [], env.reset(seed=1)
    for _ in range(STEPS):
        actions.append(chance.choice(info["action_mask"].nonzero()[0].tolist() or [0]))
        _, _, terminated, truncated, info = env.step(actions[-1])
        if terminated or truncated:
            _, info = env.reset()

    def play(seed: int) -> None:
        env.reset(seed=seed)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return min(_seconds(play, 1) for _ in range(ROUNDS // 2)) / len(actions) * 1e6


def _seconds(job: Callable[..., object], argument: object) -> float:
    began = process_time()
    job(argument)
    return process_time() - began
