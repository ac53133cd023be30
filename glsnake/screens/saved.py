"""Saved games: go on with one, or delete it."""

from datetime import datetime
from functools import partial
from math import ceil
from weakref import WeakKeyDictionary

from glsnake.records.entry import Entry
from glsnake.screens.gallery import PAGE_LINES, Gallery, stored_picture, with_run
from glsnake.screens.kinds import name_of, title_of
from glsnake.screens.launch import resume
from glsnake.screens.play.screen import Play
from glsnake.screens.puzzle.screen import PuzzleScreen
from glsnake.ui.app import App
from glsnake.ui.menu import Content
from glsnake.ui.panel import Item, buttons, cards, icon, text

TITLE, HINT = "Saved games", "{enter} goes on  {delete} deletes  {escape} back"
_DELETED: WeakKeyDictionary[App, list[Entry]] = WeakKeyDictionary()
"""What Undo can bring back. It outlives the screen, which one click too many would leave."""
CARDS_ACROSS = 3


def saved_games(app: App, entries: list[Entry]) -> list[Entry]:
    """All but the game that is on screen."""
    runs = [screen.match.run for screen in app.screens if isinstance(screen, Play | PuzzleScreen)]
    own = {name for run in runs for name in (run.id, *run.former_ids)}
    return [entry for entry in entries if entry.id not in own]


def too_large(app: App, entry: Entry) -> str:
    """Why the terminal cannot show a saved game, if it cannot."""
    if not (app.host.room and entry.size):
        return ""
    # At its smallest, a cell is half of a character, and the field has no side borders.
    width, height = entry.size
    across, down = app.host.room
    if width <= 2 * across + 2 and height <= 2 * down:
        return ""
    lines = ceil(height / 2) + 2
    return f"Needs a terminal of {width}x{lines}: enlarge this one, or use the window."


def go_on(app: App, entry: Entry) -> None:
    if why := too_large(app, entry):
        app.open.message("It does not fit", why)
    else:
        with_run(app, entry.id, partial(resume, app))


def when(entry: Entry, time: bool = True) -> str:
    try:
        moment = datetime.fromisoformat(entry.date)
    except ValueError:
        return entry.date[:10]
    day = f"{moment.day} {moment:%b %Y}"
    return f"{day}, {moment:%H:%M}" if time else day


class SavedGames(Gallery):
    """A card for each. Whatever is deleted can be brought back until the program ends."""

    hint = HINT
    repeats_keys = False

    def __init__(self, app: App) -> None:
        self._entries: list[Entry] = []
        self._deleted = _DELETED.setdefault(app, [])
        self._is_read = self._deleting = False
        super().__init__(app, TITLE, self._list)
        app.store.ask(app.store.unfinished, self._fill)

    def press(self, key: str) -> None:
        if key == "delete" and self.selected < len(self._entries):
            self._delete(self._entries[self.selected])
        elif key == "escape" and self._deleting:
            self._set_deleting(False)
        else:
            super().press(key)

    def close(self) -> None:
        super().close()
        if self._deleted:
            self.app.notice.clear()

    def _fill(self, entries: list[Entry], selected: Entry | None = None) -> None:
        gone = {entry.id for entry in self._deleted}
        self._entries = [entry for entry in saved_games(self.app, entries) if entry.id not in gone]
        self._is_read = True
        self.refresh()
        for number, entry in enumerate(self._entries):
            if selected and entry.id == selected.id:
                self.hover(number)

    def _list(self) -> Content:
        entries = self._entries
        if not self._is_read:
            return [text(Item("Reading...", ink="dim"))]
        nothing = text(
            "No other game is saved.", Item("A game that you leave is kept here.", ink="dim")
        )
        if not (entries or self._deleted):
            return [nothing, buttons(Item("OK", self.app.screens.pop))]
        shown = [
            self._card(entry, self.is_on_page(number, len(entries)))
            for number, entry in enumerate(entries)
        ]
        while len(shown) % CARDS_ACROSS:
            shown.append(Item())  # A blank, to fill the last row.
        undo_note = f"Brings back {name_of(self._deleted[-1])}." if self._deleted else ""
        return [
            cards(*shown, lines=PAGE_LINES) if shown else nothing,
            buttons(
                Item(
                    "Delete",
                    partial(self._set_deleting, bool(entries) and not self._deleting),
                    "Then choose the game to delete.",
                    icon=icon("trash"),
                    ink="text" if entries else "dim",
                    on=self._deleting,
                ),
                Item(
                    "Undo",
                    self._undo,
                    undo_note or "Nothing has been deleted.",
                    icon=icon("undo"),
                    ink="text" if undo_note else "dim",
                    key="u",
                ),
            ),
        ]

    def _card(self, entry: Entry, on_show: bool) -> Item:
        app = self.app
        picture = self.picture(
            entry.id, partial(stored_picture, app, entry.id) if on_show else None
        )
        obstacle = "It cannot be read." if self.failure(entry.id) else too_large(app, entry)
        action = partial(go_on, app, entry)
        if self._deleting:
            action, badge, ink = partial(self._delete, entry), "trash", "danger"
        elif obstacle:
            badge, ink = "padlock", "dim"
        else:
            badge, ink = "apple", "text"
        return Item(
            name_of(entry),
            action,
            obstacle or f"{when(entry)}. {title_of(entry.kind, entry.mode, entry.details)}.",
            str(entry.score),
            ink=ink,
            picture=picture,
            badges=(icon(badge),),
        )

    def _set_deleting(self, deleting: bool) -> None:
        self._deleting = deleting
        self.panel = self.panel._replace(title="Delete which?" if deleting else TITLE)
        self.hint = "{enter} deletes  {escape} cancels" if deleting else HINT
        if deleting:
            self.selected = min(self.panel.anchor, len(self._entries) - 1)
        self.refresh()

    def _delete(self, entry: Entry) -> None:
        self.app.store.delete(entry.id)
        self._entries.remove(entry)
        self._deleted.append(entry)
        self._set_deleting(False)
        self.selected = min(self.selected, len(self._entries) - 1) if self._entries else 1
        self.refresh()
        self.app.notice.show(f"{name_of(entry)} deleted. Undo brings it back.")

    def _undo(self) -> None:
        if self._deleted:
            entry = self._deleted.pop()
            self.app.store.undelete(entry.id)
            self._set_deleting(False)
            self.app.store.ask(self.app.store.unfinished, partial(self._fill, selected=entry))
            self.app.notice.clear()
