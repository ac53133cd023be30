"""``glsnake desktop``: the game's entry in the applications menu of Linux and the BSDs."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from pathlib import Path

from platformdirs import user_data_path

from glsnake import files
from glsnake.errors import InputError, MachineError, printable
from glsnake.pixels.emblem import emblem
from glsnake.window.loader import uses_x11

MARK = "Written by: glsnake desktop"
ENTRY = """\
# {mark}
[Desktop Entry]
Type=Application
Name=glsnake
GenericName=Snake
Comment=Steer a pixel snake to the apples
TryExec={python}
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;ArcadeGame;
Keywords=snake;nibbles;retro;
StartupWMClass=glsnake
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out again")


def main(args: Namespace) -> int:
    if not uses_x11():
        raise MachineError("this is for Linux's menus: here, make a shortcut to glsnake instead")
    data = user_data_path().absolute()
    entry, icon = data / "applications/glsnake.desktop", data / "icons/glsnake.svg"
    contents = {icon: _icon(), entry: _entry(icon)}
    for path in contents:
        try:
            files.check_replaceable(path, "", f".*{MARK}")
        except InputError:
            shown = printable(str(path), 1000)
            raise InputError(f"{shown} was not written by this command: move it away") from None
    was_there = entry.exists()
    for path, text in contents.items():
        try:
            if args.remove:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                files.write_atomically(path, text.encode(errors="surrogateescape"))
        except OSError as error:
            raise MachineError(
                f"cannot change {printable(str(path), 1000)}: {error.strerror}; "
                "mend its folder, or set XDG_DATA_HOME"
            ) from None
    done = "Added"
    if args.remove:
        done = "Removed" if was_there else "There was no"
    print(done, printable(str(entry), 1000))
    return 0


def _entry(icon: Path) -> str:
    """The specification quotes a command's words, and then escapes every value once more."""
    values = {"python": sys.executable, "command": _command(), "icon": str(icon)}
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})
    escaped = {name: value.translate(escapes) for name, value in values.items()}
    return ENTRY.format(mark=MARK, **escaped)


def _command() -> str:
    python = _quoted(sys.executable)
    if "%" in sys.executable or "=" in sys.executable:
        # A menu refuses those signs in a program's name, and env takes "=" for a variable.
        script = _quoted('exec "$0" -P -m glsnake')
        return f"sh -c {script} {python}"
    return f"{python} -P -m glsnake"


def _quoted(word: str) -> str:
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return f'"{escaped}"'


def _icon() -> str:
    """A square for each pixel, so that it is sharp at any size."""
    side, rgba = emblem(1)
    squares: defaultdict[bytes, str] = defaultdict(str)
    for pixel in range(side * side):
        y, x = divmod(pixel, side)
        colour = rgba[4 * pixel : 4 * pixel + 4]
        squares[colour] += f"M{x} {y}h1v1h-1z"
    paths = "".join(
        f'<path fill="#{colour[:3].hex()}" fill-opacity="{colour[3] / 255:.2f}" d="{outline}"/>\n'
        for colour, outline in squares.items()
        if colour[3]
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" '
        f'viewBox="0 0 {side} {side}" shape-rendering="crispEdges">\n'
        f"<!-- {MARK} -->\n{paths}</svg>\n"
    )
