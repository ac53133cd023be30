"""The ways into the editor: a file on the command line, the level picker and the book."""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from glsnake.editor import captions, recovery
from glsnake.editor.document import Document
from glsnake.editor.history import History
from glsnake.editor.prompt import Prompt
from glsnake.editor.puzzle.draft import NEW_PUZZLE, with_par
from glsnake.editor.puzzle.screen import PuzzleEditorScreen
from glsnake.editor.recovery import Copy
from glsnake.editor.screen import EditorScreen
from glsnake.errors import InputError, check_range, printable
from glsnake.levels import formats, native
from glsnake.levels.text import LevelFile, name_from_file
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE, Direction, Edges
from glsnake.rules.level import Level, Start
from glsnake.sizes import parse_size
from glsnake.ui.app import App
from glsnake.ui.menu import Menu, Message
from glsnake.ui.panel import Item
from glsnake.ui.view import clip

DEFAULT_SIZE = (30, 20)
SIZES = [
    ("Medium", DEFAULT_SIZE, "Fits an 80x24 terminal."),
    ("Small", (19, 13), "Room for one idea."),
    ("Wide", (39, 20), "Fills an 80x24 terminal."),
    ("Large", (60, 40), "Room for an arena of six."),
]
NEW_NAME = "My level"


def open_editor(app: App, path: Path, size: tuple[int, int] | None = None) -> None:
    """Edit a file, or a new level that will be saved there. Raises InputError if neither can be."""
    path = path.absolute()
    file = _read_or_begin(path, size)
    if not file.imported:
        _check_folder(path, app.paths.levels)
    save_path = None if file.imported else path
    screen = _open(app, Document(_history_of(file.level), file.comments, save_path, path))
    if file.imported:
        app.notice.show("Imported: saves as a copy of your own")
    if copy := _copy_of(path, app.paths.recovery):
        _offer_recovery(app, copy, partial(_recover_in_place_of, screen, copy))
    elif file.notes:
        text = " ".join(f"{captions.capitalised(note)}." for note in file.notes)
        app.screens.push(Message(app, "Changed on import", text))


def open_new_puzzle(app: App) -> None:
    """If a puzzle was left before it had a file, that is offered too."""
    screen = _begin(app, NEW_PUZZLE)
    for copy in recovery.pending(app.paths.recovery):
        if copy.document.level.puzzle and not copy.document.path:
            _offer_recovery(app, copy, partial(_recover_in_place_of, screen, copy))
            return


def _read_or_begin(path: Path, size: tuple[int, int] | None) -> LevelFile:
    if os.path.exists(path):  # noqa: PTH110 - Path's raises on a name that is too long
        file = formats.read(path)
        if size:
            raise _error(path, "this level has a size already: leave the resolution out")
        return file
    extension = path.suffix.lower()
    if extension in formats.READERS and extension != native.EXTENSION:
        raise _error(path, f"there is no such file: check the name, or end it {native.EXTENSION}")
    return LevelFile(_blank(name_from_file(path.name), size))


def _error(path: Path, message: str) -> InputError:
    return InputError(f"{printable(str(path), 1000)}: {message}")


def _blank(name: str, size: tuple[int, int] | None) -> Level:
    """An empty field with one start, so that it can be tried at once."""
    width, height = size or DEFAULT_SIZE
    check_range("width", width, MIN_SIDE, MAX_SIDE)
    check_range("height", height, MIN_SIDE, MAX_SIDE)
    start = Start((width // 4, height // 2), Direction.RIGHT)
    return Level(name, width, height, starts=(start,), edges=Edges.SOLID)


def _check_folder(path: Path, user_levels: Path) -> None:
    """Find out now, not after an hour's work, that the file cannot be saved."""
    folder = Path(os.path.realpath(path)).parent
    try:
        # The user's own folder is made at the first save.
        if path.parent == user_levels:
            folder = next(parent for parent in (folder, *folder.parents) if parent.exists())
        if not folder.is_dir():
            raise _error(path, "there is no such folder: make it, or choose another")
        if not os.access(folder, os.W_OK | os.X_OK):
            raise _error(path, "this folder cannot be written to: edit a copy in another one")
        path.stat()
    except FileNotFoundError:
        pass
    except OSError as error:
        raise _error(path, f"{error.strerror}: choose another name") from None


def _copy_of(path: Path, folder: Path) -> Copy | None:
    """The newest recovery copy of this file, if there is one."""
    for copy in recovery.pending(folder):
        for known in (copy.document.path, copy.document.origin):
            if known and os.path.realpath(known) == os.path.realpath(path):
                return copy
    return None


def _offer_recovery(app: App, copy: Copy, recover: Callable[[], object]) -> None:
    note = f"As it was on {_date_of(copy)}."
    if _is_outdated(copy):
        note += " The file has been saved since."
    items = [
        Item("Recover it", partial(_close_menu_then, app, recover), note),
        Item(
            "Discard it",
            partial(_close_menu_then, app, partial(recovery.discard, copy.file)),
            "Deletes the unsaved work.",
            ink="danger",
        ),
        Item("Back", app.screens.pop, "Keeps it for another time."),
    ]
    app.screens.push(Menu(app, "There is unsaved work", lambda: items))


def _close_menu_then(app: App, action: Callable[[], object]) -> None:
    app.screens.pop()
    action()
    app.screens.top.uncover()


def _date_of(copy: Copy) -> str:
    return time.strftime("%d %b at %H:%M", time.localtime(copy.written))


def _is_outdated(copy: Copy) -> bool:
    try:
        return bool(copy.document.path and copy.document.path.stat().st_mtime > copy.written)
    except OSError:
        return False


def list_unsaved_work(app: App) -> None:
    """The list leaves once one is chosen, and so is never out of date."""

    def offer(copy: Copy) -> None:
        app.screens.pop()
        _offer_recovery(app, copy, partial(_recover, app, copy))

    items = [
        Item(clip(copy.document.level.name, 24), partial(offer, copy), f"Left on {_date_of(copy)}.")
        for copy in recovery.pending(app.paths.recovery)
    ]
    app.screens.push(Menu(app, "Unsaved work", lambda: items))


def open_copy(app: App, level: Level) -> None:
    _begin(app, replace(level, name=f"{clip(level.name, 100)} copy"))


def open_new_level(app: App) -> None:
    def begin(size: tuple[int, int]) -> None:
        level = _blank(NEW_NAME, size)
        app.screens.pop()
        _begin(app, level)

    def accept(text: str) -> None:
        begin(parse_size(text, MIN_SIDE, MAX_SIDE))

    def ask() -> None:
        note = f"Like 30x20: {MIN_SIDE} to {MAX_SIDE} cells a side."
        app.screens.push(Prompt(app, "Size", "", note, accept))

    items = [
        Item(name, partial(begin, size), note, f"{size[0]}x{size[1]}") for name, size, note in SIZES
    ]
    app.screens.push(Menu(app, "New level", lambda: [*items, Item("Another size", ask)]))


def _history_of(level: Level) -> History:
    """A puzzle is edited without its par, which the first change could make untrue."""
    return History(with_par(level, None) if level.puzzle else level)


def _open(app: App, document: Document, recovery_file: Path | None = None) -> EditorScreen:
    kind = PuzzleEditorScreen if document.level.puzzle else EditorScreen
    screen = kind(app, document, recovery_file)
    app.screens.push(screen)
    return screen


def _begin(app: App, level: Level) -> EditorScreen:
    return _open(app, Document(_history_of(level)))


def _recover(app: App, copy: Copy) -> None:
    _open(app, copy.document, copy.file)


def _recover_in_place_of(screen: EditorScreen, copy: Copy) -> None:
    _recover(screen.app, copy)
    screen.app.screens.remove(screen)
