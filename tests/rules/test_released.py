"""Release 1.0.0 made these digests. They are never regenerated."""

import json
from pathlib import Path

import pytest

from tests.rules.digests import cases, digest

RELEASED = json.loads(Path(__file__).with_name("digests-1.0.0.json").read_text())
CASES = cases()


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_game_plays_as_it_did(name):
    assert digest(*CASES[name]) == RELEASED[name]
