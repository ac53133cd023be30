"""What there is to go for among twists: food, a key, or the side of a crate to push from."""

from itertools import islice, pairwise

from glsnake.pilot.compass import edible
from glsnake.pilot.lookahead import Lookahead
from glsnake.rules.board import SOLID
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.twists.crates import MOST_SEARCHED, Crates
from glsnake.rules.twists.keys import Keys

SIGHT = 500
"""Squares searched on an open field, where heading straight for a far goal leads to it."""


def route(game: Game) -> list[Direction]:
    """The turns to the nearest errand, or toward it; none if no way there is open."""
    grid, head = game.grid, game.snake.body[0]
    keys, crates = game.twist(Keys), game.twist(Crates)
    pushes = _pushes(game, crates) if crates else {}
    if head in pushes and game.is_safe(pushes[head]):
        return [pushes[head]]
    goals = {*edible(game), *pushes, *(keys.brought.values() if keys else ())} - {head}
    sight = grid.size if grid.level.walls else SIGHT
    search = Lookahead(game, game.snake, sight, avoid=crates.brought if crates else ())
    seen = []
    for square in search.squares():
        seen.append(square)
        if square in goals:
            break
    else:
        if len(seen) < sight or not goals:
            return []
        nearest = min(goals, key=lambda at: grid.distance(head, at))
        square = min(seen, key=lambda at: grid.distance(at, nearest))
    return [
        next(way for way in DIRECTIONS if grid.neighbours[way][here] == there)
        for here, there in pairwise([head, *search.path_to(square)])
    ]


def _pushes(game: Game, crates: Crates) -> dict[int, Direction]:
    """Each square from which a push brings a crate nearer to its plate, and that push."""
    table, pushes = game.board.table, {}
    for crate, plate in crates.brought.items():
        # Search backward from the plate, for how many pushes each square is away from it.
        to_go, found = {plate: 0}, [plate]
        for at in islice(found, MOST_SEARCHED):
            if to_go[at] >= to_go.get(crate, MOST_SEARCHED):
                break
            for way in DIRECTIONS:
                before = crates.world.grid.pushed(at, way.opposite)
                stand = crates.world.grid.pushed(before, way.opposite)
                if any(table[side] == SOLID and side != crate for side in (before, stand)):
                    continue
                if before == crate:
                    pushes[stand] = way
                if before not in to_go:
                    to_go[before] = to_go[at] + 1
                    found.append(before)
    return pushes
