"""Checks the file that `--record` or `--gif` names: before play, not after a whole game."""

import os
from pathlib import Path

from glsnake import files
from glsnake.errors import InputError, printable
from glsnake.records import replay
from glsnake.records.paths import find_paths


def check_record(path: Path) -> None:
    _check_place(path)
    replay.check_replaceable(path)


def check_gif(path: Path) -> None:
    _check_place(path)
    files.check_replaceable(path, "a GIF", "GIF8[79]a")


def _check_place(path: Path) -> None:
    name, paths = printable(str(path)), find_paths()
    if os.path.isdir(path):  # noqa: PTH112 - Path's raises on a name that is too long
        raise InputError(f"{name} is a folder: name a file")
    if os.path.realpath(path) in map(os.path.realpath, (paths.store, paths.config)):
        raise InputError(f"{name} is one of glsnake's own files: choose another name")
    try:
        # Not TemporaryFile, which on Windows tries name after name in a folder that refuses it.
        trial = path.with_name(f".glsnake-{os.urandom(6).hex()}.tmp")
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror}; choose another place") from None
