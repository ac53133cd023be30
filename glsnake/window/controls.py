"""Tells the app of keys, gamepad buttons and the loss of the keyboard's focus."""

from glsnake.ui.app import App
from glsnake.ui.gamepad import Pads
from glsnake.ui.host import clock
from glsnake.window.letters import with_accent
from glsnake.window.systems.base import ALL_UP, Keystroke, System

SEARCH_SECONDS = 1.0


class Controls:
    """Knows which keys are held, and so tells a held key's repeats from real presses."""

    def __init__(self, app: App, system: System, pads: Pads) -> None:
        self._app = app
        self._system = system
        self._pads = pads
        self._held: dict[int, str] = {}
        """By its place on the keyboard, the name under which each held key was pressed."""
        self._accent: str | None = None
        self._away = False
        self.has_pads = False
        self._next_search = 0.0

    def on_key(self, reported: bytes | int, x: int, y: int) -> None:
        self._handle(self._system.strokes(reported, down=True))

    def on_key_up(self, reported: bytes | int, x: int, y: int) -> None:
        self._handle(self._system.strokes(reported, down=False))

    def poll(self) -> None:
        """Find what GLUT has no callback for. Call before the game moves."""
        self._handle(self._system.strokes())
        if clock() >= self._next_search:
            self._next_search = clock() + SEARCH_SECONDS
            self.has_pads = self._pads.search()
        self.read_pads()

    def read_pads(self) -> bool:
        """Pass on what the pads have done, and return whether there was anything."""
        if self.has_pads:
            self._pads.read()
        return self._pads.tell(self._app, clock(), has_focus=not self._away)

    def _handle(self, strokes: list[Keystroke]) -> None:
        for stroke in strokes:
            key = self._key_of(stroke)
            repeat = stroke.down and self._held.get(stroke.place) == key
            for place in list(self._held):
                if stroke == ALL_UP or (place == stroke.place and not repeat):
                    self._app.release(self._held.pop(place), clock())
            if stroke.down and key and self._app.running:
                self._held[stroke.place] = key
                self._app.press(key, clock(), repeat)
        if self._system.away and not self._away:
            self._app.look_away(clock())
        self._away = self._system.away

    def _key_of(self, stroke: Keystroke) -> str | None:
        """A dead key presses nothing, and its accent waits for the next key."""
        if not (stroke.down and stroke.key):
            return stroke.key
        if stroke.dead:
            self._accent = stroke.key
            return None
        accent = self._accent
        self._accent = None
        if accent is None:
            return stroke.key
        # Only where the letter is of use: a dead key hit by mistake must not cost the next turn.
        accented = with_accent(accent, stroke.key)
        return accented if self._app.screens.top.needs(accented) else stroke.key
