"""Help: the keys, the food and the twists."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from glsnake.art.catalogue import food_named
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.twists import TWISTS
from glsnake.screens.key_help import keys_page
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Block, Item, buttons, cards, icon, rows


class Page(NamedTuple):
    """One page of the help."""

    title: str
    content: Callable[[], Block]
    note: str = ""
    has_cards: bool = False
    """Whether Left and Right move within it, once the selection has left the buttons."""


class Guide(Menu):
    """Three pages, under a button for each. Left and Right turn them."""

    def __init__(self, app: App) -> None:
        self._pages = [
            Page("Keys" if app.host.has_keyboard else "Touch", partial(keys_page, app)),
            Page("Food", _food),
            Page("Twists", _twists, "Select a twist to see what it does.", has_cards=True),
        ]
        self._page = self._pages[0]
        super().__init__(app, "Help", self._list)

    def press(self, key: str) -> None:
        side = {"left": -1, "right": 1}.get(self.app.keymap.action(key))
        is_among_cards = self._page.has_cards and self.selected >= len(self._pages)
        if side and not is_among_cards:
            self.click(self._pages.index(neighbour(self._pages, self._page, side)), 0)
        else:
            super().press(key)

    def _list(self) -> Content:
        tabs = [
            Item(page.title, partial(self._turn, page), self._page.note, on=page is self._page)
            for page in self._pages
        ]
        return [buttons(*tabs), self._page.content()]

    def _turn(self, page: Page) -> None:
        self._page = page


def _food() -> Block:
    foods = [food_named(name) for name in (APPLE.name, *SPECIALS)]
    items = (Item(food.name.title(), None, food.tip, food.effect, icon=food.tile) for food in foods)
    return rows(*items)


def _twists() -> Block:
    items = (Item(name.capitalize(), note=t.about, icon=icon(name)) for name, t in TWISTS.items())
    return cards(*items, lines=4)
