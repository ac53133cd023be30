from functools import partial

import pytest

from tests.editor.desk import Desk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "maze.level"


@pytest.fixture
def open_desk(open_app):
    return partial(open_app, Desk)


@pytest.fixture
def desk(open_desk, path):
    """A new 12x8 level: the start is at (3, 4) and the cursor at (6, 4)."""
    return open_desk(path, (12, 8))
