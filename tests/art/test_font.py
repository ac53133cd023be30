import string

from glsnake.art.font import strokes


def test_the_font_has_every_printable_character_and_a_stand_in_for_the_rest():
    visible = string.ascii_letters + string.digits + string.punctuation
    assert len({strokes(char) for char in visible}) == 94
    assert (strokes("é"), strokes("蛇"), strokes(" ")) == (strokes("e"), strokes("?"), ())
