"""Art at a scale that is not a whole number."""

import pytest

from glsnake.art.raster import Raster
from glsnake.art.themes import THEMES
from glsnake.field.painter import Painter
from glsnake.levels.campaign import campaign
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.pixels.renderer import Renderer
from glsnake.pixels.resample import resample
from glsnake.pixels.zoom import Zoom
from glsnake.ui.drawing import Box, Sprite
from glsnake.ui.view import View

BLACK, WHITE, RED, CLEAR = b"\0\0\0\xff", b"\xff" * 4, b"\xff\0\0\xff", bytes(4)
CELLS = [cell for cell in range(17, 80, 3) if cell % 16]


def row_with(pixel, at, rest, side=16, margin=0):
    return Raster(
        side, side, b"".join(pixel if x == at else rest for x in range(side)) * side, margin
    )


@pytest.mark.parametrize("cell", CELLS)
def test_every_art_pixel_is_equally_wide_and_blends_only_at_its_edges(cell):
    for column in range(16):
        large = resample(row_with(WHITE, column, BLACK), cell, 16)
        line = large.rgba[: 4 * cell : 4]
        assert (large.width, large.height) == (cell, cell)
        assert sum(line) / 255 == pytest.approx(cell / 16, abs=0.01)
        assert len([value for value in line if 0 < value < 255]) <= 2
        assert set(large.rgba[3::4]) == {255}  # Or tiles would have seams.


def test_an_outline_keeps_its_colour_where_it_fades():
    rgba = resample(row_with(RED, 3, CLEAR), 39, 16).rgba
    assert {rgba[at : at + 3] for at in range(0, len(rgba), 4) if rgba[at + 3]} == {RED[:3]}


@pytest.mark.parametrize("cell", CELLS)
def test_a_head_lines_up_with_its_body_and_keeps_its_pixels_as_it_glides(cell):
    zoom, body, head = Zoom(cell, 16), row_with(RED, 5, CLEAR), row_with(RED, 11, CLEAR, 28, 6)
    neck = zoom.sprite(Sprite(Box(32, 48, 16, 16), body, Box(0, 0, 16, 16)))
    steps = [zoom.sprite(Sprite(Box(26, y, 28, 28), head, Box(0, 0, 28, 28))) for y in range(16)]
    assert len({step.raster for step in steps}) == 1
    box, raster, _ = steps[0]
    start = 4 * (raster.margin * raster.width + neck.box.x - box.x)
    assert raster.rgba[start : start + 4 * cell] == neck.raster.rgba[: 4 * cell]


def test_a_head_that_is_cut_at_a_wrapping_edge_stops_at_that_edge():
    head = row_with(RED, 11, RED, 28, 6)
    box, _, source = Zoom(39, 16).sprite(Sprite(Box(0, 10, 15, 28), head, Box(13, 0, 15, 28)))
    assert (box.x, box.width) == (0, source.width)


def test_plain_blends_nothing():
    match = Match.begin(Options("classic", seed=1, flags={"twists": ("keys",)}))
    renderer = Renderer()
    renderer.update(View(THEMES["plain"], Painter(match.game).canvas), (1280, 720), 0)
    assert renderer.frame.placing.zoom(50) == 13 / 8
    sprites = [sprite for layer in renderer.layers for _, sprite in layer.take_stale() if sprite]
    assert {sprite.raster.width for sprite in sprites} == {8}


def test_a_new_canvas_of_the_same_field_keeps_the_ground():
    game, renderer = Match.begin(Options("campaign", campaign()[5], seed=1)).game, Renderer()
    grounds = []
    for _ in range(2):
        renderer.update(View(THEMES["default"], Painter(game).canvas), (1280, 720), 0)
        grounds.append(renderer.ground)
    assert grounds[0] is grounds[1]
