"""Random input that begins inside each of the screens that list things, with things to list."""

from functools import cache
from random import Random

import pytest

from glsnake.records.replay import save
from glsnake.ui.panel import MOST_ROWS
from tests.screens.shelf import TERMINAL, forbid_waiting_for_the_store, opened, played
from tests.screens.test_monkey import EVENTS, act, find_the_way_back

VISIT = 40


@cache
def runs():
    scores = [played(ticks=20, seed=seed, width=8 + seed % 8) for seed in range(10)]
    return [*scores, *(played(mode, 9, finish=False) for mode in ["classic", "retro"] * 4)]


@pytest.mark.timeout(1800)
@pytest.mark.parametrize("windowed", [True, False])
@pytest.mark.parametrize("screen", ["scores", "saved_games", "levels", "keys", "help", "new_level"])
def test_no_exception_no_dead_end_and_no_wait_for_the_store(
    start, home, monkeypatch, screen, windowed
):
    driver, chance = start(width=12, height=10), Random(f"{screen} {windowed}")
    driver.app.host = driver.app.host if windowed else TERMINAL
    for folder in ("replays", "levels"):
        (home / folder).mkdir(parents=True)
        (home / folder / "bad.level").write_text("?")
    save(runs()[0], home / "replays" / "good.json")
    opened(driver, screen, *runs())
    forbid_waiting_for_the_store(monkeypatch)
    for _ in range(EVENTS // VISIT // 5):
        for _ in range(VISIT):
            act(driver, chance)
            blocks = driver.view.panel.blocks if driver.view.panel else ()
            assert all(min(b.lines, len(b.items)) <= MOST_ROWS for b in blocks if b.kind == "rows")
        find_the_way_back(driver)
        opened(driver, screen)
