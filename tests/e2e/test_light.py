"""The game does not load what only `glsnake.gym` needs, even where that is installed."""

import sys
from importlib.util import find_spec

from tests.e2e.window import wait_for

REPORTING = """
import sys
from glsnake.cli.main import main
status = main(sys.argv[1:])
sys.exit(status or ", ".join({"gymnasium", "numpy"} & sys.modules.keys()) or 0)
"""


def test_a_game_in_a_window_imports_neither_gymnasium_nor_numpy(launch):
    assert find_spec("gymnasium") and find_spec("numpy")
    window = launch("--mode", "meadow", "--mute", command=(sys.executable, "-c", REPORTING))
    before = window.picture()
    window.press("w")
    wait_for(lambda: window.picture() != before, "a move")
    window.quit()
