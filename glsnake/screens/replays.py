"""One run, to watch, race or pass on; and the files in the replays folder."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from time import localtime, strftime

from glsnake.errors import InputError, MachineError, printable
from glsnake.match.kinds import kind_of
from glsnake.match.run import Run
from glsnake.records.entry import stopwatch
from glsnake.records.replay import load, save, verifying
from glsnake.screens.gallery import Gallery, last_picture
from glsnake.screens.kinds import title_of_run
from glsnake.screens.launch import race
from glsnake.screens.sharing import share_run
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Block, Item, buttons, icon, number, picture, text
from glsnake.ui.view import clip
from glsnake.work import Work


def export_path(folder: Path, run: Run, ending: str) -> Path:
    """A name for a file of this run. The folder is made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make {printable(str(folder))}: {error.strerror}") from error
    mode = "".join(filter(str.isalnum, run.rules.mode))
    return folder / f"{mode}-{run.score}-{run.id[:8]}{ending}"


class RunCard(Gallery):
    """How a run ended. One from a file is checked before it is offered."""

    def __init__(self, app: App, run: Run, title: str, is_from_a_file: bool = False) -> None:
        self._run, self._is_from_a_file = run, is_from_a_file
        self._trusted = not is_from_a_file
        self._name = title_of_run(run)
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
        time_ms = self._run.time_ms
        kind = kind_of(self._run)
        if time_ms is not None and kind.ranks_by_time and kind.ranks:
            return number(stopwatch(time_ms), icon("clock"))
        return number(str(self._run.score), icon("apple"))

    def _actions(self) -> list[Item]:
        app, run = self.app, self._run
        watch = partial(app.open.replay, run)
        actions = [Item("Watch", watch, "Pause, seek, speed up.", icon=icon("watch"))]
        if run.finished and kind_of(run).has_a_ghost:
            note = "Play against its ghost."
            actions.append(Item("Race", partial(race, app, run), note, icon=icon("ghost")))
        if app.host.can_film:
            actions.append(Item("GIF", self._film, "Save its last ten seconds.", icon=icon("gif")))
        if run.finished:
            share = partial(share_run, app, run)
            actions.append(Item("Share", share, "Copy it, for a friend.", icon=icon("share")))
        if app.host.can_film and not self._is_from_a_file:
            actions.append(Item("Export", self._export, "Save it as a file.", icon=icon("save")))
        return actions

    def _film(self) -> None:
        try:
            self.app.open.gif(self._run)
        except MachineError as error:
            self.app.open.message("No GIF", str(error))

    def _export(self) -> None:
        path = export_path(self.app.paths.replays, self._run, ".json")
        save(self._run, path)
        self.app.open.message("Exported", printable(str(path), 1000))


class Replays(Menu):
    """The newest first. No file is read until it is chosen."""

    def __init__(self, app: App) -> None:
        folder = app.paths.replays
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
        title = clip(printable(path.stem), 28)
        self.app.screens.push(RunCard(self.app, load(path), title, is_from_a_file=True))


def _files(folder: Path) -> list[tuple[float, Path]]:
    """Each file that may be a replay, after the time when it was written."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.is_file() and path.suffix.lower() != ".gif" and path.name[0] != ".":
                    found.append((path.stat().st_mtime, path))
    return found
