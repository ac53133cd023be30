"""How to get a missing package for this very glsnake: under pip, pipx or uv."""

import shlex
import sys
from pathlib import Path

USE_X64_PYTHON = "install glsnake with Python for x64, which Windows on ARM runs too"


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


def is_windows_arm_python() -> bool:
    """Not platform.machine(), which names the processor even under a Python for x64."""
    return sys.platform == "win32" and "(ARM64)" in sys.version


def curses_remedy() -> str:
    """What to do about a Python that has no curses module."""
    if sys.platform != "win32":
        return "use one that has"
    if is_windows_arm_python():
        return f"{USE_X64_PYTHON}, then pip install windows-curses"
    if "free-threading" in sys.version or sys.version_info >= (3, 15):
        return "install glsnake with Python 3.11 to 3.14, and not a free-threaded one"
    return install_command("windows-curses")


def _quoted(word: str) -> str:
    if sys.platform == "win32":
        return f'"{word}"' if set(word) & set(" <>&[]") else word
    return shlex.quote(word)
