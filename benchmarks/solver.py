"""The solver, beside a bare search that is written for one puzzle's rules and no others."""

import resource
import sys
import time
from collections import deque
from collections.abc import Callable

from glsnake import Game, Rules
from glsnake.levels import typed
from glsnake.levels.book import book
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level
from glsnake.solver.routes import explore
from glsnake.solver.search import solve
from glsnake.work import finish

CLIFFS = """kind: puzzle
twists: gravity
grid:
...........E.
.............
.o...o...o...
......o......
...>.......o.
..###..#...#.
..###x###x##.
"""
ENDLESS = "kind: puzzle\ngrid:\n..>" + "o" * 37 + "\n" + ("o" * 40 + "\n") * 39
ROUNDS = 7
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))

State = tuple[tuple[Cell, ...], frozenset[Cell]]


def bare_search(level: Level) -> int:
    """The par of a puzzle with gravity, thorns and an exit."""
    assert level.puzzle
    walls, thorns = level.walls, set(level.puzzle.cells_of("thorns"))
    width, height, [door] = level.width, level.height, level.puzzle.cells_of("exit")
    start: State = tuple(_new_game(level).snake), frozenset(level.puzzle.cells_of("apple"))
    moves, queue = {start: 0}, deque([start])
    while True:
        state = snake, apples = queue.popleft()
        for dx, dy in STEPS:
            head = x, y = snake[0][0] + dx, snake[0][1] + dy
            if not (0 <= x < width and 0 <= y < height):
                continue
            if head in walls or head in thorns or head in snake:
                continue
            if head in apples:
                body, left = (head, *snake), apples - {head}
            else:
                body, left = (head, *snake[:-1]), apples
            while True:
                if body[0] == door and not left:
                    return moves[state] + 1
                lower = tuple([(x, y + 1) for x, y in body])
                if not walls.isdisjoint(lower) or not left.isdisjoint(lower):
                    if (body, left) not in moves:
                        moves[body, left] = moves[state] + 1
                        queue.append((body, left))
                    break
                if any(cell in thorns or cell[1] == height for cell in lower):
                    break
                body = lower


def milliseconds_to_solve() -> tuple[float, float]:
    """The solver's and the bare search's, each the least CPU time of several turns."""
    level = typed.parse(CLIFFS, "cliffs").level
    assert len(finish(solve(_new_game(level))).moves or ()) == bare_search(level)
    ours, bare = [], []
    for _ in range(ROUNDS):
        ours.append(_milliseconds(lambda: finish(solve(_new_game(level)))))
        bare.append(_milliseconds(lambda: bare_search(level)))
    return min(ours), min(bare)


def milliseconds_to_the_slowest_hint() -> float:
    """For a player who asks the moment that a puzzle of the book opens."""
    return max(map(_milliseconds_to_explore, book()))


def _milliseconds_to_explore(level: Level) -> float:
    return _milliseconds(lambda: finish(explore(_new_game(level))))


def _new_game(level: Level) -> Game:
    return Game(Rules.preset("puzzle", level=level))


def _milliseconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    # In a process of its own: the megabytes that a search takes to reach its limit.
    assert not finish(explore(_new_game(typed.parse(ENDLESS, "endless").level))).is_complete
    unit = 1e6 if sys.platform == "darwin" else 1e3
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit)
