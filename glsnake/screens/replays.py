"""One run, to watch, race or export; and the files in the replays folder."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from time import localtime, strftime

from glsnake.errors import InputError, printable
from glsnake.match.kinds import kind_of
from glsnake.match.run import Run
from glsnake.records.entry import Entry, stopwatch
from glsnake.records.replay import load, save, verifying
from glsnake.records.tables import table_of
from glsnake.screens.gallery import Gallery, last_picture
from glsnake.screens.launch import race
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Block, Item, buttons, icon, number, picture, text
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
            yield from verifying(run)
        canvas = yield from last_picture(run)
        if not self._trusted:
            self._run, self._trusted = run, True
        return canvas

    def _list(self) -> Content:
        if self._trusted:
            last_line = buttons(*self._actions())
        else:
            last_line = text(Item("Checking...", ink="dim"))
        field = picture(self.picture("end", self._play_through), 80)
        return [field, self._result(), text(self._name), last_line]

    def _result(self) -> Block:
        time_ms = self._entry.time_ms if self._entry else self._run.time_ms
        kind = kind_of(self._run)
        if time_ms is not None and kind.ranks_by_time and kind.ranks:
            return number(stopwatch(time_ms), icon("clock"))
        return number(str(self._run.score), icon("apple"))

    def _actions(self) -> list[Item]:
        app, run = self.app, self._run
        watch = partial(app.open.replay, run)
        actions = [Item("Watch", watch, "Pause, seek, speed up.", icon=icon("watch"))]
        if not kind_of(run).has_rivals:
            note = f"Its ghost, on seed {run.seed}."
            actions.append(Item("Race", partial(race, app, run), note, icon=icon("ghost")))
        if self._entry:
            actions.append(Item("Export", self._export, "As a file to share.", icon=icon("save")))
        return actions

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
        if_empty = [
            text(
                "Export a score, or put a friend's replay in",
                Item(printable(str(folder), 200), ink="dim"),
            ),
            buttons(Item("OK", app.screens.pop)),
        ]
        super().__init__(app, "Replays", lambda: items or if_empty)

    def _open(self, path: Path) -> None:
        self.app.screens.push(RunCard(self.app, load(path), clip(printable(path.stem), 28)))


def _files(folder: Path) -> list[tuple[float, Path]]:
    """Each file that may be a replay, after the time when it was written."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.is_file() and path.suffix.lower() != ".gif" and path.name[0] != ".":
                    found.append((path.stat().st_mtime, path))
    return found
