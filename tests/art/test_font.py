import string

import pytest

from glsnake.art.font import glyph, strokes


def test_the_font_has_every_printable_character_and_a_stand_in_for_the_rest():
    visible = string.ascii_letters + string.digits + string.punctuation
    assert len({strokes(char) for char in visible}) == 94
    assert (strokes("蛇"), strokes(" ")) == (strokes("?"), ())


@pytest.mark.parametrize(
    "letters",
    [
        "äöüßàâçéèêëîïôùûÿæœáíóúñãõìòåøðþý§°²£€¡¿µ",
        "ąćęłńóśźżčďěňřšťůžľĺŕőűăâîșțđğāēīūėįų",
        "ÄÖÜÀÂÇÉÈÊËÎÏÔÙÛŸÆŒÁÍÓÚÑÃÕÌÒÅØÐÞÝ",
        "ĄĆĘŁŃÓŚŹŻČĎĚŇŘŠŤŮŽĽĹŔŐŰĂÂÎȘȚĐĞİĀĒĪŪĖĮŲ",
    ],
)
def test_no_letter_of_a_latin_alphabet_looks_like_another(letters):
    chars = letters + string.ascii_letters + string.digits + string.punctuation
    assert len({glyph(char) for char in chars}) == len(chars)


def test_every_glyph_has_the_same_size():
    visible = (chr(code) for code in range(0x3000) if not chr(code).isspace())
    assert {(len(glyph(char)), len(row)) for char in visible for row in glyph(char)} == {(8, 5)}
