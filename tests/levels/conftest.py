import pytest

from glsnake.levels import library


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    """The only data folder, so that games installed on this computer stay out of the tests."""
    monkeypatch.setattr(library, "data_folders", lambda: [tmp_path / "share", tmp_path / "again"])
    return tmp_path / "share"
