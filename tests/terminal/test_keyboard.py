import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.terminal.keyboard import LONGEST_PASTE, Keyboard, Paste, by_place


def keys(data, encoding="utf-8"):
    keyboard = Keyboard(encoding)
    return [key for code in data for key in keyboard.feed(code)] + keyboard.flush()


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"wA ", "w A space"),
        (b"\r\n\t\x7f\x08", "enter enter tab backspace backspace"),
        (b"\x03\x11\x13\x1a", "ctrl-c ctrl-q ctrl-s ctrl-z"),
        (b"\x1b[A\x1b[B\x1b[C\x1b[D", "up down right left"),
        (b"\x1bOA\x1bOB\x1bOC\x1bOD", "up down right left"),
        (b"\x1b[1;2A\x1b[1;5D", "up left"),
        (b"\x1b[H\x1bOF\x1b[1~\x1b[4~", "home end home end"),
        (b"\x1b[3~\x1b[5~\x1b[6;2~", "delete pageup pagedown"),
        (b"\x1b", "escape"),
        (b"\x1bw", "w"),
        (b"\x1b\x7f\x1b\r\x1b ", "backspace enter space"),
        (b"\x1b\x1bw", "escape w"),
        (b"\x1b\x1b", "escape escape"),
        (b"\x1b\x1b[A", "escape up"),
        (b"\x1bO", "O"),
        (b"\x1bOw", "O w"),
        (b"\x1b[\x11", "[ ctrl-q"),
        (b"\x1bOP\x1b[15~\x1b[[A\x1b[Z\x1b[2$\x1b[<0;3;4Mw", "w"),
        ("цw蛇\x1bé".encode(), "ц w 蛇 é"),
        ("öÉ²\xa0\x85".encode(), "ö É ²"),
        (b"\x1b[O\x1b[Iw", "away w"),
    ],
)
def test_bytes_become_keys(data, expected):
    assert keys(data) == expected.split()


@pytest.mark.parametrize(
    ("locale", "sent"), [("ISO-8859-1", "latin-1"), ("ANSI_X3.4-1968", "utf-8")]
)
def test_letters_arrive_in_the_locales_encoding(locale, sent):
    assert keys("öé".encode(sent), locale) == ["ö", "é"]


def test_cyrillic_and_greek_letters_have_places():
    assert "".join(map(by_place, "ЦфівςΑσδö")) == "WasdwAsdö"


@given(st.lists(st.sampled_from(b"\x1b[O1;A~\xd0") | st.integers(0, 255)))
def test_no_input_can_swallow_the_quit_key(data):
    assert keys([*data, 0x11])[-1] == "ctrl-q"


@given(st.text("q\r\x1b[201~ö").filter(lambda text: "\x1b[201~" not in text))
def test_pasted_text_is_never_taken_for_keys(text):
    assert keys(f"w\x1b[200~{text}\x1b[201~a".encode()) == ["w", Paste(text), "a"]


def test_a_paste_that_never_ends_is_given_up_and_an_endless_one_is_cut():
    assert keys(b"\x1b[200~GLS1") == [Paste("GLS1")]
    assert keys(b"\x1b[200~" + b"x" * (LONGEST_PASTE + 9) + b"\x1b[201~w") == [
        Paste("x" * LONGEST_PASTE),
        "w",
    ]
