"""Options. Every change is written to config.toml at once."""

from functools import partial

from glsnake.art.themes import THEMES
from glsnake.ui.app import App
from glsnake.ui.menu import Menu, neighbour
from glsnake.ui.panel import Item

_SWITCHES = {
    "effects": ("Sound effects", ""),
    "music": ("Music", "It plays while the snake moves."),
    "mute": ("Mute", "Silences both. M does it for now, from any screen."),
    "fullscreen": ("Full screen", "F11 does it for now, from any screen."),
}


def options(app: App) -> Menu:
    settings = app.settings

    def items() -> list[Item]:
        theme = THEMES[settings.theme]
        return [
            Item(
                "Theme",
                note=theme.about,
                value=theme.name,
                adjust=lambda side: _set(app, "theme", neighbour(list(THEMES), theme.name, side)),
            ),
            *(
                Item(
                    text,
                    note=note,
                    value="on" if getattr(settings, key) else "off",
                    adjust=partial(_toggle, app, key),
                )
                for key, (text, note) in _SWITCHES.items()
                if app.host.windowed or key != "fullscreen"
            ),
            Item("Keys", partial(app.open, "keys"), "A layout, or keys of your own."),
        ]

    return Menu(app, "Options", items)


def _set(app: App, key: str, value: object) -> None:
    setattr(app.settings, key, value)
    app.remember(key, value)


def _toggle(app: App, key: str, side: int) -> None:
    _set(app, key, not getattr(app.settings, key))
