"""Help: the keys, the food and the twists."""

from functools import partial

from glsnake.art.catalogue import food_named
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.twists import TWISTS
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Block, Item, buttons, cards, icon, rows


class Guide(Menu):
    """Three pages, under a button for each. Left and Right turn them."""

    def __init__(self, app: App) -> None:
        self._pages = {"Keys": self._keys, "Food": _food, "Twists": _twists}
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

    def _keys(self) -> Block:
        keymap, windowed = self.app.keymap, self.app.host.has_pixels
        pause = [keymap.name("pause")] * ("pause" in keymap.keys)
        pause = ["Space"] * (keymap.action("space") == "pause" and pause != ["Space"]) + pause
        steer = " or ".join(dict.fromkeys((keymap.letters, "arrows")))
        mute = "Mute" + ", full screen" * windowed, keymap.name("mute") + ", F11" * windowed
        hurry = "hold " * self.app.host.has_key_releases + keymap.name("hurry")
        lines = (
            ("Steer", steer, "play", "Up to three turns are queued."),
            ("Pause", " or ".join(pause) or "none", "pause", "A direction goes on."),
            ("Start again", keymap.name("restart"), "again", "In play, the first press pauses."),
            ("Rewind", keymap.name("rewind"), "rewind", "Three seconds back, as practice."),
            ("Hurry", hurry, "bolt", "Twice as fast, when you play alone."),
            (*mute, "note", "Options has more."),
            ("Menu, quit", "Esc, Ctrl-Q", "home", "An unfinished game stays saved."),
        )
        return rows(*(Item(what, None, note, keys, icon=icon(i)) for what, keys, i, note in lines))


def _food() -> Block:
    foods = [food_named(name) for name in (APPLE.name, *SPECIALS)]
    items = (Item(food.name.title(), None, food.tip, food.effect, icon=food.tile) for food in foods)
    return rows(*items)


def _twists() -> Block:
    items = (Item(name.capitalize(), note=t.about, icon=icon(name)) for name, t in TWISTS.items())
    return cards(*items, lines=4)
