"""The board filler's speed: an A* search along the streets, with the tail moving on as it goes.

Nothing here has to be right for the snake to live: `Trail.exits` vets every step.
"""

from heapq import heappop, heappush
from math import inf
from typing import TypeAlias

from glsnake.pilot.filler.prices import Prices, prices_at
from glsnake.pilot.filler.streets import BORDER, Place
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.board import FOOD
from glsnake.rules.grid import BLOCKED

MOST_SQUARES = 2500
"""That one search visits."""
LEAST_PRICE = 0.1
GUESS = 24
"""The estimated price of each step that is still to go."""
FAR = 60
"""Steps. The search makes straight for a goal beyond that, and so visits few squares."""

Progress: TypeAlias = tuple[int, int, int, tuple[int, int]]
"""The trail as a way would leave it: `oldest`, `round_swept`, `out_swept`, and the time and sweep
of its last visit to the border, the one corner that a short way can come back to by itself."""
Step: TypeAlias = tuple[int, int, Progress]
"""A square, the price of the step to it, and the progress after it."""


def find_route(trail: Trail, table: bytearray, goal: int) -> list[int]:
    """A cheap way to the first food met on the way to `goal`; failing that, to a square near it."""
    streets, on_square = trail.streets, trail.on_square
    prices = prices_at(len(trail), len(on_square))
    middle = prices.middle
    goal_y, goal_x = divmod(goal, streets.width)

    def to_go(place: Place) -> int:
        return abs(place.x - goal_x) + abs(place.y - goal_y)

    guess = GUESS if to_go(streets[trail.head]) <= FAR else prices.round + prices.out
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
        if table[square] == FOOD:
            return _trace(came_from, square)
        for ahead, step_price, then in _steps(trail, prices, streets[square], progress):
            if ahead in came_from or on_square[ahead] >= progress[0]:
                continue
            there = streets[ahead]
            price = step_price + middle * there.centrality
            cost = costs[square] + (price if price > LEAST_PRICE else LEAST_PRICE)
            if cost < costs.get(ahead, inf):
                costs[ahead] = cost
                heappush(queue, (cost + guess * to_go(there), ahead, square, then))
    return _trace(came_from, min(came_from, key=lambda at: to_go(streets[at])))


def _steps(trail: Trail, prices: Prices, here: Place, progress: Progress) -> tuple[Step, ...]:
    """The ways on from a square. One that `Trail.exits` would refuse costs the detour as well."""
    oldest, round_swept, out_swept, border = progress
    if here.corner == BORDER:
        border = (trail.now + oldest - trail.oldest, round_swept)
    after_round = (oldest + 1, round_swept + here.round_sweep, out_swept, border)
    if here.out == BLOCKED:
        return ((here.round, prices.border, after_round),)
    if trail.on_square[here.out] >= oldest:
        return ((here.round, prices.forced_round, after_round),)
    after_out = (oldest + 1, round_swept, out_swept + here.out_sweep, border)
    if trail.on_square[here.round] >= oldest:
        return ((here.out, prices.forced_out, after_out),)

    streets, round_price, out_price = trail.streets, prices.round, prices.out
    corner, block = streets[here.round].corner, streets[here.out].block
    touched, swept = (
        border if corner == BORDER else (trail.at_corner[corner], trail.swept_at_corner[corner])
    )
    if touched >= oldest:
        wait = _detour((after_round[1] - swept) % streets.blocks, touched - oldest)
        round_price += prices.block_pocket + prices.block_pocket_step * wait
        after_round = (oldest + 1 + wait, swept, out_swept, border)
        out_price = prices.out_by_body
    touched, swept = trail.in_block[block], trail.swept_in_block[block]
    if touched >= oldest:
        wait = _detour((after_out[2] - swept) % streets.blocks, touched - oldest)
        out_price = prices.out + prices.corner_pocket + prices.corner_pocket_step * wait
        after_out = (oldest + 1 + wait, round_swept, swept, border)
    return (here.round, round_price, after_round), (here.out, out_price, after_out)


def _detour(pocket: int, from_tail: int) -> int:
    """Ticks until a pocket is filled, or until the tail has left its far side and so opened it."""
    return min(4 * max(pocket, 1), from_tail + 1)


def _trace(came_from: dict[int, int], square: int) -> list[int]:
    squares = []
    while came_from[square] != BLOCKED:
        squares.append(square)
        square = came_from[square]
    return squares[::-1]
