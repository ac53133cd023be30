"""Where the files are kept: on a Mac, whichever release of platformdirs it has."""

import sys

import platformdirs
import pytest

from glsnake.errors import MachineError
from glsnake.records.paths import find_paths

LIBRARY, XDG = "Library/Application Support/glsnake", "xdg/glsnake"


@pytest.fixture(params=[LIBRARY, XDG], ids=["platformdirs 4.0", "platformdirs 4.16"])
def usual(request, tmp_path, monkeypatch):
    monkeypatch.delenv("GLSNAKE_HOME")
    monkeypatch.setattr(sys, "platform", "darwin")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    folder = tmp_path / request.param
    for kind in ("data", "config"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / "xdg"))
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", lambda *_, **__: folder)
    return folder


def make(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()


@pytest.mark.parametrize("folder", [LIBRARY, XDG])
@pytest.mark.parametrize("name", ["glsnake.db", "config.toml", "levels", "recovery"])
def test_what_exists_is_found(usual, tmp_path, folder, name):
    make(tmp_path / folder / name)
    assert tmp_path / folder / name in vars(find_paths()).values()


def test_the_usual_folder_serves_with_no_store_or_with_two(usual, tmp_path):
    assert find_paths().store == usual / "glsnake.db"
    for folder in (LIBRARY, XDG):
        make(tmp_path / folder / "glsnake.db")
    assert find_paths().store == usual / "glsnake.db"


def test_a_store_counts_for_more_than_levels(usual, tmp_path):
    make(tmp_path / XDG / "levels")
    make(tmp_path / LIBRARY / "glsnake.db")
    assert find_paths().store == tmp_path / LIBRARY / "glsnake.db"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete the current folder")
def test_a_home_below_a_deleted_folder_is_explained(tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    monkeypatch.setenv("GLSNAKE_HOME", "here")
    with pytest.raises(MachineError, match="give GLSNAKE_HOME a full path"):
        find_paths()
