"""Runs and helpers that the record tests share."""

import json
import os
import traceback
from pathlib import Path

from glsnake import Direction, Rules
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.pilot.choose import make_pilot
from glsnake.records.replay_format import checksum

V1 = Path(__file__).with_name("v1")
"""Files as the first release wrote them. Never regenerate these: add a folder for a new version."""
ID_BY_NAME = {
    "Lawn": "lawn",
    "Flower Beds": "flower-beds",
    "Orchard": "orchard",
    "Butterfly": "butterfly",
}
"""Of the levels that the stores of versions 1 and 2 have cleared."""


def forage(run, ticks):
    """Steer every snake to the nearest food by a safe step."""
    match = Match(run)
    match.catch_up()
    for _ in range(ticks):
        match.step(*(_turn(run.game, snake) for snake in run.game.snakes))
    return run


def _turn(game, snake):
    def distance(direction):
        x, y = game.grid.adjacent(snake.head, direction)
        return min((abs(x - fx) + abs(y - fy) for fx, fy in game.food), default=0)

    return min((way for way in Direction if game.is_safe(way, snake)), key=distance, default=None)


def crash(run):
    while run.game.outcome is None:
        Match(run).step()
    return run


def begun(ticks=0, mode="retro", seed=1, **rules):
    return forage(Run.begin(Rules.preset(mode, **rules), seed), ticks)


def scored(points, **rules):
    """A finished run with exactly this score."""
    run = begun(**rules)
    while run.score < points:
        forage(run, 1)
    run.finished = True
    return run


def best_times(store):
    """The best time of each level that was cleared."""
    return {level: clear.time_ms for level, clear in store.cleared().items()}


def sample(mode):
    return json.loads((V1 / f"{mode}.json").read_text())


def forged(content):
    """The text of a replay whose editor took the trouble to mend the checksum."""
    return json.dumps(content | {"checksum": checksum(content)})


def fork(work):
    """Run a function in a child process, which exits with 0 if it returns."""
    if pid := os.fork():
        return pid
    try:
        work()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def exit_status(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def brawl_match(opponents="easy", seed=1, skill="hard"):
    """A whole match against one bot, in which a bot of this skill stands in for the person."""
    options = Options("brawl", seed=seed, flags={"players": 1, "bots": 1}, opponents=opponents)
    match = Match(options.new_run(), options)
    while True:
        pilot = make_pilot(skill, 0, match.game.seed) if skill else lambda game: None
        while match.game.outcome is None:
            match.step(pilot(match.game), *match.turns()[1:])
        if match.run.finished:
            return match.run
        match.next_game(match.following())
