"""Levels: a shelf of thumbnails at a time, and the ways to make one or to open a friend's."""

from dataclasses import replace
from functools import partial

from glsnake.levels import formats, own
from glsnake.levels.library import OWN, Shelf, ShelfEntry, shelves
from glsnake.levels.stars import Cleared, stars
from glsnake.rules.level import Level
from glsnake.screens.gallery import PAGE, PAGE_LINES, Gallery, level_picture
from glsnake.screens.level_page import LevelPage, about
from glsnake.screens.play.screen import Play
from glsnake.screens.puzzle.screen import PuzzleScreen
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, neighbour
from glsnake.ui.panel import Item, buttons, cards, icon, star_icons
from glsnake.ui.view import clip
from glsnake.words import counted
from glsnake.work import Work

FIRST_CARD = 1
"""The choice before it is the shelf."""


class LevelPicker(Gallery):
    """Opens on the player's own levels, if there are any."""

    def __init__(self, app: App) -> None:
        self._shelves = shelves(app.paths.levels)
        self._has_unsaved_work = app.open.has_unsaved_work()
        self._shelf_id = OWN
        self._cleared: Cleared = {}
        self._levels: dict[ShelfEntry, Level] = {}
        super().__init__(app, "Levels", self._list)
        self.selected = FIRST_CARD
        app.store.ask(app.store.cleared, self._fill)

    def uncover(self) -> None:
        """The editor may have added a level, or changed one."""
        self._shelves = shelves(self.app.paths.levels)
        self._has_unsaved_work = self.app.open.has_unsaved_work()
        self.forget()
        self.refresh()

    @property
    def _shelf(self) -> Shelf:
        for shelf in self._shelves:
            if shelf.id == self._shelf_id:
                return shelf
        return self._shelves[0]

    def _fill(self, cleared: Cleared) -> None:
        self._cleared = cleared
        self.refresh()

    def _list(self) -> Content:
        app, shelf, count = self.app, self._shelf, len(self._shelf.entries)
        shown = [
            self._card(entry, self.is_on_page(number, count, FIRST_CARD))
            for number, entry in enumerate(shelf.entries)
        ]
        while len(shown) < PAGE:
            shown.append(Item())  # A blank, to fill the page.
        return [
            Item("From", None, f"{counted(count, 'level')}.", shelf.heading, self._turn_shelf),
            cards(*shown, lines=PAGE_LINES),
            buttons(
                Item("New level", app.open.new_level, "Draw a level.", icon=icon("pencil")),
                Item("New puzzle", app.open.puzzle_editor, "Draw a puzzle.", icon=icon("puzzle")),
                Item("Paste", app.ask_for_paste, "Open a copied code or link.", icon=icon("paste")),
            ),
            self._unsaved_row(),
            self._playing_row(),
        ]

    def _unsaved_row(self) -> Item | None:
        if not self._has_unsaved_work:
            return None
        recover, note = self.app.open.unsaved_work, "Go on with it, or discard it."
        return Item("Unsaved work", recover, note, icon=icon("clock"), ink="accent")

    def _playing_row(self) -> Item | None:
        """The level behind this screen. It may be on no shelf."""
        game = self.app.screens.bottom
        level = game.match.game.rules.level if isinstance(game, Play | PuzzleScreen) else None
        if level is None:
            return None
        show = partial(self._show_playing, level)
        name = clip(level.name, 16)
        return Item("Now playing", show, "Share it, or edit it.", name, icon=icon("play"))

    def _card(self, entry: ShelfEntry, on_show: bool) -> Item:
        picture = self.picture(entry, partial(self._draw, entry) if on_show else None)
        card = Item(entry.name, partial(self._show, entry), picture=picture)
        if self.failure(entry):
            note = "Broken: choose it to see why."
            return replace(card, note=note, ink="danger", badges=(icon("skull"),))
        if level := self._levels.get(entry):
            card = replace(card, text=level.name, note=about(level))
        if entry.built_in and (won := stars(entry.built_in, self._cleared)):
            card = replace(card, badges=star_icons(won))
        return card

    def _draw(self, entry: ShelfEntry) -> Work[Canvas]:
        level = self._levels[entry] = formats.read(entry.path).level
        yield 1
        return level_picture(level)

    def _show(self, entry: ShelfEntry) -> None:
        level = formats.read(entry.path, self.app.settings.game.get("edges")).level
        own_file = entry.path if self._shelf.id == OWN else None
        self.app.screens.push(LevelPage(self.app, level, own_file))

    def _show_playing(self, level: Level) -> None:
        self.app.screens.push(LevelPage(self.app, level, own.file_of(level, self.app.paths.levels)))

    def _turn_shelf(self, side: int) -> None:
        self._shelf_id = neighbour(self._shelves, self._shelf, side).id
        self.panel = self.panel._replace(anchor=0)
