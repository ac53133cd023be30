import pytest

from glsnake.settings.config import load_settings
from tests.host import CharacterHost
from tests.screens.shelf import listed, opened


@pytest.fixture
def config(home):
    home.mkdir()
    return home / "config.toml"


def volumes(driver):
    values = dict(listed(driver))
    return values["Sound effects"], values["Music"]


def test_it_offers_at_most_nine_things_and_help_is_one(start):
    for host in (None, CharacterHost((39, 22))):
        driver = opened(start(host=host), "options")
        assert len(driver.view.panel.choices) <= 9
        driver.choose("Help")
        assert driver.view.panel.title == "Help"


def test_a_volume_is_heard_at_once_stops_at_its_ends_and_is_saved(start, config):
    driver = opened(start(), "options")
    driver.choose("Sound effects", side=1)
    assert driver.sound()[1:3] == (1, 0)
    driver.press("left", "left")
    assert driver.sound()[:3] == (["select"], 0.5, 0)
    driver.choose(*["Music"] * 4, side=-1)
    assert driver.sound().music == 0.25
    assert config.read_text() == "effects_volume = 8\nmusic_volume = 6\n"
    driver.press(*["left"] * 9)
    assert (volumes(driver), driver.sound().music) == (("8/10", "off"), 0)
    assert volumes(opened(start(), "options")) == ("8/10", "off")


@pytest.mark.parametrize("line", ["effects = false", "effects_volume = 0"])
@pytest.mark.parametrize(("side", "shown"), [(1, "1/10"), (0, "10/10")])
def test_effects_that_the_file_silences_read_off_and_come_back(start, config, line, side, shown):
    config.write_text(line)
    driver = opened(start(), "options")
    assert (volumes(driver), driver.sound().effects) == (("off", "10/10"), 0)
    driver.choose("Sound effects", side=side)
    assert volumes(driver)[0] == shown
    assert driver.sound().effects == start().sound().effects > 0


def test_a_click_switches_a_volume_off_and_back_to_where_it_was(start, config):
    config.write_text("effects_volume = 4")
    driver = opened(start(), "options")
    row = [item.text for item in driver.view.panel.choices].index("Sound effects")
    for side, shown in ((0, "off"), (0, "4/10"), (-1, "3/10"), (1, "4/10")):
        driver.app.click(row, side, driver.now)
        assert volumes(driver)[0] == shown


def test_either_volume_ends_a_saved_mute_and_m_shows_at_once(start, config):
    config.write_text("mute = true\nmusic_volume = 3\n")
    driver = opened(start(), "options")
    assert volumes(driver) == ("muted", "muted")
    driver.choose("Music", side=1)
    assert volumes(driver) == volumes(opened(start(), "options")) == ("10/10", "3/10")
    driver.press("m")
    assert volumes(driver) == ("muted", "muted")


@pytest.mark.parametrize("value", ["11", "-1", "0.5", "true", '"5"', "[5]"])
def test_a_volume_out_of_range_is_skipped_with_a_remedy(config, value):
    config.write_text(f"music_volume = {value}\n")
    settings = load_settings(config)
    assert settings.music_volume == 10
    assert settings.warnings[0].endswith("use a whole number from 0 to 10")
