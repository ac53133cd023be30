"""What is drawn between ticks, on a clock of the test's own."""

from math import inf
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from glsnake import Direction, Game, Rules
from glsnake.art.raster import draw
from glsnake.art.themes import THEMES
from glsnake.field.painter import Painter
from glsnake.levels.campaign import campaign
from glsnake.pixels.camera import Camera
from glsnake.pixels.renderer import Renderer
from glsnake.rules.twists import TWISTS
from glsnake.ui.stage import Span
from glsnake.ui.view import View

SIZE = 608, 586
"""The meadow's art is twice its size in this."""


class Watcher:
    """Draws a driver's frames when the window would."""

    def __init__(self, driver):
        self.driver, self.picture = driver, Renderer()
        self.look()

    def look(self):
        changed = self.picture.update(self.driver.view, SIZE, self.driver.now)
        for layer in self.picture.layers:
            layer.take_stale()
        return changed

    def frames(self, seconds):
        driver, end = self.driver, self.driver.now + seconds
        while (due := min(self.picture.due, driver.deadline or inf)) < end:
            driver.wait(due - driver.now + 1e-6)
            if self.look():
                yield driver.now
        driver.wait(end - driver.now)

    @property
    def heads(self):
        """The sprites that reach beyond their cell."""
        shapes = (shape for layer in self.picture.layers for shape in layer.shapes)
        return [shape for shape in shapes if getattr(shape[1], "margin", 0)]

    @property
    def head(self):
        """The corner of the cell-sized square that it is drawn on, in art pixels."""
        [(box, raster, _)] = self.heads
        return box.x // 2 + raster.margin, box.y // 2 + raster.margin


def test_the_head_slides_evenly_into_the_cell_that_it_occupies(start):
    driver = start("meadow")
    watcher, (x, y) = Watcher(driver), driver.game.snake.head
    driver.press("d")
    watcher.look()
    seen = [(driver.now, watcher.head, driver.game.snake.head)]
    seen += [(now, watcher.head, driver.game.snake.head) for now in watcher.frames(0.4)]
    assert [head for _, head, _ in seen] == [(16 * x + 2 * n, 16 * y) for n in range(1, 25)]
    assert all(0 <= 16 * cell[0] - head[0] < 16 for _, head, cell in seen)
    assert [now - seen[0][0] for now, _, _ in seen] == pytest.approx(
        [n * 0.135 / 8 for n in range(24)], abs=1e-4
    )


def test_a_key_turns_the_face_at_once_and_never_moves_the_head(start):
    driver = start("meadow")
    driver.press("d")
    driver.wait(0.2)
    watcher = Watcher(driver)
    [before] = watcher.heads
    driver.press("w")
    assert watcher.look()
    [after] = watcher.heads
    assert (after.box, after.raster == before.raster) == (before.box, False)


def test_at_a_wrapping_edge_the_head_is_on_both_sides(start):
    driver = start("meadow", edges="wrap")
    driver.press("d")
    driver.until(lambda: driver.game.snake.head[0] == 0)
    driver.wait(0.06)
    arriving, leaving = Watcher(driver).heads
    assert (arriving.box.x, leaving.box.right) == (0, 17 * 32)
    assert leaving.source.right == arriving.source.x


@pytest.mark.parametrize(("motion", "interval", "most"), [("off", 135, 8), ("smooth", 50, 60)])
def test_frames_a_second(start, motion, interval, most):
    driver = start("meadow", edges="wrap", interval=interval)
    driver.app.settings.motion = motion
    driver.press("d")
    assert most - 2 <= len([*Watcher(driver).frames(1)]) <= most


def test_a_pause_rests_on_whole_cells_and_draws_nothing(start):
    driver = start("meadow")
    driver.press("d")
    driver.wait(0.2)
    driver.press("p")
    watcher = Watcher(driver)
    assert watcher.head == tuple(16 * part for part in driver.game.snake.head)
    assert watcher.picture.due == inf


def test_a_waiting_snake_fidgets_and_then_comes_to_rest(start):
    watcher = Watcher(start("meadow"))
    assert 10 < len([*watcher.frames(31)]) < 90
    assert watcher.picture.due == inf


@pytest.mark.parametrize(("motion", "shakes"), [("smooth", True), ("calm", False)])
def test_only_smooth_motion_shakes(start, motion, shakes):
    driver = start("meadow")
    driver.app.settings.motion = motion
    driver.press("w")
    watcher = Watcher(driver)
    assert (len({watcher.picture.shift for _ in watcher.frames(6)}) > 1) == shakes
    assert (watcher.picture.shift, watcher.picture.due) == ((0, 0), inf)


def test_a_frame_of_a_long_snake_has_no_more_shapes_than_a_short_ones():
    def shapes(length):
        game = Game(Rules.preset("classic", width=150, length=length, food_chance=0), seed=1)
        painter, picture = Painter(game), Renderer()
        game.step()
        painter.after_step(Span(0, 1))
        picture.update(View(THEMES["default"], painter.canvas, motion="smooth"), (1280, 720), 0.5)
        return sum(len(layer.shapes) for layer in picture.layers)

    assert shapes(50) == shapes(5) == 6


def wander(game, chance):
    safe = [way for way in Direction if game.is_safe(way)]
    meals = [way for way in safe if game.grid.destination(game.snake.head, way) in game.food]
    game.step(chance.choice(meals or safe or [None]))


@settings(max_examples=25)
@given(st.sets(st.sampled_from(sorted(TWISTS)), max_size=4), st.booleans(), st.integers(0, 999))
def test_painting_the_changes_equals_painting_afresh_with_any_twists(twists, wraps, seed):
    edges = "wrap" if wraps else "solid"
    rules = Rules.preset("meadow", width=11, height=9, apples=9, twists=twists, edges=edges)
    game, chance = Game(rules, seed), Random(seed)
    painter, picture = Painter(game), Renderer()
    view = View(THEMES["lcd"], painter.canvas, motion="smooth")
    while not game.outcome and game.tick < 50:
        wander(game, chance)
        painter.after_step(Span(game.tick, 1))
        picture.update(view, (250, 250), game.tick + chance.random())
        fresh, squares = Painter(game).canvas, range(game.grid.size)
        shown = [painter.canvas.topmost(square) for square in squares]
        # Which strand of a crossing lies on top is history, which a fresh painter lacks.
        for square in squares if "gaps" not in twists else ():
            assert shown[square] == fresh.topmost(square)
        for square in (square for square in squares if shown[square].shape != "floor"):
            assert draw(shown[square], view.decor, 8).rgba
        things = {game.grid.square(cell): name for cell, name in game.things.items()}
        for square, name in things.items() if game.snake.alive else ():
            assert name in shown[square][:2] or square in game.snake.body


def test_after_any_motion_the_picture_is_that_of_the_game_at_rest():
    game, chance = Game(Rules.preset("campaign", level=campaign()[19], apples=40), 1), Random(1)
    painter, size = Painter(game), (400, 300)
    camera, view = Camera(size), View(THEMES["night"], painter.canvas, motion="smooth")
    while not game.outcome and game.tick < 40:
        wander(game, chance)
        painter.after_step(Span(game.tick, 1))
        camera.shoot(view, game.tick + 0.5)
    view = View(THEMES["night"], painter.canvas, motion="off")
    assert not ImageChops.difference(camera.shoot(view, 99), Camera(size).shoot(view, 0)).getbbox()
