"""config.toml: reading it, and changing one setting in it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from glsnake.errors import InputError, SettingsError, printable
from glsnake.files import decode, read_limited, write_atomically
from glsnake.rules.rules import Rules
from glsnake.settings.toml_hints import explain
from glsnake.settings.toml_lines import Line, normal, read_lines, with_setting
from glsnake.settings.values import Choices, readers

MAX_BYTES = 100_000
MAX_MISTAKES = 50
"""A file with more is taken not to be a config.toml at all."""


@dataclass
class Settings:
    """What a person can set. The defaults are those of an empty config.toml."""

    theme: str = "default"
    motion: str = ""
    """One of MOTIONS, or none for the theme's own."""
    colour: str = ""
    """The first snake's, or none for the theme's own."""
    pattern: str = "smooth"
    effects: bool = True
    music: bool = True
    mute: bool = False
    window: tuple[int, int] | None = None
    fullscreen: bool = False
    opponents: str = "normal"
    game: dict[str, Any] = field(default_factory=dict)
    """Keywords for `Rules.preset`."""
    keyset: str = "wasd"
    keys: dict[str, str] = field(default_factory=dict)
    """The key of each action that was rebound."""
    warning: str | None = None
    """What is wrong with the file: a line of text for each mistake."""


def load_settings(path: Path, choices: Choices) -> Settings:
    """Read the file if there is one. A line with a mistake is skipped, with a warning."""
    try:
        settings, mistakes = _parse(_read(path), choices)
    except InputError as error:
        return Settings(warning=f"{_located(error, path)} (using the default settings)")
    warnings = [
        f"{printable(str(path))}: line {number} is skipped: {mistake}"
        for number, mistake in mistakes.items()
    ]
    settings.warning = "\n".join(warnings) or None
    return settings


def save_setting(path: Path, key: str, value: object, choices: Choices) -> None:
    """Set a dotted key, or remove it for None, and keep the rest of the file, mistakes and all.

    Raises InputError, and writes nothing, if the value would be a mistake.
    """
    if isinstance(value, tuple):
        value = "x".join(map(str, value))
    try:
        text = _read(path)
        if "\N{REPLACEMENT CHARACTER}" in text:
            raise SettingsError("some of its letters cannot be read: save it as UTF-8")
        old_mistakes = _parse(text, choices)[1]
        edited = with_setting(list(read_lines(text)), set(old_mistakes), key, value)
        for mistake in _parse(edited, choices)[1].values():
            if mistake not in old_mistakes.values():
                raise SettingsError(mistake)
        if edited != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, edited.encode())
    except InputError as error:
        raise SettingsError(_located(error, path)) from error
    except OSError as error:
        raise SettingsError(f"cannot save {printable(str(path))}: {error.strerror}") from error


def _located(error: InputError, path: Path) -> str:
    name = printable(str(path))
    return str(error) if name in str(error) else f"{name}: {error}"


def _read(path: Path) -> str:
    try:
        if not path.exists():
            return ""
        return decode(read_limited(path, MAX_BYTES))
    except OSError as error:
        raise SettingsError(f"cannot read it: {error.strerror}") from error


def _parse(text: str, choices: Choices) -> tuple[Settings, dict[int, str]]:
    """What the good lines set, and what is wrong with each of the others, by its number."""
    layout = readers(choices)
    values: dict[str, Any] = {}
    mistakes: dict[int, str] = {}
    for line in read_lines(text):
        try:
            values = _with_line(values, line, layout)
        except InputError as error:
            mistakes[line.number] = str(error)
        if len(mistakes) > MAX_MISTAKES:
            first = min(mistakes)
            raise SettingsError(
                f"over {MAX_MISTAKES} lines have mistakes, from line {first}: {mistakes[first]}"
            )
    return _settings_of(values), mistakes


def _with_line(values: dict[str, Any], line: Line, layout: dict[str, Any]) -> dict[str, Any]:
    """The values so far, by their dotted keys, and this line's. Raises InputError for a mistake."""
    if line.values is None:
        raise SettingsError(explain(line))
    if line.is_header and not isinstance(layout.get(line.table), dict):
        raise SettingsError(f"there is no table {_shown_table(line)}: use [game] or [keys]")
    if not line.values:
        return values
    if line.table and not isinstance(layout.get(line.table), dict):
        raise SettingsError(f"it is below {_shown_table(line)}: move it, or mend that line")
    values = dict(values)
    _read_table(values, line.values, layout, line.table)
    _settings_of(values)  # A value that is good alone may clash with an earlier one.
    return values


def _shown_table(line: Line) -> str:
    return f"[{printable(line.table, 40)}]"


def _read_table(
    values: dict[str, Any], table: dict[str, Any], layout: dict[str, Any], section: str
) -> None:
    known = layout[section] if section else layout
    prefix = f"{section}." if section else ""
    for written, value in table.items():
        name, shown = normal(written), printable(prefix + written, 40)
        if name not in known:
            remedy = _home_of(name, layout) or f"use {', '.join(known)}"
            raise SettingsError(f"there is no setting '{shown}': {remedy}")
        if prefix + name in values:
            raise SettingsError(f"{shown} is set twice: remove one")
        if callable(known[name]):
            values[prefix + name] = known[name](shown, value)
        elif isinstance(value, dict):
            _read_table(values, value, layout, name)
        else:
            raise SettingsError(f"{shown} is a table: put its settings below a line [{name}]")


def _settings_of(values: dict[str, Any]) -> Settings:
    """Raises InputError if the values do not go together."""
    settings = Settings()
    for dotted, value in values.items():
        section, _, name = dotted.rpartition(".")
        if section == "game":
            settings.game[name] = value
        elif section == "keys":
            settings.keys[name] = value
        elif name != "version":
            setattr(settings, name, value)
    game = settings.game
    if "resolution" in game:
        game["width"], game["height"] = game.pop("resolution")
        Rules.preset(**game)  # The snake must fit.
    actions: dict[str, str] = {}
    for action, key in settings.keys.items():
        if actions.setdefault(key, action) != action:
            raise SettingsError(f"keys.{actions[key]} and keys.{action} are both {key}: change one")
    return settings


def _home_of(name: str, layout: dict[str, Any]) -> str | None:
    """Where a misplaced setting goes: a line added at the end of the file is often one."""
    if callable(layout.get(name)):
        return f"{name} belongs above the first [table]"
    for section, table in layout.items():
        if not callable(table) and name in table:
            return f"{name} belongs below a line [{section}]"
    return None
