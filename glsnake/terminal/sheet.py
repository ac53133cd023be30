"""Styled characters at places on the screen, and how many columns a text takes."""

from typing import NamedTuple
from unicodedata import category, east_asian_width, normalize

from glsnake.art.themes import Theme

Place = tuple[int, int]
"""(column, row) from the top left."""


class Look(NamedTuple):
    """What a terminal can show."""

    colours: int = 256
    """256, 8 or 0."""
    unicode: bool = True

    @property
    def rich(self) -> bool:
        """A terminal with fewer colours, such as the Linux console, has few symbols too."""
        return self.unicode and self.colours == 256


class Style(NamedTuple):
    """A glyph's colours, as the names of inks."""

    ink: str = "text"
    paper: str = "back"
    solid: bool = False
    """Whether ink and paper change places. Unlike a coloured paper, this needs no colours."""
    bold: bool = False
    lettered: bool = False
    """Whether its strokes are thin, and so need more contrast than a block. A sheet sets it."""
    dimmed: bool = False


class Glyph(NamedTuple):
    """What one place on the screen shows."""

    text: str
    """One character, or none in the second column of a wide one."""
    style: Style


BLANK = Glyph(" ", Style())
_LINES_AND_BLOCKS = " " + "".join(map(chr, range(0x2500, 0x25A0)))


class Sheet:
    """Glyphs by their places, to be written on."""

    def __init__(self, look: Look, theme: Theme | None = None) -> None:
        self.look, self.theme = look, theme
        self.glyphs: dict[Place, Glyph] = {}

    def write(self, x: int, y: int, text: str, style: Style) -> None:
        row = columns_of(text if self.look.unicode else _to_ascii(text))
        if not row:
            return
        if set(row) == {"█"}:
            # Many fonts leave a seam round the full block, through which the paper would show.
            style = style._replace(paper=style.ink)
        elif text.strip(_LINES_AND_BLOCKS):
            style = style._replace(lettered=True)
        # Half of a wide character cannot be shown, so the half that is left becomes a space.
        for cut, half in ((x, x - 1), (x + len(row), x + len(row))):
            if not self.glyphs.get((cut, y), BLANK).text:
                self.glyphs[half, y] = self.glyphs[half, y]._replace(text=" ")
        for column, character in enumerate(row, start=x):
            self.glyphs[column, y] = Glyph(character, style)


def columns_of(text: str) -> list[str]:
    """What stands in each column. Whatever a terminal might not count as we do is left out."""
    if text.isascii() and text.isprintable():
        return list(text)
    columns = []
    for character in normalize("NFC", text):
        if category(character) in ("Mn", "Me", "Cf"):
            continue
        if not character.isprintable():
            columns.append("?")
        else:
            columns += [character, ""] if east_asian_width(character) in "WF" else [character]
    return columns


def width(text: str) -> int:
    return len(columns_of(text))


def clip(text: str, columns: int) -> str:
    """The text, cut short with two dots if it takes more columns than this."""
    if width(text) <= columns:
        return text
    kept = text[: max(0, columns)]
    while kept and width(kept) > columns - 2:
        kept = kept[:-1]
    return kept + ".."[: max(0, columns)]


def _to_ascii(text: str) -> str:
    """Drop accents, and put a question mark in every other column that is not ASCII."""
    letters = (normalize("NFD", column)[:1] or "?" for column in columns_of(text))
    return "".join(letter if letter.isascii() else "?" for letter in letters)
