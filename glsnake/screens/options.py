"""Options: a row for each setting that declares one. Every change is saved at once."""

from functools import partial
from typing import Any

from glsnake.settings.config import Settings, all_settings
from glsnake.settings.setting import Row, Setting
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Item, buttons, icon


def options(app: App) -> Menu:
    def content() -> Content:
        return [*_rows(app), buttons(*_buttons(app))]

    return Menu(app, "Options", content)


def turn(settings: Settings, setting: Setting[Any], side: int) -> None:
    """Change a switch or a choice to its next value, or to the one before for a side of -1."""
    settings.change(setting, neighbour(list(setting.choices), setting.value_in(settings), side))


def _rows(app: App) -> list[Item]:
    return [
        _item(app.settings, setting, setting.row)
        for setting in all_settings()
        if setting.row and setting.row.only_if(app.host)
    ]


def _item(settings: Settings, setting: Setting[Any], row: Row) -> Item:
    value = setting.value_in(settings)
    if isinstance(value, bool):
        value = "on" if value else "off"
    note = row.note if isinstance(row.note, str) else row.note[value]
    return Item(row.label, note=note, value=value, adjust=partial(turn, settings, setting))


def _buttons(app: App) -> list[Item]:
    items = [Item("Snake", app.open.wardrobe, "Its colour and pattern.", icon=icon("pencil"))]
    if app.host.has_keyboard:
        items.append(Item("Keys", app.open.keys, "A layout, or your own.", icon=icon("keys")))
    if app.host.has_pixels:
        note = "Suit its size to this game and screen."
        items.append(Item("Fit window", partial(_fit_window, app), note, icon=icon("resize")))
    return items


def _fit_window(app: App) -> None:
    app.state.keep_window(None, app.settings)
    app.wants_window_fitted = True
