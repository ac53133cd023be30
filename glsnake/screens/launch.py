"""The ways to begin a game on screen: a new one, a saved one, a puzzle and a race."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from glsnake.errors import InputError
from glsnake.match.daily import BEGAN, NOTE
from glsnake.match.match import Match
from glsnake.match.options import STAND_IN, Options
from glsnake.match.run import Run
from glsnake.records.store import Store
from glsnake.records.tables import table_of
from glsnake.rules.level import Level
from glsnake.screens.loading import SLICE, KeyKeeper, Loading, catching_up
from glsnake.settings.next_game import next_game
from glsnake.ui.app import App


def new_game(app: App, asked: Options) -> None:
    """If it cannot be played, this raises InputError and all stays as it was."""
    options = next_game(asked, app.settings, app.host.room)
    app.open.game(Match(options.new_run(), options))


def count_down(app: App) -> None:
    """Start the match that has just been opened, as Enter does: its people are ready."""
    app.screens.top.press("enter")


def open_puzzle(app: App, level: Level) -> None:
    """Where it was left, if it was. Keys that come before the store has answered are kept."""
    waiting = KeyKeeper(app.screens.top)

    def go_on(run: Run) -> None:
        if waiting in app.screens:
            resume(app, run)
            for key in waiting.keys:
                app.screens.top.press(key)

    app.screens.push(waiting)
    app.store.ask(partial(puzzle_as_left, app.store, level), go_on)


def puzzle_as_left(store: Store, level: Level) -> Run:
    """A new run, if there is no unfinished one. It waits for the store."""
    run = Options(level=level, seed=0).new_run()
    table = table_of(run).key
    for entry in store.unfinished():
        if entry.table == table:
            with suppress(InputError):  # A save that cannot be read must not shut the puzzle.
                return store.load(entry.id)
    return run


def resume(app: App, run: Run, asked: Options | None = None, rival: Run | None = None) -> None:
    """Play on from the end of a run's record. The run has the rules; `asked` says who steers."""
    options = next_game(asked or without_flags(app), app.settings, app.host.room)
    match = Match(run, options.like(run))
    if ".py" in str(run.options.get("opponents")):
        app.notice.show(f"Your bots are not loaded: {STAND_IN} ones stand in")
    play = partial(app.open.game, match, rival)
    if match.catch_up(SLICE):
        play()
    else:
        app.screens.push(Loading(app, run.rules, catching_up(match), play))


def race(app: App, rival: Run, asked: Options | None = None) -> None:
    """A new game beside the ghost of this one. It has no date, so it wins no medal."""
    run = Run.begin(rival.games[0].rules, rival.seed)
    run.options = {name: note for name, note in rival.options.items() if name not in (NOTE, BEGAN)}
    resume(app, run, asked, rival)


def without_flags(app: App, asked: Options | None = None) -> Options:
    """A game that is chosen on screen takes nothing from the command line but its pilot."""
    return replace(asked or Options(), pilot=app.flags.pilot)
