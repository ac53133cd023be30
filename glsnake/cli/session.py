"""Makes the app, runs it in a front end, and keeps everything however it ends."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import NoReturn

from glsnake.cli.report import report
from glsnake.errors import InputError, MachineError, printable
from glsnake.match.options import Options
from glsnake.records.paths import Paths, find_paths
from glsnake.records.settings import Settings, load_settings
from glsnake.sound.speaker import Speaker
from glsnake.terminal.host import TerminalHost
from glsnake.ui.app import CHOICES, App
from glsnake.ui.host import Unbounded
from glsnake.ui.screens import SCREENS
from glsnake.ui.signals import Signals
from glsnake.window import loader

NAMED_SCREENS = SCREENS | {"editor": "glsnake.editor.opening:editor_menu"}


def read_settings(paths: Paths) -> Settings:
    settings = load_settings(paths.config, CHOICES)
    if settings.warning:
        print(f"glsnake: warning: {settings.warning}", file=sys.stderr)
    return settings


def make_app(args: Namespace) -> App:
    """An app with no screen yet: config.toml, with the display flags on top."""
    paths = find_paths()
    settings = read_settings(paths)
    for name in ("window", "fullscreen", "theme", "motion", "mute"):
        setattr(settings, name, getattr(args, name) or getattr(settings, name))
    settings.fullscreen = args.fullscreen or (settings.fullscreen and not args.window)
    options = Options(
        config=settings.game,
        opponents=settings.opponents,
        step=args.step,
        autopilot=bool(args.autopilot or args.pilot),
        pilot=args.pilot or "best",
    )
    if record := getattr(args, "record", None):
        check_writable(record)
    falls_back = not (args.terminal or loader.has_display()) and os.isatty(0) and os.isatty(1)
    host = TerminalHost() if args.terminal or falls_back else Unbounded()
    app = App(host, NAMED_SCREENS, paths, settings, options, record)
    if falls_back:
        mistake = "; config.toml has a mistake" if settings.warning else ""
        app.notify(f"No display: playing in the terminal{mistake}")
    elif settings.warning:
        app.notify("config.toml has a mistake: using defaults")
    return app


def check_writable(path: Path) -> None:
    """Fail now rather than after a whole game."""
    name = printable(str(path))
    if os.path.isdir(path):  # noqa: PTH112 - Path's raises on a name that is too long
        raise InputError(f"{name} is a folder: name a file")
    try:
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror}; choose another place") from None


def show(app: App, open_first_screen: Callable[[], None] = lambda: None) -> int:
    """Run the app to its end, and return the exit status."""
    host = app.host
    if isinstance(host, TerminalHost):
        host.examine()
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
        if isinstance(host, TerminalHost):
            from glsnake.terminal import main as terminal

            terminal.run(app, host, speaker, signals)
        elif not loader.has_display():
            raise MachineError(loader.NO_DISPLAY)
        else:
            loader.load()
            from glsnake.window.main import Window

            Window(app, speaker, signals, exit_now).run()
    except BaseException as error:
        return finish(error)
    return finish(None)
