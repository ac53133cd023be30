"""Every level that a player can pick: the campaign, their own, others', the pits and the book."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from glsnake.errors import InputError, printable
from glsnake.levels import formats
from glsnake.levels.book import book, puzzle_files
from glsnake.levels.campaign import CHAPTERS, Chapter, campaign, level_files
from glsnake.levels.checks import first_fatal, located
from glsnake.levels.errors import LevelError
from glsnake.levels.pits import pit_files, pits
from glsnake.levels.text import name_from_file
from glsnake.rules.geometry import Edges
from glsnake.rules.level import Level

OWN = "own"
"""The id of the shelf with the player's own levels."""

OTHER_GAMES = {
    "nibbles": (
        "gnome-nibbles/levels",
        "flatpak/app/org.gnome.Nibbles/current/active/files/share/gnome-nibbles/levels",
    ),
    "nsnake": ("games/nsnake/levels", "nsnake/levels"),
}
"""Where each keeps its levels, below a data folder such as /usr/share."""
HEADINGS = {OWN: "Your levels", "nibbles": "GNOME Nibbles", "nsnake": "nSnake"}


class ShelfEntry(NamedTuple):
    """A level on a shelf. Outside the campaign its name is its file's, so listing reads nothing."""

    name: str
    path: Path
    built_in: Level | None = None
    """The level itself, if it is one of the campaign's."""

    def load(self, edges: Edges | None = None) -> Level:
        """Read it now. Raises InputError if it is broken or cannot be played."""
        return playable(self.path, edges)


class Shelf(NamedTuple):
    """Levels that are listed together."""

    id: str
    heading: str
    entries: tuple[ShelfEntry, ...]
    chapter: Chapter | None = None
    """Set if these are levels of the campaign."""


def shelves(user_dir: Path) -> list[Shelf]:
    """The chapters, the player's own levels, then other games'; no shelf is empty."""
    paths = dict(zip(campaign(), level_files(), strict=True))
    found = []
    for chapter in CHAPTERS:
        entries = tuple(ShelfEntry(level.name, paths[level], level) for level in chapter.levels)
        found.append(Shelf(chapter.scenery, chapter.name, entries, chapter))
    found.append(_shelf(OWN, [user_dir]))
    for game, places in OTHER_GAMES.items():
        found.append(_shelf(game, [root / place for root in data_folders() for place in places]))
    return [shelf for shelf in found if shelf.entries]


def pit_entries() -> list[ShelfEntry]:
    return [ShelfEntry(level.name, path) for level, path in zip(pits(), pit_files(), strict=True)]


def book_entries() -> list[ShelfEntry]:
    return [
        ShelfEntry(level.name, path) for level, path in zip(book(), puzzle_files(), strict=True)
    ]


def find(name_or_path: str, user_dir: Path, edges: Edges | None = None) -> Level:
    """The playable level that a file, a name or a campaign number stands for.

    The pits and the book are asked last, so that they take no name from a player's own level.
    """
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 - Path's raises on "~nobody"
    names_a_file = path.suffix.lower() in formats.READERS or path.name != name_or_path
    is_file = os.path.isfile(path)  # noqa: PTH113 - Path's raises on a name that is too long
    if names_a_file and is_file:
        return playable(path, edges)

    found = shelves(user_dir)
    names = {entry: {entry.name, entry.path.name} for shelf in found for entry in shelf.entries}
    built_in = [entry for entry in names if entry.built_in]
    numbers = {entry: str(number) for number, entry in enumerate(built_in, 1)}
    for entry, number in numbers.items():
        names[entry] |= {number, number.zfill(2), number.zfill(3)}
    # Other games have many large levels, so theirs are read only if no other name fits.
    for ids in ([OWN], OTHER_GAMES):
        for shelf in found:
            if shelf.id in ids:
                for entry in shelf.entries:
                    names[entry].add(_name_inside(entry))
        fitting = _closest(name_or_path, names)
        if len(fitting) > 1:
            raise _ambiguous(name_or_path, fitting, numbers)
        if fitting:
            return fitting[0].load(edges)
    last = {entry: {entry.name, entry.path.name} for entry in pit_entries() + book_entries()}
    if fitting := _closest(name_or_path, last):
        return fitting[0].load()
    if names_a_file or is_file:
        return playable(path, edges)
    known = [_name_inside(entry) for entry in names] + [entry.name for entry in names | last]
    raise _no_such_level(name_or_path, known)


def playable(path: Path, edges: Edges | None = None) -> Level:
    """Read a level, and raise LevelError for its first fatal problem."""
    file = formats.read(path, edges)
    if problem := first_fatal(file.level):
        raise LevelError(located(problem, file, path))
    return file.level


def _closest(wanted: str, names: dict[ShelfEntry, set[str]]) -> list[ShelfEntry]:
    """The levels with exactly this name. Failing that, case is ignored, and then spacing too."""
    for form in (str, str.casefold, _squeezed):
        if fitting := [entry for entry in names if form(wanted) in map(form, names[entry])]:
            return fitting
    return []


def _ambiguous(name: str, fitting: list[ShelfEntry], numbers: dict[ShelfEntry, str]) -> LevelError:
    ways = []
    for entry in fitting[:5]:
        if entry in numbers:
            ways.append(f"'{entry.path.name}' for the campaign's level {numbers[entry]}")
        else:
            ways.append(f"'{printable(str(entry.path), 1000)}'")
    return LevelError(f"'{printable(name)}' fits {len(fitting)} levels: use {' or '.join(ways)}")


def _no_such_level(name: str, known: list[str]) -> LevelError:
    from difflib import get_close_matches

    by_key = {_squeezed(title): title for title in known}
    near = [f"'{by_key[key]}'" for key in get_close_matches(_squeezed(name)[:100], by_key)]
    hint = f"did you mean {' or '.join(near)}? " if near else ""
    return LevelError(f"there is no level '{printable(name)}': {hint}'glsnake levels' lists them")


def _squeezed(name: str) -> str:
    """In lower case, with nothing between its words."""
    return re.sub(r"[\s_-]", "", name.casefold())


def _name_inside(entry: ShelfEntry) -> str:
    """The name inside the file, which may differ from the file's own."""
    try:
        return formats.read(entry.path).level.name
    except InputError:
        return entry.name


def _shelf(shelf_id: str, folders: list[Path]) -> Shelf:
    # A game may be installed twice; the first copy of each file stands for both.
    paths: dict[str, Path] = {}
    for folder in folders:
        for path in level_files_in(folder):
            paths.setdefault(path.name, path)
    return Shelf(
        shelf_id,
        HEADINGS[shelf_id],
        tuple(ShelfEntry(name_from_file(name), path) for name, path in paths.items()),
    )


def level_files_in(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in formats.READERS]
    except OSError:
        return []
    visible = [path for path in paths if not path.name.startswith(".")]
    return sorted(visible, key=lambda path: (path.stem.casefold(), path.name))


def data_folders() -> list[Path]:
    """The other games keep to the XDG folders, on a Mac too."""
    from platformdirs.unix import Unix

    xdg = Unix(multipath=True)
    roots = [xdg.user_data_dir, *xdg.site_data_dir.split(os.pathsep)]
    # Flatpak keeps applications below /var/lib, and Homebrew has a prefix of its own.
    roots += ["/var/lib", "/opt/homebrew/share"]
    return [Path(root) for root in roots if root]
