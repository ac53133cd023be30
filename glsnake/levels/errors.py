"""Faults in level files, and where they are."""

from typing import NamedTuple

from glsnake.errors import InputError, printable


class LevelError(InputError):
    """A level that cannot be read or played."""


class Excerpt(NamedTuple):
    """A piece of a file that knows its place. Lines and columns count from 1."""

    source: str
    line: int = 1
    column: int = 1
    text: str = ""

    def part(self, start: int, end: int | None = None) -> "Excerpt":
        return Excerpt(self.source, self.line, self.column + start, self.text[start:end])

    def strip(self) -> "Excerpt":
        return self.part(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    @property
    def quoted(self) -> str:
        return f"'{printable(self.text, 30)}'"

    @property
    def where(self) -> str:
        return f"{printable(self.source, 1000)}:{self.line}:{self.column}"

    def error(self, cause: str, remedy: str) -> LevelError:
        return LevelError(f"{self.where}: {cause}: {remedy}")
