"""Tells a bot's own files from Python's and the libraries', so that a fault can be placed."""

import sysconfig
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from traceback import walk_tb
from types import FrameType

from glsnake.errors import printable

_PYTHON, _GLSNAKE = Path(sysconfig.get_path("stdlib")), Path(__file__).parents[1]


@cache
def is_own(file: str) -> bool:
    """Whether somebody wrote this file or folder for a bot, and did not install it."""
    path = Path(file)
    if file.startswith("<") or {"site-packages", "dist-packages"} & {*path.parts}:
        return False
    return not (path.is_relative_to(_PYTHON) or path.is_relative_to(_GLSNAKE))


def place(file: str, line: int, bot: Path) -> str:
    """Words to follow what a bot did. A helper's file is named; the bot's own has been."""
    if file == str(bot):
        return f" on line {line}"
    return f" in {printable(Path(file).name)} on line {line}"


def place_in(frames: Iterable[tuple[FrameType, int]], bot: Path) -> str:
    """The first of these lines that is the bot's own or a helper's; empty if none is."""
    for frame, line in frames:
        file = frame.f_code.co_filename
        if line and (file == str(bot) or is_own(file)):
            return place(file, line, bot)
    return ""


def describe(error: BaseException, bot: Path) -> str:
    """Such as "KeyError in paths.py on line 4: 'up'"."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        where, detail = place(error.filename, error.lineno, bot), str(error.msg)
    else:
        where, detail = place_in(reversed([*walk_tb(error.__traceback__)]), bot), str(error)
    name = printable(type(error).__name__)
    return f"{name}{where}: {printable(detail)}" if detail else f"{name}{where}"
