"""config.toml: reading it, and changing one value in it.

A value is known by its dotted name, such as "theme" or "keys.up".
"""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from glsnake.errors import InputError, SettingsError, printable
from glsnake.files import decode, read_limited, write_atomically
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE, Edges
from glsnake.rules.rules import LIMITS, Rules
from glsnake.settings.actions import all_actions, named_keys
from glsnake.settings.toml_hints import explain
from glsnake.settings.toml_lines import Line, dotted, normal, read_lines, with_setting
from glsnake.settings.values import (
    Reader,
    read_choice,
    read_key,
    read_number,
    read_sides,
    read_version,
)

MAX_BYTES = 100_000
MAX_MISTAKES = 50
"""A file with more is taken not to be a config.toml at all."""

Values = dict[str, Any]
"""By their dotted names."""

_GAME: dict[str, Reader] = {
    "resolution": partial(read_sides, limits=(MIN_SIDE, MAX_SIDE)),
    "interval": partial(read_number, limits=LIMITS["interval"]),
    "edges": partial(read_choice, choices=tuple(Edges)),
    "food_chance": partial(read_number, limits=LIMITS["food_chance"]),
    "apples": partial(read_number, limits=LIMITS["apples"]),
    "length": partial(read_number, limits=LIMITS["length"]),
}


class ConfigFile:
    """`settings` has a reader for each name that may stand above the first table."""

    def __init__(self, path: Path, settings: Mapping[str, Reader]) -> None:
        self._path = path
        self._top: dict[str, Reader] = {"version": read_version, **settings}
        self._tables: dict[str, dict[str, Reader]] = {
            "game": _GAME,
            "keys": {name: partial(read_key, named=named_keys(name)) for name in all_actions()},
        }

    def read(self) -> tuple[Values, list[str]]:
        """What the file sets, if there is one, and a warning for each line that is skipped."""
        try:
            values, mistakes = self._parse(self._text())
        except InputError as error:
            return {}, [f"{self._with_path(error)} (using the default settings)"]
        name = printable(str(self._path))
        warnings = [f"{name}: line {number} is skipped: {why}" for number, why in mistakes.items()]
        return values, warnings

    def write(self, name: str, value: object) -> None:
        """Set a value, or remove it for None, and keep the rest of the file, mistakes and all.

        Raises InputError, and writes nothing, if the value would be a mistake.
        """
        if isinstance(value, tuple):
            value = "x".join(map(str, value))
        try:
            text = self._text()
            edited = self._edited(text, name, value)
            if edited != text:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, edited.encode())
        except InputError as error:
            raise SettingsError(self._with_path(error)) from error
        except OSError as error:
            path = printable(str(self._path))
            raise SettingsError(f"cannot save {path}: {error.strerror}") from error

    def _edited(self, text: str, name: str, value: object) -> str:
        if "\N{REPLACEMENT CHARACTER}" in text:
            raise SettingsError("some of its letters cannot be read: save it as UTF-8")
        _, old_mistakes = self._parse(text)
        edited = with_setting(list(read_lines(text)), set(old_mistakes), name, value)
        _, mistakes = self._parse(edited)
        for mistake in mistakes.values():
            if mistake not in old_mistakes.values():
                raise SettingsError(mistake)
        return edited

    def _with_path(self, error: InputError) -> str:
        path = printable(str(self._path))
        return str(error) if path in str(error) else f"{path}: {error}"

    def _text(self) -> str:
        try:
            if not self._path.exists():
                return ""
            return decode(read_limited(self._path, MAX_BYTES))
        except OSError as error:
            raise SettingsError(f"cannot read it: {error.strerror}") from error

    def _parse(self, text: str) -> tuple[Values, dict[int, str]]:
        """What the good lines set, and what is wrong with each of the others, by its number."""
        values: Values = {}
        mistakes: dict[int, str] = {}
        for line in read_lines(text):
            try:
                values = self._with_line(values, line)
            except InputError as error:
                mistakes[line.number] = str(error)
            if len(mistakes) > MAX_MISTAKES:
                first = min(mistakes)
                raise SettingsError(
                    f"over {MAX_MISTAKES} lines have mistakes, from line {first}: {mistakes[first]}"
                )
        return values, mistakes

    def _with_line(self, values: Values, line: Line) -> Values:
        """The values so far, and this line's. Raises InputError for a mistake."""
        if line.values is None:
            raise SettingsError(explain(line))
        header = f"[{printable(line.table, 40)}]"
        if line.is_header and line.table not in self._tables:
            raise SettingsError(f"there is no table {header}: use [game] or [keys]")
        if not line.values:
            return values
        if line.table and line.table not in self._tables:
            raise SettingsError(f"it is below {header}: move it, or mend that line")
        values = dict(values)
        self._read_into(values, line.table, line.values)
        _check_together(values)
        return values

    def _read_into(self, values: Values, table: str, written: dict[str, Any]) -> None:
        """Add what is written in a table, or above the first one if `table` is empty."""
        readers = self._tables[table] if table else self._top
        for spelling, value in written.items():
            name, full_name = normal(spelling), dotted(table, spelling)
            shown = printable(f"{table}.{spelling}" if table else spelling, 40)
            if name in readers:
                if full_name in values:
                    raise SettingsError(f"{shown} is set twice: remove one")
                values[full_name] = readers[name](shown, value)
            elif table or name not in self._tables:
                raise SettingsError(f"there is no setting '{shown}': {self._remedy(table, name)}")
            elif isinstance(value, dict):  # As in game = {length = 2}.
                self._read_into(values, name, value)
            else:
                raise SettingsError(f"{shown} is a table: put its settings below a line [{name}]")

    def _remedy(self, table: str, name: str) -> str:
        """For a name that a table lacks. A line added at the end of the file is often misplaced."""
        if name in self._top:
            return f"{name} belongs above the first [table]"
        for other, readers in self._tables.items():
            if name in readers:
                return f"{name} belongs below a line [{other}]"
        known = [*self._tables[table]] if table else [*self._top, *self._tables]
        return f"use {', '.join(known)}"


def table_of(values: Values, table: str) -> dict[str, Any]:
    """One table's values, by their names within it."""
    prefix = f"{table}."
    return {
        name.removeprefix(prefix): value
        for name, value in values.items()
        if name.startswith(prefix)
    }


def game_of(values: Values) -> dict[str, Any]:
    """The table [game], as keywords for `Rules.preset`."""
    game = table_of(values, "game")
    if "resolution" in game:
        game["width"], game["height"] = game.pop("resolution")
    return game


def _check_together(values: Values) -> None:
    """A value that is good alone may clash with an earlier one. Raises InputError if so."""
    if "game.resolution" in values:
        Rules.preset(**game_of(values))  # The snake must fit.
    owners: dict[str, str] = {}
    for action, key in table_of(values, "keys").items():
        if key in owners:
            raise SettingsError(f"keys.{owners[key]} and keys.{action} are both {key}: change one")
        owners[key] = action
