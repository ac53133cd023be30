"""Choosing a mode, and who plays in the arena."""

from dataclasses import replace
from functools import partial

from glsnake.match.options import Options
from glsnake.pilot.skills import OPPONENTS
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.rules.rules import MAX_PLAYERS, MAX_SNAKES
from glsnake.ui.app import App
from glsnake.ui.menu import Menu, neighbour
from glsnake.ui.panel import Item
from glsnake.ui.screens.play import new_game

ABOUT = {
    "meadow": "A small, quick field with one apple at a time.",
    "classic": "Apples pile up at random. Edges and your own body kill.",
    "zen": "Nothing kills. Cross yourself, wrap round, stop when you like.",
    "retro": "One apple at a time on a small, quick field.",
    "burrow": "A big field that wraps sideways. Every apple counts twice.",
    "arcade": "Ever faster, with bonuses, poison and power-ups.",
    "campaign": "32 levels in four chapters, with three lives.",
    "arena": "People and bots on one field. The last snake alive takes the round.",
}
_KEPT_FLAGS = ("width", "height", "interval")


def modes(app: App) -> Menu:
    items = [Item(name.capitalize(), partial(start, app, name), ABOUT[name]) for name in MODES]
    menu = Menu(app, "Mode", lambda: items)
    menu.selected = list(MODES).index(app.options.mode)
    return menu


def start(app: App, mode: str, level: Level | None = None) -> None:
    flags = {key: value for key, value in app.options.flags.items() if key in _KEPT_FLAGS}
    options = replace(
        app.options, mode=mode, level=level, flags=flags, inherited=None, autopilot=False
    )
    if "rounds" in MODES[mode]:
        app.push(_line_up(app, options))
    else:
        new_game(app, options)


def _line_up(app: App, options: Options) -> Menu:
    rules = options.rules()
    room = min(MAX_SNAKES, len(rules.level.starts) if rules.level else rules.height)
    flags = {**options.flags, "players": rules.players, "bots": rules.bots}

    def change(players: int, bots: int) -> None:
        flags["players"] = players % (min(1 if options.step else MAX_PLAYERS, room) + 1)
        flags["bots"] = max(2 - flags["players"], 0, min(bots, room - flags["players"]))

    def change_skill(side: int) -> None:
        nonlocal options
        options = replace(options, opponents=neighbour(list(OPPONENTS), options.opponents, side))
        app.remember("opponents", options.opponents)

    def items() -> list[Item]:
        players, bots = flags["players"], flags["bots"]
        return [
            Item(
                "Start",
                lambda: new_game(app, replace(options, flags=flags)),
                f"First to win {rules.rounds} rounds.",
            ),
            Item(
                "People",
                note=f"Keys: {', '.join(app.keymap.seat_names(players))}." * bool(players),
                value=str(players),
                adjust=lambda side: change(players + side, bots),
            ),
            Item(
                "Bots",
                note=f"This field takes 2 to {room} snakes in all.",
                value=str(bots),
                adjust=lambda side: change(players, bots + side),
            ),
            Item("Their skill", value=options.opponents, adjust=change_skill),
        ]

    return Menu(app, "Arena", items)
