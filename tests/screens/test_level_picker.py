from glsnake.editor.screen import EditorScreen
from glsnake.levels.campaign import campaign
from tests.screens.shelf import opened, settled, squares


def test_a_card_shows_its_level_and_plays_it(start):
    driver, level = opened(start(), "levels"), campaign()[7]
    driver.go_to(level.name)
    panel = settled(driver).view.panel
    walls = squares(panel.choices[panel.selected].picture, "wall")
    assert walls == {y * level.width + x for x, y in level.walls}
    driver.press("enter", "enter")
    assert (driver.game.rules.level, driver.game.rules.stage) == (level, 8)


def test_another_shelf_in_another_mode(start):
    driver = opened(start(), "levels")
    driver.choose("From", side=1)
    driver.choose("Lighthouse")
    driver.choose("Mode", side=2)
    mode = driver.view.panel.choices[-1].value
    driver.choose("Play")
    assert (driver.game.rules.level, driver.game.rules.mode) == (campaign()[8], mode)
    assert mode != "campaign"


def test_a_broken_level_says_why_and_leaves_the_game_alone(start, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "bad.level").write_text("what: ever\n")
    driver = opened(start(), "levels")
    assert "Broken" in driver.text
    driver.press("enter")
    assert driver.view.panel.title == "That did not work"
    assert driver.game.rules.level is None


def test_a_level_copied_in_the_editor_is_on_show_afterwards(start):
    driver = opened(start(), "levels")
    driver.choose(campaign()[1].name, "Edit a copy")
    assert isinstance(driver.app.screens.top, EditorScreen)
    driver.press("ctrl-s", "escape")
    driver.choose("Leave")
    card = settled(driver).view.panel.choices[1]
    assert (card.text, len(squares(card.picture, "wall"))) == (
        "Flower Beds copy",
        len(campaign()[1].walls),
    )


def test_a_level_that_was_saved_with_an_error_can_be_edited_but_not_played_or_shared(start, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "boxed.level").write_text("grid:\n###.\n#>#.\n###.\n....\n")
    driver = opened(start(), "levels")
    driver.choose("boxed")
    for refused in ("Play", "Share"):
        driver.choose(refused)
        assert "cannot be played yet" in driver.text
        driver.press("escape")
    driver.choose("Edit")
    assert isinstance(driver.app.screens.top, EditorScreen)
