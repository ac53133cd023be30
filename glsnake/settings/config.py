"""Every setting, declared once. To add one, add it to `Settings`."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from glsnake.art.decor import COLOURS, PATTERNS
from glsnake.art.themes import MOTIONS, THEMES
from glsnake.errors import InputError
from glsnake.pilot.skills import OPPONENTS
from glsnake.settings.actions import KEYSETS
from glsnake.settings.config_file import ConfigFile, game_of, table_of
from glsnake.settings.keymap import Keymap
from glsnake.settings.setting import Address, Choice, Flag, Row, Setting, Switch, Volume, WindowSize

T = TypeVar("T")


class _Motion(Choice):
    """Until one is chosen, it follows the theme."""

    def value_in(self, settings: "Settings") -> str:
        usual = "off" if THEMES[settings.theme].monochrome else "smooth"
        return super().value_in(settings) or usual


class Settings:
    """What a person has set. config.toml, the flags and Options follow from the declarations.

    Assigning, as in `settings.mute = True`, lasts until the game is closed. `change` also saves.
    """

    theme = Choice(
        "default",
        THEMES,
        Flag(", ".join(THEMES), shows_in_gif=True),
        Row("Theme", {name: each.about for name, each in THEMES.items()}),
    )
    motion = _Motion(
        "",
        MOTIONS,
        Flag(
            "smooth, calm (no shake or particles) or off",
            shows_in_gif=True,
            terminal_value="off",
            terminal_reason="a terminal animates nothing",
        ),
        Row(
            "Motion",
            {
                "smooth": "Gliding, with crumbs and shakes.",
                "calm": "Gliding, with no shake or particles.",
                "off": "A cell a tick, and nothing is animated.",
            },
            only_if=lambda host: host.has_pixels,
        ),
    )
    colour = Choice("", COLOURS)
    """The first snake's, or empty for the theme's own."""
    pattern = Choice("smooth", PATTERNS)
    keyset = Choice("wasd", KEYSETS)
    steering = Choice(
        "keys",
        ("keys", "turn"),
        Flag("keys, or turn: left and right turn the snake from its own point of view"),
        Row(
            "Steering",
            {
                "keys": "Four keys, one for each way.",
                "turn": "Two keys: the snake's own left and right.",
            },
            only_if=lambda host: host.has_keyboard,
        ),
    )
    effects = Switch(True)
    effects_volume = Volume(effects, Row("Sound effects", "Meals, crashes and menus."))
    music = Switch(True)
    music_volume = Volume(music, Row("Music", "It plays while the snake moves."))
    mute = Switch(False, Flag("no sound"))
    window = WindowSize(Flag("the window in pixels", shows_in_gif=True, needs_window=True))
    fullscreen = Switch(
        False,
        Flag("fill the screen", needs_window=True),
        Row("Full screen", "F11 does it for now.", only_if=lambda host: host.has_own_window),
    )
    opponents = Choice("normal", OPPONENTS)
    site = Address("")
    """Where the browser game is published. With it, Share gives a link and not a bare code."""

    def __init__(self, file: ConfigFile | None = None) -> None:
        """What the file says. With no file they are the defaults, and nothing is saved."""
        values, warnings = file.read() if file else ({}, [])
        for setting in all_settings():
            if setting.name in values:
                self.use(setting, values[setting.name])
        self.game = game_of(values)
        """Keywords for `Rules.preset`."""
        self.keys: dict[str, str] = table_of(values, "keys")
        """The key of each action that was rebound."""
        self.warnings: list[str] = warnings
        """A line for each mistake in the file."""
        self.tell: Callable[[str], None] = lambda message: None
        """Is given the reason when a change cannot be saved."""
        self._file = file
        self._keymap = Keymap(self.keyset, self.keys)

    @property
    def keymap(self) -> Keymap:
        if (self._keymap.keyset, self._keymap.rebound) != (self.keyset, self.keys):
            self._keymap = Keymap(self.keyset, self.keys)
        return self._keymap

    def use(self, setting: Setting[T], value: T) -> None:
        """Assign to a setting, given its declaration."""
        setting.__set__(self, value)

    def change(self, setting: Setting[T], value: T) -> None:
        """Assign and save, as in `settings.change(Settings.theme, "night")`."""
        self.use(setting, value)
        self._save(setting.name, None if value == "" else value)

    def bind(self, changes: Mapping[str, str | None]) -> None:
        """Give actions these keys, or their default ones for None, and save them."""
        for action in changes:  # All are freed first: the file may never hold one key twice.
            self.keys.pop(action, None)
            self._save(f"keys.{action}", None)
        for action, key in changes.items():
            if key:
                self.keys[action] = key
                self._save(f"keys.{action}", key)

    def _save(self, name: str, value: object) -> None:
        try:
            if self._file:
                self._file.write(name, value)
        except InputError as error:
            self.tell(f"Not saved: {error}")


def all_settings() -> list[Setting[Any]]:
    """The declarations, in their order."""
    return [member for member in vars(Settings).values() if isinstance(member, Setting)]


def config_file(path: Path) -> ConfigFile:
    return ConfigFile(path, {setting.name: setting.read for setting in all_settings()})


def load_settings(path: Path) -> Settings:
    return Settings(config_file(path))
