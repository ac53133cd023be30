"""Linux's gamepads, with named pipes standing in for the devices."""

import errno
import sys
from array import array

import pytest

if sys.platform != "linux":
    pytest.skip("reads Linux's devices", allow_module_level=True)

from glsnake.window.systems import joydev
from tests.e2e.pad import AXIS, BUTTON, FULL, INITIAL, StandIn


@pytest.fixture
def plug(tmp_path, monkeypatch):
    monkeypatch.setattr(joydev, "FOLDER", tmp_path)
    monkeypatch.setattr(joydev, "FACTS", tmp_path / "sys")
    return lambda number: StandIn(tmp_path / f"js{number}")


def heard(pads):
    pads.search()
    pads.read()
    events, pads.events[:] = pads.events[:], []
    return [key or what for what, key in events if what != "release"]


def describe(monkeypatch, axes, buttons):
    def ioctl(file, request, codes):
        told = axes if request == joydev.GET_AXIS_CODES else buttons
        codes[:] = array(codes.typecode, [*told, *[0] * (len(codes) - len(told))])

    monkeypatch.setattr(joydev, "ioctl", ioctl)


def test_what_is_held_on_one_of_two_pads_counts_once(plug):
    pads, _idle, pad = joydev.LinuxPads(), plug(0), plug(1)
    pad.send(BUTTON, 3, 1)
    pad.send(AXIS, 0, -20000, -FULL)
    assert [heard(pads), heard(pads)] == [["space pad2", "left pad2"], []]


def test_the_dpad_and_the_buttons_and_no_other_axis(plug):
    pads, pad = joydev.LinuxPads(), plug(0)
    for axis in range(2, 9):
        pad.flick(axis, -1)
        pad.flick(axis, 1)
    for button in (0, 0, 1, 4, 7, 200):
        pad.tap(button)
    expected = ["left", "right", "up", "down", "enter", "enter", "escape", "hurry", "space"]
    assert heard(pads) == [f"{key} pad1" for key in expected]


def test_how_a_pad_stands_when_it_is_plugged_in_presses_nothing(plug):
    pads, pad = joydev.LinuxPads(), plug(0)
    pad.send(BUTTON | INITIAL, 0, 1)
    pad.send(AXIS | INITIAL, 0, FULL)
    pad.tap(1)
    assert heard(pads) == ["escape pad1"]


def test_a_new_pad_takes_the_seat_that_was_left(plug):
    pads, first, second = joydev.LinuxPads(), plug(0), plug(1)
    first.tap(0)
    assert heard(pads) == ["enter pad1"]
    first.unplug()
    assert heard(pads) == ["unplug"]
    plug(2).tap(0)
    second.tap(1)
    assert heard(pads) == ["escape pad2", "enter pad1"]


def test_a_pad_that_nobody_used_can_fail_unnoticed(plug, monkeypatch):
    def gone(self, pad):
        raise OSError(errno.ENODEV, "No such device")

    pads, _pad = joydev.LinuxPads(), plug(0)
    monkeypatch.setattr(joydev.Device, "read", gone)
    assert heard(pads) == []


@pytest.mark.parametrize(
    ("axes", "buttons", "expected"),
    [
        ([0, 1], [0x130, 0x220], ["up pad1", "right pad1"]),
        ([0, 1], [0x130, 0x2C0], ["left pad1", "right pad1"]),
        ([0x10, 0x11], [0x130, 0x2C0], ["right pad1"]),
        ([0, 1], [0x120, 0x121], ["escape pad1", "right pad1"]),
        ([0, 1], [0x110, 0x111], []),
        ([0, 1, 2], [], []),
    ],
    ids=["D-pad of buttons", "wireless Xbox", "paddles", "joystick", "mouse", "accelerometer"],
)
def test_a_device_says_what_it_is(plug, monkeypatch, axes, buttons, expected):
    describe(monkeypatch, axes, buttons)
    pads, pad = joydev.LinuxPads(), plug(0)
    pad.tap(1)
    pad.flick(0, 1)
    assert heard(pads) == expected


@pytest.mark.parametrize(
    ("maker", "left", "top"),
    [("045e", 0x133, 0x134), ("054c", 0x134, 0x133), ("057e", 0x134, 0x133)],
    ids=["Microsoft", "Sony", "Nintendo"],
)
def test_the_left_button_rewinds_and_the_top_pauses(plug, monkeypatch, tmp_path, maker, left, top):
    (tmp_path / "sys/js0/device/id").mkdir(parents=True)
    (tmp_path / "sys/js0/device/id/vendor").write_text(f"{maker}\n")
    describe(monkeypatch, [0, 1], [0x130, left, top])
    pads, pad = joydev.LinuxPads(), plug(0)
    pad.tap(1)
    pad.tap(2)
    assert heard(pads) == ["backspace pad1", "space pad1"]
