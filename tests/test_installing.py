"""It asks only for packages that have wheels, and its advice suits the way it was installed."""

import sys
from configparser import ConfigParser
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from glsnake import advice

COMPILED = {"PyOpenGL-accelerate", "miniaudio", "Pillow", "copykitten", "windows-curses"}


@pytest.mark.parametrize(
    ("system", "machine", "python", "wanted"),
    [
        ("linux", "x86_64", "3.14", "PyOpenGL-accelerate miniaudio Pillow copykitten"),
        ("linux", "x86_64", "3.15", "miniaudio Pillow copykitten"),
        ("linux", "aarch64", "3.11", "miniaudio Pillow copykitten"),
        ("linux", "armv7l", "3.11", ""),
        ("linux", "armv6l", "3.11", ""),
        ("darwin", "arm64", "3.15", "miniaudio Pillow copykitten"),
        (
            "win32",
            "AMD64",
            "3.14",
            "PyOpenGL-accelerate miniaudio Pillow copykitten windows-curses",
        ),
        ("win32", "AMD64", "3.15", "miniaudio Pillow copykitten"),
    ],
)
def test_nothing_is_asked_for_that_has_no_wheel(system, machine, python, wanted):
    setup = ConfigParser(interpolation=None)
    setup.read(Path(__file__).parents[1] / "setup.cfg")
    needs = map(Requirement, setup["options"]["install_requires"].strip().splitlines())
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    asked = {need.name for need in needs if not need.marker or need.marker.evaluate(where)}
    assert asked & COMPILED == set(wanted.split())


@pytest.mark.parametrize(
    ("file", "text", "command"),
    [
        ("pyvenv.cfg", "home = /usr/bin\n", "/v/python -m pip install --force-reinstall"),
        ("pipx_metadata.json", "{}", "pipx inject glsnake --force"),
        (
            "pyvenv.cfg",
            "home = /usr/bin\nuv = 0.9\n",
            "uv pip install --python /v/python --reinstall",
        ),
    ],
)
def test_advice_reaches_this_installation(tmp_path, monkeypatch, file, text, command):
    (tmp_path / "glsnake").mkdir()
    (tmp_path / "glsnake" / file).write_text(text)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "glsnake"))
    monkeypatch.setattr(sys, "executable", "/v/python")
    given = advice.install_command("PyOpenGL<4", again=True)
    assert given.replace('"', "'") == f"{command} 'PyOpenGL<4'"
