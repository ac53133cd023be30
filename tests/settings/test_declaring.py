"""One declaration is all that a new setting or a new key action needs."""

from functools import partial

import pytest

from glsnake.cli.main import main
from glsnake.settings.actions import COMMANDS, Command
from glsnake.settings.config import Settings, load_settings
from glsnake.settings.setting import Choice, Flag, Row, Switch
from tests.driver import Launch
from tests.host import CharacterHost, ThreadlessHost
from tests.screens.shelf import listed, opened


@pytest.fixture(autouse=True)
def declared(monkeypatch):
    class More:
        hint_style = Choice(
            "full",
            ("full", "short", "none"),
            Flag("full, short or none"),
            Row("Hints", "The line at the foot.", only_if=lambda host: host.has_keyboard),
        )
        grid = Switch(False, Flag("rule the field", needs_window=True), Row("Grid", "Faint lines."))

    monkeypatch.setattr(Settings, "hint_style", More.hint_style, raising=False)
    monkeypatch.setattr(Settings, "grid", More.grid, raising=False)


def labels(driver):
    return {item.text for item in driver.view.panel.choices}


def test_config_toml_takes_it_and_names_its_values(tmp_path):
    path = tmp_path / "config.toml"
    path.write_text('hint-style = "long"\ngrid = true\n')
    settings = load_settings(path)
    assert (settings.hint_style, settings.grid) == ("full", True)
    assert settings.warnings[0].endswith("cannot be 'long': use full, short, none")


def test_its_row_turns_it_and_saves_it(start, home):
    driver = opened(start(), "options")
    driver.choose("Hints", "Grid")
    assert {("Hints", "short"), ("Grid", "on")} <= {*listed(driver)}
    assert (home / "config.toml").read_text() == 'hint_style = "short"\ngrid = true\n'


def test_its_flag_wins_over_the_file_is_not_saved_and_keeps_the_title(open_app, monkeypatch, home):
    launch = partial(open_app, Launch, monkeypatch)
    home.mkdir()
    (home / "config.toml").write_text('hint_style = "short"\n')
    driver = launch("--hint-style", "NONE", "--grid")
    assert (driver.app.settings.hint_style, driver.app.settings.grid) == ("none", True)
    assert driver.view.panel
    assert launch().app.settings.hint_style == "short"


def test_its_flag_is_never_dropped_in_silence(capsys):
    assert main(["daily", "--json", "--hint-style", "none"]) == 0
    assert "--hint-style is ignored: --json plays no game" in capsys.readouterr().err
    assert main(["--terminal", "--grid"]) == 2
    assert "--terminal and --grid contradict each other" in capsys.readouterr().err


def test_options_leaves_out_what_the_host_cannot_use(start):
    class TouchHost(ThreadlessHost):
        has_keyboard = False

    everything = labels(opened(start(), "options"))
    by_touch = labels(opened(start(host=TouchHost()), "options"))
    assert everything - by_touch == {"Hints", "Keys", "Steering"}
    in_terminal = labels(opened(start(host=CharacterHost((39, 22))), "options"))
    assert everything - in_terminal == {"Motion", "Full screen", "Fit window"}


def test_a_change_that_cannot_be_saved_applies_and_says_so(start, home):
    (home / "config.toml").mkdir(parents=True)
    driver = opened(start(), "options")
    driver.choose("Grid")
    assert driver.app.settings.grid and driver.view.hint.startswith("Not saved: ")


def test_a_new_command_is_in_keys_in_help_and_in_the_file(start, monkeypatch):
    monkeypatch.setitem(COMMANDS, "map", Command("x", "Map", "flag", "The whole field."))
    driver = opened(start(), "keys")
    assert driver.app.keymap.action("X") == "map"
    driver.choose("Other keys", "Map")
    driver.press("n")
    assert ("Map", "N") in listed(opened(start(), "help"))
