"""Options: a row for each setting that declares one. Every change is saved at once."""

from dataclasses import replace
from functools import partial
from typing import Any

from glsnake.settings.config import Settings, all_settings
from glsnake.settings.setting import LOUDEST, Setting, Volume
from glsnake.ui.app import App
from glsnake.ui.menu import Menu, neighbour
from glsnake.ui.panel import Item, buttons, icon
from glsnake.ui.view import View


class OptionsMenu(Menu):
    """The settings, and the ways to the keys and the help."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "Options", lambda: [*_rows(app), buttons(*_buttons(app))])

    def draw(self, view: View) -> None:
        self.refresh()  # M and F11 change settings without telling the screen.
        super().draw(view)

    @property
    def plays_music(self) -> bool:
        """While its row is selected, so that its volume can be set by ear."""
        return self.selected == _settings_with_rows(self.app).index(Settings.music_volume)


def turn(settings: Settings, setting: Setting[Any], side: int) -> None:
    """Change a switch or a choice to its next value, or to the one before for a side of -1."""
    settings.change(setting, neighbour(list(setting.choices), setting.value_in(settings), side))


def _settings_with_rows(app: App) -> list[Setting[Any]]:
    return [setting for setting in all_settings() if setting.row and setting.row.only_if(app.host)]


def _rows(app: App) -> list[Item]:
    return [_row(app.settings, setting) for setting in _settings_with_rows(app)]


def _row(settings: Settings, setting: Setting[Any]) -> Item:
    row, value = setting.row, setting.value_in(settings)
    assert row
    item = Item(row.label, note=row.note if isinstance(row.note, str) else row.note[value])
    if isinstance(setting, Volume):
        return _volume_row(item, settings, setting)
    if isinstance(value, bool):
        value = "on" if value else "off"
    return replace(item, value=str(value), adjust=partial(turn, settings, setting))


def _volume_row(item: Item, settings: Settings, volume: Volume) -> Item:
    """Left and Right turn it down and up, and choosing it switches it off and on."""
    if settings.mute:
        return replace(item, value="muted", adjust=lambda _: settings.change(Settings.mute, False))
    level = volume.level_in(settings)
    switched = 0 if level else volume.value_in(settings) or LOUDEST
    return replace(
        item,
        value=f"{level}/{LOUDEST}" if level else "off",
        adjust=lambda side: _set_level(settings, volume, min(level + side, LOUDEST)),
        choose=partial(_set_level, settings, volume, switched),
    )


def _set_level(settings: Settings, volume: Volume, level: int) -> None:
    """Silence is saved in the switch, so that the volume is there to come back to."""
    is_on = level > 0
    if is_on:
        settings.change(volume, level)
    if is_on != volume.switch.value_in(settings):
        settings.change(volume.switch, is_on)


def _buttons(app: App) -> list[Item]:
    items = []
    if app.host.has_keyboard:
        items.append(Item("Keys", app.open.keys, "A layout, or your own.", icon=icon("keys")))
    if app.host.has_own_window:
        note = "Suit its size to this game and screen."
        items.append(Item("Fit window", partial(_fit_window, app), note, icon=icon("resize")))
    if app.host.download:
        note = "Your scores and games, as a file for a desktop."
        items.append(Item("Download", partial(_download, app), note, icon=icon("save")))
    note = "The keys, and what everything does."
    return [*items, Item("Help", app.open.help, note, icon=icon("help"))]


def _download(app: App) -> None:
    def hand_over(_: None) -> None:
        if app.host.download and app.paths.store.exists():
            app.host.download(app.paths.store)
        else:
            app.notice.show("Nothing is stored yet: play a game first")

    app.store.ask(lambda: None, hand_over)  # It is answered once all before it is written.


def _fit_window(app: App) -> None:
    app.state.keep_window(None, app.settings)
    app.wants_window_fitted = True
