"""The command line, as far as it goes without a display."""

import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from PIL import Image

from glsnake import Direction, Rules
from glsnake.art.themes import THEMES
from glsnake.cli.commands import parse
from glsnake.cli.main import main
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.pixels import film
from glsnake.records.replay import save


@pytest.fixture(autouse=True)
def headless(monkeypatch, tmp_path):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.chdir(tmp_path)
    before = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, before)


@pytest.mark.parametrize("text", ["30x20", "30X20", "30×20", "30,20", " 30 x 20 "])
def test_a_resolution_is_read_as_people_write_it(text):
    assert parse(["-r", text]).resolution == (30, 20)


def test_names_take_any_letter_case():
    args = parse(["--mode", "ZEN", "--theme", "Plain", "--edges", "Sides", "-r", "9"])
    assert (args.mode, args.theme, args.edges, args.resolution) == ("zen", "plain", "sides", (9, 9))


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        ("-r 3", "4 to 500"),
        ("-r 501x10", "4 to 500"),
        ("-r big", "4 to 500"),
        ("-i 9", "10 to 5000"),
        ("-i 1.5", "whole number"),
        ("--food-chance nan", "0.0 to 1.0"),
        ("--length 49", "at most 48"),
        ("--seed x", "whole number"),
        ("--mode chess", "classic"),
        ("--theme \x1b[2J", "plain"),
        ("--window 0", "100 to"),
        ("--level nowhere", "glsnake levels"),
        ("--level 1 -r 20", "leave one out"),
        ("--mode campaign -r 20", "leave --resolution out"),
        ("--players 2", "arena"),
        ("--mode arena --players 2 --step", "one person"),
        ("--mode arena --players 4 --bots 3", "2 to 6"),
        ("--mode arena --level 1 --bots 5", "fewer snakes"),
        ("--step --autopilot", "leave one out"),
        ("--pilot nobody", "FILE.py:FUNCTION"),
        ("autoplay --pilot easy --pilot hard", "--opponents"),
        ("--record nowhere/game.json", "another place"),
        ("--record .", "name a file"),
        ("--frobnicate", "--help"),
        ("--mute resume", "comes first"),
        ("--opponents hard", "arena"),
        ("dance", "resume"),
        ("resume", "start one"),
        ("replay", "FILE"),
        ("replay missing.json --check", "missing.json"),
        ("replay x --check --trace", "--help"),
        ("autoplay --mode zen", "zen"),
    ],
)
def test_a_bad_argument_exits_2_before_any_window(capsys, words, remedy):
    assert main(words.split()) == 2
    out, errors = capsys.readouterr()
    assert (out, errors[:9]) == ("", "glsnake: ")
    assert remedy in errors
    assert len(errors.splitlines()) <= 2
    assert "\x1b" not in errors


@pytest.mark.parametrize(("flag", "words"), [("--help", "examples:"), ("--version", "glsnake 1.")])
def test_help_and_version(capsys, flag, words):
    with pytest.raises(SystemExit) as leaving:
        main([flag])
    assert leaving.value.code == 0
    assert words in capsys.readouterr().out


def test_a_mistake_in_the_config_gets_a_warning(capsys, home):
    home.mkdir()
    (home / "config.toml").write_text("[game]\ninterval = 1\n")
    assert main(["autoplay", "-r", "4", "--jobs", "1", "--json"]) == 0
    out, errors = capsys.readouterr()
    assert json.loads(out)["games"][0]["outcome"] == "won"
    assert "game.interval" in errors


def circling(ticks):
    run = Run.begin(Rules.preset("zen", width=8, height=6, length=3, interval=100), seed=1)
    for tick in range(ticks):
        Match(run).step(Direction.DOWN if tick % 5 == 0 else Direction.RIGHT)
    save(run, path := Path("game.json"))
    return run, str(path)


DISPLAY = "--window 200 --fullscreen --theme plain --motion calm --mute --autopilot --pilot easy"


@pytest.mark.parametrize(
    ("command", "ignored"),
    [
        ("daily --json", f"--record new.json {DISPLAY}"),
        ("replay game.json --check", DISPLAY),
        ("replay game.json --trace", "--terminal --motion calm --step"),
        ("replay game.json --gif a.gif --window 100 --theme plain", "--fullscreen --mute --step"),
        ("replay game.json --gif a.gif --motion calm", "--terminal --pilot easy"),
        ("replay game.json --mute", "--autopilot --pilot nobody"),
        ("edit new.level --mute", "--autopilot --pilot easy"),
        ("--terminal", "--motion smooth"),
        ("--mode arena --players 2 --bots 0", "--opponents hard"),
        ("--mode arena --players 4", "--opponents hard"),
        ("--mode arena --opponents hard --terminal --motion off", ""),
        ("replay game.json --step", ""),
    ],
)
def test_a_flag_that_cannot_be_honoured_gets_a_warning_and_changes_nothing(
    capsys, command, ignored
):
    circling(1)
    usual = main(command.split()), capsys.readouterr().out
    status = main(f"{command} {ignored}".split())
    out, errors = capsys.readouterr()
    assert (status, out) == usual
    assert re.findall(r"warning: (\S+) is ignored", errors) == re.findall(r"--\w+", ignored)


def test_autoplay_takes_its_opponents_from_the_config(capsys, home):
    def games(*more):
        words = "autoplay --mode arena -r 14 --seed 1 --jobs 1 --pilot easy --json"
        assert main([*words.split(), *more]) == 0
        return json.loads(capsys.readouterr().out)["games"]

    normal, easy = games(), games("--opponents", "easy")
    home.mkdir()
    (home / "config.toml").write_text('opponents = "easy"')
    assert games() == easy != normal == games("--opponents", "normal")


def test_a_gif_made_at_a_terminal_with_no_display_glides(monkeypatch):
    monkeypatch.setattr(os, "isatty", lambda _: True)
    assert main(["replay", circling(2)[1], "--gif", "out.gif", "--window", "200"]) == 0
    with Image.open("out.gif") as movie:
        assert movie.n_frames > 3


def test_a_gif_shows_each_tick_in_the_themes_own_colours():
    run, path = circling(6)
    assert main(["replay", path, "--gif", "out.gif", "--theme", "plain", "--window", "200"]) == 0
    with Image.open("out.gif") as movie:
        assert (movie.n_frames, movie.size, movie.info["duration"]) == (7, (200, 200), 100)
        movie.seek(6)
        counts = {colour: count for count, colour in movie.convert("RGB").getcolors()}
    apples, snake = (counts[THEMES["plain"][ink]] for ink in ("apple", "snake0"))
    assert snake * len(run.game.food) == apples * len(run.game.snake)


def test_a_gif_never_overwrites_its_replay():
    path = circling(1)[1]
    assert main(["replay", path, "--gif", f"./{path}"]) == 2
    assert main(["replay", path, "--check"]) == 0


def test_a_long_game_is_thinned(monkeypatch):
    monkeypatch.setattr(film, "MOST_MOMENTS", 10)
    assert (
        main(["replay", circling(500)[1], "--gif", "out.gif", "--window", "120", "--motion", "off"])
        == 0
    )
    with Image.open("out.gif") as movie:
        assert movie.n_frames == 10


def test_a_gif_without_pillow_names_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "PIL", None)
    for module in ("cli.gif", "pixels.gif", "pixels.gif_encoder", "pixels.camera"):
        monkeypatch.delitem(sys.modules, f"glsnake.{module}", raising=False)
    assert main(["replay", circling(1)[1], "--gif", "out.gif"]) == 1
    assert "pip install Pillow" in capsys.readouterr().err


@pytest.mark.parametrize("flag", ["--games", "--jobs"])
def test_autoplay_refuses_a_count_of_zero(capsys, flag):
    assert main(["autoplay", flag, "0"]) == 2
    assert f"{flag}: '0' is not a whole number from 1" in capsys.readouterr().err
