"""The board filler's speed: an A* search along the streets, with the tail moving on as it goes.

Nothing here has to be right for the snake to live: `Trail.exits` vets every step. The prices make
the snake keep to its own body and to the border, which leaves the free squares in one open piece.
"""

from heapq import heappop, heappush
from math import inf
from typing import TypeAlias

from glsnake.pilot.filler.streets import BORDER, Place
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.board import FOOD
from glsnake.rules.grid import BLOCKED

IN_THE_OPEN = 44
"""The price of a step from a fork."""
BY_THE_BORDER = 14
BY_THE_TAIL = 35
"""Of a step beside the body. It falls to nothing toward the neck, which will lie there longest."""
WAITING = 200
"""Of each tick spent in a pocket that may not be cut off."""
CUTTING_OFF = 25
"""Of each tick for which a pocket stays shut, times the chance that an apple falls in it."""
GUESS = 28
"""The estimated price of each step that is still to go."""
FAR = 60
"""Steps. The search makes straight for a goal beyond that, and so visits few squares."""
MOST_SQUARES = 2500
"""That one search visits."""

Progress: TypeAlias = tuple[int, int, int, tuple[int, int]]
"""The trail as a way would leave it: `oldest`, `round_swept`, `out_swept`, and the time and sweep
of its last visit to the border, the one corner that a short way can come back to by itself."""
Step: TypeAlias = tuple[int, float, Progress]
"""A square, the price of the step to it, and the progress after it."""


def find_route(trail: Trail, table: bytearray, goal: int) -> list[int]:
    """A cheap way to `goal`, or to the first food met on the way; failing that, to near it."""
    streets, on_square, width = trail.streets, trail.on_square, trail.streets.grid.width
    goal = streets.way_to.get(goal, goal)
    goal_y, goal_x = divmod(goal, width)

    def to_go(square: int) -> int:
        return abs(square % width - goal_x) + abs(square // width - goal_y)

    guess = GUESS if to_go(trail.head) <= FAR else 2 * IN_THE_OPEN
    border = (trail.at_corner[BORDER], trail.swept_at_corner[BORDER])
    progress = (trail.oldest, trail.round_swept, trail.out_swept, border)
    queue = [(0.0, trail.head, BLOCKED, progress)]
    costs = {trail.head: 0.0}
    came_from: dict[int, int] = {}
    while queue and len(came_from) < MOST_SQUARES:
        _, square, before, progress = heappop(queue)
        if square in came_from:
            continue
        came_from[square] = before
        if square == goal or table[square] == FOOD:
            return _trace(came_from, square)
        for ahead, price, then in _steps(trail, streets[square], progress):
            if ahead in came_from or on_square[ahead] >= progress[0]:
                continue
            cost = costs[square] + price
            if cost < costs.get(ahead, inf):
                costs[ahead] = cost
                heappush(queue, (cost + guess * to_go(ahead), ahead, square, then))
    return _trace(came_from, min(came_from, key=to_go))


def _steps(trail: Trail, here: Place, progress: Progress) -> tuple[Step, ...]:
    """The ways on from a square. One that `Trail.exits` would refuse costs the wait as well."""
    oldest, round_swept, out_swept, border = progress
    if here.corner == BORDER:
        border = (trail.now + oldest - trail.oldest, round_swept)
    after_round = (oldest + 1, round_swept + here.round_sweep, out_swept, border)
    if here.out == BLOCKED:
        return ((here.round, BY_THE_BORDER, after_round),)
    if (stays := trail.on_square[here.out] - oldest) >= 0:
        return ((here.round, BY_THE_TAIL * (1 - stays / len(trail)), after_round),)
    after_out = (oldest + 1, round_swept, out_swept + here.out_sweep, border)
    if (stays := trail.on_square[here.round] - oldest) >= 0:
        return ((here.out, BY_THE_TAIL * (1 - stays / len(trail)), after_out),)

    round_price = out_price = 0.0
    corner, block = trail.streets[here.round].corner, trail.streets[here.out].block
    touched, swept = (
        border if corner == BORDER else (trail.at_corner[corner], trail.swept_at_corner[corner])
    )
    if touched >= oldest:
        round_price, wait = _pocket(trail, after_round[1] - swept, touched - oldest + 1)
        if wait:
            after_round = (oldest + 1 + wait, swept, out_swept, border)
    touched, swept = trail.in_block[block], trail.swept_in_block[block]
    if touched >= oldest:
        out_price, wait = _pocket(trail, after_out[2] - swept, touched - oldest + 1)
        if wait:
            after_out = (oldest + 1 + wait, round_swept, swept, border)
    return (
        (here.round, IN_THE_OPEN + round_price, after_round),
        (here.out, IN_THE_OPEN + out_price, after_out),
    )


def _pocket(trail: Trail, sweep: int, shut_for: int) -> tuple[float, int]:
    """The price of getting past a pocket, and the ticks until it is filled or may be cut off."""
    squares = 4 * (sweep % trail.streets.blocks or 1)
    if shut_for > trail.lenience:
        wait = min(squares, shut_for - trail.lenience)
        return WAITING * wait, wait
    return CUTTING_OFF * shut_for * min(1, squares / (len(trail.on_square) - len(trail))), 0


def _trace(came_from: dict[int, int], square: int) -> list[int]:
    squares = []
    while came_from[square] != BLOCKED:
        squares.append(square)
        square = came_from[square]
    return squares[::-1]
