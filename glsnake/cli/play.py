"""``glsnake``, with no command."""

from argparse import ArgumentParser, Namespace

from glsnake import __version__
from glsnake.cli.arguments import add_game, add_record, chosen_game
from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.cli.session import show
from glsnake.errors import InputError
from glsnake.screens.launch import new_game
from glsnake.screens.title import open_front_door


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
    options = chosen_game(args, app.flags, app.settings, app.paths.levels)
    if options.rules().players != 1 and args.step:
        raise InputError("--step needs exactly one person: leave it out, or use --players 1")
    return show(app, lambda: new_game(app, options))


def _is_bare(args: Namespace) -> bool:
    """Whether no flag was given but those that say how to show the game."""
    not_about_the_game = {"command", "main", "setting_flags", "terminal", *args.setting_flags}
    for name, value in vars(args).items():
        is_given = value is not None and value is not False and value != []  # 0 is a choice.
        if is_given and name not in not_about_the_game:
            return False
    return True
