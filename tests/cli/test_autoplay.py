import json
import os
import signal
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from subprocess import PIPE

import pytest

from glsnake import Game
from glsnake.cli import autoplay
from glsnake.cli.autoplay_summary import as_text, summarise
from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.pilot.base import PilotError
from glsnake.records import replay
from glsnake.records.paths import find_paths
from tests.pilot.games import write_moody_bot


def chosen(mode, **flags):
    return Options(mode, seed=5, flags=flags)


SMALL = chosen("retro", width=6, height=6)
DEFAULTS = {"games": 3, "jobs": 1, "record_dir": None, "as_json": True}


@pytest.fixture
def report(capsys):
    def run(rules=SMALL, pilot="best", opponents="normal", **options):
        seated = replace(rules, pilot=pilot, opponents=opponents)
        assert autoplay.run(seated, **DEFAULTS | options) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def write(body):
        source = f"import os\nfrom glsnake import Direction\ndef steer(game):\n    {body}\n"
        (tmp_path / "bot.py").write_text(source)
        return f"{tmp_path / 'bot.py'}:steer"

    return write


def test_games_come_in_seed_order_whatever_the_jobs(report):
    alone, shared = report(), report(jobs=2)
    assert alone["games"] == shared["games"]
    rows = [(game["seed"], game["outcome"], game["length"]) for game in alone["games"]]
    assert rows == [(5, "won", 36), (6, "won", 36), (7, "won", 36)]


def test_the_summary():
    games = [
        {"outcome": "won", "ticks": 100, "length": 36, "score": 33, "drawn": False},
        {"outcome": "won", "ticks": 140, "length": 36, "score": 33, "drawn": False},
        {"outcome": "lost", "ticks": 9, "length": 6, "score": 3, "drawn": True},
    ]
    assert summarise(games, Counter({10: 98, 500: 1, 9000: 1})) == {
        "games": games,
        "won": 2,
        "lost": 1,
        "stalled": 0,
        "drawn": 1,
        "ticks_to_win": {"mean": 120, "standard_error": 20},
        "length": {"mean": 26, "standard_error": 10},
        "score": {"mean": 23, "standard_error": 10},
        "ms_per_move": {"mean": 0.1048, "p99": 0.5, "max": 9},
    }


def test_the_text_and_no_progress_bar_off_a_terminal(capsys):
    autoplay.run(SMALL, **DEFAULTS | {"as_json": False})
    out, err = capsys.readouterr()
    assert out.startswith("3 of 3 won, 0 lost, 0 stalled\nTicks to win: mean ")
    assert "\nScore: mean 33.0, standard error 0.0\n" in out
    assert "\nFinal length: mean 36.0, standard error 0.0\nTime per move: mean " in out
    assert err == ""


def test_a_progress_bar_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    autoplay.run(SMALL, **DEFAULTS)
    assert "0/3" in capsys.readouterr().err


def test_a_bot_that_prints_and_crashes(report, bot):
    result = report(pilot=bot("print('hello')"), games=1)
    assert (result["games"][0]["outcome"], result["games"][0]["ticks"]) == ("lost", 4)
    assert result["ticks_to_win"] == {"mean": None, "standard_error": None}


def test_a_bot_that_circles_stalls(report, bot):
    (game,) = report(pilot=bot("return Direction((game.tick + 2) % 4 + 1)"), games=1)["games"]
    assert (game["outcome"], game["ticks"]) == ("stalled", 360)


def test_the_opponents_are_normal_unless_chosen(report):
    rules = chosen("arena", width=20, height=12, tick_limit=100)
    games = report(rules)["games"]
    assert games == report(rules, opponents="normal")["games"]
    assert games != report(rules, opponents="easy")["games"]


def test_draws_are_counted_and_in_the_json_are_still_among_the_lost(report):
    result = report(chosen("arena", bots=1, tick_limit=1, apples=1))
    assert (result["lost"], result["drawn"]) == (3, 3)
    assert {(game["outcome"], game["drawn"]) for game in result["games"]} == {("lost", True)}
    assert as_text(result).startswith("0 of 3 won, 3 drawn, 0 lost, 0 stalled\n")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("rules", [SMALL, chosen("arena", tick_limit=40)])
def test_it_records_one_replay_a_game(report, tmp_path, home, rules, jobs):
    folder = tmp_path / "new" / "games"
    games = report(rules, record_dir=folder, jobs=jobs)["games"]
    runs = [replay.load(path) for path in sorted(folder.iterdir())]
    for run, game in zip(runs, games, strict=True):
        replay.verify(run)
        assert (run.seed, run.ticks, run.marks) == (game["seed"], game["ticks"], {"autopilot"})
    assert not home.exists()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_fault_keeps_the_finished_games_and_records_its_own(report, bot, jobs, tmp_path, capsys):
    spec = bot("if (game.seed, game.tick) == (6, 2): game.snake.body.clear()")
    with pytest.raises(PilotError, match=r"seed 6, tick 2: .*\nThat game's replay is .*retro-6"):
        report(pilot=spec, jobs=jobs, record_dir=tmp_path / "games")
    result = json.loads(capsys.readouterr().out)
    assert ([game["seed"] for game in result["games"]], result["unfinished"]) == ([5], 2)
    failed = replay.load(tmp_path / "games" / "retro-6.json")
    replay.verify(failed)
    assert failed.ticks == 2


def test_with_no_folder_the_failed_game_goes_among_the_replays(report, bot):
    with pytest.raises(PilotError, match="raised ZeroDivisionError on line 4"):
        report(pilot=bot("1 / (1 - game.tick)"), games=1)
    assert replay.load(find_paths().replays / "failed-retro-5.json").ticks == 1


def test_a_worker_that_dies_is_reported(report, bot):
    with pytest.raises(InputError, match="played seed 6 died"):
        report(pilot=bot("if game.seed == 6: os._exit(1)"), jobs=2)


def test_bots_with_chance_and_memory_play_alike_whatever_the_jobs(report, tmp_path):
    one, other = write_moody_bot(tmp_path / "one"), write_moody_bot(tmp_path / "other")
    duel = chosen("brawl", bots=1)
    alone, shared = (report(duel, one, other, games=4, jobs=jobs)["games"] for jobs in (1, 2))
    assert alone == shared
    assert len({game["ticks"] for game in alone}) > 1


def test_opponents_take_their_seats_in_turn_and_are_named(report, bot, tmp_path):
    spec = bot("open(__file__ + '.heads', 'a').write(f'{game.tick or game.snake.head}\\n')")
    report(chosen("brawl"), opponents=f"{spec},easy", games=1, record_dir=tmp_path / "games")
    run = replay.load(tmp_path / "games" / "brawl-5.json")
    snakes = Game(run.rules, 5).snakes
    heads = (tmp_path / "bot.py.heads").read_text().splitlines()[:2]
    assert heads == [str(snakes[1].head), str(snakes[3].head)]
    assert run.options == {"name2": "bot", "name4": "bot 2"}


def test_an_opponent_with_no_seat_gets_a_warning(capsys):
    autoplay.run(replace(chosen("brawl", bots=1), opponents="easy,hard"), **DEFAULTS | {"games": 1})
    assert "--opponents has no seat for hard" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": chosen("zen")}, "zen has no end"),
        ({"pilot": "worst"}, "there is no pilot 'worst'"),
    ],
)
def test_bad_arguments(report, options, message):
    with pytest.raises(InputError, match=message):
        report(**options)


def test_a_file_is_no_folder_to_record_in(report, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot record in"):
        report(record_dir=tmp_path / "file")


@pytest.mark.skipif(sys.platform == "win32", reason="process groups")
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_leaves_no_worker_and_no_traceback(bot, number, status):
    spec = bot("os.write(1, b'%d\\n' % os.getpid())\n    while True: pass")
    command = [
        sys.executable,
        "-m",
        "glsnake",
        "autoplay",
        "--games=2",
        "--jobs=2",
        "--pilot",
        spec,
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        workers = [int(process.stdout.readline()) for _ in range(2)]
        # A terminal sends Ctrl-C to the whole group; kill sends SIGTERM to the parent alone.
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        try:
            assert process.communicate(timeout=30) == (b"", b"")
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert process.returncode == status
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Unix signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP"])
def test_workers_do_not_outlive_a_parent_that_could_not_end_them(bot, name):
    spec = bot("os.write(1, b'.')\n    while True: pass")
    flags = "--games=2", "--jobs=2", "--pilot", spec
    command = [sys.executable, "-m", "glsnake", "autoplay", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        try:
            assert process.stdout.read(2) == b".."
            process.send_signal(getattr(signal, name))
            process.communicate(timeout=30)  # The pipe ends only when no worker holds it.
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise


@pytest.mark.skipif(sys.platform == "win32", reason="Unix signals")
def test_a_stuck_bot_is_named_and_ctrl_c_gives_the_results_so_far(bot):
    flags = "--games=3", "--jobs=1", "--seed=5", "--json"
    command = [sys.executable, "-m", "glsnake", "autoplay", *flags]
    command += ["--pilot", bot("while game.seed == 7: pass")]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True) as process:
        stuck = process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=30)
    assert stuck == "glsnake: seed 7: the bot bot.py seems stuck on line 4\n"
    assert (process.returncode, err) == (130, "glsnake: interrupted after 2 of 3 games\n")
    result = json.loads(out)
    assert ([game["seed"] for game in result["games"]], result["unfinished"]) == ([5, 6], 1)


def test_no_game_is_played_if_its_replay_would_destroy_something(report, tmp_path):
    (tmp_path / "retro-7.json").write_text("mine")
    with pytest.raises(InputError, match="is not a replay"):
        report(record_dir=tmp_path)
    assert not (tmp_path / "retro-5.json").exists()
