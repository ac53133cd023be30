"""docs/learn.py, from an empty table to a game in a real window."""

import json
import shutil
import sys
from statistics import mean

from tests.e2e.window import ROOT, WHITE, wait_for
from tests.test_docs import commands, run

SCRIPT = ROOT / "docs" / "learn.py"


def test_it_is_short():
    assert len(SCRIPT.read_text().splitlines()) <= 60


def test_it_learns_plays_in_the_window_and_scores_the_same_as_a_bot(launch, home, tmp_path):
    home.mkdir()
    (home / "config.toml").write_text('theme = "plain"')
    shutil.copytree(SCRIPT.parent, tmp_path / "docs", ignore=shutil.ignore_patterns("*.npy"))
    window = launch("docs/learn.py", command=[sys.executable], cwd=tmp_path, shown=False)
    apples = window.process.stdout.readline().split()[0]
    window.wait_until_shown()
    try:
        wait_for(lambda: len(window.cells(WHITE, 17, 15)) >= 6, "a snake that has grown")
    finally:
        window.quit()  # Killing the script would leave the game running.
    assert float(apples) >= 20

    autoplay = commands(ROOT / "docs" / "python.rst")[0]
    games = json.loads(run([*autoplay, "--json"], tmp_path))["games"]
    assert (len(games), f"{mean(game['score'] for game in games):.1f}") == (100, apples)
