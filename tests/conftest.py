import signal
from functools import partial
from random import Random

import pytest
from hypothesis import settings

from glsnake.match import options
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


@pytest.fixture(autouse=True)
def seeded_games(monkeypatch):
    """A game that is chosen on screen gets a seed by chance, but the same one in every run."""
    monkeypatch.setattr(options, "random_seed", partial(Random(0).randrange, 1_000_000))


@pytest.fixture
def open_app():
    """Make a driver of the given kind, and close its app after the test."""
    drivers = []

    def open_one(kind, *arguments, **keywords):
        drivers.append(kind(*arguments, **keywords))
        return drivers[-1]

    yield open_one
    for driver in drivers:
        driver.app.close()


@pytest.fixture
def start(open_app):
    """Open the app on a new game."""
    return partial(open_app, Driver)
