import signal
from functools import partial

import pytest
from hypothesis import settings

from glsnake.records import rescue
from tests.driver import Driver

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A script's background job ignores Ctrl-C, and so would every program that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real settings, store or levels."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GLSNAKE_HOME", str(folder))
    # Where a game goes if the store cannot take it.
    monkeypatch.setattr(rescue, "spare_places", lambda: [tmp_path])
    return folder


@pytest.fixture
def open_app():
    """Make a driver of the given kind, and close its app after the test."""
    drivers = []

    def open_one(kind, *arguments, **options):
        drivers.append(kind(*arguments, **options))
        return drivers[-1]

    yield open_one
    for driver in drivers:
        driver.app.close()


@pytest.fixture
def start(open_app):
    """Open the app on a new game."""
    return partial(open_app, Driver)
