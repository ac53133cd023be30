"""``glsnake doctor``: what works on this machine, and how to mend the rest."""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from importlib import metadata, util
from pathlib import Path

from glsnake import __version__
from glsnake.advice import install_command
from glsnake.errors import MachineError, printable
from glsnake.records.paths import find_paths
from glsnake.records.read_only import UnreadableStoreError, read_only
from glsnake.settings.config import load_settings
from glsnake.sound.speaker import diagnose
from glsnake.terminal.host import NO_CURSES
from glsnake.window import loader

Finding = tuple[bool, str]
"""Whether it works, and the detail or the remedy."""
PROBE_SECONDS = 30


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def main(args: Namespace) -> int:
    """Print every finding. The status is 1 if no window can open, or the store cannot be used."""
    findings = {
        "glsnake": (True, f"{__version__} on Python {platform.python_version()}"),
        "PyOpenGL": _package("PyOpenGL", install_command(loader.PYOPENGL)),
        "accelerator": _accelerator(),
        "GLUT": _glut(),
        "GL renderer": _renderer(),
        "terminal": _terminal(),
        "sound": diagnose(),
        **({"gamepads": _gamepads()} if sys.platform == "linux" else {}),
        "GIF export": _package("Pillow", install_command("Pillow")),
        "settings": _settings(),
        "store": _store(),
    }
    for name, (works, detail) in findings.items():
        verdict = "ok" if works else "NO"
        print(f"{verdict} {name:<13}{printable(detail, 600)}")
    has_window, _ = findings["GL renderer"]
    has_store, _ = findings["store"]
    return 0 if has_window and has_store else 1


def _package(name: str, remedy: str) -> Finding:
    try:
        return True, f"{name} {metadata.version(name)}"
    except metadata.PackageNotFoundError:
        return False, f"{name} is missing: {remedy}"


def _accelerator() -> Finding:
    command = install_command(loader.PYOPENGL, "PyOpenGL-accelerate<4")
    remedy = f"{command} (optional: the game runs without it)"
    found, detail = _package("PyOpenGL-accelerate", remedy)
    if not found or not util.find_spec("OpenGL"):
        return True, "no PyOpenGL-accelerate, which is optional and has wheels for few machines"
    from OpenGL import acceleratesupport

    return (True, detail) if acceleratesupport.ACCELERATE_AVAILABLE else (False, f"off: {remedy}")


def _glut() -> Finding:
    try:
        loader.load()
    except MachineError as error:
        return False, str(error)
    from OpenGL import GLUT

    return True, "freeglut" if GLUT.glutLeaveMainLoop else "GLUT without freeglut's extensions"


def _renderer() -> Finding:
    if not loader.has_display():
        return False, loader.NO_DISPLAY
    try:
        probe = subprocess.run(
            [sys.executable, "-P", "-m", "glsnake.window.probe"],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            errors="replace",
            timeout=PROBE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return False, "the display does not answer: check DISPLAY"
    crashed = "OpenGL crashed: update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1"
    return probe.returncode == 0, probe.stdout.strip() or crashed


def _terminal() -> Finding:
    if util.find_spec("_curses"):
        return True, "curses"
    return False, NO_CURSES


def _gamepads() -> Finding:
    from glsnake.window.systems.joydev import diagnose

    return diagnose()


def _settings() -> Finding:
    path = find_paths().config
    warnings = load_settings(path).warnings
    return not warnings, "\n".join(warnings) or str(path)


def _store() -> Finding:
    path = find_paths().store
    try:
        with read_only(path) as store:
            # SQLite's own check passes a value of the wrong type, which only reading it shows.
            store.scores()
            store.unfinished()
            store.cleared()
            store.days()
    except UnreadableStoreError as error:
        remedy = error.remedy or "close what holds it, mend its permissions, or set GLSNAKE_HOME"
        return False, f"{path}: {error.reason}: {remedy}"
    if blocked := _unwritable_place(path):
        return False, f"{blocked} cannot be written: mend its permissions, or set GLSNAKE_HOME"
    return True, str(path)


def _unwritable_place(store: Path) -> Path | None:
    """The file or the folder that would keep the store from being written, if any."""
    if not store.exists():
        folder = next(parent for parent in store.absolute().parents if parent.exists())
    elif os.access(store, os.W_OK):
        folder = store.parent  # SQLite keeps its journal there.
    else:
        return store
    return None if folder.is_dir() and os.access(folder, os.W_OK) else folder
