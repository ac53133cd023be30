from glsnake.levels.book import book
from glsnake.screens.sharing import share_level, share_run
from tests.driver import Driver


def test_a_puzzle_that_is_shared_opens_by_pasting():
    driver = Driver()
    share_level(driver.app, book()[3])
    assert "Code copied" in driver.text
    driver.press("ctrl-v")
    assert driver.game.rules.level == book()[3]


def test_a_game_that_is_shared_is_raced():
    driver = Driver("meadow", seed=5)
    driver.eat(2)
    driver.crash()
    driver.app.settings.site = "https://example.org/snake/"
    share_run(driver.app, driver.play.match.run)
    assert driver.app.host.clipboard.startswith("https://example.org/snake/#GLS1R")
    driver.paste(driver.app.host.clipboard)
    assert (driver.game.tick, driver.play.match.run.seed) == (0, 5)
    assert "Lead +0" in driver.text
