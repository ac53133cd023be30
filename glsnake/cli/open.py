"""``glsnake open``: play what a code or a link holds, or write it to a file."""

from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from glsnake.cli.arguments import add_record
from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.cli.outputs import check_new_file
from glsnake.cli.session import show
from glsnake.errors import InputError, printable
from glsnake.files import write_atomically
from glsnake.levels import formats, typed
from glsnake.match.daily import Daily
from glsnake.match.run import Run
from glsnake.records import replay_format
from glsnake.records.replay import verify
from glsnake.rules.level import Level
from glsnake.screens.sharing import play_shared, read_shared


def add_arguments(parser: ArgumentParser) -> None:
    about = "spaces in it do not matter; '#daily', in quotes, is today's game"
    parser.add_argument("code", nargs="+", metavar="CODE|LINK", help=about)
    about = "write the level or the replay to a new file, without a display"
    parser.add_argument("--save", type=Path, metavar="FILE", help=about)
    add_record(parser)
    add_display(parser)


def main(args: Namespace) -> int:
    thing = read_shared(" ".join(args.code), date.today())
    if args.save:
        if isinstance(thing, Daily):
            raise InputError("a link to the daily game holds no file: leave --save out to play it")
        _save(thing, args.save)
        return 0
    app = make_app(args)
    if isinstance(thing, Run):
        verify(thing)
    return show(app, lambda: play_shared(app, thing, app.flags))


def _save(thing: Level | Run, path: Path) -> None:
    name = printable(str(path), 1000)
    if formats.READERS.get(path.suffix.lower(), typed.parse) is not typed.parse:
        raise InputError(f"{name} would be read as another game's file: choose another ending")
    data = typed.write(thing).encode() if isinstance(thing, Level) else replay_format.encode(thing)
    check_new_file(path, data)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror}; choose another place") from None
