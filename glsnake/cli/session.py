"""Runs the app in its front end, and keeps everything however it ends."""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import NoReturn

from glsnake.cli.importing import importing
from glsnake.cli.report import report, say
from glsnake.errors import MachineError
from glsnake.pilot import watchdog
from glsnake.terminal.host import TerminalHost
from glsnake.ui.app import App
from glsnake.ui.host import Desktop
from glsnake.ui.signals import Signals
from glsnake.window import loader


def show(app: App, open_first_screen: Callable[[], None] = lambda: None) -> int:
    """Run the app to its end, and return the exit status."""
    if isinstance(app.host, TerminalHost):
        app.host.examine()
    open_first_screen()
    signals = Signals()
    signals.listen()
    try:
        _run_front_end(app, signals)
    except BaseException as error:
        return _finish(app, signals, error)
    return _finish(app, signals, None)


def _run_front_end(app: App, signals: Signals) -> None:
    """Only the one that is used is imported: each needs a library that may be missing."""
    if isinstance(app.host, TerminalHost):
        from glsnake.terminal import main as terminal

        terminal.run(app, app.host, signals)
    elif not loader.has_display():
        raise MachineError(loader.NO_DISPLAY)
    else:
        with importing():
            loader.load()
            from glsnake.window.main import Window

        Window(app, signals, partial(_exit_now, app, signals)).run()


def _finish(app: App, signals: Signals, error: BaseException | None) -> int:
    """Save and close everything, report the first error if any, and return the exit status."""
    if stuck := watchdog.stuck_bot():
        say(f"the bot {stuck}")
    watchdog.stop_all()
    if not app.now:
        app.record = None  # Nothing was ever shown, so leave an older file alone.
    try:
        app.close()
    except Exception as failure:
        error = error or failure
    assert isinstance(app.host, Desktop)
    app.host.speaker.close()
    unsaved = app.store.unsaved()
    for line in unsaved:
        say(line)
    try:
        if app.last_words not in app.last_shared:
            print(app.last_words, flush=True)
        if app.last_shared:
            print(app.last_shared, flush=True)
    except MachineError as failure:
        error = error or failure
    error = error or app.record_error
    status = report(error) if error else 0
    if signals.caught:
        return 128 + signals.caught
    return 1 if unsaved else status


def _exit_now(app: App, signals: Signals, error: BaseException | None) -> NoReturn:
    """For a window whose main loop cannot be left."""
    status = 1
    try:
        status = _finish(app, signals, error)
        sys.stdout.flush()
    finally:
        os._exit(status)
