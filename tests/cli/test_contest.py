import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from glsnake.cli import contest as command
from glsnake.cli.commands import parse
from glsnake.errors import InputError
from glsnake.match.names import noted_names
from glsnake.records import replay
from tests.pilot.games import write_moody_bot


@pytest.fixture
def contest(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "usable_cores", lambda: 2)

    def run(*words):
        assert command.main(parse(["contest", "--seed=1", *words])) == 0
        return capsys.readouterr()

    return run


def counts(report):
    keys = "bot", "won", "drawn", "lost", "faults"
    return [tuple(row[key] for key in keys) for row in report["standings"]]


def test_the_standings_agree_with_the_replays_and_bots_change_seats(contest):
    Path("ada.py").write_text("def steer(game): print('straight on')")
    out, err = contest("ada.py", "Hard", "--games=2", "--json", "--record=rounds")
    assert counts(json.loads(out)) == [("hard", 2, 0, 0, 0), ("ada.py:steer", 0, 0, 2, 0)]
    assert err == ""
    seatings = []
    for name in ("ada-vs-hard-1.json", "hard-vs-ada-1.json"):
        run = replay.load(Path("rounds", name))
        replay.verify(run)
        seatings.append(noted_names(run))
        assert seatings[-1][run.games[0].replay().winner.seat] == "hard"
    assert seatings == [["ada", "hard"], ["hard", "ada"]]


def test_the_same_seed_gives_the_same_rounds_whatever_the_jobs(contest):
    bots = [write_moody_bot(Path(name)) for name in ("ada", "bob", "cy")]
    alone, shared = (contest(*bots, "--games=4", f"--jobs={n}", f"--record={n}") for n in (1, 2))
    assert alone == shared
    rounds = [{file.name: file.read_text() for file in Path(n).iterdir()} for n in "12"]
    assert rounds[0] == rounds[1]
    assert len(rounds[0]) == 12
    assert "ada-vs-bob-2.json" in rounds[0]


def test_faults_lose_their_rounds_and_are_told_once_under_the_table(contest):
    Path("broken.py").write_text("def steer(game:")
    Path("odd.py").write_text("def steer(game):\n    assert game.seed == 1, 'no'")
    out, err = contest("broken.py", "odd.py", "easy", "--games=4")
    assert out.splitlines() == [
        "Place  Points    Won  Drawn   Lost  Faults  Bot",
        "    1      16      8      0      0       0  easy",
        "    2       8      4      0      4       2  odd.py:steer",
        "    3       0      0      0      8       8  broken.py:steer",
        "Brawl, 4 rounds a pair, seed 1",
    ]
    assert err.splitlines() == [
        "glsnake: broken.py:steer did not load: SyntaxError on line 1: '(' was never closed",
        "  That lost it 8 rounds.",
        "glsnake: odd.py:steer raised AssertionError on line 2: no",
        "  That lost it 2 rounds, as against easy on seed 2, tick 0.",
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["easy"], "needs two bots"),
        (["easy", "ada"], "there is no bot 'ada': use easy, normal, hard or FILE"),
        (["easy", "easy", "easy", "--games=1000000"], "over the limit"),
    ],
)
def test_bad_arguments(contest, words, message):
    with pytest.raises(InputError, match=message):
        contest(*words)


@pytest.mark.skipif(sys.platform == "win32", reason="process groups and named pipes")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_no_bot_outlives_the_contest(tmp_path, name):
    os.mkfifo(tmp_path / "alive")
    bot = tmp_path / "bot.py"
    source = f"def steer(game):\n    pipe = open({str(tmp_path / 'alive')!r}, 'w')\n"
    bot.write_text(source + "    while True: pass")
    words = [sys.executable, "-m", "glsnake", "contest", str(bot), "easy", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        subprocess.Popen(words, text=True, start_new_session=True, **pipes) as process,
        (tmp_path / "alive").open() as alive,
    ):
        (os.killpg if name == "SIGINT" else os.kill)(process.pid, getattr(signal, name))
        assert alive.read() == ""  # It ends only when no bot holds it.
        out, err = process.communicate(timeout=30)
    if name == "SIGINT":
        assert (process.returncode, err) == (130, "glsnake: interrupted after 0 of 10 rounds\n")
        assert json.loads(out)["unfinished"] == 10


def test_a_mistyped_file_is_refused_before_any_round():
    with pytest.raises(InputError, match=r"there is no file 'nobody\.py'"):
        command.main(parse(["contest", "nobody.py", "easy"]))
