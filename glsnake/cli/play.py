"""``glsnake``, with no command."""

from argparse import ArgumentParser, Namespace

from glsnake import __version__
from glsnake.cli.arguments import add_display, add_game, add_record, with_game
from glsnake.cli.session import make_app, show
from glsnake.errors import InputError
from glsnake.screens.launch import new_game
from glsnake.screens.title import open_front_door
from glsnake.settings.next_game import next_game

_NOT_ABOUT_THE_GAME = {
    "command",
    "main",
    "window",
    "fullscreen",
    "terminal",
    "theme",
    "motion",
    "mute",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"glsnake {__version__}")
    add_record(parser)
    add_game(parser)
    add_display(parser)
    parser.set_defaults(mode=None)


def main(args: Namespace) -> int:
    app = make_app(args)
    if _is_bare(args):
        if app.state.window and not args.window:
            app.settings.window = app.state.window[0], app.state.window[1]
        return show(app, lambda: open_front_door(app))
    args.mode = args.mode or "classic"
    options = with_game(next_game(app.flags, app.settings), args, app.paths.levels)
    if options.rules().players != 1 and args.step:
        raise InputError("--step needs exactly one person: leave it out, or use --players 1")
    return show(app, lambda: new_game(app, options))


def _is_bare(args: Namespace) -> bool:
    """Whether nothing but the display was chosen. A 0 is a choice, and so it is not False."""
    chosen = (value for name, value in vars(args).items() if name not in _NOT_ABOUT_THE_GAME)
    return all(value is None or value is False or value == [] for value in chosen)
