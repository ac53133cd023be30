"""The seam. A front end hands the app keys, calls `advance`, draws `view()` and plays the sound."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from glsnake.art.decor import Decor
from glsnake.art.names import snake_names
from glsnake.art.themes import PLAIN, THEMES
from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.records.paths import Paths
from glsnake.records.store import Store
from glsnake.rules.geometry import Edges
from glsnake.settings.config import Settings
from glsnake.settings.keymap import Keymap
from glsnake.settings.state import load_state
from glsnake.ui.canvas import Canvas
from glsnake.ui.clock import earliest
from glsnake.ui.doors import Doors
from glsnake.ui.hints import worded
from glsnake.ui.host import Host
from glsnake.ui.jobs import Jobs
from glsnake.ui.keys import QUIT_KEYS, plain
from glsnake.ui.notice import Notice
from glsnake.ui.screen import Position, Touch
from glsnake.ui.sounds import Sounds
from glsnake.ui.stack import ScreenStack
from glsnake.ui.view import View

ANSWER_POLL = 0.01
NEVER_REPEAT = frozenset({"escape", "enter", "space", "f11"})
_NO_FIELD = Canvas(4, 4, Edges.SOLID)


class App:
    """Carries input to the top screen, and holds what the screens share."""

    def __init__(
        self,
        host: Host,
        doors: Callable[["App"], Doors],
        paths: Paths,
        settings: Settings,
        flags: Options,
        record: Path | None = None,
    ) -> None:
        self.host, self.paths, self.settings = host, paths, settings
        self.flags = flags
        """What the command line said of the pilot and of ``--step``. It never changes."""
        self.record = record
        """The file that ``--record`` named."""
        self.record_error: InputError | None = None
        """Why the last attempt to write that file failed."""
        self.last_words = ""
        """A line to print once the front end has closed."""
        self.last_shared = ""
        """Printed then too: on X11, what a program has copied may end with it."""
        self.wants_window_fitted = False
        """Set by Options > Fit window. The window clears it."""
        self.now = 0.0
        self.today: Callable[[], date] = date.today
        self.screens = ScreenStack()
        self.open = doors(self)
        self.notice = Notice()
        self.sounds = Sounds(_NO_FIELD.scenery)
        self.jobs = Jobs(host.new_worker())
        self.store = Store(paths.store, host.new_worker())
        self.state = load_state(paths.state)
        settings.tell = self.notice.show
        self._store_problem: str | None = None
        self._key_that_left = ""
        """The last key, if it led to another screen: still held, it must not act on that one."""

    # What a front end calls.

    @property
    def running(self) -> bool:
        return not self.screens.is_finished

    def press(self, key: str, now: float, repeat: bool = False) -> None:
        """`repeat` is for a key that is being held down."""
        if repeat and not self.repeats(key):
            return
        screen = self.screens.top
        key = key if screen.has_seats else plain(key)
        if key in QUIT_KEYS:
            self._handle(now, self.screens.quit)
        elif key == "f11":
            self.settings.fullscreen = not self.settings.fullscreen
        elif key == "ctrl-v":
            self._handle(now, self.ask_for_paste)
        elif self._mutes(key):
            self.settings.mute = not self.settings.mute
            self.notice.show("Sound off" if self.settings.mute else "Sound on", 1.5)
        else:
            self._handle(now, lambda: screen.press(key))
        self._key_that_left = "" if self.screens.top is screen else plain(key)

    def repeats(self, key: str) -> bool:
        """Whether holding this key down presses it again and again, as things stand."""
        only_once = plain(key) in NEVER_REPEAT or plain(key) == self._key_that_left
        return self.screens.top.repeats_keys and not only_once and not self._mutes(key)

    def _mutes(self, key: str) -> bool:
        return self.keymap.action(key) == "mute" and not self.screens.top.needs(key)

    def release(self, key: str, now: float) -> None:
        """A key has come up. A terminal cannot tell."""
        self._handle(now, lambda: self.screens.top.release(key))

    def paste(self, text: str, now: float) -> None:
        self._handle(now, lambda: self._take_paste(text))

    def _take_paste(self, text: str) -> None:
        if not text.strip():
            self.notice.show("Nothing to paste: copy a code first")
        elif not any(screen.paste(text) for screen in reversed(list(self.screens))):
            self.open.shared(text)

    def click(self, choice: int, side: int, now: float) -> None:
        self._handle(now, lambda: self.screens.top.click(choice, side))

    def hover(self, choice: int, now: float) -> None:
        self._handle(now, lambda: self.screens.top.hover(choice))

    def point(self, position: Position, touch: Touch, right_button: bool, now: float) -> None:
        self._handle(now, lambda: self.screens.top.point(position, touch, right_button))

    def scrub(self, share: float, touch: Touch, now: float) -> None:
        self._handle(now, lambda: self.screens.top.scrub(share, touch))

    def hide(self, now: float) -> None:
        """The player cannot see the game: it is minimised, stopped or being resized."""
        self._handle(now, self.screens.top.suspend)

    def look_away(self, now: float) -> None:
        """The player's keys no longer arrive: the focus is elsewhere, or a pad is unplugged."""
        self._handle(now, self.screens.top.look_away)

    def advance(self, now: float) -> float | None:
        """Run the ticks that are due, and return when to call again. Call after any input too."""
        self.now = now
        self.attempt(self.store.deliver)
        jobs_due = self.jobs.advance(now)
        screen_due = self.screens.top.advance()
        if self.store.problem != self._store_problem:
            self._store_problem = self.store.problem
            self.notice.show(self._store_problem or "")
        is_waiting = self.store.is_asked or (self.jobs.is_busy and jobs_due is None)
        answer_due = now + ANSWER_POLL if is_waiting else None
        return earliest(screen_due, jobs_due, answer_due, self.notice.advance(now))

    def view(self) -> View:
        """Equal to the last one, with no tile changed, when there is nothing to draw."""
        view = self.blank_view()
        view.lively = self.screens.top.lively
        view.fullscreen = self.settings.fullscreen
        self.screens.draw(view)
        if self.notice.text:
            view.hint, view.hint_ink = self.notice.text, "dim"
            if view.panel and view.panel.place == "bar":
                view.panel = None  # It would hide the notice.
        self.sounds.tune = view.canvas.tune or view.canvas.scenery
        return view

    def play_sound(self) -> None:
        """Call after `view`, which decides the tune."""
        self.host.play(self.sounds.take(self.settings, self.screens.top.plays_music))

    def close(self) -> None:
        """Keep everything. Call on every way out."""
        try:
            self.screens.close()
            self.jobs.close()
        finally:
            self.store.close()

    # What a screen calls.

    def hint(self, hint: str) -> str:
        """With the host's words for each action in braces."""
        return worded(hint, self.host, self.settings)

    def ask_for_paste(self) -> None:
        """For a button or a key that pastes."""
        self.host.read_clipboard(lambda text: self.paste(text, self.now))

    @property
    def has_a_mouse(self) -> bool:
        """A pointer with no keyboard beside it is a finger."""
        return self.host.has_pointer and self.host.has_keyboard

    @property
    def keymap(self) -> Keymap:
        return self.settings.keymap

    def blank_view(self) -> View:
        """An empty view, in the chosen theme, colours and motion."""
        motion = self.settings.motion if self.host.has_pixels else "off"
        view = View(THEMES[self.settings.theme], _NO_FIELD, motion=motion)
        view.colour, view.pattern = self.settings.colour, self.settings.pattern
        return view

    def snake_names(self) -> dict[str, str]:
        """What the snake of each ink is called. With no colours, a terminal has plain's skins."""
        decor = self.blank_view().decor
        has_colours = self.host.has_colours and not decor.theme.monochrome
        if not (has_colours or self.host.has_pixels):
            return snake_names(Decor(PLAIN))
        return snake_names(decor)

    def attempt(self, action: Callable[[], object]) -> None:
        """Do something that a person asked for, and tell them if it cannot be done."""
        try:
            action()
        except InputError as error:
            self.open.message("That did not work", str(error))

    def _handle(self, now: float, action: Callable[[], object]) -> None:
        self.now = now
        self.attempt(action)
