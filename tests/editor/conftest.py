from functools import partial

import pytest

from tests.editor.desk import Desk
from tests.editor.puzzles import puzzle_text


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


@pytest.fixture
def new_puzzle(open_desk):
    """9x7. The snake is at (3, 4), (2, 4), (1, 4), on a wall; the cursor is at (4, 3)."""
    desk = open_desk()
    desk.choose("New puzzle")
    return desk


@pytest.fixture
def open_puzzle(open_desk, path):
    def open_it(grid, *settings):
        path.write_text(puzzle_text(grid, *settings))
        return open_desk(path)

    return open_it
