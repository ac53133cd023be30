"""Makes the app from config.toml and the flags, and chooses its front end."""

import os
from argparse import Namespace

from glsnake.cli.display import apply_flags, who_steers
from glsnake.cli.ignored import warn_of_no_display
from glsnake.cli.outputs import check_record
from glsnake.cli.report import say
from glsnake.editor.doors import AllDoors
from glsnake.errors import printable
from glsnake.records.paths import Paths, find_paths
from glsnake.settings.actions import ARROWS, COMMANDS
from glsnake.settings.config import Settings, load_settings
from glsnake.terminal.host import TerminalHost
from glsnake.ui.app import App
from glsnake.window import loader
from glsnake.window.host import WindowHost


def read_settings(paths: Paths) -> Settings:
    settings = load_settings(paths.config)
    for warning in settings.warnings:
        say(f"warning: {warning}")
    return settings


def make_app(args: Namespace) -> App:
    """An app with no screen yet: config.toml, with the display flags on top."""
    paths = find_paths()
    settings = read_settings(paths)
    apply_flags(args, settings)
    record = vars(args).get("record")
    if record:
        check_record(record)
    at_a_terminal = os.isatty(0) and os.isatty(1)
    falls_back = not args.terminal and not loader.has_display() and at_a_terminal
    host = TerminalHost() if args.terminal or falls_back else WindowHost()
    app = App(host, AllDoors, paths, settings, who_steers(args), record)
    _warn_of_lost_keys(app)
    if falls_back:
        warn_of_no_display(args)
        mistake = "; config.toml has a mistake" if settings.warnings else ""
        app.notice.show(f"No display: playing in the terminal{mistake}")
    elif settings.warnings:
        app.notice.show("Mistake in config.toml: see glsnake doctor")
    return app


def _warn_of_lost_keys(app: App) -> None:
    """config.toml may give an action's only key to another."""
    essential = [name for name, command in COMMANDS.items() if command.is_essential]
    for action in (*ARROWS, *essential):
        if taker := app.keymap.taker_of(action):
            trouble = f"keys.{taker} takes {app.keymap.defaults[action]}, so {action} has no key"
            say(f"warning: {printable(str(app.paths.config))}: {trouble}: set keys.{action} too")
            app.notice.show(trouble)
