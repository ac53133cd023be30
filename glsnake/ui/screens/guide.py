"""Help: the keys and a legend of the food."""

from glsnake.art.tiles import Tile
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.ui.app import App
from glsnake.ui.menu import Menu
from glsnake.ui.panel import Item

FOODS = {
    "apple": "grow and score",
    "bonus": "more if sooner",
    "poison": "kills",
    "shrink": "3 cells shorter",
    "slow": "slows the game",
    "double": "double points",
}


def guide(app: App) -> Menu:
    keymap = app.keymap
    keys = {
        "Steer": f"{keymap.letters} or arrows",
        "Pause": f"Space or {keymap.name('pause')}",
        "Rewind": keymap.name("rewind"),
        "Play again": "Enter",
        "Menu": "Esc",
        "Mute": keymap.name("mute"),
        **({"Full screen": "F11"} if app.host.windowed else {}),
        "Quit": "Ctrl-Q",
    }
    items = [Item(action, value=key) for action, key in keys.items()]
    items += [
        Item(name.capitalize(), value=FOODS[name], icon=Tile(name, name))
        for name in (APPLE.name, *SPECIALS)
    ]
    return Menu(app, "Help", lambda: items)
