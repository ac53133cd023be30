"""What Python asks of the page. The JavaScript in page/ has these methods, by these names."""

from typing import Literal, Protocol

Standing = Literal["kept", "refused", "elsewhere"]
"""Whether this tab's files are stored, cannot be stored, or are in use in another tab."""


class Canvas(Protocol):
    """page/canvas.js. It holds groups of shapes, and draws them where they have changed."""

    def reset(self, ground: str) -> None:
        """Forget every shape, and show this CSS colour where there is none."""

    def add_raster(self, width: int, height: int, rgba: bytes) -> None:
        """Rasters are numbered from 0, in the order in which they are added."""

    def forget_rasters(self) -> None: ...

    def update(self, changes: str) -> None:
        """Take the JSON of a list of `scene.Change`, and draw."""


class Audio(Protocol):
    """page/audio.js. It plays the files that site/sounds.py has rendered."""

    def start(self, cue: str, delay: float) -> None: ...

    def cut(self, cue: str, fade: float) -> None: ...

    def mix(self, effects: float, music: float, tune: str) -> None: ...


class Page(Protocol):
    """page/page.js. What it answers later, it answers by calling a method of `main.Tab`."""

    canvas: Canvas
    audio: Audio

    def set_timer(self, seconds: float) -> None:
        """Call `on_timer` after so long, in place of any timer that was set."""

    def request_frame(self) -> None:
        """Call `on_frame` when the browser next draws."""

    def announce(self, part: str, words: str) -> None:
        """Set one part of what a screen reader is told."""

    def address(self) -> str: ...

    def link(self) -> str:
        """The end of the address, from its "#" on."""

    def forget_link(self) -> None: ...

    def take_over(self) -> None:
        """Get the files from the tab that has them, and call `begin`."""

    def copy(self, text: str) -> None:
        """Answers with `on_answer`, and a boolean."""

    def read_clipboard(self) -> None:
        """Answers with `on_answer`: the text, or False if the browser refuses."""

    def ask(self, caption: str, text: str) -> None:
        """Show text that a person can copy or change. Answers as `read_clipboard` does."""

    def download(self, name: str, data: bytes) -> None: ...
