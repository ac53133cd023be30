import pytest

from glsnake.records.store import Store
from glsnake.work import ThreadWorker


@pytest.fixture
def new_worker():
    """A test that is parametrized by this name gets stores with other workers."""
    return ThreadWorker


@pytest.fixture
def open_store(home, new_worker):
    """Opens stores on one file, as separate processes would, and closes them after the test."""
    stores = []

    def open_one(path=home / "glsnake.db"):
        stores.append(Store(path, new_worker()))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
