from functools import partial

import pytest

from tests.ui.driver import Driver


@pytest.fixture
def start(open_app):
    """Open the app on a new game."""
    return partial(open_app, Driver)
