"""``glsnake edit``."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from glsnake.cli.arguments import add_resolution
from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.cli.session import show
from glsnake.editor.opening import open_editor


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_resolution(parser.add_argument)
    add_display(parser)


def main(args: Namespace) -> int:
    app = make_app(args)
    open_editor(app, args.file, args.resolution)
    return show(app)
