"""``glsnake replay --gif``: the window's picture, drawn without a display."""

import sys
from pathlib import Path

from tqdm import tqdm

from glsnake.errors import printable
from glsnake.match.run import Run
from glsnake.pixels.film import Film
from glsnake.pixels.gif import save_gif
from glsnake.records.replay import verify
from glsnake.screens.status import status
from glsnake.ui.view import View


def export(run: Run, path: Path, look: View, size: tuple[int, int] | None) -> int:
    verify(run)
    film = Film(run, look, status, size)
    width, height = film.size
    count, quiet = len(film.positions), not sys.stderr.isatty()
    with tqdm(total=count, unit="moment", leave=False, disable=quiet) as bar:
        for share in save_gif(film, path):
            bar.update(round(share * count) - bar.n)
    print(f"{printable(str(path))}: {width}x{height}, {count} of {film.moments} moments")
    return 0
