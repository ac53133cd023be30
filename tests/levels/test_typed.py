"""Level files as people type them, and the same texts inside a replay."""

from textwrap import indent

import pytest

from glsnake import Game, Rules
from glsnake.levels import formats, native, typed
from glsnake.levels.errors import LevelError
from glsnake.levels.library import find
from glsnake.rules.geometry import Edges

GRID = "########\n#.>....#\n#......#\n#......#\n########\n"
POND = native.parse(f"name: Pond\n{GRID}", "")
PERSIAN = "\u0645\u06cc\u200c\u0631\u0648\u062f"
TWO_ROOMS = "start\n" + "#" * 12 + "\n#    #     #\n#    #  @  #\n" + "#    #     #\n" * 2
TWO_ROOMS += "#" * 12 + "\nend\n"


def read(text):
    return typed.parse(text, "pond.level").level


@pytest.mark.parametrize("margin", ["    ", "\t", " "])
@pytest.mark.parametrize("size", ["", "size: 8x5\n"])
def test_the_indent_of_the_grid_line_is_removed(margin, size):
    assert read(indent(f"name: Pond\n{size}grid:\n{GRID}", margin)) == POND


@pytest.mark.parametrize(
    "text",
    [
        f"grid:\n{indent(GRID, '    ')}",
        indent(GRID, "    "),
        indent(f"size: 12x5\ngrid:\n{GRID}", "    "),
        f"  grid:\n{GRID}",
        f"{GRID}grid:",
        f"size: 8x6\n########\ngrid:\n{GRID}",
        f"name: Pond; the first\n{GRID}",
        "1  1\n>   \n2  2\n....\n",
    ],
)
def test_what_release_1_read_correctly_reads_the_same(text):
    assert read(text) == native.parse(text, "pond.level")


def test_only_that_indent_is_removed():
    assert read("  grid:\n" + indent(GRID, "   ")).width == 9


def test_a_comment_may_end_a_line_and_is_kept():
    text = f"name: Pond\ngoal: 3 ; easy\nedges: wrap;open\ngrid: ; here\n{GRID.strip()} ; hedge"
    file = typed.parse(text, "")
    assert (file.level.goal, file.level.edges, file.level.walls) == (3, "wrap", POND.walls)
    assert file.comments == ("easy", "open", "here", "hedge")


def test_an_empty_name_is_the_files():
    assert read(f"name:\n{GRID}").name == "pond"


def test_a_joiner_stays_in_a_name_but_changes_no_tables_key():
    level = read(f"name: {PERSIAN}\n{GRID}")
    assert level.name == read(typed.write(level)).name == PERSIAN
    assert "name: \u0645\u06cc?\u0631\u0648\u062f\n" in native.write(level)
    assert read(f"name: a\u202eb\x1b\n{GRID}").name == "a?b?"


def test_a_level_in_a_replay_is_read_as_before():
    def stored(text):
        return native.parse(text, "its level")

    assert stored(f"##########\ngrid:\n{GRID}").height == 6
    assert stored(indent(f"grid:\n{GRID}", "    ")).width == 12
    assert stored(f"name:\n{GRID}").name == ""
    assert stored(f"name: {PERSIAN}\n{GRID}").name[2] == "?"
    with pytest.raises(LevelError, match="goal cannot be"):
        stored(f"goal: 3 ; easy\n{GRID}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"name: Pond\n##########\ngrid:\n{GRID}", ":2:1: this line is above 'grid:'"),
        (f"5 8\n{GRID}", ":1:1: '5 8' looks like a size: write 'size: 8x5'"),
        (f"; mine\n8x5\n{GRID}", ":2:1: '8x5' looks like a size"),
        ("10 10\n" + "#.>......#\n" * 10, ":1:1: '10 10' looks like a size"),
        (indent(f"grid:\n{GRID.replace('>', '@')}", "  "), ":3:5: '@' cannot be in the grid"),
    ],
)
def test_a_mistake_is_told_at_its_line(text, message):
    with pytest.raises(LevelError, match=message):
        read(text)


@pytest.mark.parametrize(("edges", "size"), [(Edges.WRAP, (10, 4)), (Edges.SIDES, (10, 6))])
def test_nsnakes_ring_lets_the_snake_through_when_edges_wrap(tmp_path, edges, size):
    (path := tmp_path / "rooms.nsnake").write_text(TWO_ROOMS)
    level = find(str(path), tmp_path, edges)
    game = Game(Rules.preset("classic", level=level, edges=edges), seed=1)
    for _ in range(3):
        game.step()
    assert ((level.width, level.height), game.outcome, game.snake.head[0]) == (size, None, 0)
    assert len(game.grid.floor) == 36
    assert formats.read(path, Edges.SOLID) == formats.read(path)


def test_a_small_nsnake_level_keeps_its_ring_as_floor(tmp_path):
    (path := tmp_path / "hut.nsnake").write_text("start\n#####\n#@  #\n# # #\n#   #\n#####\nend")
    level = formats.read(path, Edges.WRAP).level
    assert (level.width, level.height, level.walls) == (5, 5, {(2, 2)})
