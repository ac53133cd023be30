"""A GIF keeps the game's time, and is made a frame at a time."""

from itertools import islice

import pytest
from PIL import Image, ImageSequence

from glsnake import Direction, Rules
from glsnake.art.themes import THEMES
from glsnake.field.painter import Painter
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.pixels.camera import Camera
from glsnake.pixels.film import END_MS, FRAME_MS, Film
from glsnake.pixels.gif import save_gif
from glsnake.pixels.gif_encoder import GifEncoder
from glsnake.screens.status import status
from glsnake.ui.view import View


def straight_on(ticks, **rules):
    match = Match(Run.begin(Rules.preset("zen", width=8, height=8, **rules), seed=1))
    for _ in range(ticks):
        match.step(Direction.RIGHT)
    return match.run


def film_of(run, motion, seconds=0):
    look = View(THEMES["default"], Painter(run.game).canvas, motion=motion)
    return Film(run, look, status, (120, 120), seconds)


def delays(path):
    with Image.open(path) as movie:
        return [frame.info["duration"] for frame in ImageSequence.Iterator(movie)]


@pytest.fixture(scope="module")
def arcade():
    """A game that has reached more than twice its first speed."""
    flags = {"width": 14, "height": 14, "speedup": 20}
    match = Match.begin(Options("arcade", seed=1, flags=flags, autopilot=True, unattended=True))
    for _ in range(550):
        match.step(*match.turns())
    assert match.game.outcome is None and match.game.elapsed < 60_000 < 550 * 140
    return match.run


@pytest.mark.parametrize("interval", [10, 15, 25, 125, 135])
def test_a_gif_that_does_not_glide_is_as_long_as_its_game(tmp_path, interval):
    list(save_gif(film_of(straight_on(60, interval=interval), "off"), tmp_path / "a.gif"))
    times = delays(tmp_path / "a.gif")
    assert sum(times) == pytest.approx(60 * interval + END_MS, abs=5)
    assert min(times) >= FRAME_MS


@pytest.mark.parametrize("motion", ["smooth", "off"])
def test_the_last_ten_seconds_are_ten_at_any_speed(arcade, motion):
    length = sum(shot.milliseconds for shot in film_of(arcade, motion, 10).shots() if shot)
    assert length - END_MS == pytest.approx(10_000, abs=140)


def test_a_game_of_under_a_minute_glides_whatever_its_first_speed(arcade):
    assert next(film_of(arcade, "smooth").shots()).milliseconds == FRAME_MS


def test_the_export_draws_one_frame_a_slice(tmp_path, monkeypatch):
    drawn, shoot = [], Camera.shoot
    monkeypatch.setattr(Camera, "shoot", lambda *given: drawn.append(1) or shoot(*given))
    export = save_gif(film_of(straight_on(3, interval=5000), "smooth"), tmp_path / "a.gif")
    assert [len(drawn) for _ in islice(export, 3)] == [1, 2, 3]


def test_winding_through_a_long_game_takes_slices_too():
    assert next(film_of(straight_on(6000, food_chance=0), "off", seconds=1).shots()) is None


def test_a_picture_may_stand_for_longer_than_one_frame_can(tmp_path):
    encoder = GifEncoder()
    for _ in range(200):
        encoder.add(Image.new("RGB", (4, 4)), 5000)
    (tmp_path / "a.gif").write_bytes(encoder.finish())
    assert sum(delays(tmp_path / "a.gif")) == 200 * 5000


def test_a_sky_keeps_its_colour_beside_a_thousand_others(tmp_path):
    sky, encoder = (250, 200, 160), GifEncoder()
    image = Image.new("RGB", (100, 100), sky)
    for n in range(1000):
        image.putpixel((n % 100, n // 100), (255 - n % 10 * 25, n // 10 % 10 * 25, n // 100 * 25))
    encoder.add(image, 100)
    (tmp_path / "sky.gif").write_bytes(encoder.finish())
    with Image.open(tmp_path / "sky.gif") as saved:
        assert saved.convert("RGB").getpixel((50, 50)) == sky
