"""The browser as the app's host."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from glsnake.settings.config import Settings
from glsnake.sound.cues import Mix
from glsnake.sound.schedule import FADE_SECONDS, Schedule
from glsnake.ui.host import key_name
from glsnake.web.bridge import Page
from glsnake.work import SliceWorker, Worker

Answer = str | bool


class WebHost:
    """It has no threads. It has a keyboard from a key's press until a finger's touch."""

    has_pixels = True
    has_colours = True
    has_pointer = True
    has_key_releases = True
    has_own_window = False
    can_film = False

    def __init__(self, page: Page, has_keyboard: bool) -> None:
        self.has_keyboard = has_keyboard
        self.room: tuple[int, int] | None = None
        self.download: Callable[[Path], None] | None = self._download
        self._page = page
        self._schedule = Schedule()
        self._volumes: tuple[float, float, str] | None = None
        self._then: Callable[[Answer], object] | None = None

    def new_worker(self) -> Worker:
        return SliceWorker()

    def play(self, mix: Mix) -> None:
        audio, volumes = self._page.audio, (mix.effects, mix.music, mix.tune)
        if volumes != self._volumes:
            self._volumes = volumes
            audio.mix(*volumes)
        plan = self._schedule.plan(mix, perf_counter())
        for cue in plan.cuts:
            audio.cut(str(cue), FADE_SECONDS)
        for cue, delay in plan.starts.items():
            audio.start(str(cue), delay)

    def name_of(self, action: str, settings: Settings) -> str | None:
        if self.has_keyboard:
            return key_name(action, settings)
        return "Swipe" if action == "steer" else None

    def address(self, settings: Settings) -> str:
        return self._page.address()

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        self._then = lambda answer: then(answer is True)
        self._page.copy(text)

    def show_text(self, caption: str, text: str) -> bool:
        self.ask_text(caption, text, lambda text: None)
        return True

    def read_clipboard(self, then: Callable[[str], object]) -> None:
        def take(answer: Answer) -> None:
            if isinstance(answer, str):
                then(answer)
            else:
                self.ask_text(
                    "Paste the code or the link here.", "", lambda text: text and then(text)
                )

        self._then = take
        self._page.read_clipboard()

    def ask_text(self, caption: str, text: str, then: Callable[[str | None], object]) -> None:
        """In a box of the browser's own, which brings up a phone's keys. None is for Cancel."""
        self._then = lambda answer: then(answer if isinstance(answer, str) else None)
        self._page.ask(caption, text)

    @property
    def is_asking(self) -> bool:
        return self._then is not None

    def _download(self, file: Path) -> None:
        self._page.download(file.name, file.read_bytes())

    def take_answer(self, answer: Answer) -> None:
        """The page's, to the last thing that it was asked."""
        then, self._then = self._then, None
        if then:
            then(answer)
