"""The brawl's medals, and what the patterns cost."""

from glsnake.art.decor import PATTERNS
from glsnake.levels.book import MOST_PUZZLE_STARS
from glsnake.levels.stars import MOST_STARS
from glsnake.match.medals import MARKS_BY_CHALLENGE, MEDALS
from glsnake.pilot.choose import make_pilot
from glsnake.screens.medals import medal_icons
from glsnake.screens.rewards import PRICES
from tests.host import CharacterHost


def fight(driver, skill):
    """Press the keys that a bot of this skill would, until the match is over."""
    match = driver.play.match
    while not match.run.finished:
        driver.until(lambda: driver.game.outcome is None)
        game = driver.game
        pilot = make_pilot(skill, 0, game.seed)
        while game.outcome is None:
            if game.snake.alive and (way := pilot(game)) and way is not game.snake.heading:
                driver.press(way.name.lower())
            driver.until(lambda game=game, tick=game.tick: game.tick > tick)
    driver.to_the_end()


def test_beating_normal_bots_wins_silver_and_a_pattern_and_the_door_shows_it(start):
    driver = start("brawl", players=1, bots=1)
    driver.press("enter")
    assert driver.view.hint.endswith("Win 3 rounds for silver")
    fight(driver, "hard")
    assert driver.heading == "Silver medal!"
    assert "Next: beat hard bots." in driver.text
    assert "Wear stripes" in driver.text
    driver.choose("Rematch")
    assert driver.view.hint.endswith("First to win 3 rounds")
    driver.app.open.home()
    driver.advance()
    [door] = [item for item in driver.view.panel.choices if item.text == "Brawl"]
    assert door.badges == medal_icons(2)


def test_a_match_that_the_bots_win_earns_nothing(start):
    driver = start("brawl", players=1, bots=1)
    driver.press("enter")
    driver.until(lambda: driver.play.match.run.finished)
    driver.to_the_end()
    assert driver.heading == "Orange takes the match!"
    assert "Beat these bots for silver." in driver.text


def test_one_level_buys_the_first_pattern_and_the_last_takes_most_of_the_game():
    in_all = MOST_STARS + MOST_PUZZLE_STARS + len(MEDALS) * len(MARKS_BY_CHALLENGE)
    prices = [PRICES[name] for name in PATTERNS]
    assert prices == sorted(set(prices))
    assert prices[1] <= 2
    assert 0.7 < prices[-1] / in_all < 0.8


def test_the_arcade_keeps_its_size_and_its_medals_in_80_columns(start):
    driver = start("arcade", host=CharacterHost((39, 22)))
    assert (driver.game.rules.width, "Bronze 0/" in driver.text) == (40, True)
