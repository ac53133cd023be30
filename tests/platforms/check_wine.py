"""Windows' Python under Wine. scripts/test-platforms sets it up and runs this."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from glsnake import Direction
from glsnake.records.replay import load
from tests.e2e.spy import game_after
from tests.e2e.terminal import Terminal
from tests.e2e.test_desktop import (
    ENDLESS,
    KEYPAD,
    STEPPING,
    TYPING,
    in_layout,
    steer_and_quit,
    turns,
)
from tests.e2e.window import ROOT, environment, wait_for

UP, RIGHT, DOWN, LEFT = Direction
FOLDER = Path(os.environ["GLSNAKE_PLATFORMS"])
PYTHON = ("wine", FOLDER / "winpy/python.exe")
PATH = f"{FOLDER / 'winsite'};{os.environ.get('GLSNAKE_UNDER_TEST', ROOT)}"
HEADLESS = "rules levels match pilot records art sound ui editor terminal cli"
# Calls Windows as a person would through the desktop, when the game hears the key F11.
ON_F11 = """
import ctypes, threading, time
from glsnake.ui.app import App
user, kernel = ctypes.windll.user32, ctypes.windll.kernelbase
def act():
    window = user.FindWindowW(None, "glsnake")
    {}
def press(self, key, *more, real=App.press):
    threading.Thread(target=act).start() if key == "f11" else real(self, key, *more)
App.press = press
"""
# Wine reads the terminal only from the first such call on, and PDCurses makes none before a key.
TAKE_THE_TTY = """
import ctypes, msvcrt
room = ctypes.create_string_buffer(64)
ctypes.windll.kernel32.PeekConsoleInputW(msvcrt.get_osfhandle(0), room, 1, ctypes.byref(room, 32))
"""


@pytest.fixture(scope="module", autouse=True)
def wine(display):
    """Wine's own processes start first, or they would hold a test's pipes open."""
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    env = environment(DISPLAY=display)
    subprocess.run(["wineserver", "--persistent"], env=env, **quiet)
    with subprocess.Popen(["wine", "notepad"], env=env, **quiet):
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Notepad"]
        yield subprocess.run(search, env=env, capture_output=True, text=True).stdout.strip()
        subprocess.run(["wineserver", "--kill"], env=env)


@pytest.fixture
def play(launch, spy, record):
    def start(*arguments, prelude=""):
        command = *PYTHON, *game_after(spy.prelude, prelude)[1:]
        return launch(*arguments, "--record", record, command=command, PYTHONPATH=PATH)

    return start


@pytest.fixture
def python(display):
    def start(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        env = environment(DISPLAY=display, PYTHONPATH=PATH)
        return subprocess.Popen([*PYTHON, *arguments], env=env, text=True, **pipes)

    return start


def test_the_doctor(python):
    said, _ = python("-m", "glsnake", "doctor").communicate()
    assert {line[3:16].strip() for line in said.splitlines() if line[:2] != "ok"} <= {"sound"}
    assert "OpenGL" in said


def test_a_closed_pipe_is_no_fault(python):
    with python("-m", "glsnake", "levels") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_letters_arrows_and_the_keypad(play, spy, record):
    window = play(*STEPPING)
    keypad = [KEYPAD[digit] for digit in "8456"]
    window.press("w", "Left", "shift+s", "Right", *keypad, "Num_Lock", *keypad, "Num_Lock")
    window.press("plus", "Tab", "BackSpace", "Escape", "Return", "Delete")
    window.quit()
    assert spy.heard("press") == [
        *("w", "left", "S", "right"),
        *(f"{key} keypad" for key in ("up", "left", "down", "right", *"8456")),
        *("+", "tab", "backspace", "escape", "enter", "delete", "ctrl-q"),
    ]


def test_a_russian_layout(play, record):
    steer_and_quit(play(*STEPPING), "us,ru")
    assert turns(record) == [UP, LEFT, DOWN, RIGHT]


def test_german_letters_and_a_dead_key(play, spy):
    """X would join a dead key and its letter before Wine saw them, so those two are posted."""
    circumflex_and_e = """for place in 0x29, 0x12:
        user.PostMessageW(window, 0x100, user.MapVirtualKeyW(place, 1), place << 16)"""
    window = play(*STEPPING, prelude=TYPING + ON_F11.format(circumflex_and_e))

    def is_german():
        window.tool("setxkbmap", "de")  # Wine can miss the news.
        window.press("47")
        return "ö" in spy.heard("press")

    with in_layout(window, "de"):
        wait_for(is_german)
        window.press("50+34", "20", "F11")
        spy.wait_for("press", "ê")
    assert spy.heard("press")[-4:] == ["ö", "Ü", "ß", "ê"]


@pytest.mark.parametrize("key", ["Alt_L", "F10"])
def test_alt_or_f10_stops_nothing(play, spy, key):
    """Unlike Windows, Wine heeds them only in a window that has a menu bar, so this gets one."""
    add_bar = "user.AppendMenuW(bar := user.CreateMenu(), 0, 1, 'x'); user.SetMenu(window, bar)"
    window = play(*ENDLESS, prelude=ON_F11.format(f"{add_bar}; print(flush=True)"))
    window.press("F11")
    window.process.stdout.readline()
    window.press("d")
    spy.wait_until_moving()
    window.press(key)
    pictures = set()
    wait_for(lambda: pictures.add(window.picture().tobytes()) or len(pictures) > 20, "20 frames")


def test_logging_off_keeps_the_game(play, record):
    """Windows asks, then tells, and may end the process as soon as it has its answer."""
    log_off = "[user.SendMessageW(window, m, 1, 0) for m in (0x11, 0x16)]; kernel.ExitProcess(9)"
    window = play(*STEPPING, prelude=ON_F11.format(log_off))
    window.press("s", "F11")
    assert window.ended() == (0, "")
    assert turns(record) == [DOWN]


def test_it_opens_on_a_monitor_left_of_the_first(python):
    """Xvfb has no such monitor, so Windows is asked where the new window is."""
    prelude = """
import ctypes, os
from glsnake.window import loader
loader.load()
from glsnake.window.systems import windows
def attach(self, icons):
    box = ctypes.wintypes.RECT()
    windows.user.GetWindowRect(windows.user.FindWindowW(None, "glsnake"), ctypes.byref(box))
    print(box.left, box.top, flush=True)
    os._exit(0)
windows.Windows.work_area = lambda self: windows.Box(-1000, -1000, 900, 832)
windows.Windows.attach = attach
"""
    said, _ = python(*game_after(prelude)[1:], *map(str, STEPPING)).communicate()
    assert said == "-800 -800\n"


def test_another_window_pauses_it(play, spy, wine):
    window = play(*ENDLESS)
    window.press("d")
    spy.wait_until_moving()
    window.tool("xdotool", "windowactivate", wine)
    spy.wait_until_moving(False)


def test_ctrl_c_in_the_console_keeps_the_game(play, spy, record):
    window = play(*STEPPING)
    window.press("s")
    spy.wait_for("press", "s")
    window.process.send_signal(signal.SIGINT)
    assert window.ended() == (130, "")
    assert turns(record) == [DOWN]


def test_closing_the_console_keeps_the_game(play, record):
    """Windows calls CtrlRoutine on a new thread, and ends the process when it returns."""
    window = play(*STEPPING, prelude=ON_F11.format("kernel.CtrlRoutine(2); kernel.ExitProcess(9)"))
    window.press("s", "F11")
    assert window.ended()[1] == ""
    assert turns(record) == [DOWN]


def test_it_still_draws_after_maximise_minimise_restore(play, spy, tmp_path):
    steps = "for how in 3, 6, 9: user.ShowWindow(window, how); time.sleep(1)"
    done = f"open({str(tmp_path / 'done')!r}, 'w').close()"
    window = play(*STEPPING, prelude=ON_F11.format(f"{steps}\n    {done}"))
    window.press("F11")
    wait_for((tmp_path / "done").exists)
    window.focus()
    before = window.picture()
    assert before.width > 1000
    window.press("Escape")
    wait_for(lambda: window.picture() != before, "the menu")


def test_it_is_centred_and_has_an_icon(play):
    ask = "print(bool(user.SendMessageW(window, 127, 1, 0)), flush=True)"
    window = play(*STEPPING, prelude=ON_F11.format(ask))
    left, top, right, bottom = window.box()
    window.press("F11")
    assert window.process.stdout.readline() == "True\n"
    assert abs(left + right - 1280) < 20
    assert abs(top + bottom - 1024) < 40


def test_a_left_handed_mouse_is_not_swapped_twice(play):
    """Wine only notes the setting, so the left button here is what Windows calls the left one."""
    prelude = """
import ctypes
ctypes.windll.user32.SwapMouseButton(True)
from glsnake.window import loader
loader.load()
from glsnake.pixels.mouse import Mouse
Mouse.press = Mouse.release = lambda self, button, *_: print(button, flush=True)
"""
    window = play(*STEPPING, prelude=prelude)
    window.mouse(100, 100, "click", 1)
    assert window.process.stdout.readline() == "0\n"


def test_the_terminal(record):
    with Terminal() as terminal:
        flags = "--terminal", "--step", "--mute", "--length", 1, "--record", record
        # Under Wine, Python cannot start with its stderr sent to a file.
        program = "sh", "-c", 'exec "$@" 2>&1', "sh", *PYTHON, *game_after(TAKE_THE_TTY)[1:]
        # Wine 8's console does not understand the sequences that PDCurses sends for colours.
        terminal.play(*flags, program=program, PYTHONPATH=PATH, NO_COLOR=1)
        terminal.wait_for("Score")
        terminal.press("Up", "a", "Down", "d", "C-q")
        assert terminal.wait_for_exit() == 0
    assert load(record).ticks == 4


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("folder", HEADLESS.split())
def test_the_headless_suite(python, folder):
    process = python("-m", "pytest", "-q", "--tb=short", "-pno:cacheprovider", f"tests/{folder}")
    said, _ = process.communicate()
    print(said)
    assert process.returncode == 0
