"""Styled characters at places on the screen, and how many columns a text takes."""

import re
from functools import cache
from typing import NamedTuple
from unicodedata import category, normalize

from glsnake.art.themes import Theme

Place = tuple[int, int]
"""(column, row) from the top left."""


class Capabilities(NamedTuple):
    """What a terminal can show."""

    colours: int = 256
    """256, 8 or 0."""
    unicode: bool = True

    @property
    def rich(self) -> bool:
        """Whether it has 256 colours and all symbols. One with fewer colours lacks symbols too."""
        return self.unicode and self.colours == 256


class Style(NamedTuple):
    """A glyph's colours, as the names of inks."""

    ink: str = "text"
    paper: str = "back"
    solid: bool = False
    """Whether ink and paper change places. Unlike a coloured paper, this needs no colours."""
    bold: bool = False
    lettered: bool = False
    """Whether its strokes are thin, and so need more contrast than a block. A buffer sets it."""
    dimmed: bool = False


class Glyph(NamedTuple):
    """What one place on the screen shows."""

    text: str
    """One character, or none in the second column of a wide one."""
    style: Style


BLANK = Glyph(" ", Style())
_LINES_AND_BLOCKS = " " + "".join(map(chr, range(0x2500, 0x25A0)))
_ALL_NARROW = re.compile("[ -~·»×←-↓≡─-◼★☆♛♡♥✓\u2800-\u28ff]*")
"""ASCII and the game's own signs: lines, blocks, shapes and Braille dots. Each takes a column."""


class Buffer:
    """Glyphs by their places. Drawing is done here first, and only then sent to the terminal."""

    def __init__(
        self, capabilities: Capabilities, theme: Theme | None = None, pattern: str = ""
    ) -> None:
        self.capabilities = capabilities
        self.theme = theme
        self.pattern = pattern
        """What the player's snake wears in a picture."""
        self.glyphs: dict[Place, Glyph] = {}

    def write(self, x: int, y: int, text: str, style: Style) -> None:
        row = columns_of(text if self.capabilities.unicode else _to_ascii(text))
        if not row:
            return
        if set(row) == {"█"}:
            # Many fonts leave a seam round the full block, through which the paper would show.
            style = style._replace(paper=style.ink)
        elif text.strip(_LINES_AND_BLOCKS):
            style = style._replace(lettered=True)
        # Half of a wide character cannot be shown, so the half that is left becomes a space.
        end = x + len(row)
        if self._is_second_half(x, y):
            self.glyphs[x - 1, y] = self.glyphs[x - 1, y]._replace(text=" ")
        if self._is_second_half(end, y):
            self.glyphs[end, y] = self.glyphs[end, y]._replace(text=" ")
        for column, character in enumerate(row, start=x):
            self.glyphs[column, y] = Glyph(character, style)

    def _is_second_half(self, x: int, y: int) -> bool:
        return self.glyphs.get((x, y), BLANK).text == ""


def columns_of(text: str) -> list[str]:
    """What stands in each column. Marks that terminals count differently are left out."""
    if _ALL_NARROW.fullmatch(text):
        return list(text)
    columns = []
    for character in normalize("NFC", text):
        if category(character) in ("Mn", "Me", "Cf"):
            continue
        if not character.isprintable():
            columns.append("?")
        elif _is_wide(character):
            columns += [character, ""]
        else:
            columns.append(character)
    return columns


@cache
def _is_wide(character: str) -> bool:
    from wcwidth import wcwidth  # It takes 25 ms to import, and most games never need it.

    return bool(wcwidth(character) == 2)


def width(text: str) -> int:
    return len(columns_of(text))


def _to_ascii(text: str) -> str:
    """Drop accents, and put a question mark in every other column that is not ASCII."""
    letters = []
    for column in columns_of(text):
        letter = normalize("NFD", column)[:1]  # NFD splits a letter from its accent.
        letters.append(letter if letter and letter.isascii() else "?")
    return "".join(letters)
