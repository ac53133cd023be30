"""Makes the app, runs it in a front end, and keeps everything however it ends."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import NoReturn

from glsnake.cli.outputs import check_record
from glsnake.cli.report import report, say
from glsnake.editor.doors import AllDoors
from glsnake.errors import MachineError, printable
from glsnake.match.options import Options
from glsnake.pilot import watchdog
from glsnake.records.paths import Paths, find_paths
from glsnake.settings.config import Settings, load_settings
from glsnake.terminal.host import TerminalHost
from glsnake.ui.app import CHOICES, App
from glsnake.ui.host import Desktop
from glsnake.ui.keys import STEERING, Keymap
from glsnake.ui.signals import Signals
from glsnake.window import loader
from glsnake.window.host import WindowHost


def read_settings(paths: Paths) -> Settings:
    settings = load_settings(paths.config, CHOICES)
    for line in (settings.warning or "").splitlines():
        say(f"warning: {line}")
    return settings


def _keys_taken(settings: Settings) -> list[tuple[str, str]]:
    """The trouble and the remedy, for each action whose only key config.toml gives to another."""
    usual, owners = Keymap(settings.keyset, {}).keys, {k: a for a, k in settings.keys.items()}
    return [
        (
            f"keys.{owners[usual[action]]} takes {usual[action]}, so {action} has no key",
            f"set keys.{action} too",
        )
        for action in (*STEERING, "rewind", "mute")
        if action not in settings.keys and usual[action] in owners
    ]


def make_app(args: Namespace) -> App:
    """An app with no screen yet: config.toml, with the display flags on top."""
    paths = find_paths()
    settings = read_settings(paths)
    for name in ("window", "fullscreen", "theme", "motion", "mute"):
        setattr(settings, name, getattr(args, name) or getattr(settings, name))
    settings.fullscreen = args.fullscreen or (settings.fullscreen and not args.window)
    flags = Options(
        step=args.step,
        autopilot=bool(args.autopilot or args.pilot),
        pilot=args.pilot or "best",
    )
    if record := getattr(args, "record", None):
        check_record(record)
    falls_back = not (args.terminal or loader.has_display()) and os.isatty(0) and os.isatty(1)
    host = TerminalHost() if args.terminal or falls_back else WindowHost()
    app = App(host, AllDoors, paths, settings, flags, record)
    for trouble, remedy in _keys_taken(settings):
        say(f"warning: {printable(str(paths.config))}: {trouble}: {remedy}")
        app.notice.show(trouble)
    if falls_back:
        for flag in ("window", "fullscreen", "motion"):
            if getattr(args, flag) not in (None, False, "off"):
                say(f"warning: --{flag} is ignored: there is no display")
        mistake = "; config.toml has a mistake" if settings.warning else ""
        app.notice.show(f"No display: playing in the terminal{mistake}")
    elif settings.warning:
        app.notice.show("config.toml has a mistake: see the terminal")
    return app


def show(app: App, open_first_screen: Callable[[], None] = lambda: None) -> int:
    """Run the app to its end, and return the exit status."""
    host = app.host
    assert isinstance(host, Desktop)
    if isinstance(host, TerminalHost):
        host.examine()
    open_first_screen()
    signals = Signals()

    def finish(error: BaseException | None) -> int:
        if stuck := watchdog.stuck_bot():
            say(f"the bot {stuck}")
        watchdog.stop_all()
        if not app.now:
            app.record = None  # Nothing was ever shown, so leave an older file alone.
        try:
            app.close()
        except Exception as failure:
            error = error or failure
        host.speaker.close()
        for line in (unsaved := app.store.unsaved()):
            say(line)
        try:
            if app.last_words:
                print(app.last_words, flush=True)
        except MachineError as failure:
            error = error or failure
        status = report(problem) if (problem := error or app.record_error) else 0
        status = 1 if unsaved else status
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
        if isinstance(host, TerminalHost):
            from glsnake.terminal import main as terminal

            terminal.run(app, host, signals)
        elif not loader.has_display():
            raise MachineError(loader.NO_DISPLAY)
        else:
            loader.load()
            from glsnake.window.main import Window

            Window(app, signals, exit_now).run()
    except BaseException as error:
        return finish(error)
    return finish(None)
