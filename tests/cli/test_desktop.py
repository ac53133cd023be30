import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from glsnake.cli.main import main
from tests.e2e.window import wait_for

pytestmark = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="Linux's menus")


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    return tmp_path / "my data/applications/glsnake.desktop"


def test_it_adds_an_entry_with_an_icon_and_takes_both_away(entry, capsys):
    assert [main(["desktop"]), main(["desktop"])] == [0, 0]
    fields = dict(line.split("=", 1) for line in entry.read_text().splitlines() if "=" in line)
    assert fields["Exec"] == f'"{sys.executable}" -P -m glsnake'
    assert len(ElementTree.parse(fields["Icon"]).getroot()) > 3
    assert [main(["desktop", "--remove"]), main(["desktop", "--remove"])] == [0, 0]
    assert [path for path in entry.parents[1].rglob("*") if path.is_file()] == []
    said = [line.removesuffix(f" {entry}") for line in capsys.readouterr().out.splitlines()]
    assert said == ["Added", "Added", "Removed", "There was no"]


@pytest.mark.parametrize("python", ["/usr/bin/python3", '/my $5 "100%"/a\\b/python'])
def test_the_entry_is_valid_wherever_python_is(entry, monkeypatch, python):
    if not shutil.which("desktop-file-validate"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs desktop-file-utils")
    monkeypatch.setattr(sys, "executable", python)
    assert main(["desktop"]) == 0
    done = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize("folder", ["plain", "100%", "a=b", '%f=$5 "x" a\\b'])
def test_a_menu_can_launch_it_wherever_python_is(entry, monkeypatch, tmp_path, folder):
    if not shutil.which("gio"):
        pytest.skip("needs GLib's gio")
    python, heard = tmp_path / folder / "python", tmp_path / "heard"
    python.parent.mkdir()
    python.write_text(f'#!/bin/sh\necho "$@" > {heard}\n')
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    assert main(["desktop"]) == 0
    subprocess.run(["gio", "launch", entry], check=True)
    assert wait_for(lambda: heard.exists() and heard.read_text()) == "-P -m glsnake\n"


@pytest.mark.parametrize("flags", [[], ["--remove"]])
def test_an_entry_of_somebodys_own_is_left_alone(entry, capsys, flags):
    entry.parent.mkdir(parents=True)
    entry.write_text("[Desktop Entry]\n")
    assert main(["desktop", *flags]) == 2
    assert "move it away" in capsys.readouterr().err
    assert entry.read_text() == "[Desktop Entry]\n"
