"""``glsnake``, with no command."""

from argparse import ArgumentParser, Namespace

from glsnake import __version__
from glsnake.cli.arguments import add_display, add_game, add_record, with_game
from glsnake.cli.session import make_app, show
from glsnake.errors import InputError
from glsnake.ui.screens.play import new_game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"glsnake {__version__}")
    add_record(parser)
    add_game(parser)
    add_display(parser)


def main(args: Namespace) -> int:
    app = make_app(args)
    options = with_game(app.options, args, app.paths.levels)
    if options.rules().players != 1 and args.step:
        raise InputError("--step needs exactly one person: leave it out, or use --players 1")
    return show(app, lambda: new_game(app, options))
