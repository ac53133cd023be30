"""``glsnake replay --gif``: the window's picture, drawn without a display."""

import sys
from pathlib import Path

from tqdm import tqdm

from glsnake.errors import printable
from glsnake.match.run import Run
from glsnake.records.replay import verify
from glsnake.ui.pixels.gif import Film
from glsnake.ui.view import View


def export(run: Run, path: Path, look: View, size: tuple[int, int] | None) -> int:
    verify(run)
    film, quiet = Film(run, look, size), not sys.stderr.isatty()
    (width, height), count = film.size, len(film.positions)
    for _ in tqdm(film.save(path), total=count, unit="moment", leave=False, disable=quiet):
        pass
    print(f"{printable(str(path))}: {width}x{height}, {count} of {film.moments} moments")
    return 0
