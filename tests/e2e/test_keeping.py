"""A store that fails under the real game, in a real terminal."""

import sqlite3
from contextlib import closing
from pathlib import Path

from glsnake.records.replay import load
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.e2e.terminal import Terminal
from tests.records.plays import begun


def test_quitting_on_a_locked_store_says_where_the_game_is_and_resume_finds_it(home):
    with closing(Store(home / "glsnake.db", ThreadWorker())) as store:
        store.keep(begun(1))
    with Terminal() as terminal, closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        terminal.play("--terminal", "--step", "--mode", "retro", "--seed", "7")
        terminal.wait_for("Esc")
        terminal.press("d", "d", "s", "C-q")
        assert terminal.wait_for_exit() == 1
        said = terminal.stderr
    assert "another program has locked the store" in said
    file = Path(said.strip().rpartition(" from ")[2])
    assert (load(file).seed, load(file).ticks) == (7, 3)
    with Terminal() as terminal:
        terminal.play("resume", "--terminal", "--record", home / "resumed.json")
        terminal.wait_for("Esc")
        terminal.press("C-q")
        assert (terminal.wait_for_exit(), terminal.stderr) == (0, "")
    assert (load(home / "resumed.json").ticks, file.exists()) == (3, False)
