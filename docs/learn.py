"""An agent teaches itself Snake by Q-learning, saves what it learned, and plays in the window."""

import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
from numpy.typing import NDArray

from glsnake import Direction, Game
from glsnake.gym import observe

GAMES, DISCOUNT = 3000, 0.7  # An apple that is one tick further off is worth 0.7 as much.
SAVED = Path(__file__).with_name("table.npy")
PLACE_VALUES = 2 ** np.arange(12)
env = gymnasium.make("glsnake/Snake-v0", mode="meadow", observation="nearby", patience=200)
chance = np.random.default_rng(0)
# A row for each thing that the snake can see, and in it what each of the four actions is worth.
# Run as a program, it starts from nothing. Loaded as a bot, it uses what it has learned.
table = np.zeros((2**12, 4)) if __name__ == "__main__" else np.load(SAVED)


def row(seen: NDArray[np.float32]) -> NDArray[np.float64]:
    """Twelve zeros and ones, read as a binary number, pick a row of the table."""
    return np.asarray(table[int(seen @ PLACE_VALUES)])


def play(seed: int, curiosity: float = 0, learning_rate: float = 0) -> int:
    """Play a game and return its score. Curiosity is the chance of trying an action at random."""
    seen, info = env.reset(seed=seed)
    ended = stalled = False
    while not (ended or stalled):
        worth = row(seen)
        action = chance.integers(4) if chance.random() < curiosity else worth.argmax()
        seen, reward, ended, stalled, info = env.step(action)
        future = 0 if ended else DISCOUNT * row(seen).max()
        worth[action] += learning_rate * (float(reward) + future - worth[action])
    return int(info["score"])


def steer(game: Game) -> Direction:
    """The agent as a bot, for --pilot. It takes the action that is worth most."""
    return list(Direction)[row(observe(game, observation="nearby")).argmax()]


if __name__ == "__main__":
    for seed in range(GAMES):
        to_go = 1 - seed / GAMES  # It experiments less, and changes its mind less, as it goes.
        play(seed, curiosity=0.5 * to_go, learning_rate=0.1 * to_go)
    scores = [play(seed) for seed in range(GAMES, GAMES + 100)]
    print(f"{np.mean(scores):.1f} apples a game, on 100 seeds that it has not seen", flush=True)
    np.save(SAVED, table)
    watch = ["--mode", "meadow", "--autopilot", "--pilot", f"{__file__}:steer"]
    subprocess.run([sys.executable, "-m", "glsnake", *watch])
