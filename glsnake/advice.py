"""The command that installs a package beside this very glsnake: under pip, pipx or uv."""

import shlex
import sys
from pathlib import Path


def install_command(*requirements: str, again: bool = False) -> str:
    """`again` is for a package that is there, but broken."""
    home, python = Path(sys.prefix), _quoted(sys.executable)
    venv = home / "pyvenv.cfg"
    if (home / "pipx_metadata.json").exists():
        command = f"pipx inject {home.name}{' --force' * again}"
    elif venv.exists() and b"\nuv = " in venv.read_bytes():
        command = f"uv pip install --python {python}{' --reinstall' * again}"
    else:
        command = f"{python} -m pip install{' --force-reinstall' * again}"
    return " ".join([command, *map(_quoted, requirements)])


def _quoted(word: str) -> str:
    if sys.platform == "win32":
        return f'"{word}"' if set(word) & set(" <>&[]") else word
    return shlex.quote(word)
