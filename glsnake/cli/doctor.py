"""``glsnake doctor``: what works on this machine, and how to mend the rest."""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from importlib import metadata, util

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
        print(f"{'ok' if works else 'NO':<3}{name:<13}{printable(detail, 600)}")
    return 0 if findings["GL renderer"][0] and findings["store"][0] else 1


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
    nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    # SQLite needs the folder too, for its journal.
    for place in (path, path.parent) if nearest == path else (nearest,):
        if not os.access(place, os.W_OK) or not (place == path or place.is_dir()):
            return False, f"{place} cannot be written: mend its permissions, or set GLSNAKE_HOME"
    return True, str(path)
