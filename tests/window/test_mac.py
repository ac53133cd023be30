"""What the Mac's file makes of the bytes that Apple's GLUT is said to send. No Mac is needed."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from glsnake.errors import MachineError
from glsnake.ui.gamepad import Pads
from glsnake.window import loader

try:
    loader.load()
except MachineError as error:
    pytest.skip(str(error), allow_module_level=True)

from glsnake.window.controls import Controls
from glsnake.window.systems import cocoa, mac
from tests.e2e import apple


@pytest.fixture
def desk(monkeypatch):
    desk = SimpleNamespace(app=Mock(), cocoa=apple.Cocoa(), modifiers=0)
    monkeypatch.setattr(cocoa, "CDLL", lambda path: desk.cocoa)
    monkeypatch.setattr(mac.GLUT, "glutGetModifiers", lambda: desk.modifiers)
    system = mac.Mac(None)
    assert not desk.cocoa.has_application, "glutInit, which comes next, would do nothing"
    system.attach([])
    desk.controls = Controls(desk.app, system, Pads())
    return desk


def play(desk, *events):
    """Each is a byte after "v" for down or "^" for up. Gives the presses, a repeat in capitals."""
    for event in events:
        (desk.controls.on_key if event[:1] == b"v" else desk.controls.on_key_up)(event[1:], 0, 0)
    calls = [call.args for call in desk.app.press.call_args_list]
    return [key.upper() if repeat else key for key, _, repeat in calls]


def test_the_keypads_enter_is_not_ctrl_c(desk):
    play(desk, b"v\x03", b"^\x03", b"v\x7f", b"^\x7f")
    desk.modifiers = mac.GLUT.GLUT_ACTIVE_CTRL
    assert play(desk, b"v\x03") == ["enter", "backspace", "ctrl-c"]


def test_forward_delete_deletes_and_shift_tab_is_tab(desk):
    play(desk, b"v\x08", b"^\x08", b"v\x19", b"^\x19")
    desk.modifiers = mac.GLUT.GLUT_ACTIVE_CTRL
    assert play(desk, b"v\x08", b"v\x19") == ["delete", "tab", "backspace", "ctrl-y"]


def test_a_letter_comes_as_its_bytes_in_utf_8(desk):
    f13 = "\uf710"
    strokes = [(way, char) for char in f"öö€{f13}a" for way in (b"v", b"^")]
    events = [way + bytes([byte]) for way, char in strokes for byte in char.encode()]
    assert play(desk, *events) == ["ö", "ö", "€", "a"]


def test_a_key_that_comes_up_as_another_loses_no_press(desk):
    assert play(desk, b"vW", b"^w", b"vw", b"vw", b"^W", b"vw") == ["W", "w", "W", "w"]
    assert [call.args[2] for call in desk.app.press.call_args_list] == [False, False, True, False]


def test_tab_stays_held_while_other_keys_come_and_go(desk):
    play(desk, b"v\t", b"vd", b"^d", b"^\t")
    assert [call.args[0] for call in desk.app.release.call_args_list] == ["d", "tab"]


def test_only_a_focus_that_it_had_can_be_lost(desk):
    counts = []
    for desk.cocoa.active in (False, True, False, False):
        desk.controls.poll()
        counts.append(desk.app.look_away.call_count)
    assert counts == [0, 0, 1, 1]
