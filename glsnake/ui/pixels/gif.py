"""A run as an animated GIF. Importing this needs Pillow."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from threading import Thread

from glsnake.advice import install_command
from glsnake.errors import InputError, MachineError, printable
from glsnake.files import write_atomically
from glsnake.match.playback import Playback
from glsnake.match.run import Run
from glsnake.ui.field.painter import Painter, crash_markers
from glsnake.ui.pixels import bare, sizes
from glsnake.ui.stage import Span
from glsnake.ui.status import status
from glsnake.ui.view import View

try:
    from PIL import GifImagePlugin, Image, ImageChops

    from glsnake.ui.pixels.camera import Camera
except ImportError:
    raise MachineError(f"GIF export needs Pillow: {install_command('Pillow')}") from None

FRAME_MS = 20
"""The shortest frame that browsers honour."""
MOST_GLIDING_MS = 60_000
"""A longer film has a frame a tick."""
MOST_MOMENTS = 600
"""A longer game than that is thinned to this many."""
MOST_PIXELS = 300_000_000
"""Over all of those."""
THINNED_MS, END_MS, AFTERMATH_MS = 60, 2000, 600
_CLEAR = 255

Shot = tuple[Image.Image, int]
"""A picture, and its milliseconds."""


class Film:
    """A run, or its last seconds, in the theme, colours and motion of a view."""

    def __init__(
        self, run: Run, look: View, size: tuple[int, int] | None = None, seconds: float = 0
    ) -> None:
        """It takes its own copy of the run, so it can be saved on any thread."""
        self._playback, self._look = Playback(run), look
        self.size = size or _page(run, look)
        last, interval = self._playback.last, run.rules.interval
        ticks = min(run.games[-1].ticks, round(seconds * 1000 / interval)) if seconds else last
        self.moments = ticks + 1
        self._glides = look.motion != "off" and ticks * interval <= MOST_GLIDING_MS
        most = min(MOST_MOMENTS, max(2, MOST_PIXELS // (self.size[0] * self.size[1])))
        count = self.moments if self._glides else min(self.moments, most)
        self.positions = [last - ticks + ticks * n // max(1, count - 1) for n in range(count)]
        """The moments that it shows."""

    def save(self, path: Path) -> Iterator[int]:
        """Yields how many moments are done, after each. Raises InputError if it cannot write."""
        encoder = _Encoder()
        for done, shots in enumerate(self._moments(), 1):
            for shot in shots:
                encoder.add(*shot)
            yield done
        try:
            write_atomically(path, encoder.finish())
        except OSError as error:
            raise InputError(f"cannot write {printable(str(path))}: {error.strerror}") from None

    def _moments(self) -> Iterator[Iterable[Shot]]:
        playback, camera, painter, now = self._playback, Camera(self.size), None, 0.0
        look = self._look if self._glides else replace(self._look, motion="off")
        for position in self.positions:
            before, jump = playback.match.game, position - playback.position
            playback.seek(position)
            match, game = playback.match, playback.match.game
            if painter and jump == 1 and game is before:
                painter.after_step(Span(now / 1000, game.interval / 1000))
            else:
                painter = Painter(game)
            view = replace(look, canvas=painter.canvas, status=status(match))
            view.markers = crash_markers(game)
            pace = max(FRAME_MS, round(game.interval, -1))
            pace = pace if len(self.positions) == self.moments else THINNED_MS
            end = now + (AFTERMATH_MS if match.at_end else game.interval) * self._glides
            times = range(-int(-now // FRAME_MS) * FRAME_MS, int(-(-end // 1)), FRAME_MS)
            shots = [(camera.shoot(view, time / 1000), FRAME_MS) for time in times]
            if match.at_end or not self._glides:
                rest = END_MS - FRAME_MS * len(shots) if match.at_end else int(pace)
                shots.append((camera.shoot(view, now / 1000 + 10), rest))
            now = end
            yield shots


class GifJob:
    """Saves a film on a thread of its own, so that input is answered meanwhile."""

    def __init__(self, film: Film, path: Path) -> None:
        self.path, self.progress = path, 0.0
        self.error: InputError | None = None
        self._thread = Thread(target=self._work, args=(film,), name="gif")
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self) -> None:
        self._thread.join()

    def _work(self, film: Film) -> None:
        try:
            for done in film.save(self.path):
                self.progress = done / len(film.positions)
        except InputError as error:
            self.error = error


class _Encoder:
    """Keeps only what differs from one picture to the next, so that memory does not grow."""

    def __init__(self) -> None:
        self._chunks: list[bytes] = []
        self._shown: Image.Image | None = None
        self._patch: tuple[Image.Image, tuple[int, int]] | None = None
        self._milliseconds = 0

    def add(self, image: Image.Image, milliseconds: int) -> None:
        difference = self._shown and ImageChops.difference(image, self._shown)
        if box := difference.getbbox() if difference else (0, 0, *image.size):
            self._flush()
            patch = _in_few_colours(image.crop(box))
            if difference:
                red, green, blue = difference.crop(box).split()
                most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
                patch.paste(_CLEAR, mask=most.point([255] + [0] * 255))
            else:
                self._chunks += GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0]
            self._shown, self._patch = image, (patch, box[:2])
        self._milliseconds += milliseconds

    def finish(self) -> bytes:
        self._flush()
        return b"".join([*self._chunks, b";"])

    def _flush(self) -> None:
        if self._patch:
            self._chunks += GifImagePlugin.getdata(
                *self._patch,
                duration=self._milliseconds,
                disposal=1,
                transparency=_CLEAR,
                include_color_table=True,
            )
            self._milliseconds = 0


def _in_few_colours(image: Image.Image) -> Image.Image:
    """The last of the 256 is left for what is clear."""
    patch = image.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    palette = patch.getpalette() or []
    patch.putpalette(palette + [0] * (768 - len(palette)))
    return patch


def _page(run: Run, look: View) -> tuple[int, int]:
    """A size that suits a web page."""
    columns, rows = Painter(Playback(run).match.game).canvas.span
    if look.theme.flat:
        return bare.window_size(columns, rows, (720, 720))
    return sizes.window_size(
        columns, rows, (800, 800) if max(columns, rows) < 21 else (1480, 1000), 0
    )
