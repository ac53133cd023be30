"""``glsnake replay --gif``: the window's picture, drawn without a display."""

import sys
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path

from tqdm import tqdm

from glsnake.art.themes import Theme
from glsnake.art.tiles import FLOOR, Tile, pixels, sprite_size
from glsnake.errors import InputError, MachineError, printable
from glsnake.files import write_atomically
from glsnake.match.playback import Playback
from glsnake.match.run import Run
from glsnake.records.replay import verify
from glsnake.ui import report
from glsnake.ui.canvas import Canvas
from glsnake.ui.frame import Frame
from glsnake.ui.painter import Painter, crash_markers
from glsnake.ui.sizes import window_size
from glsnake.ui.view import View

try:
    from PIL import Image
except ImportError:
    raise MachineError("GIF export needs Pillow: pip install Pillow") from None

MOST_FRAMES = 600
"""A longer game is thinned to this many."""
MOST_PIXELS = 300_000_000
"""Over all frames: Pillow holds them all until the end."""
PAGE = 720, 720
THINNED_MS, END_MS = 60, 2000


def export(run: Run, path: Path, theme: Theme, size: tuple[int, int] | None) -> int:
    verify(run)
    playback, rules = Playback(run), run.games[0].rules
    size = size or window_size(rules.width, rules.height, PAGE)
    count = min(playback.last + 1, MOST_FRAMES, max(2, MOST_PIXELS // (size[0] * size[1])))
    positions = [playback.last * number // max(1, count - 1) for number in range(count)]
    camera = _Camera(theme, size)

    def frames() -> Iterator[Image.Image]:
        painter = Painter(playback.match.game)
        for position in tqdm(positions, unit="frame", leave=False, disable=not sys.stderr.isatty()):
            game, jump = playback.match.game, position - playback.position
            playback.seek(position)
            if jump == 1 and playback.match.game is game:
                painter.after_step()
            else:
                game = playback.match.game
                painter = Painter(game)
            markers = crash_markers(game) if game.outcome else []
            image = camera.shoot(
                View(theme, painter.canvas, report.status(playback.match), "", markers)
            )
            pace = THINNED_MS if count <= playback.last else max(20, round(game.interval, -1))
            image.info["duration"] = END_MS if playback.match.at_end else pace
            yield image

    rest, data = frames(), BytesIO()
    next(rest).save(data, "GIF", save_all=True, append_images=rest, loop=0)
    try:
        write_atomically(path, data.getvalue())
    except OSError as error:
        raise InputError(f"cannot write {printable(str(path))}: {error.strerror}") from None
    print(f"{printable(str(path))}: {size[0]}x{size[1]}, {count} of {playback.last + 1} moments")
    return 0


class _Camera:
    def __init__(self, theme: Theme, size: tuple[int, int]) -> None:
        self._theme, self._size = theme, size
        self._canvas: Canvas | None = None

    def shoot(self, view: View) -> Image.Image:
        frame = Frame(view, *self._size)
        box, image = frame.field, Image.new("RGB", self._size, self._theme["back"])
        field = self._paint_field(view.canvas, sprite_size(frame.cell))
        image.paste(field.resize((box.width, box.height), Image.Resampling.NEAREST), box[:2])
        for x, y, width, height, colour in frame.rects:
            image.paste(colour, (x, y, x + width, y + height))
        return image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)

    def _paint_field(self, canvas: Canvas, size: int) -> Image.Image:
        squares = canvas.take_changed()
        if canvas is not self._canvas:
            self._canvas, squares = canvas, set(canvas.tiles)
            row = Image.new("RGB", (canvas.width * size, size))
            for x in range(canvas.width):
                row.paste(_sprite(FLOOR, self._theme, size), (x * size, 0))
            whole = row.width, canvas.height * size
            self._field = Image.frombytes("RGB", whole, row.tobytes() * canvas.height)
        for square in squares:
            y, x = divmod(square, canvas.width)
            self._field.paste(_sprite(canvas[square], self._theme, size), (x * size, y * size))
        return self._field


@cache
def _sprite(tile: Tile, theme: Theme, size: int) -> Image.Image:
    return Image.frombytes("RGB", (size, size), b"".join(map(bytes, pixels(tile, theme, size))))
