"""The logo and three doors, round a game that is waiting for its first key."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from glsnake.art.tiles import Tile
from glsnake.errors import InputError
from glsnake.levels.library import find
from glsnake.match.daily import Daily
from glsnake.records.entry import Entry
from glsnake.rules.modes import MODES
from glsnake.screens.choosing import options_for, play
from glsnake.screens.kinds import name_of
from glsnake.screens.launch import new_game, resume
from glsnake.screens.play.screen import Play
from glsnake.settings.next_game import mode_of
from glsnake.ui.app import App
from glsnake.ui.keys import plain
from glsnake.ui.menu import ButtonBar, Content
from glsnake.ui.panel import Item, buttons, cards
from glsnake.ui.screen import Position, Touch
from glsnake.ui.view import View

DOORS = ("1", "2")
"""The keys for the meadow and for the puzzles."""


def open_front_door(app: App) -> None:
    """The game last chosen, or else the classic one, waiting under the title."""
    state, level = app.state, None
    with suppress(InputError):
        level = find(state.level, app.paths.levels) if state.level else None
    if level and level.puzzle:  # Its file has become one since it was played.
        level = None
    with suppress(InputError):
        if state.game == "daily":
            resume(app, Daily(app.today()).new_run())
        elif mode_of(state.game) in MODES:
            new_game(app, options_for(app, state.game, level))
    if not app.screens:
        # On a phone, the classic game's cells would be too small to see.
        new_game(app, app.flags if app.host.has_keyboard else options_for(app, "meadow"))
    _show_the_title(app)


def _show_the_title(app: App) -> None:
    play = app.screens.top
    assert isinstance(play, Play)
    app.screens.push(Title(app, play))


class Title(ButtonBar):
    """Any key that the game would take sends it away, and goes on to the game."""

    has_seats = True

    def __init__(self, app: App, play: Play) -> None:
        self._play = play
        self._saved: list[Entry] = []
        self._asked = False
        super().__init__(app, "", self._list, "banner")

    def advance(self) -> float | None:
        self._play.session.look.before_the_first_tick(self.app)
        if self.app.screens.top is not self:  # Another game has taken that one's place.
            _show_the_title(self.app)
            return self.app.now
        if not self._asked:  # Not before, so that the first frame does not wait.
            self._asked = True
            self.app.store.ask(self.app.store.unfinished, self._offer)
        return None

    def draw(self, view: View) -> None:
        super().draw(view)
        if len(view.markers) == 1 and not view.markers[0].label:
            view.markers = [view.markers[0]._replace(label="Steer to play")]

    def uncover(self) -> None:
        if self._play.match.options.autopilot:  # It was switched on in the menu.
            self.app.screens.pop()
        else:
            self.refresh()

    def needs(self, key: str) -> bool:
        return self._play.needs(key)

    def press(self, key: str) -> None:
        app, action = self.app, self.app.keymap.action(key)
        if action in DOORS and not self._steers(key):
            super().press(action)
        elif action == "escape":
            self._play.press(key)  # Its menu opens over the title, and leads back to it.
        elif self.needs(key) or action in ("pause", "restart"):
            app.screens.pop()
            self._play.press(key)
        elif action in ("enter", "c"):
            super().press(plain(key))

    def point(self, position: Position, touch: Touch, right_button: bool) -> None:
        if touch == "down":
            self.app.screens.pop()
            self._play.point(position, touch, right_button)

    def _steers(self, digit: str) -> bool:
        """Whether a digit has been bound, or is surely on the keypad: a terminal cannot tell."""
        return self.needs(digit if self.app.host.has_key_releases else plain(digit))

    def _list(self) -> Content:
        app = self.app
        doors = [
            self._door("Meadow", partial(play, app, "meadow"), "meadow", "1"),
            self._door("Puzzles", app.open.book, "puzzles", "2"),
            self._door("More games", app.open.home, "brawl", "enter"),
        ]
        saved = [
            Item(
                f"Continue {name_of(entry)}",
                self._continue,
                value=self._key("c"),
                key="c",
            )
            for entry in self._saved[:1]
        ]
        return [cards(*doors, height=64), buttons(*saved)]

    def _door(self, words: str, choose: Callable[[], None], scene: str, key: str) -> Item:
        shown = Tile("picture", text=scene)
        return Item(words, choose, value=self._key(key), picture=shown, key=key)

    def _key(self, key: str) -> str:
        return key.capitalize() if self.app.host.has_keyboard else ""

    def _offer(self, saved: list[Entry]) -> None:
        self._saved = saved
        self.refresh()

    def _continue(self) -> None:
        from glsnake.screens.saved import go_on  # Not needed for the first frame.

        go_on(self.app, self._saved[0])
