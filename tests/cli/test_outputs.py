"""Output destroys nothing else, and a failure to write it names its real cause."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from glsnake.cli import main as entry
from glsnake.cli.outputs import check_gif
from glsnake.cli.report import report
from glsnake.cli.stdout import Stdout
from glsnake.errors import MachineError
from tests.e2e.terminal import GLSNAKE, environment
from tests.levels.drawing import SAMPLES
from tests.records.plays import V1

REPLAY = str(V1 / "retro.json")


@pytest.fixture
def main(monkeypatch, tmp_path):
    monkeypatch.setattr("glsnake.window.loader.has_display", lambda: False)
    monkeypatch.setattr(entry.signal, "signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    return lambda *words: entry.main([*map(str, words)])


@pytest.mark.parametrize("flags", [["--record"], ["replay", REPLAY, "--gif"]])
@pytest.mark.parametrize(
    "other", [SAMPLES / "format1.level", V1 / "glsnake.db", V1 / "config.toml"]
)
def test_another_kind_of_file_is_refused_before_play(main, capsys, flags, other):
    Path("out").write_bytes(other.read_bytes())
    assert main(*flags, "out") == 2
    assert "out is already there, and is not a" in capsys.readouterr().err
    assert Path("out").read_bytes() == other.read_bytes()


@pytest.mark.parametrize("name", ["glsnake.db", "config.toml", "state.json"])
def test_the_games_own_places_are_refused_even_while_they_are_free(main, capsys, home, name):
    home.mkdir()
    assert main("--record", home / name) == 2
    assert "glsnake's own files" in capsys.readouterr().err


def test_autoplay_plays_nothing_if_its_folder_cannot_be_written(main, capsys, monkeypatch):
    def refuse(*_, **__):  # A folder's mode would not stop root.
        raise OSError(errno.EROFS, "Read-only file system")

    Path("bot.py").write_text("def steer(game):\n    open('played', 'w').close()")
    monkeypatch.setattr(Path, "touch", refuse)
    assert main("autoplay", "--record", "games", "--pilot", "bot.py:steer", "--jobs", 1) == 2
    assert "cannot record in games: Read-only" in capsys.readouterr().err
    assert not Path("played").exists()


@pytest.mark.parametrize(
    ("name", "words"), [("rival.json", "would overwrite"), ("x" * 300, "cannot write")]
)
def test_a_race_refuses_a_bad_record_before_play(main, capsys, name, words):
    Path("rival.json").write_bytes(Path(REPLAY).read_bytes())
    assert main("race", "rival.json", "--record", name) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("old", [b"", b"GIF89a"])
def test_a_gif_replaces_a_gif_or_an_empty_file(main, old):
    Path("out.gif").write_bytes(old)
    assert check_gif(Path("out.gif")) is None


def test_a_key_taken_from_another_action_is_told(main, capsys, home):
    home.mkdir()
    (home / "config.toml").write_text('[keys]\nup = "s"\nrewind = "r"')
    main()
    warnings = [line for line in capsys.readouterr().err.splitlines() if "warning" in line]
    assert [line.partition("toml: ")[2] for line in warnings] == [
        "keys.up takes s, so down has no key: set keys.down too"
    ]


def test_levels_have_their_chapters_and_the_players_stars(main, capsys, home):
    home.mkdir()
    (home / "glsnake.db").write_bytes((V1 / "glsnake.db").read_bytes())
    assert main("levels", "--json") == 0
    rows = json.loads(capsys.readouterr().out)[:32]
    assert [row["stars"] for row in rows] == [1] + [0] * 31
    assert [row["chapter"] for row in rows[7:9]] == ["The Garden", "The Sea"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("scores >/dev/full", os.strerror(errno.ENOSPC)),
        (f"replay {REPLAY} --trace >/dev/full", os.strerror(errno.ENOSPC)),
        ("--help >/dev/full", os.strerror(errno.ENOSPC)),
        ("scores >&-", "it is closed"),
    ],
)
def test_a_full_or_closed_stdout_is_no_fault_of_the_game(command, cause):
    line = " ".join([*GLSNAKE, command])
    done = subprocess.run(line, shell=True, env=environment(), capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert done.stderr.startswith(f"glsnake: cannot write to standard output: {cause}")


@pytest.mark.parametrize(
    ("platform", "number", "status"),
    [("linux", errno.EPIPE, 0), ("win32", errno.EINVAL, 0), ("linux", errno.EINVAL, 1)],
)
def test_a_reader_that_has_left_is_no_error(monkeypatch, platform, number, status):
    class Pipe(io.StringIO):
        def write(self, text):
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(MachineError) as caught:
        Stdout(Pipe()).write("text")
    assert report(caught.value) == status
