"""config.toml: reading it, and changing one setting in it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from glsnake.errors import InputError, printable
from glsnake.files import decode, read_limited, write_atomically
from glsnake.records.errors import SettingsError
from glsnake.records.setting_values import Choices, readers
from glsnake.records.toml_hints import explain
from glsnake.rules.rules import Rules

MAX_BYTES = 100_000
MAX_LINE = 1000
"""The TOML parser needs memory by the square of a dotted key's length."""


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
    """What is wrong with the file, when these are the defaults for that reason."""


def load_settings(path: Path, choices: Choices) -> Settings:
    """Read the file if there is one. Any mistake in it gives the defaults and a warning."""
    try:
        return _parse(_read(path), choices)
    except InputError as error:
        return Settings(warning=f"{_located(error, path)} (using the default settings)")


def save_setting(path: Path, key: str, value: object, choices: Choices) -> None:
    """Set a dotted key, or remove it for None, and keep the rest of the file as it is.

    Raises InputError, and writes nothing, if the file has a mistake or the value would be one.
    """
    try:
        text = _read(path)
        _parse(text, choices)
        edited = _edit(text, key, value)
        _parse(edited, choices)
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


def _parse(text: str, choices: Choices) -> Settings:
    if not text:
        return Settings()
    values = _read_table(_parse_toml(text), readers(choices))
    values.pop("version", None)
    settings = Settings(**values)
    game = settings.game
    if "resolution" in game:
        game["width"], game["height"] = game.pop("resolution")
        Rules.preset(**game)  # The snake must fit.
    actions: dict[str, str] = {}
    for action, key in settings.keys.items():
        if actions.setdefault(key, action) != action:
            raise SettingsError(f"keys.{actions[key]} and keys.{action} are both {key}: change one")
    return settings


def _parse_toml(text: str) -> dict[str, Any]:
    import tomllib

    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            raise SettingsError(f"line {number} is too long: keep to {MAX_LINE} characters")
    try:
        return tomllib.loads(text if text.endswith("\n") else text + "\n")
    except RecursionError:
        raise SettingsError("brackets are nested too deeply: remove them") from None
    except ValueError as error:
        raise SettingsError(explain(text + "\n", error)) from None


def _read_table(table: dict[str, Any], layout: dict[str, Any], section: str = "") -> dict[str, Any]:
    known = layout[section] if section else layout
    values: dict[str, Any] = {}
    for written, value in table.items():
        name, shown = (
            _normal(written),
            printable(f"{section}.{written}" if section else written, 40),
        )
        if name not in known:
            remedy = _home_of(name, layout) or f"use {', '.join(known)}"
            raise SettingsError(f"there is no setting '{shown}': {remedy}")
        if name in values:
            raise SettingsError(f"{shown} is set twice: remove one")
        if callable(known[name]):
            values[name] = known[name](shown, value)
        elif isinstance(value, dict):
            values[name] = _read_table(value, layout, name)
        else:
            raise SettingsError(f"{shown} is a table: put its settings below a line [{name}]")
    return values


def _home_of(name: str, layout: dict[str, Any]) -> str | None:
    """Where a misplaced setting goes: a line added at the end of the file is often one."""
    if callable(layout.get(name)):
        return f"{name} belongs above the first [table]"
    for section, table in layout.items():
        if not callable(table) and name in table:
            return f"{name} belongs below a line [{section}]"
    return None


def _normal(name: str) -> str:
    return name.lower().replace("-", "_")


def _edit(text: str, key: str, value: object) -> str:
    import tomlkit

    def as_written(name: str, table: Any) -> str:
        return next((written for written in table if _normal(written) == name), name)

    document = tomlkit.parse(text)
    section, _, name = key.rpartition(".")
    table: Any = document
    if section:
        section = as_written(section, document)
        if section not in document:
            if value is None:
                return text
            document[section] = tomlkit.table()
        table = document[section]
    if value is None:
        table.pop(as_written(name, table), None)
    else:
        size = "x".join(map(str, value)) if isinstance(value, tuple) else None
        table[as_written(name, table)] = size or value
    return tomlkit.dumps(document)
