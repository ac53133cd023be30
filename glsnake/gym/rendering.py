"""A game as pixels or as text, drawn whole each time: for looking at an agent, not for training."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from glsnake.art.decor import Decor
from glsnake.art.raster import draw
from glsnake.art.themes import PORTAL_INKS, SNAKE_INKS, THEMES
from glsnake.art.tiles import WALL, Tile, joins, piece
from glsnake.rules.game import Game
from glsnake.rules.geometry import Cell
from glsnake.rules.snake import Snake
from glsnake.rules.twists.mirror import Mirror

_DECOR = Decor(THEMES["default"])
_LETTERS = {"head": "@", "dead": "X", "body": "o", "tail": "o", "apple": "*", "wall": "#"}
_LETTERS |= {"portal": "O", "poison": "!", "block": "#", "stone": "#", "plate": "_"}
"""Anything else is the first letter of its name."""


def text(game: Game) -> str:
    rows = [["."] * game.grid.width for _ in range(game.grid.height)]
    for (x, y), tile in _tiles(game):
        rows[y][x] = "%" if tile.ink == "mirror" else _LETTERS.get(tile.shape, tile.shape[0])
    return "".join(" ".join(row) + "\n" for row in rows)


def picture(game: Game) -> NDArray[np.uint8]:
    """Rows of red, green and blue, in the game's own art."""
    grid = game.grid
    longer = max(grid.width, grid.height)
    cell = 16 if longer <= 50 else 8 if longer <= 100 else 1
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


def _tiles(game: Game) -> Iterator[tuple[Cell, Tile]]:
    """From the bottom up."""
    level = game.grid.level
    for cell in sorted(level.walls):
        yield cell, WALL._replace(joins=joins(cell, level.walls))
    for number, portal in enumerate(level.portals):
        ink, mouths = PORTAL_INKS[number % len(PORTAL_INKS)], set(portal.cells())
        yield from ((cell, Tile("portal", ink, joins=joins(cell, mouths))) for cell in mouths)
    for cell, food in game.food.items():
        yield cell, Tile(food.name, food.name)
    yield from (
        (cell, Tile(name, "apple")) for cell, name in game.things.items() if name != "mirror"
    )
    if mirror := game.twist(Mirror):
        if mirror.centre is not None:
            yield game.grid.cell(mirror.centre), Tile("wall", "mirror")
        for (x, y), tile in _snake_tiles(game.snake, "mirror"):
            links = tuple(link.opposite for link in tile.links)
            turned = tile._replace(facing=tile.facing.opposite, links=links)
            yield (game.grid.width - 1 - x, game.grid.height - 1 - y), turned
    for snake in game.snakes:
        if snake.alive or snake is game.snake:
            yield from _snake_tiles(snake, SNAKE_INKS[snake.seat])


def _snake_tiles(snake: Snake, ink: str) -> Iterator[tuple[Cell, Tile]]:
    cells, links = [*snake], [*snake.links]
    if links:
        yield cells[-1], Tile("tail", ink, links[-1])
        for cell, into, out in zip(cells[1:], links[1:], links, strict=False):
            yield cell, piece(ink, into.opposite, out)
        yield cells[0], piece(ink, links[0].opposite, links[0], head=0)
    neck = tuple(link.opposite for link in links[:1])
    yield cells[0], Tile("head" if snake.alive else "dead", ink, snake.heading, neck)
