"""``glsnake``, with no command."""

from argparse import ArgumentParser, Namespace

from glsnake import __version__
from glsnake.cli.arguments import add_game, add_record, chosen_game, chosen_level
from glsnake.cli.commands import spelt
from glsnake.cli.display import add_display
from glsnake.cli.ignored import warn_of_opponents_with_no_seat
from glsnake.cli.new_app import make_app
from glsnake.cli.session import show
from glsnake.errors import InputError
from glsnake.rules.level import Level
from glsnake.screens.launch import new_game, puzzle_as_left, resume
from glsnake.screens.title import open_front_door


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"glsnake {__version__}")
    add_record(parser)
    add_game(parser)
    add_display(parser)
    parser.set_defaults(mode=None)


def main(args: Namespace) -> int:
    app = make_app(args)
    if not _game_flags(args):
        if app.state.window and not args.window:
            app.settings.window = app.state.window[0], app.state.window[1]
        return show(app, lambda: open_front_door(app))
    level = chosen_level(args, app.settings, app.paths.levels)
    if level and level.puzzle:
        _refuse_game_flags(args, level)
        return show(app, lambda: resume(app, puzzle_as_left(app.store, level)))
    args.mode = args.mode or "classic"
    options = chosen_game(args, app.flags, app.settings, level)
    if options.rules().players != 1 and args.step:
        raise InputError("--step needs exactly one person: leave it out, or use --players 1")
    warn_of_opponents_with_no_seat(options)
    return show(app, lambda: new_game(app, options))


def _refuse_game_flags(args: Namespace, puzzle: Level) -> None:
    for name in _game_flags(args):
        if name not in ("level", "record", "step"):
            raise InputError(
                f"'{puzzle.name}' is a puzzle, with its own rules: leave {spelt(name)} out"
            )


def _game_flags(args: Namespace) -> list[str]:
    """The names of the flags that were given, but for those that say how to show the game."""
    not_about_the_game = {"command", "main", "setting_flags", "terminal", *args.setting_flags}
    return [
        name
        for name, value in vars(args).items()
        if name not in not_about_the_game and _is_given(value)
    ]


def _is_given(value: object) -> bool:
    return value is not None and value is not False and value != []  # 0 is a choice.
