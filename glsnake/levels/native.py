"""glsnake's own level format, `.level`: settings, then a grid. See docs/levels.rst."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from glsnake.errors import JOINERS
from glsnake.levels import puzzle_text
from glsnake.levels.errors import Excerpt
from glsnake.levels.header import READERS
from glsnake.levels.text import (
    LINE_BREAK,
    MAX_PORTALS,
    MAX_STARTS,
    LevelFile,
    check_size,
    clean_name,
    is_comment,
    lines_of,
    name_from_file,
)
from glsnake.rules.geometry import Cell, Direction, reading_order
from glsnake.rules.level import Level, Portal, Start
from glsnake.words import counted

EXTENSION = ".level"
WALL, FLOOR = "#", "."
ARROWS = {Direction.UP: "^", Direction.RIGHT: ">", Direction.DOWN: "v", Direction.LEFT: "<"}
DIGITS = "1234567890"

_HEADINGS = {arrow: heading for heading, arrow in ARROWS.items()} | {"V": Direction.DOWN}
_BLANKS = FLOOR + " \N{NO-BREAK SPACE}"
_SETTING = re.compile(r"\s*([A-Za-z][\w -]{0,30})\t*[:=]")
_NO_JOINERS = dict.fromkeys(map(ord, JOINERS), "?")
_RULE_SETTINGS = ("goal", "interval", "edges", "apples", "food")


def parse(text: str, source: str) -> Level:
    """Read a level inside a replay, exactly as release 1.0.0 did. `typed` reads files."""
    level = parse_lines(lines_of(text, source), source).level
    return replace(level, name=level.name.translate(_NO_JOINERS))


def parse_lines(every_line: list[Excerpt], source: str) -> LevelFile:
    """Drafts, with no start or half a portal, are read too: `checks` says what is playable."""
    settings: dict[str, Any] = {}
    places: dict[str, Excerpt] = {}
    described: list[tuple[Portal, Excerpt]] = []
    lines: list[Excerpt] = []
    for line in every_line:
        if key := key_of(line):
            value = value_of(line)
            if key == "portal":
                described.append((READERS[key](value), value))
            elif key in places:
                raise line.error(f"'{key}' is already set on line {places[key].line}", "remove one")
            else:
                settings[key] = READERS[key](value)
                places[key] = value
        elif not is_comment(line.text):
            lines.append(line)

    is_puzzle = settings.get("kind") == "puzzle"
    puzzle_text.check_settings(is_puzzle, places)
    _check_characters(lines, is_puzzle)
    rows = _rows(lines, settings.get("size"), places, source)
    if "size" in settings:
        width, height = settings["size"]
    else:
        width, height = max(len(row.text) for row in rows), len(rows)
    check_size(width, height, rows[0])
    walls, starts, drawn = _read_grid(rows, width)
    if "order" in settings:
        starts = _reorder(starts, settings["order"], places["order"])
    level = Level(
        settings.get("name", name_from_file(source)),
        width,
        height,
        frozenset(walls),
        tuple(starts),
        (*drawn, *(portal for portal, _ in described)),
        puzzle=puzzle_text.read_puzzle(settings, rows) if is_puzzle else None,
        **{key: settings[key] for key in _RULE_SETTINGS if key in settings},
    )
    _check_portals(level, drawn, described)
    return LevelFile(level, places=places, rows=tuple(rows))


def key_of(line: Excerpt) -> str | None:
    """The setting that a line makes, if it is one. Raises LevelError for an unknown one."""
    if not (setting := _SETTING.match(line.text)):
        return None
    key = line.part(*setting.span(1)).strip()
    if key.text.lower() not in READERS:
        raise key.error(
            f"there is no setting {key.quoted}",
            f"use {', '.join(READERS)}, or start a comment with ';'",
        )
    return key.text.lower()


def value_of(setting: Excerpt) -> Excerpt:
    key = re.split("[:=]", setting.text)[0]
    return setting.part(len(key) + 1).strip()


def _rows(
    lines: list[Excerpt], size: tuple[int, int] | None, places: dict[str, Excerpt], source: str
) -> list[Excerpt]:
    """Tell stray blank lines from rows of floor whose spaces an editor has stripped."""
    filled = [line for line in lines if line.text]
    if not filled:
        raise Excerpt(source).error("there is no grid", "draw one with # for walls and . for floor")
    spread = [line for line in lines if filled[0].line <= line.line <= filled[-1].line]
    dotted = any(FLOOR in line.text for line in filled)
    if size is None:
        if dotted or len(filled) == len(spread):
            return filled
        raise next(line for line in spread if not line.text).error(
            "this blank line may or may not be a row of floor",
            "remove it, fill it with dots, or add a 'size:' line",
        )
    height = size[1]
    for rows in (filled, spread):
        if len(rows) == height:
            return rows
    if "grid" in places and not dotted and places["grid"].line < filled[0].line:
        rows = [line for line in lines if places["grid"].line < line.line <= filled[-1].line]
        if len(rows) <= height:
            return rows
    raise filled[min(height, len(filled) - 1)].error(
        f"the grid has {counted(len(filled), 'row')} but the size says {height}",
        "correct the size, or the grid (draw empty rows with dots)",
    )


def _check_characters(rows: list[Excerpt], is_puzzle: bool) -> None:
    allowed = WALL + _BLANKS + DIGITS + "".join(_HEADINGS)
    legend = "# for a wall, . for floor, > < ^ v for a start, digits for portals"
    if is_puzzle:
        allowed += "".join(puzzle_text.PIECES)
        legend += f", {puzzle_text.LEGEND}"
    not_allowed = re.compile(f"[^{re.escape(allowed)}]")
    for row in rows:
        if found := not_allowed.search(row.text):
            char = row.part(*found.span())
            shown = "a tab" if char.text == "\t" else char.quoted
            remedy = f"use {legend}; a setting is 'key: value' and a comment starts with ';'"
            if char.text in puzzle_text.PIECES:
                remedy += "; a puzzle needs the line 'kind: puzzle'"
            raise char.error(f"{shown} cannot be in the grid", remedy)


def _read_grid(rows: list[Excerpt], width: int) -> tuple[list[Cell], list[Start], list[Portal]]:
    walls: list[Cell] = []
    starts: list[Start] = []
    pairs: dict[str, list[Cell]] = {digit: [] for digit in DIGITS}
    for y, row in enumerate(rows):
        if len(row.text) > width:
            raise row.part(width).error(
                f"this row has {counted(len(row.text), 'cell')} but the size says {width}",
                "shorten it or correct the size",
            )
        for x, char in enumerate(row.text):
            if char == WALL:
                walls.append((x, y))
            elif char in _HEADINGS:
                if len(starts) == MAX_STARTS:
                    raise row.part(x).error(f"there are over {MAX_STARTS} starts", "remove some")
                starts.append(Start((x, y), _HEADINGS[char]))
            elif char in pairs:
                if len(pairs[char]) == 2:
                    raise row.part(x).error(
                        f"portal {char} already has two ends",
                        "use another digit, or a 'portal:' line for a wide one",
                    )
                pairs[char].append((x, y))
    portals = []
    for ends in pairs.values():
        if len(ends) == 2:
            portals.append(Portal(ends[0], ends[1]))
        elif ends:
            portals.append(Portal(ends[0], None))
    return walls, starts, portals


def _reorder(starts: list[Start], order: list[int], where: Excerpt) -> list[Start]:
    if sorted(order) != list(range(1, len(starts) + 1)):
        raise where.error(
            f"the order does not match the grid's {len(starts)} starts",
            f"list each number from 1 to {len(starts)} once, or remove the line",
        )
    return [starts[number - 1] for number in order]


def _check_portals(
    level: Level, drawn: list[Portal], described: list[tuple[Portal, Excerpt]]
) -> None:
    if len(level.portals) > MAX_PORTALS:
        raise described[-1][1].error(f"there are over {MAX_PORTALS} portals", "remove some")
    taken = {start.cell: "a start" for start in level.starts}
    taken |= {cell: "a portal" for portal in drawn for cell in portal.cells()}
    if level.puzzle:
        taken |= {cell: f"the {name}" for cell, name in level.puzzle.pieces}
    for portal, where in described:
        if not portal.width or not portal.height:
            raise where.error("a portal cannot be 0 cells across", "make it at least 1x1")
        far_corners = [(x + portal.width - 1, y + portal.height - 1) for x, y in portal.mouths()]
        for x, y in (*far_corners, portal.exit or portal.entrance):
            if x >= level.width or y >= level.height:
                raise where.error(
                    f"this portal reaches {x},{y}, outside the field",
                    f"keep it within 0,0 to {level.width - 1},{level.height - 1}",
                )
        for cell in portal.cells():
            if cell in taken or cell in level.walls:
                raise where.error(
                    f"this portal lies on {taken.get(cell, 'a wall')} at {cell[0]},{cell[1]}",
                    "move it, or make that cell floor",
                )
            taken[cell] = "a portal"


def write(level: Level, comments: Sequence[str] = (), joiners: bool = False) -> str:
    """The text that `parse` reads back as this level. Score tables' keys depend on every byte."""
    if not joiners:
        level = replace(level, name=level.name.translate(_NO_JOINERS))
    grid = [[FLOOR] * level.width for _ in range(level.height)]
    for x, y in level.walls:
        grid[y][x] = WALL
    for (x, y), name in level.puzzle.pieces if level.puzzle else ():
        grid[y][x] = puzzle_text.LETTERS[name]
    for (x, y), heading in level.starts:
        grid[y][x] = ARROWS[heading]
    # Digits are read before `portal:` lines, so only a leading run of portals can use them.
    described = list(level.portals)
    for digit in DIGITS:
        if described and _fits_a_digit(described[0]):
            for x, y in described.pop(0).cells():
                grid[y][x] = digit
    lines = []
    for comment in comments:
        lines += [f"; {line}" for line in LINE_BREAK.split(comment)]
    lines += [f"{key}: {value}" for key, value in _settings_of(level) if value is not None]
    lines += [f"portal: {_describe(portal)}" for portal in described]
    lines.append("grid:")
    lines += ["".join(row) for row in grid]
    return "".join(line.rstrip() + "\n" for line in lines)


def _settings_of(level: Level) -> Iterator[tuple[str, object]]:
    name = clean_name(level.name)
    yield "format", 2 if level.puzzle else 1
    if level.puzzle:
        yield "kind", "puzzle"
    needs_quotes = name != name.strip() or name.startswith('"')
    yield "name", f'"{name}"' if needs_quotes else name
    yield "size", f"{level.width}x{level.height}"
    yield "goal", level.goal
    yield "interval", level.interval
    yield "edges", level.edges
    yield "apples", level.apples
    if level.food is not None:
        yield "food", ", ".join(level.food) or "none"
    as_read = sorted(level.starts, key=lambda start: reading_order(start.cell))
    if level.puzzle:
        yield from puzzle_text.settings_of(level.puzzle)
    elif as_read != list(level.starts):
        yield "order", " ".join(str(as_read.index(start) + 1) for start in level.starts)


def _fits_a_digit(portal: Portal) -> bool:
    """Digits in the grid give a two-way portal of one cell, whose entrance is the first read."""
    if portal.one_way or (portal.width, portal.height) != (1, 1):
        return False
    return portal.exit is None or reading_order(portal.entrance) < reading_order(portal.exit)


def _describe(portal: Portal) -> str:
    x, y = portal.entrance
    size = "" if portal.width == portal.height == 1 else f" {portal.width}x{portal.height}"
    arrow = "->" if portal.one_way else "<->"
    end = "?" if portal.exit is None else f"{portal.exit[0]},{portal.exit[1]}"
    return f"{x},{y}{size} {arrow} {end}"
