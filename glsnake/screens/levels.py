"""The level picker: a shelf of thumbnails at a time, and the way into the editor."""

from dataclasses import replace
from functools import partial

from glsnake.errors import InputError
from glsnake.levels import formats
from glsnake.levels.library import OWN, Shelf, ShelfEntry, shelves
from glsnake.levels.stars import Cleared, stars
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.screens.choosing import play
from glsnake.screens.gallery import PAGE, PAGE_LINES, Gallery, level_picture
from glsnake.screens.launch import open_puzzle
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, neighbour
from glsnake.ui.panel import Item, buttons, cards, icon, star_icons
from glsnake.words import counted
from glsnake.work import Work

FIRST_CARD = 2
"""The choices before it are the shelf and the mode."""


class LevelPicker(Gallery):
    """Opens on the player's own levels, if there are any."""

    hint = "{arrows} move  {enter} plays  {escape} back"

    def __init__(self, app: App) -> None:
        self._shelves = shelves(app.paths.levels)
        self._shelf_id, self._mode = OWN, "campaign"
        self._cleared: Cleared = {}
        self._levels: dict[ShelfEntry, Level] = {}
        self._last = 0
        """The card that was last selected."""
        super().__init__(app, "Levels", self._list)
        self.selected = FIRST_CARD
        app.store.ask(app.store.cleared, self._fill)

    def uncover(self) -> None:
        """The editor may have added a level, or changed one."""
        self._shelves = shelves(self.app.paths.levels)
        self.forget()
        self.refresh()

    def moved(self) -> None:
        if 0 <= self.selected - FIRST_CARD < len(self._shelf.entries):
            self._last = self.selected - FIRST_CARD
        super().moved()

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
        shelf, count = self._shelf, len(self._shelf.entries)
        shown = [
            self._card(entry, self.is_on_page(number, count, FIRST_CARD))
            for number, entry in enumerate(shelf.entries)
        ]
        while len(shown) < PAGE:
            shown.append(Item())  # A blank, to fill the page.
        return [
            Item("From", None, f"{counted(count, 'level')}.", shelf.heading, self._turn_shelf),
            Item("Mode", None, "The rules to play it by.", self._mode, self._turn_mode),
            cards(*shown, lines=PAGE_LINES),
            buttons(Item("Editor", self._edit, "Draw a level, or copy one.", icon=icon("pencil"))),
        ]

    def _card(self, entry: ShelfEntry, on_show: bool) -> Item:
        picture = self.picture(entry, partial(self._draw, entry) if on_show else None)
        card = Item(entry.name, partial(self._play, entry), picture=picture)
        if self.failure(entry):
            note = "Broken: choose it to see why."
            return replace(card, note=note, ink="danger", badges=(icon("skull"),))
        if entry in self._levels:
            card = replace(card, note=_about(self._levels[entry]))
        if entry.built_in and (won := stars(entry.built_in, self._cleared)):
            card = replace(card, badges=star_icons(won))
        return card

    def _draw(self, entry: ShelfEntry) -> Work[Canvas]:
        level = self._levels[entry] = formats.read(entry.path).level
        yield 1
        return level_picture(level)

    def _play(self, entry: ShelfEntry) -> None:
        level = entry.load(self.app.settings.game.get("edges"))
        if level.puzzle:
            open_puzzle(self.app, level)
        elif "rounds" not in MODES[self._mode]:
            play(self.app, self._mode, level)
        elif len(level.starts) > 1:
            self.app.open.joining(self._mode, level)
        else:
            raise InputError("This level has one start. A fight needs one for each snake.")

    def _edit(self) -> None:
        entries = self._shelf.entries
        self.app.open.editor(self._levels.get(entries[min(self._last, len(entries) - 1)]))

    def _turn_shelf(self, side: int) -> None:
        self._shelf_id, self._last = neighbour(self._shelves, self._shelf, side).id, 0
        self.panel = self.panel._replace(anchor=0)

    def _turn_mode(self, side: int) -> None:
        self._mode = neighbour(list(MODES), self._mode, side)


def _about(level: Level) -> str:
    facts = [f"{level.width}x{level.height}"]
    if level.puzzle:
        facts.append("a puzzle")
    if level.goal:
        facts.append(f"goal {level.goal}")
    if len(level.starts) > 1:
        facts.append(f"{len(level.starts)} starts")
    return ", ".join(facts).capitalize() + "."
