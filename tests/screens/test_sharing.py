from dataclasses import replace

import pytest

from glsnake.levels import formats
from glsnake.levels.book import book
from glsnake.levels.campaign import campaign
from glsnake.match.daily import Daily
from glsnake.pixels.mouse import LEFT_BUTTON, Mouse
from glsnake.pixels.panel_layout import Choice
from glsnake.pixels.renderer import Renderer
from glsnake.records.codes import code_of, read
from glsnake.screens.sharing import share_level, share_run
from glsnake.screens.watch import Watch
from glsnake.solver.search import solve
from glsnake.work import finish
from tests.host import ThreadlessHost
from tests.puzzles import game_of, level_of
from tests.screens.shelf import opened, played, settled

PUZZLE = level_of("..>.o ..... ..... .....", name="From Ada")
LEVEL = replace(campaign()[0], name="Not the Lawn")


def offers(driver):
    return [item.text for item in driver.view.panel.choices]


def kept(home):
    return [formats.read(path).level for path in sorted(home.glob("levels/*"))]


def test_a_game_that_is_shared_is_raced(start):
    driver = start("meadow", seed=5)
    driver.eat(2)
    driver.crash()
    driver.app.settings.site = "https://example.org/snake/"
    share_run(driver.app, driver.play.match.run)
    assert driver.app.host.clipboard.startswith("https://example.org/snake/#GLS1R")
    driver.press("ctrl-v")
    assert (driver.game.tick, driver.play.match.run.seed) == (0, 5)
    assert "Lead +0" in driver.text


def test_a_fight_is_watched_and_a_link_opens_the_daily_game(start):
    driver = start()
    driver.paste(code_of(played("arena", 20, finish=False)))
    assert isinstance(driver.app.screens.top, Watch)
    driver.paste("https://example.org/#daily")
    assert driver.play.match.run.seed == Daily(driver.app.today()).seed


@pytest.mark.parametrize("thing", [PUZZLE, LEVEL, played()], ids=["puzzle", "level", "replay"])
def test_opening_stores_nothing(start, home, thing):
    driver = opened(start(), "levels")
    driver.app.host.clipboard = code_of(thing)
    driver.choose("Paste")
    assert len(driver.app.screens) == 1
    driver.wait(10)
    driver.app.screens.close()
    assert (driver.app.store.unfinished(), driver.app.store.tables(), kept(home)) == ([], [], [])
    assert not (home / "state.json").exists()


@pytest.mark.parametrize("level", [PUZZLE, LEVEL, replace(LEVEL, goal=None)])
def test_the_status_bar_names_what_a_friend_has_sent(start, level):
    driver = start()
    driver.paste(code_of(level))
    assert level.name in [part.caption or part.text for part in driver.view.status]


def test_a_shared_puzzle_has_hints_and_its_true_par_and_is_shared_on_and_kept(start, home):
    driver = start()
    boasting = replace(PUZZLE, puzzle=replace(PUZZLE.puzzle, par=1))
    driver.paste(code_of(boasting))
    settled(driver).press("h")
    assert "Par 2" in driver.text and "Go right" in driver.text
    driver.press("right", "right")
    driver.wait(2)
    driver.choose("Share", "Keep")
    assert [read(driver.app.host.clipboard)] == kept(home) == [boasting]
    assert offers(driver)[-1] == "Kept"
    assert driver.app.store.solved() == {}


@pytest.mark.parametrize("level", [PUZZLE, LEVEL], ids=["puzzle", "level"])
def test_keep_is_offered_once_and_replaces_no_file_of_the_same_name(start, home, level):
    driver = start()
    twin = replace(level, walls=level.walls | {(4, 3)})
    for each in (level, twin):
        driver.paste(code_of(each))
        driver.press("escape")
        driver.choose("Keep")
        driver.press("enter", "escape", "escape")
        assert "Keep" not in driver.text
    assert kept(home) == [twin, level]


@pytest.mark.parametrize("mode", ["classic", "campaign", "arena", "brawl"])
def test_a_built_in_level_is_not_offered_to_keep(start, mode):
    driver = start(mode)
    driver.press("escape")
    assert "Keep" not in driver.text


def test_a_bad_paste_says_why_and_leaves_the_game(start):
    driver = start()
    game = driver.game
    driver.press("ctrl-v")
    assert "Nothing to paste" in driver.text
    driver.paste(code_of(PUZZLE)[:-5])
    assert ("cut short" in driver.text, driver.game) == (True, game)


class NoClipboard(ThreadlessHost):
    def copy(self, text, then):
        then(False)


def test_what_cannot_be_copied_is_in_a_file_and_is_printed(start, home):
    driver, code = start(host=NoClipboard()), code_of(book()[0])
    share_level(driver.app, book()[0])
    assert (driver.view.panel.title, driver.app.notice.text) == ("Saved in a file", "")
    assert (home / "shared.txt").read_text() == f"{code}\n"
    assert driver.app.last_shared.endswith(f"shared.txt:\n{code}")


def test_what_cannot_even_be_written_is_still_printed(start, home):
    (home / "shared.txt").mkdir(parents=True)
    driver = start(host=NoClipboard())
    share_level(driver.app, book()[0])
    assert "printed when you quit" in driver.text
    assert driver.app.last_shared == f"You shared:\n{code_of(book()[0])}"


def test_the_editors_share_only_what_can_be_played(start):
    driver = opened(start(), "levels")
    driver.choose("New level", "Small")
    driver.press("y")
    assert (read(driver.app.host.clipboard).name, "Code copied" in driver.text) == (
        "My level",
        True,
    )
    driver.press("escape")
    driver.choose("Leave")
    driver.app.host.clipboard = ""
    driver.app.open.editor_on_a_copy(level_of("..>#o ...## ..... ....."))
    driver.wait(0)
    settled(driver).press("y")
    assert (driver.app.host.clipboard, "no solution" in driver.text.lower()) == ("", True)


class TouchScreen(ThreadlessHost):
    has_keyboard = False

    def name_of(self, action, settings):
        return None


class Finger:
    """Touches only what is drawn on a screen of this size."""

    def __init__(self, driver, size):
        self.driver, self.size, self.renderer = driver, size, Renderer()
        self.mouse = Mouse(driver.app, self.renderer)

    def look(self):
        self.renderer.update(settled(self.driver).view, self.size, self.driver.now)
        return self.renderer.frame

    def touch(self, x, y):
        self.mouse.press(LEFT_BUTTON, x, y, self.driver.now)
        self.mouse.release(LEFT_BUTTON, x, y, self.driver.now)
        settled(self.driver).wait(1)

    def find(self, what):
        frame, (width, height) = self.look(), self.size
        places = [(x, y) for y in range(4, height, 8) for x in range(4, width, 8)]
        return next(place for place in places if (hit := frame.hit_at(*place)) and hit.what == what)

    def tap(self, *texts):
        for text in texts:
            self.touch(*self.find(Choice(offers(settled(self.driver)).index(text), 0)))

    def tap_cell(self, x, y):
        field, canvas = self.look().field, self.driver.view.canvas
        side = field.width / canvas.width
        self.touch(int(field.x + (x + 0.5) * side), int(field.y + (y + 0.5) * side))


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (320, 568)])
def test_a_puzzle_is_made_named_saved_and_shared_by_touch_alone(start, home, size):
    finger = Finger(opened(start(host=TouchScreen()), "levels"), size)
    finger.tap("New puzzle", "Apple")
    finger.tap_cell(1, 1)
    finger.tap("Rules", "Name")
    finger.driver.paste("Tight Spot")  # As a page does, from a box that brings up a phone's keys.
    finger.driver.press("enter")
    finger.touch(*finger.find("escape"))
    finger.tap("Save", "Share")
    shared = read(finger.driver.app.host.clipboard)
    assert (kept(home), shared.name) == ([shared], "Tight Spot")
    assert ((1, 1), "apple") in shared.puzzle.pieces
    assert shared.puzzle.par == len(finish(solve(game_of(shared))).moves)
    finger.tap("Menu", "Leave", "Tight Spot", "Play")
    assert finger.driver.game.rules.level == shared
