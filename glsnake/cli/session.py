"""Runs the app in a front end, and keeps everything however it ends."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import NoReturn

from glsnake.cli.main import report
from glsnake.errors import MachineError
from glsnake.sound.speaker import Speaker
from glsnake.ui.app import App
from glsnake.ui.signals import Signals
from glsnake.window import loader


def show(app: App, args: Namespace, open_first_screen: Callable[[], None]) -> int:
    in_terminal = args.terminal
    if not in_terminal and not loader.has_display():
        in_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        mistake = "; config.toml has a mistake" if app.settings.warning else ""
        app.notify(f"No display: playing in the terminal{mistake}")
    if in_terminal:
        from glsnake.terminal import main as terminal

        app.setup.room = terminal.room()
    open_first_screen()

    speaker, signals = Speaker(), Signals()

    def finish(error: BaseException | None) -> int:
        if not app.now:
            app.record = None  # Nothing was ever shown, so leave an older file alone.
        try:
            app.close()
        except Exception as failure:
            error = error or failure
        speaker.close()
        status = report(problem) if (problem := error or app.record_error) else 0
        return 128 + signals.caught if signals.caught else status

    def exit_now(error: BaseException | None) -> NoReturn:
        status = 1
        try:
            status = finish(error)
            sys.stdout.flush()
        finally:
            os._exit(status)

    signals.listen()
    try:
        if in_terminal:
            terminal.run(app, speaker, signals)
        elif not loader.has_display():
            raise MachineError(loader.NO_DISPLAY)
        else:
            loader.load()
            from glsnake.window.main import Window

            Window(app, speaker, signals, exit_now).run()
    except BaseException as error:
        return finish(error)
    return finish(None)
