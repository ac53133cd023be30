"""``glsnake race``: play against a replay's ghost, on its rules and seed."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from glsnake.cli.arguments import add_record
from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.cli.session import show
from glsnake.errors import InputError, printable
from glsnake.match.kinds import kind_of
from glsnake.records.replay import load, verify
from glsnake.screens.launch import race


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_record(parser)
    add_display(parser)


def main(args: Namespace) -> int:
    rival = load(args.file)
    if not kind_of(rival).has_a_ghost:
        what = "a puzzle" if rival.rules.puzzle else "an arena match or a brawl"
        raise InputError(
            f"{printable(str(args.file))} is {what}, which has no one ghost: "
            "watch it with 'glsnake replay'"
        )
    app = make_app(args)
    if args.record and args.record.exists() and args.record.samefile(args.file):
        raise InputError("--record would overwrite the replay that is raced: give it another name")
    verify(rival)
    return show(app, lambda: race(app, rival, app.flags))
