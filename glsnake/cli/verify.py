"""`glsnake replay --check` and `--trace`: a replay without a display."""

import json

from glsnake.match.run import Run
from glsnake.records.replay import verify
from glsnake.rules.game import Game


def check(run: Run) -> int:
    """Play the run again and print what it came to. Raises InputError if it claims otherwise."""
    verify(run)
    last = run.games[-1]
    end = last.outcome or ("ended" if run.finished else "unfinished")
    parts = [last.rules.mode, f"seed {run.seed}", f"score {run.score}", f"{run.ticks} ticks"]
    if len(run.games) > 1:
        parts.append(f"{len(run.games)} games, the last {end}")
    else:
        parts.append(end)
    print("ok:", ", ".join([*parts, *sorted(run.marks)]))
    return 0


def trace(run: Run) -> int:
    """Print a line of JSON for each tick of a run that passes the check."""
    verify(run)
    for number, record in enumerate(run.games):
        label = {"game": number} if len(run.games) > 1 else {}
        game = record.replay(0)
        print(json.dumps(label | _state(game)))
        for tick in range(record.ticks):
            game.step(*record.turns_at(tick))
            print(json.dumps(label | _state(game)))
    return 0


def _state(game: Game) -> dict[str, object]:
    return {
        "tick": game.tick,
        "heads": [snake.head for snake in game.snakes],
        "lengths": [len(snake) for snake in game.snakes],
        "scores": [snake.score for snake in game.snakes],
        "alive": [snake.alive for snake in game.snakes],
        "food": list(game.food),
        "food_kinds": [food.name for food in game.food.values()],
    }
