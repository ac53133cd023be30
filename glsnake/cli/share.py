"""``glsnake share``: print the code for a level or a replay."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from glsnake import files
from glsnake.cli.new_app import read_settings
from glsnake.errors import InputError
from glsnake.levels.library import find
from glsnake.records import replay
from glsnake.records.codes import code_of
from glsnake.records.paths import find_paths
from glsnake.records.replay_format import MAX_BYTES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE|NAME", help="a replay, or a level as for --level")
    parser.add_argument("--link", action="store_true", help="print a link to config.toml's site")


def main(args: Namespace) -> int:
    address = f"{_site()}#" if args.link else ""
    if _is_a_replay(Path(args.file)):
        run = replay.load(Path(args.file))
        code = code_of(run)
        replay.verify(run)
    else:
        code = code_of(find(args.file, find_paths().levels))
    print(address + code)
    return 0


def _is_a_replay(path: Path) -> bool:
    """By how it begins, as a replay may have any name."""
    if not os.path.isfile(path):  # noqa: PTH113 - Path's raises on a name that is too long
        return path.suffix.lower() == ".json"
    return files.decode(files.read_limited(path, MAX_BYTES)).lstrip().startswith("{")


def _site() -> str:
    settings = read_settings(find_paths())
    if not settings.site:
        raise InputError("a link needs the browser game's address: set 'site' in config.toml")
    return settings.site
