"""Whatever kills has three times the floor's contrast, however it is drawn."""

from itertools import product
from math import dist

import pytest

from glsnake import Direction
from glsnake.art.catalogue import THINGS, is_danger
from glsnake.art.colours import contrast
from glsnake.art.decor import COLOURS, PATTERNS
from glsnake.art.raster import SIZES, draw
from glsnake.art.snake import pattern_of
from glsnake.art.themes import SNAKE_INKS, TWIN_INK
from glsnake.art.thing import Role
from glsnake.art.tiles import FLOOR, SNAKE_SHAPES, WALL, Tile, piece
from glsnake.field.painter import Painter
from glsnake.field.rings import SPIKES, STRIPES
from glsnake.field.twists import load_looks
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.rules.geometry import Edges
from glsnake.rules.twists import TWISTS
from glsnake.terminal.buffer import Buffer, Capabilities
from glsnake.terminal.colours import PALETTE, colour_number, colour_pair, theme_of
from glsnake.terminal.glyphs import halves
from glsnake.terminal.large import draw_cell
from glsnake.terminal.layout import Size
from glsnake.terminal.renderer import Renderer
from glsnake.ui.canvas import Canvas
from glsnake.ui.view import View
from tests.art.eye import every_decor

LEFT, RIGHT, FLOORS = Direction.LEFT, Direction.RIGHT, ("floor", "grid")
OWN_BODY = piece("snake0", LEFT, RIGHT)
GAMES = [*(("meadow", {"twists": (name,)}) for name in TWISTS), ("arcade", {}), ("brawl", {})]
COVER = {" ": 0, "█": 1, "▇": 7 / 8, "▆": 3 / 4, "▖": 1 / 4, "▝": 1 / 4}
COVER |= dict.fromkeys("▀▄▌▞", 1 / 2)
"""How much of a character is ink. Of any other, an eighth is counted."""


def dangers():
    load_looks()
    yield from (WALL, WALL._replace(joins=0b1010))
    for ink in (*SNAKE_INKS, TWIN_INK):
        yield from (piece(ink, LEFT, RIGHT), Tile("head", ink, RIGHT, (LEFT,)))
    for thing in THINGS.values():
        if thing.is_danger and thing.role is not Role.TWIN:
            yield from (thing.tile._replace(frame=n) for n in range(4 if thing.counts_down else 1))


def worn(decor, patterns):
    """Every danger, and the player's own body in all that it can wear."""
    yield from ((tile, decor) for tile in dangers())
    for colour, pattern in product(COLOURS, patterns):
        yield OWN_BODY, decor._replace(colour=colour, pattern=pattern)


def test_contrast_is_measured_as_the_guidelines_do():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (0x76, 0x76, 0x76)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(("mode", "flags"), GAMES, ids=[*TWISTS, "arcade", "brawl"])
def test_whatever_the_rules_say_would_kill_is_shown_as_a_danger(mode, flags):
    match = Match.begin(Options(mode, seed=1, flags=flags, autopilot=True, pilot="hard"))
    game, painter, shapes = match.game, Painter(match.game), set()
    while game.tick < 300 and game.snake.alive and not game.outcome:
        for way in Direction:
            cell = game.grid.destination(game.snake.head, way)
            if game.grid.contains(cell) and way is not game.snake.back and not game.is_safe(way):
                tile = painter.canvas.topmost(game.grid.square(cell))
                assert is_danger(tile), (game.tick, cell, tile)
                shapes.add(tile.shape)
        match.step(*match.turns())
        painter.after_step()
    assert shapes <= SNAKE_SHAPES | {tile.shape for tile in dangers()}


@every_decor
def test_in_pixels_a_fifth_of_its_cell_has_that_contrast(decor):
    faint = []
    for (tile, look), cell in product(worn(decor, PATTERNS), (*SIZES, 1)):
        if (decor.theme.name, tile.shape, cell) == ("plain", "poison", 1):
            continue  # Its food is as released.
        rgba = draw(tile, look, cell).rgba
        pixels = [tuple(rgba[at : at + 3]) for at in range(0, len(rgba), 4) if rgba[at + 3] == 255]
        for floor in map(decor.ink, FLOORS):
            strong = {pixel for pixel in {*pixels} if contrast(pixel, floor) >= 3}
            if sum(map(pixels.count, strong)) < cell * cell / 5:
                faint.append((tile.shape, tile.frame, tile.ink, look.colour, look.pattern, cell))
    assert not faint


@every_decor
def test_most_of_the_twin_has_it(decor):
    rgba = draw(piece(TWIN_INK, LEFT, RIGHT), decor, 16).rgba
    pixels = [tuple(rgba[at : at + 3]) for at in range(0, len(rgba), 4) if rgba[at + 3] == 255]
    assert sum(contrast(pixel, decor.ink("floor")) >= 3 for pixel in pixels) >= len(pixels) / 2


@every_decor
def test_the_twin_is_unlike_the_player_whatever_is_worn(decor):
    for colour, pattern in product(("", *COLOURS), PATTERNS):
        look = decor._replace(colour=colour, pattern=pattern)
        if decor.theme.monochrome:
            assert pattern_of(TWIN_INK, look) != pattern
        else:
            assert dist(look.ink(TWIN_INK), look.ink("snake0")) > 60, colour


def test_the_mirrors_centre_is_an_obstacle_and_no_passing_mark():
    game = Match.begin(Options("meadow", seed=1, flags={"twists": ("mirror",)})).game
    centre = Painter(game).canvas.topmost(game.grid.square((8, 7)))
    assert THINGS[centre.shape].role is Role.OBSTACLE


def strong_share(glyphs, theme):
    """How much of these characters has that contrast with both of the floor's colours."""
    floors = [PALETTE[colour_number(theme, ink, 256)] for ink in FLOORS]
    total = 0
    for text, style in glyphs:
        cover = COVER.get(text, 1 / 8)
        for number, share in zip(colour_pair(theme, style, 256), (cover, 1 - cover), strict=True):
            if all(contrast(PALETTE[number], floor) >= 3 for floor in floors):
                total += share
    return total / len(glyphs)


@every_decor
def test_in_a_terminal_a_fifth_of_its_cell_has_it(decor):
    faint = []
    for tile, look in worn(decor, PATTERNS[:1]):
        theme = theme_of(look)
        for zoom in (1, 2, 3):
            buffer = Buffer(Capabilities())
            draw_cell(buffer, (0, 0), tile, "floor", theme, zoom)
            if strong_share(buffer.glyphs.values(), theme) < 1 / 5:
                faint.append((tile.shape, tile.frame, tile.ink, look.colour, zoom))
        if not strong_share([halves(tile, FLOOR, Capabilities())], theme):
            faint.append((tile.shape, tile.frame, tile.ink, look.colour, "half"))
    assert not faint


@every_decor
def test_in_a_terminal_an_edge_that_kills_has_it(decor):
    view = View(decor.theme, Canvas(4, 4, Edges.SOLID, decor.scenery))
    update = Renderer(Capabilities()).draw(view, Size(10, 6))
    for place in ((0, 3), (4, 0), (4, 5)):
        assert strong_share([update.glyphs[place]], update.theme) >= 0.5


def test_a_brawls_rings_are_among_what_is_measured():
    assert {SPIKES.name, STRIPES.name} <= {tile.shape for tile in dangers()}
