import pytest

from glsnake.screens.watch import Watch


@pytest.fixture
def viewer(start):
    """Watches a campaign of three lost lives."""
    driver = start("campaign")
    for key in "wsd":
        driver.press("enter", key)
        driver.to_the_end()
    driver.run = driver.play.match.run
    driver.app.screens.push(Watch(driver.app, driver.run))
    driver.playback = driver.app.screens.top.playback
    driver.advance()
    return driver


def test_it_plays_every_game_to_the_recorded_end(viewer):
    viewer.wait(60)
    assert list(viewer.playback.match.game.snake) == list(viewer.run.game.snake)
    assert "Lives 0" in viewer.text
    assert viewer.deadline is None


def test_speed_pause_and_single_steps(viewer):
    interval = viewer.playback.match.game.interval / 1000
    viewer.press("up")
    viewer.wait(2.1 * interval)
    assert viewer.playback.position == 4
    viewer.press("space", "right", "right", "left")
    viewer.wait(10)
    assert viewer.playback.position == 5


def test_seeking_shows_what_playing_shows(viewer):
    viewer.press("space")
    seen = []
    for _ in range(viewer.playback.last + 1):
        seen.append(dict(viewer.view.canvas.tiles))
        viewer.press("right")
    for key in ("5", "home", "9", "2", "end", "left"):
        viewer.press(key)
        assert viewer.view.canvas.tiles == seen[viewer.playback.position]
    assert viewer.playback.position == viewer.playback.last - 1


def test_the_timeline_can_be_clicked_and_dragged(viewer):
    last = viewer.playback.last
    assert len(viewer.view.timeline.breaks) == 2
    for share, touch in ((0.9, "down"), (0.25, "drag")):
        viewer.app.scrub(share, touch, viewer.now)
        viewer.advance()
        viewer.wait(1)
        assert viewer.playback.position == round(share * last)
    viewer.app.scrub(0, "up", viewer.now)
    viewer.advance()
    viewer.wait(0.5)
    assert 0 < viewer.view.timeline.share < 0.25
