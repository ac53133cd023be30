"""Windows' curses is not run here: a stand-in answers as its source says that it does."""

import curses

import pytest

from glsnake.terminal import pdcurses
from glsnake.ui.keys import plain


class StandInWindow:
    """`get_wch` gives a character as text and any other key as a number, or fails if none waits."""

    def __init__(self, *typed):
        self.typed = list(typed)

    def timeout(self, milliseconds):
        pass

    def get_wch(self):
        if not self.typed:
            raise curses.error("no input")
        return self.typed.pop(0)


def events(*typed):
    window = StandInWindow(*typed)
    return [plain(event) for _ in typed for event in pdcurses.read(window, 0)]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ((259, 260, 258, 261), "up left down right"),
        ((450, 452, 456, 454, 453), "up left down right down"),
        ((547, 391, 548, 400), "up left down right"),
        ((459, 464, 465), "enter - +"),
        ((407, 417, 442), "0 a z"),
        (("\x1b", "w", "\r", "\x08", "\x11", 265), "escape w enter backspace ctrl-q"),
    ],
)
def test_the_codes_of_windows(typed, expected):
    assert events(*typed) == expected.split()


def test_a_letter_with_the_number_of_an_arrow_does_not_steer():
    assert events(*map(ord, "ĂăĄą")) == ["down", "up", "left", "right"]
    assert events(*"ĂăĄą") == [*"ĂăĄą"]


def test_a_wait_ends_when_nothing_is_typed():
    assert pdcurses.read(StandInWindow(), 0.01) == []


def test_a_console_too_small_to_resize_does_not_end_the_game(monkeypatch):
    def refuse(rows, columns):
        raise curses.error("resize_term() returned ERR")

    monkeypatch.setattr(curses, "resize_term", refuse)
    assert events(curses.KEY_RESIZE, "w") == ["repaint", "w"]
