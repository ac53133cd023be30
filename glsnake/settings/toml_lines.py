"""A TOML file taken a line at a time, so that a line that is not TOML spoils no other.

tomlkit reads and rewrites each line. A line that is not being changed keeps its exact text.
The library is imported where it is used, so that a launch with no config.toml does without it.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

MAX_LINE = 1000
"""The TOML parser needs memory by the square of a dotted key's length."""
MAX_ROWS = 30
"""How many rows of the file one value, such as a list, may be spread over."""

# Both are lenient, because they must also tell what a mistyped line was meant to be.
_HEADER = re.compile(r"""\s*\[+\s*["']?([\w.-]*)""")
_NAME = re.compile(r"""\s*["']?([\w.-]*)""")


class Line(NamedTuple):
    """A setting, a [header], a comment or a blank. A value over several rows is one line."""

    number: int
    text: str
    table: str
    """The table that it opens or stands in; empty above the first header."""
    values: dict[str, Any] | None
    """What it sets within that table, or None if it is not TOML."""

    @property
    def is_header(self) -> bool:
        return bool(_HEADER.match(self.text))

    def sets(self, key: str) -> bool:
        """Whether it gives this dotted key a value, or was meant to."""
        if self.values is not None:
            return key in _dotted_keys(self.values, self.table)
        name = _NAME.match(self.text)
        return name is not None and key == dotted(self.table, name[1])


def normal(name: str) -> str:
    """A name may be written in any letter case, and with hyphens for underscores."""
    return name.lower().replace("-", "_")


def read_lines(text: str) -> Iterator[Line]:
    rows = text.removesuffix("\n").split("\n") if text else []
    start, table = 0, ""
    while start < len(rows):
        if header := _HEADER.match(rows[start]):
            table = normal(header[1])
            count = 1
            values: dict[str, Any] | None = None if _parse(rows[start]) is None else {}
        else:
            count, values = _read_setting(rows[start : start + MAX_ROWS])
        yield Line(start + 1, "\n".join(rows[start : start + count]), table, values)
        start += count


def with_setting(lines: list[Line], bad: set[int], key: str, value: object) -> str:
    """The file's text with a dotted key set, or removed for None.

    `bad` has the numbers of the lines with mistakes. One that was meant to set this key becomes
    a comment, and the others stay as they are.
    """
    texts = {line.number: line.text for line in lines}
    for line in lines:
        if line.number in bad and line.sets(key):
            texts[line.number] = "\n".join(f"# {row}" for row in line.text.split("\n"))
    usable = [line for line in lines if line.is_header or line.number not in bad]
    holder = next((line for line in usable if line.sets(key)), None)
    if holder:
        texts[holder.number] = _rewritten(holder, key, value)
        if not texts[holder.number]:
            del texts[holder.number]
    elif value is not None:
        texts = _with_new_setting(texts, usable, key, value)
    return "".join(f"{text}\n" for text in texts.values())


def _with_new_setting(
    texts: dict[int, str], usable: list[Line], key: str, value: object
) -> dict[int, str]:
    """Each line's text by its number, with the setting added after the last one of its table."""
    table, _, name = key.rpartition(".")
    new_line = _written(name, value)
    neighbours = [line for line in usable if _is_part_of(line, table)]
    if neighbours:
        last = neighbours[-1]
        if last.table != table:  # As in game = {length = 2}.
            return texts | {last.number: _rewritten(last, key, value)}
        return texts | {last.number: f"{texts[last.number]}\n{new_line}"}
    if not table:
        return {0: new_line} | texts
    end = max(texts, default=0)
    gap = "\n" if texts.get(end, "").strip() else ""
    return texts | {end + 1: f"{gap}[{table}]\n{new_line}"}


def _read_setting(rows: list[str]) -> tuple[int, dict[str, Any] | None]:
    """How many of these rows the first setting takes, and what it sets."""
    if not rows[0].strip() or rows[0].lstrip().startswith("#"):
        return 1, {}
    for count in range(1, len(rows) + 1):
        values = _parse("\n".join(rows[:count]))
        if values is not None:
            return count, values
    return 1, None


def _parse(text: str) -> dict[str, Any] | None:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    if any(len(row) > MAX_LINE for row in text.split("\n")):
        return None
    try:
        return tomlkit.parse(text + "\n").unwrap()
    except (TOMLKitError, ValueError, RecursionError):
        return None


def dotted(table: str, name: str) -> str:
    return f"{table}.{normal(name)}" if table else normal(name)


def _dotted_keys(values: dict[str, Any], table: str) -> Iterator[str]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _dotted_keys(value, dotted(table, name))
        else:
            yield dotted(table, name)


def _is_part_of(line: Line, table: str) -> bool:
    """Whether the line opens this table, or sets something in it."""
    if line.table == table:
        return line.is_header or bool(line.values)
    return not line.table and table in map(normal, line.values or {})


def _written(name: str, value: object) -> str:
    import tomlkit

    return tomlkit.dumps({name: value}).rstrip("\n")


def _rewritten(line: Line, key: str, value: object) -> str:
    """The line with this key set or removed, and with its comment kept either way."""
    import tomlkit

    document = tomlkit.parse(line.text + "\n")
    inner_table, _, name = key.removeprefix(f"{line.table}.").rpartition(".")
    table: Any = document
    if inner_table:  # As in game.length = 2, or game = {length = 2}.
        table = document[_as_written(inner_table, document)]
    name = _as_written(name, table)
    comment = ""
    if value is None:
        items = table.value if inner_table else table
        comment = items.item(name).trivia.comment
        del table[name]
    else:
        table[name] = value
    return tomlkit.dumps(document).rstrip("\n") + comment


def _as_written(name: str, table: Any) -> str:
    """The name as the person spelt it in this table, if it is there."""
    return next((written for written in table if normal(written) == name), name)
