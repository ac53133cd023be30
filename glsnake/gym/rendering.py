"""A game as pixels or as text, drawn whole each time: for looking at an agent, not for training."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from glsnake.art.catalogue import THINGS
from glsnake.art.decor import Decor
from glsnake.art.raster import draw
from glsnake.art.themes import DEFAULT, PORTAL_INKS, SNAKE_INKS, TWIN_INK
from glsnake.art.thing import Role
from glsnake.art.tiles import WALL, Tile, joins
from glsnake.field.body import snake_tiles
from glsnake.field.twists import load_looks, look_of
from glsnake.rules.game import Game
from glsnake.rules.geometry import Cell

_DECOR = Decor(DEFAULT)
_LETTERS = {"head": "@", "dead": "X", "body": "o", "tail": "o", "wall": "#", "portal": "O"}


def text(game: Game) -> str:
    rows = [["."] * game.grid.width for _ in range(game.grid.height)]
    for (x, y), tile in _tiles(game):
        rows[y][x] = _letter(tile)
    return "".join(" ".join(row) + "\n" for row in rows)


def picture(game: Game) -> NDArray[np.uint8]:
    """Rows of red, green and blue, in the game's own art."""
    grid = game.grid
    cell = _cell_size(max(grid.width, grid.height))
    # A ring of spare cells takes what a head overhangs at the edge.
    chequer = np.indices((grid.height + 2, grid.width + 2)).sum(axis=0) % 2
    lawn = np.array([_DECOR.ink("floor"), _DECOR.ink("grid")], np.uint8)[chequer]
    image: NDArray[np.uint8] = lawn.repeat(cell, axis=0).repeat(cell, axis=1)
    for (x, y), tile in _tiles(game):
        art = draw(tile, _DECOR, cell)
        rgba = np.frombuffer(art.rgba, np.uint8).reshape(art.height, art.width, 4)
        left, top = (x + 1) * cell - art.margin, (y + 1) * cell - art.margin
        below, alpha = image[top : top + art.height, left : left + art.width], rgba[..., 3:] / 255
        below[:] = rgba[..., :3] * alpha + below * (1 - alpha)
    return image[cell:-cell, cell:-cell].copy()


def _cell_size(longer_side: int) -> int:
    if longer_side <= 50:
        return 16
    return 8 if longer_side <= 100 else 1


def _letter(tile: Tile) -> str:
    """A twin has the shapes of a snake, and is known by its ink."""
    thing = THINGS.get(tile.ink if tile.ink == TWIN_INK else tile.shape)
    if thing and thing.letter:
        return thing.letter
    return _LETTERS.get(tile.shape, tile.shape[0])


def _tiles(game: Game) -> Iterator[tuple[Cell, Tile]]:
    """From the bottom up."""
    load_looks()
    level = game.grid.level
    for cell in sorted(level.walls):
        yield cell, WALL._replace(joins=joins(cell, level.walls))
    for number, portal in enumerate(level.portals):
        ink, mouths = PORTAL_INKS[number % len(PORTAL_INKS)], set(portal.cells())
        yield from ((cell, Tile("portal", ink, joins=joins(cell, mouths))) for cell in mouths)
    for cell, food in game.food.items():
        yield cell, Tile(food.name, food.name)
    for cell, name in game.things.items():
        thing = THINGS.get(name)
        if thing is None:
            yield cell, Tile(name)
        elif thing.role is not Role.TWIN:
            yield cell, thing.tile
    for twist in game.twists:
        yield from look_of(twist.name).still_tiles(game)
    for snake in game.snakes:
        if snake.alive or snake is game.snake:
            yield from snake_tiles(snake, SNAKE_INKS[snake.seat])
