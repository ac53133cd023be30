"""A class's contest, in which everybody has handed in the manual's bot."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from textwrap import dedent
from time import monotonic

MANUAL = Path(__file__).parents[1] / "docs" / "bots.rst"


def manuals_bot() -> str:
    [block] = re.findall(r"code:: python\n\n((?:    .*\n|\n)+)", MANUAL.read_text(encoding="utf-8"))
    return dedent(block).strip() + "\n"


def seconds(bots: int) -> float:
    """By the clock, for ten rounds a pair on two cores, with replays."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"student{number}.py") for number in range(bots)]
        for file in files:
            file.write_text(manuals_bot())
        flags = "--games=10", "--jobs=2", "--seed=1", f"--record={folder}"
        command = [sys.executable, "-m", "glsnake", "contest", *map(str, files), *flags]
        began = monotonic()
        done = subprocess.run(command, capture_output=True, check=True, text=True)
        if done.stderr:  # A fault cuts a round short.
            sys.exit(done.stderr)
        return monotonic() - began
