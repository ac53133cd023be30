"""A puzzle's field as it is shown, move by move."""

import pytest

from glsnake.art.themes import THEMES
from glsnake.field.painter import Painter, level_canvas
from glsnake.levels.book import book
from glsnake.pixels.camera import Camera
from glsnake.solver.search import solve
from glsnake.ui.stage import Span, Stage
from glsnake.ui.view import View
from glsnake.work import finish
from tests.art.eye import DAYLIGHT
from tests.puzzles import game_of, play, played

TICK = Span(0, 0.1)


def shapes(canvas):
    """Of what stands on each square. A head's expression does not count."""
    squares = range(canvas.width * canvas.height)
    return [canvas.topmost(at).shape.replace("gulp", "head") for at in squares]


@pytest.mark.parametrize("level", book(), ids=lambda level: level.name)
def test_after_each_move_the_canvas_is_as_if_painted_afresh(level):
    game = game_of(level)
    painter = Painter(game)
    for way in finish(solve(game)).moves:
        game.step(way)
        painter.after_step(TICK)
        assert shapes(painter.canvas) == shapes(Painter(game).canvas)


def lowest_pixel(painter, now):
    stage = Stage(DAYLIGHT, now, 16, painter.canvas.width, calm=True, rate=60)
    for figure in painter.canvas.figures:
        figure.draw(stage)
    return max(shape.box.bottom for shape in stage.shapes)


def test_a_fall_is_shown_after_the_move_and_gathers_speed():
    game = played("..>..o #..... ...... ...... ...#..", twists="gravity")
    painter = Painter(game)
    before = lowest_pixel(painter, 0)
    play(game, "R")
    painter.after_step(TICK)
    drops = [lowest_pixel(painter, now) - before for now in (0.05, 0.18, 0.26, 0.34, 1)]
    assert (drops[0], drops[-1]) == (0, 3 * 16)
    assert 0 < drops[1] < drops[2] - drops[1] < drops[3] - drops[2]


def test_a_snake_that_falls_off_the_cliff_ends_in_the_water():
    game = played("..>..o #..... ...... ......", twists="gravity")
    painter = Painter(game)
    play(game, "R")
    painter.after_step(TICK)
    assert lowest_pixel(painter, 0.05) < 4 * 16 < lowest_pixel(painter, 1)


def test_the_exit_opens_with_the_last_apple():
    game = played("..>oE ..... ..... .....")
    painter = Painter(game)
    shut = painter.canvas.topmost(4)
    play(game, "R")
    painter.after_step(TICK)
    assert (shut.shape, shut.frame, painter.canvas.topmost(4).frame) == ("exit", 0, 1)
    assert "exit" in painter.feedback.cues()


@pytest.mark.parametrize("theme", THEMES)
def test_the_deadly_bottom_of_a_side_view_differs_from_its_harmless_top(theme):
    camera = Camera((640, 480))
    image = camera.shoot(View(THEMES[theme], level_canvas(book()[30])), 0)
    x, y, width, height = camera.frame.field
    above = image.crop((x, y - 14, x + width // 12, y + 14))
    below = image.crop((x, y + height - 14, x + width // 12, y + height + 14))
    assert {colour for _, colour in below.getcolors()} - {colour for _, colour in above.getcolors()}


def test_the_twin_hides_no_apple_and_no_exit():
    painter = Painter(played("..>... ...... ...... ...oE.", twists="mirror"))
    assert shapes(painter.canvas)[-3:] == ["apple", "exit", "tail"]
