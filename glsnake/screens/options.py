"""Options, and the snake's colour and pattern. Every change is written to config.toml at once."""

from functools import partial

from glsnake.art.decor import COLOURS, PATTERNS
from glsnake.art.themes import MOTIONS, THEMES
from glsnake.art.tiles import STEPS, Tile, piece
from glsnake.rules.geometry import Direction, Edges
from glsnake.screens.rewards import NO_REWARDS, UNREAD, Rewards
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Item, buttons, cards, icon, text

_SWITCHES = {
    "effects": ("Sound effects", "Meals, crashes and menus."),
    "music": ("Music", "It plays while the snake moves."),
    "mute": ("Mute", "Silences both. M does it for now."),
    "fullscreen": ("Full screen", "F11 does it for now."),
}
_MOTION_NOTES = {
    "smooth": "Gliding, with crumbs and shakes.",
    "calm": "Gliding, with no shake or particles.",
    "off": "A cell a tick, and nothing is animated.",
}


def options(app: App) -> Menu:
    settings, windowed = app.settings, app.host.has_pixels

    def content() -> Content:
        theme, motion = THEMES[settings.theme], app.motion
        doors = [
            Item("Snake", app.open.wardrobe, "Its colour and pattern.", icon=icon("pencil")),
            Item("Keys", app.open.keys, "A layout, or your own.", icon=icon("keys")),
        ]
        if windowed:
            note = "Let it take each game's shape again."
            doors.append(Item("Fit window", partial(_fit_window, app), note, icon=icon("resize")))
        return [
            Item("Theme", None, theme.about, theme.name, partial(_turn, app, "theme", [*THEMES])),
            Item(
                "Motion",
                note=_MOTION_NOTES[motion],
                value=motion,
                adjust=lambda side: _set(app, "motion", neighbour([*MOTIONS], motion, side)),
            )
            if windowed
            else None,
            *(
                Item(
                    words,
                    note=note,
                    value="on" if getattr(settings, key) else "off",
                    adjust=partial(_turn, app, key, [False, True]),
                )
                for key, (words, note) in _SWITCHES.items()
                if windowed or key != "fullscreen"
            ),
            buttons(*doors),
        ]

    return Menu(app, "Options", content)


class Wardrobe(Menu):
    """Colours are free. Patterns are won."""

    def __init__(self, app: App) -> None:
        self._rewards, self._model = NO_REWARDS, _model()
        super().__init__(app, "Your snake", self._list)
        app.store.ask(partial(Rewards.read, app.store), self._fill)

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = rewards
        self.refresh()

    def _list(self) -> Content:
        app, settings = self.app, self.app.settings
        grey = THEMES[settings.theme].monochrome
        note = f"The {settings.theme} theme has no colours." if grey else "Every colour is free."
        turn = partial(_turn, app, "colour", ["", *COLOURS])
        return [
            text(Item(UNREAD, ink="danger")) if app.store.read_failure else None,
            Item("Colour", None, note, settings.colour or "default", turn),
            cards(*map(self._card, PATTERNS), columns=4, height=34),
        ]

    def _card(self, pattern: str) -> Item:
        worn = pattern == self.app.settings.pattern
        won = worn or pattern in self._rewards.patterns
        note = "Yours to wear." if self.app.host.has_pixels else "Patterns show in the window."
        return Item(
            pattern.capitalize(),
            partial(_set, self.app, "pattern", pattern) if won else None,
            note if won else f"{self._rewards.lacking(pattern)} to go. Medals count too.",
            ink="text" if won else "dim",
            picture=self._model,
            pattern=pattern,
            badges=(icon("tick"),) if worn else () if won else (icon("padlock"),),
        )


def _model() -> Canvas:
    canvas = Canvas(4, 2, Edges.SOLID)
    up, right, down, left = Direction
    canvas[4] = piece("snake0", down, up, tail=0)
    canvas[0] = piece("snake0", down, right, tail=STEPS)
    canvas[1] = canvas[2] = piece("snake0", left, right)
    canvas[3] = Tile("head", "snake0", right, (left,))
    return canvas


def _set(app: App, key: str, value: object) -> None:
    setattr(app.settings, key, value)
    app.remember(key, None if value == "" else value)


def _turn(app: App, key: str, values: list[object], side: int) -> None:
    _set(app, key, neighbour(values, getattr(app.settings, key), side))


def _fit_window(app: App) -> None:
    app.settings.window, app.state.window = None, []
    app.keep_state()
