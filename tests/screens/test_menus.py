from glsnake.levels.campaign import campaign
from glsnake.match.options import Options


def menu(start, *path, **options):
    driver = start(**options)
    driver.press("escape")
    driver.choose(*path)
    return driver


def test_the_menu_pauses_and_leads_back(start):
    driver = start()
    driver.press("d", "escape")
    driver.wait(5)
    driver.press("escape")
    driver.wait(5)
    assert (driver.game.tick, driver.view.panel) == (1, None)


def test_the_menus_rows_keep_their_places(start):
    driver = start(width=8, height=8)
    driver.press("escape")
    before = [item.text for item in driver.view.panel.choices]
    driver.press("escape")
    driver.crash()
    driver.press("escape")
    assert [item.text for item in driver.view.panel.choices] == ["Back", *before[1:]]


def test_the_motion_row_changes_the_view_and_the_config(start):
    assert menu(start, "Options", "Motion").view.motion == start().view.motion == "calm"


def test_backspace_never_falls_through_the_menu_into_a_rewind(start):
    driver = start()
    driver.press("d")
    driver.ticks(3)
    driver.press("escape")
    driver.choose("Help")
    driver.press(*["backspace"] * 4)
    assert (driver.game.tick, driver.play.match.run.marks) == (4, set())


def test_a_configured_field_gives_way_to_the_terminal_and_to_the_snakes():
    config = {"width": 80, "height": 4}
    rules = Options("arena", config=config, flags={"bots": 5}, room=(39, 22)).rules()
    assert (rules.width, rules.height) == (39, 6)


def test_the_mode_comes_first_then_the_level_the_config_and_the_flags():
    level = campaign()[0]
    config = {"interval": 333, "width": 9, "height": 9, "length": 400}
    assert Options("retro", level).rules().interval == level.interval
    rules = Options("retro", level, config=config).rules()
    assert (rules.interval, rules.width, rules.length) == (333, level.width, level.width - 2)
    assert Options("retro", level, config=config, flags={"interval": 44}).rules().interval == 44


def test_options_are_written_beside_the_players_comments(start, home):
    home.mkdir()
    (home / "config.toml").write_text("# mine\nmusic = true  # la la\n")
    menu(start, "Options", "Theme", "Music")
    assert (home / "config.toml").read_text() == '# mine\nmusic = false  # la la\ntheme = "plain"\n'
    assert start().view.theme.name == "plain"


def test_a_config_with_a_mistake_is_saved_to_and_loses_nothing(start, home):
    home.mkdir()
    (home / "config.toml").write_text("theme = \nhello\n")
    assert menu(start, "Options", "Theme").view.theme.name == "plain"
    assert (home / "config.toml").read_text() == 'theme = "plain"\n# theme = \nhello\n'


def test_effects_and_music_have_switches_and_m_silences_both(start):
    driver = start()
    driver.press("d")
    assert driver.sound()[1:3] == (True, True)
    driver.press("M")
    assert driver.sound()[1:3] == (False, False)
    driver.press("m", "escape")
    driver.choose("Options", "Sound effects")
    driver.press("escape", "escape", "d")
    assert driver.sound()[1:3] == (False, True)


def test_the_mouse_works_menus_and_the_end_panel(start):
    driver = start(width=4, height=4)
    driver.press("d")
    driver.to_the_end()
    for text in ("Games", "Options"):
        choices = [item.text for item in driver.view.panel.choices]
        driver.app.click(choices.index(text), 0, driver.now)
    driver.app.click(0, -1, driver.now)
    assert driver.view.theme.name == "night"


def test_the_status_bar_shows_effects_and_the_bonus_running_out(start):
    driver = start("arcade", setup={"autopilot": True})
    for words in ("Bonus ", "Slow ", "x2 "):
        driver.until(lambda words=words: any(words in part.text for part in driver.view.status))
