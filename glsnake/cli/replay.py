"""``glsnake replay``: watch a replay, check it, print it or export it."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.cli.outputs import check_gif
from glsnake.cli.session import show
from glsnake.match.run import Run
from glsnake.records.replay import load, verify
from glsnake.rules.game import Game
from glsnake.screens.watch import Watch
from glsnake.window.host import WindowHost


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--check", action="store_true", help="play it again and verify its result")
    either("--trace", action="store_true", help="print every tick as a line of JSON")
    either("--gif", type=Path, metavar="OUT", help="export it as an animation")
    add_display(parser)


def main(args: Namespace) -> int:
    run = load(args.file)
    if args.check:
        return check(run)
    if args.trace:
        return trace(run)
    app = make_app(args)
    if args.gif:
        from glsnake.cli.gif import export

        check_gif(args.gif)
        app.host = WindowHost()  # With no display the host is the terminal, where nothing glides.
        return export(run, args.gif, app.blank_view(), args.window)
    watch = Watch(app, run)
    watch.paused = args.step
    return show(app, lambda: app.screens.push(watch))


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
    state: dict[str, object] = {
        "tick": game.tick,
        "heads": [snake.head for snake in game.snakes],
        "lengths": [len(snake) for snake in game.snakes],
        "scores": [snake.score for snake in game.snakes],
        "alive": [snake.alive for snake in game.snakes],
        "food": list(game.food),
        "food_kinds": [food.name for food in game.food.values()],
    }
    if game.twists:
        state["things"] = [[x, y, name] for (x, y), name in game.things.items()]
    return state
