"""The title, Home and its cards, and what the next launch remembers."""

import json
from datetime import date, timedelta

import pytest

from glsnake.art.raster import SIZES
from glsnake.levels.campaign import CHAPTERS, campaign
from glsnake.match.daily import Daily
from glsnake.pixels.frame import Frame
from glsnake.pixels.sizes import window_size
from glsnake.rules.twists import TWISTS
from glsnake.screens.kinds import home_cards
from glsnake.screens.preview import REST_AFTER
from glsnake.screens.title import Title
from glsnake.ui.keys import on_pad
from tests.driver import Launch


@pytest.fixture
def launch(open_app, monkeypatch):
    return lambda *words: open_app(Launch, monkeypatch, *words)


def shape(driver):
    rules = driver.game.rules
    return rules.mode, rules.width, rules.height, rules.interval


def test_a_first_launch_is_the_classic_game_under_the_title(launch, home):
    driver = launch()
    assert "More games" in driver.text
    assert "Continue" not in driver.text
    assert shape(driver) == ("classic", 50, 50, 200)
    driver.press("s")
    assert (driver.game.tick, driver.view.panel) == (1, None)
    assert not (home / "state.json").exists()


def test_the_meadow_is_moving_after_three_keys(launch):
    driver = launch()
    driver.press("enter", "enter", "right")
    assert (shape(driver), driver.game.tick) == (("meadow", 17, 15, 135), 1)


@pytest.mark.parametrize("game", [card.game for card in home_cards() if card.game != "puzzles"])
def test_every_card_plays_and_is_what_the_next_launch_opens(launch, game):
    driver = launch()
    driver.press("enter")
    driver.choose(game.capitalize())
    if game == "twists":
        driver.choose("Play")
    elif game == "brawl":
        driver.press("w", "enter")
    elif driver.view.panel:
        driver.press("enter")
    rules = driver.game.rules
    assert rules.mode == ("meadow" if game in ("daily", "twists", "sprint") else game)
    assert (bool(rules.twists), rules.sprint) == (game in ("daily", "twists"), game == "sprint")
    driver.press("up")
    driver.ticks(1)
    played, tick = shape(driver), driver.game.tick
    driver.app.close()

    again = launch("--mute", "--theme", "night")
    assert shape(again) == played
    assert (again.game.rules.twists, again.game.rules.sprint) == (rules.twists, rules.sprint)
    assert again.game.tick == 0
    assert f"{game.capitalize()}: steer with" in again.text
    again.press("c")
    assert (again.game.rules, again.game.tick) == (rules, tick)


def test_size_speed_and_apples_are_picked_by_name_and_kept_for_that_game(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Set up")
    driver.choose("Size", "Speed", "Apples", side=1)
    assert [item.value for item in driver.view.panel.choices[1:4]] == ["large", "fast", "a few"]
    assert driver.view.panel.blocks[0].items[0].picture.width == 24
    driver.press("enter")
    again = launch()
    assert (shape(again), again.game.rules.apples) == (("meadow", 24, 21, 90), 3)
    again.press("enter")
    again.choose("Retro")
    assert shape(again) == ("retro", 30, 20, 100)


@pytest.mark.parametrize(
    "flags", ["--mode classic", "--seed 0", "--edges solid", "--step", "--record {}/game.json"]
)
def test_nothing_remembered_applies_beside_a_game_option(launch, home, tmp_path, flags):
    first = launch()
    first.press("enter", "enter")
    first.app.state.keep_window((700, 600), first.app.settings)
    remembered = (home / "state.json").read_text()
    driver = launch(*flags.format(tmp_path).split())
    assert (shape(driver), driver.view.panel) == (("classic", 50, 50, 200), None)
    assert driver.app.settings.window is None
    driver.press("d")
    driver.app.close()
    assert (home / "state.json").read_text() == remembered


def test_the_window_size_is_remembered_until_it_is_given_back(launch):
    app = launch().app
    app.state.keep_window((700, 600), app.settings)
    assert launch("--window", "640x480").app.settings.window == (640, 480)
    driver = launch()
    assert driver.app.settings.window == (700, 600)
    driver.press("enter")
    driver.choose("Options", "Fit window")
    assert (driver.app.settings.window, launch().app.settings.window) == (None, None)
    assert driver.app.wants_window_fitted


def test_what_is_remembered_applies_after_the_config(launch, home):
    home.mkdir()
    (home / "config.toml").write_text("[game]\ninterval = 333\nresolution = '20x12'\n")
    driver = launch()
    driver.press("enter")
    driver.choose("Set up")
    assert "Speed yours" in driver.text
    driver.choose("Speed", side=1)
    driver.press("enter")
    assert shape(launch()) == ("meadow", 20, 12, 270)


@pytest.mark.parametrize(
    "state",
    [
        {"game": "tron"},
        {"game": "arena", "players": 99},
        {"game": "sprint", "goal": -1},
        {"game": "classic", "level": "gone", "setups": {"classic": {"size": "vast", "x": "y"}}},
    ],
)
def test_a_choice_that_cannot_be_played_gives_the_classic_game(launch, home, state):
    home.mkdir()
    (home / "state.json").write_text(json.dumps({"version": 1, **state}))
    driver = launch()
    assert shape(driver) == ("classic", 50, 50, 200)
    for card in ("Brawl", "Sprint"):
        driver.press("enter" if card == "Brawl" else "escape")
        driver.choose(card)
        assert driver.view.panel.title == card


def test_a_flag_does_not_leak_into_a_game_chosen_on_screen(launch):
    driver = launch("-i", "40", "--twist", "dark")
    driver.press("escape")
    driver.choose("More games", "Campaign", "Lawn")
    assert (driver.game.rules.interval, driver.game.rules.twists) == (campaign()[0].interval, ())


def test_home_shows_the_best_of_each_game(launch):
    driver = launch()
    driver.press("enter", "enter")
    driver.eat(3)
    driver.crash()
    driver.choose("Games")
    bests = {item.text: item.value for item in driver.view.panel.choices if item.value}
    assert bests == {"Meadow": str(driver.game.snake.score), "Brawl": "B"}


def test_the_campaign_goes_on_from_the_first_level_not_cleared(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Campaign")
    assert CHAPTERS[0].opening in driver.text
    driver.press("enter")
    driver.eat(driver.game.rules.goal)
    driver.choose("Map")
    panel = driver.view.panel
    assert panel.choices[panel.selected].text == campaign()[1].name
    assert panel.choices[0].badges[0].text == "star"
    assert launch().game.rules.stage == 2
    driver.choose("Onward")
    assert CHAPTERS[1].opening in driver.text
    driver.choose("Temple", "Ouroboros")
    assert driver.game.rules.stage == 32


def test_twists_are_switched_previewed_and_remembered(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Twists", "Wings", "Walls")
    assert TWISTS["walls"].about in driver.text
    driver.wait(2)
    assert driver.view.panel.moment > 0
    driver.wait(REST_AFTER)
    assert driver.deadline is None
    driver.choose("Play")
    assert launch().game.rules.twists == ("walls", "wings")
    driver.press("escape")
    driver.choose("More games", "Twists", "Surprise me", "Play")
    assert len(set(driver.game.rules.twists) - {"walls", "wings"}) in (2, 3)


def test_a_sprint_that_cannot_fit_says_so(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Sprint")
    driver.choose("Goal", "Goal", side=1)
    driver.choose("Size", side=-1)
    assert "100" in driver.view.panel.note
    driver.press("enter")
    assert (driver.view.panel.title, driver.game.rules.mode) == ("That did not work", "classic")


def test_the_arenas_seats_are_remembered(launch):
    driver = launch()
    driver.press("enter")
    driver.press("b", "w", "up", "tab")
    driver.choose("Rules", side=1)
    driver.press("enter", *["space"] * 4, "enter")
    rules = launch().game.rules
    assert (rules.mode, rules.players, rules.bots) == ("arena", 2, 4)


def test_the_calendar_plays_a_past_day_and_shows_its_medal(launch):
    past = date.today().replace(day=1) - timedelta(1)
    driver = launch()
    driver.press("enter")
    driver.choose("Daily", "Earlier", str(past.day))
    assert Daily.of(driver.play.match.run) == Daily(past)
    driver.eat(10)
    driver.crash()
    assert "Bronze medal!" in driver.text
    assert Daily(past).line(driver.game.snake.apples) in driver.text
    driver.choose("Games", "Daily", "Earlier")
    medals = {item.text: item.badges[0].text for item in driver.view.panel.choices if item.badges}
    assert medals == {str(past.day): "bronze"}
    assert "0 days" in driver.text
    driver.choose("Later")
    assert driver.view.panel.choices[-1].choose is None
    assert "Play today" in driver.text


def test_a_gamepad_alone_gets_from_the_title_to_a_game_and_past_its_card(launch):
    driver = launch()
    driver.press(*(on_pad(key, 1) for key in ("enter", "enter", "up")))
    driver.to_the_end()
    driver.press(on_pad("left", 1), on_pad("enter", 1))
    assert (driver.game.rules.mode, driver.view.panel.title) == ("meadow", "Games")


def test_a_campaign_from_the_command_line_leaves_the_remembered_level_alone(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Campaign", "Orchard")
    flagged = launch("--mode", "campaign", "--seed", "1")
    flagged.eat(flagged.game.rules.goal)
    assert launch().game.rules.stage == 3


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("mode", ["classic", "meadow"])
def test_the_title_leaves_the_snake_and_the_first_apple_in_view(start, mode, seed):
    driver = start(mode, seed=seed)
    driver.app.screens.push(Title(driver.app, driver.play))
    cells = driver.game.rules.width, driver.game.rules.height
    frame = Frame(driver.view, *window_size(cells, (1920, 1080)))
    for cell in (driver.game.snake.head, *driver.game.food):
        box = frame.cell_box(cell)
        assert not frame.on_panel(box.x + 8, box.y + 8)


def test_home_opens_on_the_meadow_until_a_card_has_been_chosen(launch):
    first = launch()
    first.crash()
    first.press("enter")
    first.app.close()
    driver = launch()
    driver.press("enter", "enter")
    assert driver.game.rules.mode == "meadow"


def test_the_map_says_when_the_stars_cannot_be_read(launch, home):
    home.mkdir()
    (home / "glsnake.db").mkdir()
    driver = launch()
    driver.press("enter")
    driver.choose("Campaign")
    assert "Your stars cannot be read" in driver.text


def test_the_calendar_gives_the_rules_of_the_selected_day(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Daily")
    assert all(TWISTS[name].about in driver.view.hint for name in Daily(date.today()).twists)


def test_the_arenas_preview_is_small_enough_for_art_and_its_game_is_not(launch):
    driver = launch()
    driver.press("enter")
    driver.press("b", "w", "tab")
    driver.choose("Rules", side=1)
    block = driver.view.panel.blocks[0]
    assert block.items[0].picture.height * min(SIZES) <= block.height
    driver.press("enter", "enter")
    assert shape(driver) == ("arena", 60, 40, 120)
