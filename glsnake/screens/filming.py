"""Saving the last seconds of a game as a GIF."""

from glsnake.errors import printable
from glsnake.match.run import Run
from glsnake.pixels.film import Film
from glsnake.pixels.gif import save_gif
from glsnake.screens.replays import export_path
from glsnake.screens.status import status
from glsnake.ui.app import App
from glsnake.ui.job import ThreadedJob
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, text

SECONDS = 10
LOOK_EVERY = 0.1


class Filming(Menu):
    """Shows the progress, and then the file. Leaving it does not stop the work."""

    hint = ""

    def __init__(self, app: App, run: Run) -> None:
        self.path = export_path(app.paths.store.with_name("gifs"), run, f"-{len(run.games)}.gif")
        self.job = ThreadedJob(save_gif(Film(run, app.look(), status, seconds=SECONDS), self.path))
        super().__init__(app, "GIF", self._list)

    def advance(self) -> float | None:
        done = self.job.done
        self.refresh()
        return None if done else self.app.now + LOOK_EVERY

    def close(self) -> None:
        if not self.app.running:
            self.job.wait()

    def _list(self) -> Content:
        job = self.job
        if not job.done:
            lines = [Item(f"Filming the last {SECONDS} seconds: {job.progress:.0%}")]
        elif job.error:
            lines = [Item(str(job.error), ink="danger")]
        else:
            folder = printable(str(self.path.parent), 300)
            lines = [Item(self.path.name, ink="accent"), Item("is saved in"), Item(folder)]
        return [text(*lines), buttons(Item("OK" if job.done else "Hide", self.app.pop))]
