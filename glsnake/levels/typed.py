"""`.level` files as people type them.

`native` reads and writes the text inside replays and table keys, which never changes. This tidies
a file's lines before they go there.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from glsnake.levels import native
from glsnake.levels.errors import Excerpt
from glsnake.levels.header import READERS
from glsnake.levels.text import LevelFile, comments_of, is_comment, lines_of, name_from_file
from glsnake.rules.level import Level
from glsnake.sizes import read_size


def parse(text: str, source: str) -> LevelFile:
    """Read a file; `source` names it in errors, and if it gives no name."""
    lines, comments = [], []
    for line in lines_of(text, source):
        kept, semicolon, comment = line.text.partition(";")
        if semicolon and native.key_of(line) != "name":
            comments += comments_of(semicolon + comment)
            if not is_comment(line.text):
                line = line.part(0, len(kept.rstrip()))
        lines.append(line)
    settings = {native.key_of(line): line for line in lines}
    rows = [line for line in lines if _is_row(line)]
    size = READERS["size"](native.value_of(settings["size"])) if "size" in settings else None
    _refuse_bare_size(rows)
    if grid := settings.get("grid"):
        _refuse_rows_above(grid, rows, size)
        lines = _outdented(lines, grid, rows, size)
    file = native.parse_lines(lines, source)
    level = replace(file.level, name=file.level.name or name_from_file(source))
    return replace(file, level=level, comments=tuple(comments))


def write(level: Level, comments: Sequence[str] = ()) -> str:
    """The text that `parse` reads back as this level, with the comments at its top."""
    return native.write(level, comments, joiners=True)


def _is_row(line: Excerpt) -> bool:
    return bool(line.text) and not is_comment(line.text) and not native.key_of(line)


def _refuse_bare_size(rows: list[Excerpt]) -> None:
    """Some games begin a level with its size. Here, digits in the grid would be portals."""
    if len(rows) < 2 or rows[0].text[0].isspace():
        return
    size = read_size(rows[0].text, side="[0-9]{1,3}", between=r"[xX×,\s]")
    if size is None:
        return
    width = max(len(row.text) for row in rows[1:])
    height = len(rows) - 1
    uses = Counter("".join(row.text for row in rows))
    first_row = "".join(rows[0].text.split())
    could_be_portals = all(char.isdigit() and uses[char] == 2 for char in first_row)
    if not could_be_portals or set(size) == {width, height}:
        raise rows[0].error(
            f"{rows[0].quoted} looks like a size", f"write 'size: {width}x{height}', or remove it"
        )


def _refuse_rows_above(grid: Excerpt, rows: list[Excerpt], size: tuple[int, int] | None) -> None:
    size_counts_them = size is not None and size[1] == len(rows)
    if rows and rows[0].line < grid.line < rows[-1].line and not size_counts_them:
        raise rows[0].error(
            f"this line is above 'grid:' (line {grid.line}), and is not a setting",
            "remove it, start it with ';' to make it a comment, or move it into the grid",
        )


def _outdented(
    lines: list[Excerpt], grid: Excerpt, rows: list[Excerpt], size: tuple[int, int] | None
) -> list[Excerpt]:
    """Take the indent of the `grid:` line off the rows, unless the size counts it as floor."""
    indent = grid.text.removesuffix(grid.text.lstrip())
    if not all(row.text.startswith(indent) for row in rows):
        return lines
    if size and "\t" not in indent and size[0] == max((len(row.text) for row in rows), default=0):
        return lines
    return [line.part(len(indent)) if _is_row(line) else line for line in lines]
