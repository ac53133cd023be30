"""Help: the keys, the food and the twists."""

from functools import partial

from glsnake.art.catalogue import food_named
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.twists import TWISTS
from glsnake.screens.key_help import keys_page
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Block, Item, buttons, cards, icon, rows


class Guide(Menu):
    """Three pages, under a button for each. Left and Right turn them."""

    def __init__(self, app: App) -> None:
        self._pages = {"Keys": lambda: keys_page(app), "Food": _food, "Twists": _twists}
        self._page = "Keys"
        super().__init__(app, "Help", self._list)

    def press(self, key: str) -> None:
        side = {"left": -1, "right": 1}.get(self.app.keymap.action(key))
        among_cards = self._page == "Twists" and self.selected >= len(self._pages)
        if side and not among_cards:
            names = [*self._pages]
            self.click(names.index(neighbour(names, self._page, side)), 0)
        else:
            super().press(key)

    def _list(self) -> Content:
        note = "Select a twist to see what it does." * (self._page == "Twists")
        tabs = (Item(p, partial(self._turn, p), note, on=p == self._page) for p in self._pages)
        return [buttons(*tabs), self._pages[self._page]()]

    def _turn(self, page: str) -> None:
        self._page = page


def _food() -> Block:
    foods = [food_named(name) for name in (APPLE.name, *SPECIALS)]
    items = (Item(food.name.title(), None, food.tip, food.effect, icon=food.tile) for food in foods)
    return rows(*items)


def _twists() -> Block:
    items = (Item(name.capitalize(), note=t.about, icon=icon(name)) for name, t in TWISTS.items())
    return cards(*items, lines=4)
