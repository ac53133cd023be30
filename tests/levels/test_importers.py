import pytest

from glsnake.levels import nibbles, nsnake
from glsnake.levels.checks import check
from glsnake.levels.errors import LevelError
from glsnake.levels.formats import read
from glsnake.rules.geometry import Direction, Edges
from glsnake.rules.grid import Grid
from glsnake.rules.level import Portal, Start
from tests.levels.drawing import SAMPLES, drawn

UP, RIGHT, DOWN, LEFT = Direction


def from_nsnake(*rows):
    return nsnake.parse("\n".join(["START", *rows, "End"]), "f.nsnake")


def from_nibbles(rows):
    return nibbles.parse("\n".join(rows.split()), "f.gnl")


def test_nsnake_keeps_the_last_head_and_the_credits():
    file = read(SAMPLES / "yard.nsnake")
    level = file.level
    assert (level.name, level.width, level.height, len(level.walls)) == ("Back Yard", 12, 6, 34)
    assert level.starts == (Start((4, 3), RIGHT),)
    assert (file.comments, file.notes) == (("Written for these tests.", "author: Zoë"), ())


def test_nsnake_takes_its_width_from_the_first_row_and_always_has_a_ring():
    level = from_nsnake("------", " x #      #@", "", "; remark", "#", " .").level
    assert level.walls == drawn("###### #..#.# #....# #....# ######").walls
    assert (level.name, level.starts) == ("f", (Start((1, 1), RIGHT),))


def test_nsnake_starts_are_moved_out_of_walls_and_turned_from_them():
    file = from_nsnake("#####", "#  #@", "#   #", "#   #", "#####")
    assert file.level.starts == (Start((2, 1), DOWN),)
    assert file.notes == (
        "the start at 4,1 was in a wall, so it is at 2,1",
        "the start at 2,1 faced a wall, so it heads down",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name=a\n####", "f:1:1: there is no 'start' line"),
        ("start\n####\n#  #", "f:3:1: there is no 'end' line"),
        ("\nstart\nend", "f:2:1: a field cannot be 0x0"),
        ("start\n" + "####\n" * 4 + "end", "f:2:1: the grid is all wall"),
    ],
)
def test_nsnake_errors(text, message):
    with pytest.raises(LevelError, match=message):
        nsnake.parse(text, "f")


def test_nibbles_starts_portals_and_edges():
    level = read(SAMPLES / "warps.gnl").level
    assert (level.name, level.width, level.height, len(level.walls)) == ("warps", 16, 9, 40)
    assert level.starts == (Start((3, 1), RIGHT), Start((12, 7), LEFT))
    assert level.portals == (Portal((3, 2), (11, 2), 2, 2), Portal((7, 5), (3, 6), 2, 2, True))
    grid = Grid(level, level.edges)
    assert grid.destination((2, 3), RIGHT) == (13, 3)
    assert grid.destination((8, 4), DOWN) == (3, 6)
    assert grid.destination((0, 4), LEFT) == (15, 4)


def test_old_nibbles_letters():
    level = from_nibbles("bcdefghijkl aaaaaaaaaaa amanaaoapaa aaaaaaaaaaa").level
    assert level.walls == {(x, 0) for x in range(11)}
    assert [start.heading for start in level.starts] == [UP, LEFT, DOWN, RIGHT]
    assert level.edges is Edges.WRAP


def test_the_random_portal_gets_a_roomy_exit_and_a_note():
    file = from_nibbles("━━━━━━━━━ ┃▶......┃ ┃.......┃ ┃.......┃ ┃.......┃ ┃......Q┃ ━━━━━━━━━")
    assert file.level.portals == (Portal((6, 4), (3, 3), 2, 2, one_way=True),)
    assert file.notes == (
        "portal Q leads to a random cell in Nibbles; here it always leads to 3,3",
    )
    assert check(file.level) == []


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "1:1: a field cannot be 0x0"),
        (".... ..?. .... ....", "2:3: '\\?' is not part"),
        (".... ..R. .... ....", "2:3: portal R needs two ends"),
        (".... .... .s.. ....", "3:2: portal S needs two ends"),
        ("..R. .... .r.. ....", "1:3: this portal has no room"),
        (".━.. ..R. .r.. ....", "2:3: this portal has no room"),
        (".... .RR. .... ....", "2:3: this portal has no room"),
        (".... .... .... " + "▶" * 101, "4:101: there are over 100 starts"),
    ],
)
def test_nibbles_errors(rows, message):
    with pytest.raises(LevelError, match="f.gnl:" + message):
        from_nibbles(rows)
