import json
import subprocess

from glsnake.records.paths import find_paths
from glsnake.records.replay import load
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.e2e.terminal import Terminal
from tests.e2e.window import GAME, environment, wait_for


def output(*arguments):
    done = subprocess.run([*GAME, *arguments], env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def saved_games():
    store = Store(find_paths().store, ThreadWorker())
    try:
        return store.unfinished()
    finally:
        store.close()


def test_a_game_killed_in_the_window_is_finished_in_the_terminal(launch, tmp_path):
    window = launch("-r", "38x4", "--edges", "sides", "--food-chance", 0.3, "--seed", 1, "-i", 100)
    window.press("d")
    [saved] = wait_for(saved_games, "a save with no pause or quit")
    window.kill()

    path = tmp_path / "whole.json"
    with Terminal() as terminal:
        terminal.play("resume", "--terminal", "--record", path)
        terminal.wait_for("to go on")
        terminal.press("Up")
        terminal.wait_for("You hit the edge.")
        terminal.press("C-q")
        assert terminal.wait_for_exit() == 0

    output("replay", path, "--check")
    run = load(path)
    assert run.ticks >= saved.ticks + 2
    assert json.loads(output("replay", path, "--trace").splitlines()[0])["heads"] == [[15, 1]]
    [entry] = json.loads(output("scores", "--json"))
    assert (entry["score"], entry["ticks"], entry["seed"]) == (run.score, run.ticks, 1)
    assert saved_games() == []
