"""Checks the place that `--record`, `--gif` or `--save` names, before the work is done."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from glsnake import files
from glsnake.errors import InputError, printable
from glsnake.records import replay
from glsnake.records.paths import find_paths


def check_record(path: Path) -> None:
    _check_place(path)
    replay.check_replaceable(path)


def check_records(folder: Path, names: Iterable[str]) -> None:
    """Make the folder, and check that replays of these names can go in it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _try_writing_in(folder)
    except OSError as error:
        raise InputError(
            f"cannot record in {printable(str(folder))}: {error.strerror}; choose another folder"
        ) from None
    for name in names:
        replay.check_replaceable(folder / name)


def check_gif(path: Path) -> None:
    _check_place(path)
    files.check_replaceable(path, "a GIF", "GIF8[79]a")


def check_new_file(path: Path, data: bytes) -> None:
    """It may be there already only if it is empty, or holds just this."""
    _check_place(path)
    with suppress(InputError):
        if not path.exists() or files.read_limited(path, len(data)) in (b"", data):
            return
    raise InputError(f"{printable(str(path), 1000)} is already there: choose another name")


def _check_place(path: Path) -> None:
    name, paths = printable(str(path)), find_paths()
    if os.path.isdir(path):  # noqa: PTH112 - Path's raises on a name that is too long
        raise InputError(f"{name} is a folder: name a file")
    if os.path.realpath(path) in map(os.path.realpath, (paths.store, paths.config, paths.state)):
        raise InputError(f"{name} is one of glsnake's own files: choose another name")
    try:
        _try_writing_in(path.parent)
        # Only making the file shows whether Windows allows its name.
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            path.unlink()
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror}; choose another place") from None


def _try_writing_in(folder: Path) -> None:
    # Not TemporaryFile, which on Windows tries name after name in a folder that refuses it.
    trial = files.draft_in(folder)
    trial.touch(exist_ok=False)
    trial.unlink()
