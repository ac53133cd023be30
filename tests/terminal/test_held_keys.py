"""The terminal's own loop, with a console that plays back keys on a clock of its own."""

from types import SimpleNamespace

import pytest

from glsnake import Direction
from glsnake.screens.play.phase import Phase
from glsnake.terminal import main
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.layout import Size
from tests.driver import Driver
from tests.editor.desk import Desk
from tests.screens.shelf import opened, played

KEYBOARDS = {"X11": (0.66, 0.04), "Mac": (0.5, 0.09), "quick": (0.15, 0.02), "slow": (1.0, 0.11)}
"""The seconds before the first repeat, and between the others."""


class ScriptedConsole:
    capabilities, size = Capabilities(), Size(80, 24)

    def __init__(self, driver, monkeypatch):
        self.driver, self.coming = driver, []
        monkeypatch.setattr(main, "clock", lambda: driver.now)
        self.loop = main.Loop(driver.app, SimpleNamespace(), self)

    def read(self, seconds):
        driver = self.driver
        next_key = self.coming[0][0] if self.coming else float("inf")
        driver.now = max(driver.now, min(next_key, driver.now + max(seconds, 0.001)))
        arrived = [key for time, key in self.coming if time <= driver.now]
        del self.coming[: len(arrived)]
        return arrived

    def paint(self, update):
        self.driver.app.store.deliver(wait=True)

    def send(self, *timed_keys, then_wait=0.3):
        """Each is (seconds from now, key)."""
        self.coming = [(self.driver.now + seconds, key) for seconds, key in timed_keys]
        end = self.coming[-1][0] + then_wait
        while self.coming or self.driver.now < end:
            self.loop.turn()


@pytest.fixture
def console_of(monkeypatch):
    return lambda driver: ScriptedConsole(driver, monkeypatch)


@pytest.fixture(params=KEYBOARDS.values(), ids=KEYBOARDS)
def held(request):
    delay, gap = request.param

    def hold(key, seconds=1.5):
        return [(0, key), *((delay + n * gap, key) for n in range(int((seconds - delay) / gap)))]

    return hold


@pytest.fixture
def four_saves(open_app):
    runs = [played("meadow", 5, finish=False, seed=seed) for seed in range(4)]
    return opened(open_app(Driver), "saved_games", *runs)


def saves(driver):
    return len(driver.app.store.unfinished())


def test_a_held_delete_deletes_one_save(four_saves, console_of, held):
    console_of(four_saves).send(*held("delete"))
    assert saves(four_saves) == 3


@pytest.mark.parametrize("times", [(0, 0.05), (0, 0.15, 0.3), (0, 0.5, 1), (0, 2, 4)])
def test_each_real_press_of_delete_deletes_a_save(four_saves, console_of, times):
    console_of(four_saves).send(*((time, "delete") for time in times))
    assert saves(four_saves) == 4 - len(times)


def test_a_waiting_key_keeps_its_place_before_the_next(four_saves, console_of):
    console_of(four_saves).send((0, "delete"), (0.3, "delete"), (0.31, "u"))
    assert saves(four_saves) == 3


def test_repeats_that_pile_up_while_the_game_is_busy_are_still_repeats(four_saves, console_of):
    console = console_of(four_saves)
    console.send((0, "delete"), (0.5, "delete"), then_wait=0)
    four_saves.now += 2
    console.send(*[(0, "delete")] * 50)
    assert saves(four_saves) == 3


def test_a_held_enter_does_not_answer_the_question_that_it_asked(four_saves, console_of, held):
    four_saves.go_to("Delete")
    console_of(four_saves).send(*held("enter"))
    assert (saves(four_saves), four_saves.view.panel.title) == (4, "Delete which?")


def test_a_key_that_is_held_at_the_crash_stays_off_the_card(open_app, console_of, held):
    driver = open_app(Driver, "retro", width=8, height=8, interval=20)
    console = console_of(driver)
    console.send(*held("right"))
    assert (driver.play.loop.phase, driver.view.panel.selected) == (Phase.OVER, 0)
    console.send((0, "right"))
    assert driver.view.panel.selected == 1


@pytest.mark.parametrize("key", ["r", "space"])
def test_a_held_key_pauses_and_neither_restarts_nor_goes_on(open_app, console_of, held, key):
    driver = open_app(Driver, "meadow")
    driver.press("up")
    play = driver.play
    console_of(driver).send(*held(key))
    assert (driver.play, play.loop.phase) == (play, Phase.PAUSED)


def test_steering_keys_neither_wait_nor_go_missing(open_app, console_of):
    driver = open_app(Driver, "meadow", setup={"step": True})
    console_of(driver).send(*((n * 0.02, "up") for n in range(5)), then_wait=0)
    assert driver.game.tick == 5


def test_a_held_turn_does_not_spin_the_snake(open_app, console_of, held):
    driver = open_app(Driver, "meadow", edges="wrap", interval=50)
    driver.app.settings.steering = "turn"
    console_of(driver).send(*held("left"))
    assert driver.game.snake.heading is Direction.LEFT  # The press, and its first repeat.


def test_a_quick_double_turn_neither_waits_nor_goes_missing(open_app, console_of):
    driver = open_app(Driver, "meadow", interval=1000)
    driver.app.settings.steering = "turn"
    driver.press("up")
    console_of(driver).send((0, "right"), (0.01, "right"), then_wait=0)
    assert driver.play.match.seats.queues[0].last is Direction.LEFT


def test_a_held_arrow_still_moves_the_editors_cursor(open_app, console_of, held, tmp_path):
    desk = open_app(Desk, tmp_path / "a.level", (200, 10))
    console = console_of(desk)
    console.size = Size(500, 40)
    x, y = desk.editor.cursor.cell
    console.send((0, "repaint"), *held("right"))
    assert desk.editor.cursor.cell == (x + len(held("right")), y)


def test_a_held_backspace_leaves_a_menu_and_erases_nothing(open_app, console_of, held, tmp_path):
    desk = open_app(Desk, tmp_path / "a.level")
    desk.press("space n")
    console_of(desk).send(*held("backspace"))
    assert (desk.app.screens.top, len(desk.level.walls)) == (desk.screen, 1)
