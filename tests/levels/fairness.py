"""What the campaign promises beyond the checks that every level gets."""

from glsnake import Game, Rules
from glsnake.rules.geometry import DIRECTIONS
from glsnake.rules.grid import BLOCKED, Grid


def narrows(level):
    """The cells where one poison would close a passage, straight or diagonal."""
    grid = Grid(level, level.edges)
    up, right, down, left = (grid.neighbours[way] for way in DIRECTIONS)

    def closed(square, one, other):
        return BLOCKED in (one[square], other[square]) or other[one[square]] == BLOCKED

    def is_narrow(square):
        corners = [(up, right), (right, down), (down, left), (left, up)]
        shut = [closed(square, *corner) for corner in corners]
        return (shut[0] and shut[2] and not shut[1] and not shut[3]) or (
            shut[1] and shut[3] and shut[0] == shut[2]
        )

    return [grid.cell(square) for square in grid.floor if is_narrow(square)]


def survivors(level, ticks):
    """Whether a snake at every start begins whole, and lives this long with no steering."""
    many = {"players": 0, "bots": len(level.starts)} if level.starts[1:] else {}
    game = Game(Rules.preset("arena" if many else "retro", level=level, specials=(), **many), 1)
    whole = all(len(snake) == 3 for snake in game.snakes)
    for _ in range(ticks):
        game.step()
    return whole and all(snake.alive for snake in game.snakes)
