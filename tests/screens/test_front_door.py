"""The title, Home and its cards, and what the next launch remembers."""

import json
from copy import deepcopy
from datetime import date, timedelta

import pytest

from glsnake.art.raster import SIZES
from glsnake.art.tiles import WALL
from glsnake.field.pictures import picture_tiles, scenery_of
from glsnake.levels.campaign import CHAPTERS, campaign
from glsnake.match.daily import Daily
from glsnake.match.medals import MARKS_BY_CHALLENGE
from glsnake.pixels.frame import Frame
from glsnake.pixels.panel_layout import PIXELS
from glsnake.pixels.sizes import window_size
from glsnake.rules.modes import MODES
from glsnake.rules.twists import TWISTS
from glsnake.screens.kinds.card import CLASSICS
from glsnake.screens.preview import REST_AFTER
from glsnake.screens.title import Title
from glsnake.solver.search import solve
from glsnake.ui.keys import on_pad
from glsnake.ui.panel_plan import plan
from glsnake.work import finish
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


@pytest.mark.parametrize("keys", [["1"], ["enter", "1"], ["enter", "enter", "enter"]])
def test_the_plain_meadow_is_near(launch, keys):
    driver = launch()
    driver.press(*keys, "right")
    assert (shape(driver), driver.game.tick) == (("meadow", 17, 15, 135), 1)


def test_home_has_six_doors_and_three_buttons(launch):
    driver = launch()
    driver.press("enter")
    doors, others = ([item.text for item in block.items] for block in driver.view.panel.blocks)
    assert doors == ["Meadow", "Puzzles", "Daily", "Campaign", "Brawl", "Classics"]
    assert others == ["Yours", "Levels", "Options"]


@pytest.mark.parametrize(
    ("way", "mode", "name"),
    [
        (["Meadow", "Play"], "meadow", "Meadow"),
        (["Meadow", "Gaps"], "meadow", "Meadow"),
        (["Meadow", "Sprint 50"], "meadow", "Sprint"),
        (["Daily", str(date.today().day)], "meadow", "Daily"),
        (["Campaign", "Lawn"], "campaign", "Campaign"),
        (["Brawl", "Join in", "Fight!"], "brawl", "Brawl"),
        *((["Classics", mode.capitalize()], mode, mode.capitalize()) for mode in CLASSICS),
    ],
)
def test_every_door_plays_and_is_what_the_next_launch_opens(launch, way, mode, name):
    driver = launch()
    driver.press("enter")
    driver.choose(*way)
    rules = driver.game.rules
    assert rules.mode == mode
    assert bool(rules.twists) == (way[0] == "Daily" or way[1] == "Gaps")
    assert rules.sprint == (name == "Sprint")
    driver.press("up")
    driver.ticks(1)
    played, tick = shape(driver), driver.game.tick
    driver.app.close()

    again = launch("--mute", "--theme", "night")
    assert shape(again) == played
    assert (again.game.rules.twists, again.game.rules.sprint) == (rules.twists, rules.sprint)
    assert again.game.tick == 0
    assert f"Continue {name}" in again.text
    again.press("c")
    assert (again.game.rules, again.game.tick) == (rules, tick)
    again.app.open.home()
    assert again.view.panel.choices[again.view.panel.selected].text == way[0]


def test_every_mode_stands_behind_a_door():
    assert {*CLASSICS, "meadow", "campaign", "brawl", "arena"} == set(MODES)


@pytest.mark.parametrize("mode", [*CLASSICS, "meadow", "brawl"])
def test_a_picture_has_its_games_scenery_and_walls_only_if_the_game_has(start, mode):
    driver = start(mode)
    assert scenery_of(mode) == driver.view.decor.scenery
    has_walls = any(tile.shape == WALL.shape for _, tile in picture_tiles(mode))
    assert has_walls == bool(driver.game.walls)


def test_size_speed_and_apples_are_picked_by_name_and_kept_for_that_game(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Meadow", "Size", "Speed", "Apples")
    dials = [item.text for item in driver.view.panel.choices[-3:]]
    assert dials == ["Size: large", "Speed: fast", "Apples: a few"]
    assert driver.view.panel.blocks[0].items[0].picture.width == 24
    assert "Medals need the normal set-up." in driver.text
    driver.choose("Play")
    again = launch()
    assert (shape(again), again.game.rules.apples) == (("meadow", 24, 21, 90), 3)
    again.press("enter")
    again.choose("Classics", "Retro")
    assert shape(again) == ("retro", 30, 20, 100)


@pytest.mark.parametrize(
    "flags", ["--mode classic", "--seed 0", "--edges solid", "--step", "--record {}/game.json"]
)
def test_nothing_remembered_applies_beside_a_game_option(launch, home, tmp_path, flags):
    first = launch()
    first.press("1")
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
    driver.choose("Meadow")
    assert "Speed: yours" in driver.text
    driver.choose("Speed", "Play")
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
    for card in ("Brawl", "Meadow"):
        driver.press("enter" if card == "Brawl" else "escape")
        driver.choose(card)
        assert driver.view.panel.title == card


def test_a_flag_does_not_leak_into_a_game_chosen_on_screen(launch):
    driver = launch("-i", "40", "--twist", "dark")
    driver.press("escape")
    driver.choose("More games", "Campaign", "Lawn")
    assert (driver.game.rules.interval, driver.game.rules.twists) == (campaign()[0].interval, ())


def test_each_door_shows_what_is_won_and_what_is_left(launch):
    driver = launch()
    driver.press("1")
    driver.eat(MARKS_BY_CHALLENGE["meadow"].by_medal["bronze"])
    driver.crash()
    driver.choose("Games")
    won = {item.text: item.value for item in driver.view.panel.choices if item.value}
    assert won == {"Meadow": "1/51", "Puzzles": "0/150", "Campaign": "0/96", "Classics": "0/12"}
    driver.choose("Meadow")
    medals = [item.badges[0].text for item in driver.view.panel.choices if item.badges]
    assert medals == ["bronze", *["medal-empty"] * 16]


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
    driver.choose("Meadow", "Mix twists", "Wings", "Walls")
    assert TWISTS["walls"].about in driver.text
    driver.wait(2)
    assert driver.view.panel.moment > 0
    driver.wait(REST_AFTER)
    assert driver.deadline is None
    driver.choose("Play")
    assert launch().game.rules.twists == ("walls", "wings")
    driver.press("escape")
    driver.choose("Twists and sprints", "Mix twists", "Surprise me", "Play")
    assert len(set(driver.game.rules.twists) - {"walls", "wings"}) in (2, 3)


def test_a_sprint_that_cannot_fit_says_so(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Meadow")
    while "Size: small" not in driver.text:
        driver.choose("Size")
    driver.choose("Sprint 100")
    assert "100" in driver.text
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
    driver.choose("Later")
    assert driver.view.panel.choices[-1].choose is None
    assert "Play today" in driver.text


def test_a_gamepad_alone_gets_from_the_title_to_a_game_and_past_its_card(launch):
    driver = launch()
    driver.press(*(on_pad(key, 1) for key in ("enter", "enter", "enter", "up")))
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


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("mode", ["classic", "meadow"])
def test_the_title_leaves_the_snake_in_view(start, mode, seed):
    driver = start(mode, seed=seed)
    driver.app.screens.push(Title(driver.app, driver.play))
    cells = driver.game.rules.width, driver.game.rules.height
    frame = Frame(driver.view, *window_size(cells, (1920, 1080)))
    for cell in driver.game.snake:
        box = frame.cell_box(cell)
        assert not frame.on_panel(box.x + 8, box.y + 8)


def test_home_opens_on_the_meadow_until_a_card_has_been_chosen(launch):
    first = launch()
    first.crash()
    first.press("enter")
    first.app.close()
    driver = launch()
    driver.press("enter", "enter")
    assert driver.view.panel.title == "Meadow"


def test_the_map_says_when_the_stars_cannot_be_read(launch, home):
    home.mkdir()
    (home / "glsnake.db").mkdir()
    driver = launch()
    driver.press("enter")
    driver.choose("Campaign")
    assert "Your stars cannot be read" in driver.text


def test_the_calendar_names_the_days_twists_in_a_small_window_too(launch):
    driver = launch()
    driver.press("enter")
    driver.choose("Daily")
    twists = {name.capitalize() for name in Daily(date.today()).twists}
    laid = plan(driver.view.panel, PIXELS, 320, 224)
    assert twists | {"Mon"} <= {slot.item.text for slot in laid.slots}


def test_the_menu_over_the_title_leads_back_to_it(launch):
    driver = launch()
    driver.press("escape", "escape", "2")
    assert driver.view.panel.title == "Puzzles"
    driver.press("escape", "escape")
    driver.choose("Autopilot")
    driver.ticks(2)
    assert driver.view.panel is None


def test_a_solved_puzzle_is_no_dead_end(launch):
    driver = launch()
    driver.press("2", "enter")
    for move in finish(solve(deepcopy(driver.game))).moves:
        driver.press(move.name.lower())
    driver.wait(2)
    offers = [item.text for item in driver.view.panel.choices]
    assert offers == ["Wear stripes", "Next", "Share", "Puzzles"]
    driver.choose("Wear", "Puzzles", "More games")
    assert (driver.view.panel.title, driver.view.pattern) == ("Games", "stripes")


def test_the_arenas_preview_is_small_enough_for_art_and_its_game_is_not(launch):
    driver = launch()
    driver.press("enter")
    driver.press("b", "w", "tab")
    driver.choose("Rules", side=1)
    block = driver.view.panel.blocks[0]
    assert block.items[0].picture.height * min(SIZES) <= block.height
    driver.press("enter", "enter")
    assert shape(driver) == ("arena", 60, 40, 120)
