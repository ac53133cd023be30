"""Saving the last seconds of a game as a GIF."""

from glsnake.errors import printable
from glsnake.match.run import Run
from glsnake.pixels.film import Film
from glsnake.pixels.gif import save_gif
from glsnake.screens.replays import export_path
from glsnake.screens.status import status
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, text

SECONDS = 10


class Filming(Menu):
    """Shows the progress, and then the file. Leaving it does not stop the work."""

    hint = ""

    def __init__(self, app: App, run: Run) -> None:
        self.path = export_path(app.paths.store.with_name("gifs"), run, f"-{len(run.games)}.gif")
        film = Film(run, app.blank_view(), status, seconds=SECONDS)
        self.job = app.jobs.start_lasting(save_gif(film, self.path))
        super().__init__(app, "GIF", self._list)

    def advance(self) -> float | None:
        self.refresh()
        return None

    def _list(self) -> Content:
        job, is_done = self.job, self.job.done()
        if not is_done:
            lines = [Item(f"Filming the last {SECONDS} seconds: {job.progress:.0%}")]
        elif error := job.exception():
            lines = [Item(str(error), ink="danger")]
        else:
            folder = printable(str(self.path.parent), 300)
            lines = [Item(self.path.name, ink="accent"), Item("is saved in"), Item(folder)]
        return [text(*lines), buttons(Item("OK" if is_done else "Hide", self.app.screens.pop))]
