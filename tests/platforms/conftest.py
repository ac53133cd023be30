"""These checks are too large for the default tests, which is why none is named test_*.py."""

from tests.e2e.conftest import display, launch, record, spy  # noqa: F401
