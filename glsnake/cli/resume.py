"""``glsnake resume``."""

from argparse import ArgumentParser, Namespace

from glsnake.cli.arguments import add_record
from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.cli.session import show
from glsnake.errors import InputError
from glsnake.screens.launch import resume


def add_arguments(parser: ArgumentParser) -> None:
    add_record(parser)
    add_display(parser)


def main(args: Namespace) -> int:
    app = make_app(args)
    saved = app.store.unfinished()
    if not saved:
        why = f" ({app.store.problem})" if app.store.problem else ""
        raise InputError(f"there is no unfinished game{why}: start one with 'glsnake'")
    run = app.store.load(saved[0].id)
    if args.step and run.rules.players != 1:
        raise InputError(
            "--step needs exactly one person, and the saved game has not: leave it out"
        )
    return show(app, lambda: resume(app, run, app.flags))
