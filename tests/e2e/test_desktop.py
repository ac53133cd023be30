"""A real window among others: the focus, keyboards, gamepads, monitors and a display that ends."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from glsnake import Direction
from glsnake.records.replay import load
from tests.e2e.pad import BUTTON, StandIn
from tests.e2e.spy import Spy, game_after
from tests.e2e.window import GameWindow, wait_for
from tests.e2e.xserver import x_server

UP, RIGHT, DOWN, LEFT = Direction
ENDLESS = ("--mode", "zen", "--mute", "--window", "500x400")
STEPPING = ("--step", "--length", 1, "--food-chance", 0, "--mute", "--window", "500x400")
# Keycodes: the places of keys, whatever the layout.
Q, W, A, S, D, EQUALS = "24", "25", "38", "39", "40", "21"
SHIFT, CONTROL = "50", "37"
KEYPAD = {"8": "80", "4": "83", "5": "84", "6": "85", "2": "88"}


def turns(record):
    game = load(record).games[0]
    return [game.turns_at(tick)[0] for tick in range(game.ticks)]


@contextmanager
def alone_on(display, *arguments, **options):
    window = GameWindow(display, *arguments, **options)
    try:
        search = ("xdotool", "search", "--onlyvisible", "--name", "^glsnake")
        window.id = wait_for(lambda: window.tool(*search).strip(), "the window")
        wait_for(lambda: len(window.picture().getcolors(1 << 16)) > 2, "the first frame")
        yield window
    finally:
        window.kill()


def test_another_window_pauses_a_person_but_not_the_autopilot(launch, tmp_path_factory):
    watched, played = (Spy(tmp_path_factory.mktemp("spy")) for _ in range(2))
    autopilot = launch(*ENDLESS, "--autopilot", "--window", "700x600", command=watched.command())
    watched.wait_until_moving()
    autopilot.tool("xdotool", "set_window", "--name", "other", autopilot.id)
    window = launch(*ENDLESS, command=played.command())
    window.press("d")
    played.wait_until_moving()
    window.tool("xdotool", "windowmove", window.id, "0", "0", "keydown", "Tab")
    played.wait_for("press", "tab")
    autopilot.focus()
    try:
        played.wait_until_moving(False)
        played.wait_for("release", "tab")
    finally:
        window.tool("xdotool", "keyup", "Tab")
    assert watched.heard("moving")[-1] == "True"


@contextmanager
def f9_as_a_hot_key(window):
    command, pipe = [sys.executable, "-m", "tests.e2e.hot_key"], subprocess.PIPE
    with subprocess.Popen(command, env=window.env, stdin=pipe, stdout=pipe) as desktop:
        assert desktop.stdout.readline() == b"taken\n"
        try:
            yield
        finally:
            window.tool("xdotool", "keyup", "F9", "keyup", "Tab")


def test_a_hot_key_lets_go_of_held_keys_and_pauses_only_if_it_is_kept_down(launch, spy):
    window = launch(*ENDLESS, command=spy.command())
    window.press("d")
    spy.wait_until_moving()
    with f9_as_a_hot_key(window):
        window.tool("xdotool", "keydown", "Tab", "key", "F9")
        spy.wait_for("release", "tab")
        window.press("x")
        spy.wait_for("release", "x")
        assert spy.heard("moving")[-1] == "True"
        window.tool("xdotool", "keydown", "F9")
        spy.wait_until_moving(False)


def test_it_starts_in_a_folder_that_has_been_deleted(launch, tmp_path):
    (tmp_path / "gone").mkdir()
    command = game_after("import os\nos.rmdir(os.getcwd())")
    launch(*ENDLESS, command=command, cwd=tmp_path / "gone").quit()


def test_with_no_window_manager_it_plays_and_is_kept_when_the_display_ends(display, spy, record):
    server = x_server(managed=False)
    with alone_on(server.__enter__(), *ENDLESS, "--record", record, command=spy.command()) as game:
        try:
            game.mouse(250, 200)
            game.press("d")
            spy.wait_until_moving()
            first = game.picture()
            wait_for(lambda: game.picture() != first)
        finally:
            server.__exit__(None, None, None)
        assert game.ended() == (1, "glsnake: the display went away, or closed the window\n")
    assert load(record).ticks > 0


@pytest.mark.parametrize("how", ["windowkill", "windowclose"])
def test_a_window_that_is_destroyed_keeps_the_game(launch, spy, record, how):
    window = launch(*STEPPING, "--record", record, command=spy.command())
    window.press("s", "d")
    spy.wait_for("press", "d")
    window.tool("xdotool", how, window.id)
    assert window.ended()[0] == 1
    assert turns(record) == [DOWN, RIGHT]


WASD_AND_QUIT = {
    "us,ru": [f"Cyrillic_{name}" for name in ("tse", "ef", "yeru", "ve")]
    + ["ctrl+Cyrillic_shorti"],
    "il": [W, A, S, D, f"{CONTROL}+{Q}"],
    "fr": ["52", Q, S, D, f"{CONTROL}+{A}"],  # It has Latin letters, so they count where they are.
}


@contextmanager
def in_layout(window, layout):
    try:
        window.press("Shift_L")  # The server takes on xdotool's keyboard at its first key.
        window.tool("setxkbmap", layout)
        yield
    finally:
        window.tool("setxkbmap", "us")


def steer_and_quit(window, layout):
    with in_layout(window, layout):
        window.press(*WASD_AND_QUIT[layout])
        assert window.ended() == (0, "")


@pytest.mark.parametrize("layout", WASD_AND_QUIT)
def test_a_layout_without_latin_letters_goes_by_place(launch, record, layout):
    steer_and_quit(launch(*STEPPING, "--record", record), layout)
    assert turns(record) == [UP, LEFT, DOWN, RIGHT]


LETTERS = {
    "de": (["47", f"{SHIFT}+34", "20", EQUALS, "26", f"{SHIFT}+{EQUALS}", A], "öÜßéà"),
    "fr": (["11", "18", "34", "26", f"{SHIFT}+34", "31"], "éçêï"),
    "cz": (["11", "13", f"{SHIFT}+{EQUALS}", "57"], "ěčň"),
}
"""Places, dead keys among them, and what they type."""
TYPING = "from glsnake.screens.play.screen import Play\nPlay.needs = lambda self, key: True"


@pytest.mark.parametrize("layout", LETTERS)
def test_a_key_is_named_by_the_letter_that_it_types(launch, spy, layout):
    window, (places, letters) = launch(*STEPPING, command=spy.command(TYPING)), LETTERS[layout]
    with in_layout(window, layout):
        window.press(*places, "Return")
        spy.wait_for("press", "enter")
    assert spy.heard("press") == [*letters, "enter"]


def test_ctrl_with_an_accented_letter_does_not_quit_and_a_dead_key_costs_no_turn(launch, record):
    window = launch(*STEPPING, "--record", record)
    enye, acute = "47", "48"
    with in_layout(window, "es"):
        window.press(f"{CONTROL}+{enye}", acute, W, acute, A)
        window.quit()
    assert turns(record) == [UP, LEFT]


def test_the_keypad_steers_with_numlock_off_and_on_but_the_top_row_does_not(launch, spy, record):
    window = launch(*STEPPING, "--record", record, command=spy.command())
    round_trip = [KEYPAD[digit] for digit in "84568426"]
    window.press(*round_trip, "Num_Lock", *round_trip, "Num_Lock", "11", "17")
    window.quit()
    assert turns(record) == [UP, LEFT, DOWN, RIGHT] * 4
    assert spy.heard("press")[0::8] == ["up keypad", "8 keypad", "2"]


def test_no_order_of_releases_loses_a_press_and_a_held_key_repeats(launch, spy):
    window = launch(*ENDLESS, command=spy.command())
    shift_first = ("keydown", SHIFT, "keydown", EQUALS, "sleep", "0.3")
    window.tool("xdotool", *(*shift_first, "keyup", SHIFT, "keyup", EQUALS) * 2, "keydown", D)
    try:
        spy.wait_for("repeat", "d", 2)
    finally:
        window.tool("xdotool", "keyup", D)
    window.quit()
    assert [key for key in spy.heard("press") if key != "="] == ["+", "+", "d", "ctrl-q"]


def test_pads_come_and_go_during_play(launch, spy, record, tmp_path):
    folder = f"from glsnake.window.systems import joydev as j\nj.FOLDER = j.Path({str(tmp_path)!r})"
    window = launch(*ENDLESS, "--record", record, command=spy.command(folder))
    _idle, pad = StandIn(tmp_path / "js0"), StandIn(tmp_path / "js1")
    pad.flick(7, 1)
    spy.wait_until_moving()
    pad.send(BUTTON, 5, 1)
    spy.wait_for("press", "hurry pad2")
    pad.unplug()
    spy.wait_until_moving(False)
    window.quit()
    assert spy.heard("press") == ["down pad2", "hurry pad2", "ctrl-q"]
    assert "hurry pad2" in spy.heard("release")
    assert turns(record)[0] == DOWN


def test_it_opens_large_and_centred_in_the_work_area_with_its_icon(display):
    with x_server("-screen", "0", "3840x2160x24", managed=False) as large:
        area = ("-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", "200,60,3640,2100")
        subprocess.run(["xprop", "-root", *area], env={**os.environ, "DISPLAY": large}, check=True)
        with alone_on(large, "--mute") as window:
            left, top, right, bottom = window.box()
            facts = window.tool("xprop", "-id", window.id, "-f", "_NET_WM_ICON", "32c")
    assert 0.8 * 2100 <= bottom - top <= 0.9 * 2100
    assert abs((left + right) / 2 - 2020) <= 1
    assert abs((top + bottom) / 2 - 1110) <= 20
    assert "_NET_WM_ICON(CARDINAL) = 32, 32, " in facts
    assert 'WM_CLASS(STRING) = "glsnake", "glsnake"' in facts
