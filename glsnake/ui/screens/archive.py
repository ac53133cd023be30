"""Saved games and the score tables."""

from dataclasses import replace
from functools import partial

from glsnake.errors import InputError, printable
from glsnake.match.run import Run
from glsnake.records.replay import save
from glsnake.records.store import Entry, Ranking
from glsnake.ui.app import App
from glsnake.ui.menu import Menu
from glsnake.ui.panel import Item
from glsnake.ui.screens.play import Play, race, resume
from glsnake.ui.screens.watch import Watch

SHOWN = 100


def saved_games(app: App, current: Run) -> list[Entry]:
    own = (current.id, *current.former_ids)
    return [entry for entry in app.store.unfinished() if entry.id not in own]


def saved(app: App) -> Menu:
    current = next(screen.match.run for screen in app.screens if isinstance(screen, Play))

    def go_on(entry: Entry) -> None:
        app.options = replace(app.options, autopilot=False)
        resume(app, app.store.load(entry.id))

    items = [
        Item(
            f"{entry.mode.capitalize()}, score {entry.score}",
            partial(go_on, entry),
            _about(entry),
            entry.date[5:16].replace("T", " "),
        )
        for entry in saved_games(app, current)[:SHOWN]
    ]
    return Menu(app, "Continue", lambda: items)


def tables(app: App) -> Menu:
    def show(table: Ranking) -> None:
        app.push(_table(app, table))

    items = [Item(table.name, partial(show, table), table.name) for table in app.store.tables()]
    return Menu(app, "Scores", lambda: items or [Item("Finish a game to get a score.", ink="dim")])


def _table(app: App, table: Ranking) -> Menu:
    def show(entry: Entry) -> None:
        app.push(_entry(app, entry))

    items = [
        Item(f"{rank:>2}. {entry.score:>6}", partial(show, entry), _about(entry), entry.date[:10])
        for rank, entry in enumerate(app.store.top(table.key, SHOWN), 1)
    ]
    return Menu(app, table.name, lambda: items)


def _entry(app: App, entry: Entry) -> Menu:
    run = app.store.load(entry.id)

    def export() -> None:
        folder = app.paths.store.parent / "replays"
        mode = "".join(filter(str.isalnum, entry.mode))
        path = folder / f"{mode}-{entry.score}-{run.id[:8]}.json"
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make {printable(str(folder))}: {error.strerror}") from error
        save(run, path)
        app.tell("Exported", printable(str(path), 1000))

    items = [
        Item("Watch", lambda: app.push(Watch(app, run)), _about(entry)),
        Item("Race its ghost", partial(race, app, run), "The same rules and seed."),
        Item("Export", export, "As a replay file, to keep or to share."),
    ]
    if run.games[0].rules.rounds:
        del items[1]
    return Menu(app, f"Score {entry.score}", lambda: items)


def _about(entry: Entry) -> str:
    marks = "".join(f", {mark}" for mark in entry.marks)
    return f"Length {entry.length} after {entry.ticks} moves. Seed {entry.seed}{marks}."
