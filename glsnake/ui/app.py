"""The seam. A front end hands the app keys, calls `advance`, draws `view()` and plays the cues."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name

from glsnake.art.decor import COLOURS, PATTERNS
from glsnake.art.themes import MOTIONS, THEMES
from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.records.paths import Paths
from glsnake.records.store import Store
from glsnake.rules.geometry import Cell, Edges
from glsnake.settings.config import Settings, save_setting
from glsnake.settings.state import State, load_state, save_state
from glsnake.settings.values import Choices
from glsnake.ui.canvas import Canvas
from glsnake.ui.clock import earliest
from glsnake.ui.host import Host
from glsnake.ui.keys import KEYSETS, QUIT_KEYS, Keymap, plain
from glsnake.ui.screen import Screen, Touch
from glsnake.ui.view import View

NOTICE_SECONDS = 5.0
ANSWER_POLL = 0.01
NEVER_REPEAT = frozenset({"escape", "enter", "space", "f11"})
CHOICES: Choices = {
    "theme": THEMES,
    "motion": MOTIONS,
    "colour": COLOURS,
    "pattern": PATTERNS,
    "keyset": KEYSETS,
}
_NO_FIELD = Canvas(4, 4, Edges.SOLID)


class App:
    """A stack of screens, and what they share."""

    def __init__(
        self,
        host: Host,
        named_screens: Mapping[str, str],
        paths: Paths,
        settings: Settings,
        options: Options,
        record: Path | None = None,
    ) -> None:
        self.host, self._named_screens = host, named_screens
        self.paths, self.settings, self.record = paths, settings, record
        self.options = options
        """Those of the next game."""
        self.record_error: InputError | None = None
        """Why the last attempt to write the `record` file failed."""
        self.store = Store(paths.store)
        self.keymap = Keymap(settings.keyset, settings.keys)
        self.screens: list[Screen] = []
        self.running = True
        self.last_words = ""
        """A line to print once the front end has closed."""
        self.now = 0.0
        self.today: Callable[[], date] = date.today
        self._cues: list[str] = []
        self._tune = _NO_FIELD.scenery
        self._notice, self._notice_seconds = "", NOTICE_SECONDS
        self._notice_until: float | None = None
        self._store_problem: str | None = None
        self._key_that_left = ""
        """The last key, if it led to another screen: still held, it must not act on that one."""

    # What a front end calls.

    def press(self, key: str, now: float, repeat: bool = False) -> None:
        """`repeat` is for a key that is being held down."""
        if repeat and not self.repeats(key):
            return
        screen = self.top
        key = key if screen.has_seats else plain(key)
        if key in QUIT_KEYS:
            self._handle(now, self.quit)
        elif key == "f11":
            self.settings.fullscreen = not self.settings.fullscreen
        elif self._mutes(key):
            self.settings.mute = not self.settings.mute
            self.notify("Sound off" if self.settings.mute else "Sound on", 1.5)
        else:
            self._handle(now, lambda: screen.press(key))
        self._key_that_left = "" if self.top is screen else plain(key)

    def repeats(self, key: str) -> bool:
        """Whether holding this key down presses it again and again, as things stand."""
        only_once = plain(key) in NEVER_REPEAT or plain(key) == self._key_that_left
        return self.top.repeats_keys and not only_once and not self._mutes(key)

    def _mutes(self, key: str) -> bool:
        return self.keymap.action(key) == "mute" and not self.top.needs(key)

    def release(self, key: str, now: float) -> None:
        """A key has come up. A terminal cannot tell."""
        self._handle(now, lambda: self.top.release(key))

    def click(self, choice: int, side: int, now: float) -> None:
        self._handle(now, lambda: self.top.click(choice, side))

    def hover(self, choice: int, now: float) -> None:
        self._handle(now, lambda: self.top.hover(choice))

    def point(self, cell: Cell, touch: Touch, erase: bool, now: float) -> None:
        self._handle(now, lambda: self.top.point(cell, touch, erase))

    def scrub(self, share: float, touch: Touch, now: float) -> None:
        self._handle(now, lambda: self.top.scrub(share, touch))

    def hide(self, now: float) -> None:
        """The player cannot see the game: it is minimised, stopped or being resized."""
        self._handle(now, self.top.suspend)

    def look_away(self, now: float) -> None:
        """The player's keys no longer arrive: the focus is elsewhere, or a pad is unplugged."""
        self._handle(now, self.top.look_away)

    def resized(self, size: tuple[int, int]) -> None:
        """A person has given the window this size."""
        self.settings.window, self.state.window = size, list(size)
        self.keep_state()

    def advance(self, now: float) -> float | None:
        """Run the ticks that are due, and return when to call again. Call after any input too."""
        self.now = now
        self.attempt(self.store.deliver)
        deadline = self.top.advance()
        if self.store.problem != self._store_problem:
            self._store_problem = self.store.problem
            self.notify(self._store_problem or "")
        if self._notice and self._notice_until is None:
            self._notice_until = now + self._notice_seconds
        if self._notice_until is not None and now >= self._notice_until:
            self._notice, self._notice_until = "", None
        return earliest(
            deadline, self._notice_until, now + ANSWER_POLL if self.store.is_asked else None
        )

    def view(self) -> View:
        """Equal to the last one, with no tile changed, when there is nothing to draw."""
        view = self.look()
        view.lively = self.top.lively
        view.window, view.fullscreen = self.settings.window, self.settings.fullscreen
        base = max(n for n, screen in enumerate(self.screens) if n == 0 or not screen.overlay)
        self.screens[base].draw(view)
        if self.top is not self.screens[base]:
            self.top.draw(view)
        view.shape = self.screens[0].shape or view.canvas.span
        if self._notice and view.panel and view.panel.place == "bar":
            view.panel = None  # It would hide the notice.
        view.hint, self._tune = self._notice or view.hint, view.canvas.scenery
        return view

    def take_sound(self) -> tuple[list[str], bool, bool, str]:
        """The cues since the last call, whether effects are on, whether music is, and its tune."""
        cues, self._cues = self._cues, []
        heard = not self.settings.mute
        return (
            cues,
            heard and self.settings.effects,
            heard and self.settings.music and self.top.lively,
            self._tune,
        )

    def close(self) -> None:
        """Keep everything. Call on every way out."""
        try:
            while self.screens:
                self.screens.pop().close()
        finally:
            self.store.close()

    # What a screen calls.

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def motion(self) -> str:
        """One of MOTIONS: the setting, or else the theme's own. A terminal animates nothing."""
        usual = "off" if THEMES[self.settings.theme].monochrome else "smooth"
        return (self.settings.motion or usual) if self.host.windowed else "off"

    def look(self) -> View:
        """An empty view, in the chosen theme, colours and motion."""
        view = View(THEMES[self.settings.theme], _NO_FIELD, motion=self.motion)
        view.colour, view.pattern = self.settings.colour, self.settings.pattern
        return view

    @cached_property
    def state(self) -> State:
        """The choices last made on screen."""
        return load_state(self.paths.state)

    def keep_state(self) -> None:
        save_state(self.paths.state, self.state)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.suspend()
        self.screens.append(screen)

    def make(self, name: str, *arguments: object) -> Screen:
        """A screen by its name. It is made from the app and the arguments."""
        screen: Screen = resolve_name(self._named_screens[name])(self, *arguments)
        return screen

    def open(self, name: str, *arguments: object) -> None:
        self.push(self.make(name, *arguments))

    def tell(self, title: str, text: str) -> None:
        self.open("message", title, text)

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something that a person asked for, and tell them if it cannot be done."""
        try:
            action()
        except InputError as error:
            self.tell("That did not work", str(error))

    def pop(self) -> None:
        """Leave the top screen; leaving the last one ends the program."""
        if len(self.screens) == 1:
            self.running = False
        else:
            self.screens.pop().close()
            self.top.uncover()

    def switch(self, screen: Screen) -> None:
        """Close every screen and show this one."""
        old, self.screens = self.screens, [screen]
        for closing in reversed(old):
            closing.close()

    def quit(self) -> None:
        self.running = not all(screen.may_quit() for screen in reversed(self.screens[:]))

    def cue(self, name: str) -> None:
        if name not in self._cues:
            self._cues.append(name)

    def notify(self, text: str, seconds: float = NOTICE_SECONDS) -> None:
        """Show a line in place of the hint for a while."""
        self._notice, self._notice_seconds, self._notice_until = text, seconds, None

    def remember(self, key: str, value: object) -> None:
        """Write a setting that has just changed to config.toml."""
        self.keymap = Keymap(self.settings.keyset, self.settings.keys)
        try:
            save_setting(self.paths.config, key, value, CHOICES)
        except InputError as error:
            self.notify(f"Not saved: {error}")

    def _handle(self, now: float, action: Callable[[], object]) -> None:
        self.now = now
        self.attempt(action)
