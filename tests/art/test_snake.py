"""A gliding snake is one creature at every step."""

from itertools import pairwise, product

import pytest
from PIL import Image

from glsnake import Direction
from glsnake.art.decor import PATTERNS, Decor
from glsnake.art.raster import draw
from glsnake.art.themes import THEMES
from glsnake.art.tiles import FAR, HEADS, STEPS, Tile, piece
from tests.art.eye import DAYLIGHT, every_size, picture, solid

UP, RIGHT, DOWN, LEFT = Direction
WAYS = dict(zip("urdl", Direction, strict=True))


def glide(moves, step, cell, decor=DAYLIGHT, start=(3, 3), facing=None):
    """The snake whose vacated cell is `start`, and which these moves lead to its head."""
    ways, (x, y) = [WAYS[move] for move in moves], start
    image = Image.new("RGBA", (8 * cell, 8 * cell))
    for n, (came, goes) in enumerate(zip([ways[0], *ways], [*ways, ways[-1]], strict=True)):
        x, y = (x + came.delta[0], y + came.delta[1]) if n else (x, y)
        ends = (len(ways) - 1 - n) * STEPS + step, n * STEPS - step
        part = picture(piece("snake0", came.opposite, goes, *ends), decor, cell)
        image.alpha_composite(part, (x * cell, y * cell))
    head = Tile("head", "snake0", facing or goes, (goes.opposite,))
    behind, margin = round((STEPS - step) * cell / STEPS), draw(head, decor, cell).margin
    place = (n * cell - way * behind - margin for n, way in zip((x, y), goes.delta, strict=True))
    image.alpha_composite(picture(head, decor, cell), tuple(place))
    return image


def is_one_shape(pixels):
    left = set(pixels)
    edge = [left.pop()]
    for x, y in edge:
        reached = left & {(x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2)}
        left -= reached
        edge += reached
    return not left


@every_size
@pytest.mark.parametrize("moves", ["rr", "ul", "rdr", "ldru", "urrd", "dllu"])
def test_it_is_whole_and_moves_by_little_at_a_time(moves, cell):
    steps = [round(n * STEPS / cell) for n in range(cell + 1)]
    frames = [solid(glide(moves, step, cell)) for step in steps]
    assert all(map(is_one_shape, frames))
    assert all(0 < len(one ^ other) <= 4 * cell for one, other in pairwise(frames))


@every_size
def test_the_face_can_turn_while_the_head_slides_on(cell):
    for step, facing in product((0, 6, 16), (UP, DOWN)):
        assert is_one_shape(solid(glide("ur", step, cell, facing=facing)))


@every_size
def test_a_tick_begins_where_the_last_one_ended(cell):
    ended, begun = glide("rrdd", STEPS, cell), glide("rddd", 0, cell, start=(4, 3))
    assert ended.tobytes() == begun.tobytes()


@every_size
def test_pieces_meet_edge_to_edge_and_lanes_keep_a_gap(cell):
    def edge(rear, front):
        pixels = solid(picture(piece("snake0", rear, front), DAYLIGHT, cell))
        return {y for x, y in pixels if x == cell - 1}

    straight = edge(LEFT, RIGHT)
    assert 0 < min(straight) < max(straight) < cell - 1
    for side in (UP, DOWN):
        assert edge(side, RIGHT) == edge(RIGHT, side) == straight


def test_the_light_comes_from_the_top_left_whichever_way_it_goes():
    for way in Direction:
        body = picture(piece("snake0", way.opposite, way), DAYLIGHT, 16).convert("L")
        near, far = ((3, 8), (12, 8)) if way in (UP, DOWN) else ((8, 3), (8, 12))
        assert body.getpixel(near) > body.getpixel(far)


@pytest.mark.parametrize("cell", [16, 8])
def test_a_meal_swells_it_and_a_link_leaves_the_way_open(cell):
    body = piece("snake0", LEFT, RIGHT)
    tiles = body._replace(shape="link"), body, piece("snake0", LEFT, RIGHT, bulge=0)
    link, plain, swollen = (len(solid(picture(tile, DAYLIGHT, cell))) for tile in tiles)
    assert 2 * link < plain < swollen


def test_what_is_far_away_makes_no_new_tile():
    assert piece("snake0", UP, LEFT, STEPS, 5 * FAR, -FAR) == piece("snake0", UP, LEFT)


@pytest.mark.parametrize("cell", [16, 8])
def test_every_face_gaze_and_pattern_is_its_own(cell):
    faces = [Tile(face, "snake0", way) for face in HEADS for way in Direction]
    gazes = [Tile("head", "snake0", gaze=gaze) for gaze in product((-1, 1), repeat=2)]
    for tiles in (faces, gazes):
        assert len({draw(tile, DAYLIGHT, cell) for tile in tiles}) == len(tiles)
    body = piece("snake0", LEFT, RIGHT)
    skins = {draw(body, DAYLIGHT._replace(pattern=pattern), cell) for pattern in PATTERNS}
    assert len(skins) == len(PATTERNS)


@every_size
def test_the_ghost_has_a_head_and_hides_nothing(cell):
    for tile in (Tile("head", "ghost"), piece("ghost", LEFT, UP)):
        assert 0 < max(draw(tile, DAYLIGHT, cell).rgba[3::4]) < 160


def test_a_plain_snake_glides_as_a_white_bar():
    for step in range(0, STEPS + 1, 2):
        image = glide("rrr", step, 8, Decor(THEMES["plain"]))
        bar = image.crop(image.getbbox())
        assert (bar.size, bar.getcolors()) == ((24, 8), [(24 * 8, (255, 255, 255, 255))])


@every_size
def test_a_body_with_no_links_lies_the_way_that_it_faces(cell):
    bare, linked = Tile("body", "snake1", UP), piece("snake1", DOWN, UP)
    assert draw(bare, DAYLIGHT, cell) == draw(linked, DAYLIGHT, cell)
