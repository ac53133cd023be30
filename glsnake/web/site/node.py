"""Runs the two steps of a build that need Node.js."""

import subprocess
from pathlib import Path

from glsnake.errors import MachineError


def run_node(script: str, *arguments: object) -> None:
    command = ["node", str(Path(__file__).with_name(script)), *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise MachineError(f"{script} failed: it needs Node.js 18 or newer\n{done.stderr[-2000:]}")
