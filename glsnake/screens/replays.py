"""One run, to watch, race or export; and the files in the replays folder."""

from contextlib import suppress
from functools import partial
from itertools import compress
from pathlib import Path
from time import localtime, strftime

from glsnake.errors import InputError, printable
from glsnake.match.kinds import kind_of
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.records.entry import Entry, stopwatch
from glsnake.records.replay import load, save, verify
from glsnake.records.tables import table_of
from glsnake.screens.gallery import SLICE, Gallery, last_picture
from glsnake.screens.launch import race
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, icon, number, picture, text
from glsnake.ui.view import clip
from glsnake.work import Work


def replays_folder(app: App) -> Path:
    return app.paths.store.parent / "replays"


def export_path(folder: Path, run: Run, ending: str) -> Path:
    """A name for a file of this run. The folder is made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make {printable(str(folder))}: {error.strerror}") from error
    mode = "".join(filter(str.isalnum, run.rules.mode))
    return folder / f"{mode}-{run.score}-{run.id[:8]}{ending}"


class RunCard(Gallery):
    """How a run ended. One from a file, which has no entry, is checked before it is offered."""

    def __init__(self, app: App, run: Run, title: str, entry: Entry | None = None) -> None:
        self._run, self._entry = run, entry
        self._trusted = entry is not None
        self._name = table_of(run).name
        super().__init__(app, title, self._list)

    def advance(self) -> float | None:
        if failure := self.failure("end"):
            self.app.screens.pop()
            self.app.open.message("That did not work", str(failure))
        return None

    def _play_through(self) -> Work[Canvas]:
        run = self._run.snapshot()
        if not self._trusted:
            match = Match(run)
            for game, record in enumerate(run.games):
                while not match.seek(game, record.ticks, SLICE):
                    yield 0
            verify(run)  # Quick by now: it starts from each game's last checkpoint.
        canvas = yield from last_picture(run)
        if not self._trusted:
            self._run, self._trusted = run, True
        return canvas

    def _list(self) -> Content:
        app, run = self.app, self._run
        time_ms = self._entry.time_ms if self._entry else run.time_ms
        kind = kind_of(run)
        timed = time_ms is not None and kind.ranks_by_time and kind.ranks
        actions = [
            Item(
                "Watch",
                partial(app.open.replay, run),
                "Pause, seek, speed up.",
                icon=icon("watch"),
            ),
            Item(
                "Race",
                partial(race, app, run),
                f"Its ghost, on seed {run.seed}.",
                icon=icon("ghost"),
            ),
            Item("Export", self._export, "As a file to share.", icon=icon("save")),
        ]
        offered = (True, not kind.has_rivals, self._entry is not None)
        return [
            picture(self.picture("end", self._play_through), 80),
            number(stopwatch(time_ms or 0), icon("clock"))
            if timed
            else number(str(run.score), icon("apple")),
            text(self._name),
            buttons(*compress(actions, offered))
            if self._trusted
            else text(Item("Checking...", ink="dim")),
        ]

    def _export(self) -> None:
        path = export_path(replays_folder(self.app), self._run, ".json")
        save(self._run, path)
        self.app.open.message("Exported", printable(str(path), 1000))


class Replays(Menu):
    """The newest first. No file is read until it is chosen."""

    def __init__(self, app: App) -> None:
        folder = replays_folder(app)
        items = [
            Item(
                printable(path.stem),
                partial(self._open, path),
                f"Saved on {strftime('%d %b %Y, %H:%M', localtime(written))}.",
                icon=icon("watch"),
            )
            for written, path in sorted(_files(folder), reverse=True)
        ]
        none = [
            text(
                "Export a score, or put a friend's replay in",
                Item(printable(str(folder), 200), ink="dim"),
            ),
            buttons(Item("OK", app.screens.pop)),
        ]
        super().__init__(app, "Replays", lambda: items or none)

    def _open(self, path: Path) -> None:
        self.app.screens.push(RunCard(self.app, load(path), clip(printable(path.stem), 28)))


def _files(folder: Path) -> list[tuple[float, Path]]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.is_file() and path.suffix.lower() != ".gif" and path.name[0] != ".":
                    found.append((path.stat().st_mtime, path))
    return found
