import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glsnake.levels import formats
from glsnake.levels.errors import LevelError
from glsnake.levels.native import parse, write
from glsnake.levels.text import comments_of
from glsnake.rules.food import SPECIALS
from glsnake.rules.geometry import Direction, Edges
from glsnake.rules.level import Level, Portal, Start
from tests.levels.drawing import SAMPLES

GRID = "#..#\n.>..\n....\n#...\n"
PLAIN = Level("f", 4, 4, frozenset({(0, 0), (3, 0), (0, 3)}), (Start((1, 1), Direction.RIGHT),))


def test_format_1_stays_readable():
    assert formats.read(SAMPLES / "format1.level").level == Level(
        'Café "One"',
        14,
        8,
        frozenset((x, y) for x in range(14) for y in (0, 7)),
        (Start((9, 6), Direction.LEFT), Start((3, 1), Direction.RIGHT)),
        (Portal((4, 2), (9, 2)), Portal((10, 4), (2, 4), 2, 2), Portal((7, 5), (6, 1), 1, 1, True)),
        goal=7,
        interval=125,
        edges=Edges.SIDES,
        apples=2,
        food=("slow", "bonus"),
    )


@st.composite
def levels(draw):
    width, height = draw(st.integers(4, 12)), draw(st.integers(4, 12))
    cell = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    side = st.sampled_from([1, 1, 1, 2, 3])
    free = {(x, y) for x in range(width) for y in range(height)}
    portals = []
    simple = st.tuples(cell, cell).map(lambda ends: Portal(*ends))
    any_portal = st.builds(Portal, cell, st.none() | cell, side, side, st.booleans())
    for portal in draw(st.lists(simple | any_portal, max_size=14)):
        cells = list(portal.cells())
        if len(set(cells)) == len(cells) and free.issuperset(cells):
            portals.append(portal)
            free -= set(cells)
    heads = [head for head in draw(st.lists(cell, unique=True, max_size=7)) if head in free]
    return Level(
        draw(st.text(' ";:=#aé') | st.text(max_size=20).filter(str.isprintable)),
        width,
        height,
        frozenset(draw(st.sets(cell)) & free - set(heads)),
        tuple(Start(head, draw(st.sampled_from(Direction))) for head in heads),
        tuple(portals),
        draw(st.none() | st.integers(0, 250_000)),
        draw(st.none() | st.integers(10, 5000)),
        draw(st.none() | st.sampled_from(Edges)),
        draw(st.none() | st.integers(1, 100)),
        draw(st.none() | st.lists(st.sampled_from(list(SPECIALS)), unique=True).map(tuple)),
    )


@settings(max_examples=150)
@given(levels(), st.lists(st.text(" ;:#a>é", max_size=8).map(str.rstrip), max_size=3))
def test_what_is_written_reads_back_the_same(level, comments):
    text = write(level, comments)
    assert parse(text, "other") == level
    assert comments_of(text) == comments


def test_more_simple_portals_than_digits():
    level = Level("", 12, 4, portals=tuple(Portal((x, 0), (x, 2)) for x in range(12)))
    assert "1234567890..\n" in write(level)
    assert parse(write(level), "f") == level


def test_a_comment_or_a_name_cannot_smuggle_in_a_line():
    text = write(Level("a\ngoal: 3\x1b", 4, 4), ["b\rgoal: 4"])
    assert parse(text, "f") == Level("a goal: 3?", 4, 4)
    assert comments_of(text) == ["b", "goal: 4"]


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        "\ufeff" + GRID.replace("\n", " \t\r\n"),
        "\n\n" + GRID.replace("\n", "\n\n"),
        "FORMAT = 1\n  Size : 4 × 4\nGRID:\n" + GRID.rstrip(),
        "#..#\n; a remark\n.>\n.\n#\nsize: 4\n",
        "size: 4x4\n\n#  #\n >\n\n#\n\n",
        "size: 4x4\n#  #\n\n >\n\n.\n\n#",
    ],
)
def test_it_reads_files_as_people_type_them(text):
    assert parse(text, "folder/f.level") == PLAIN


def test_stripped_rows_above_and_below_count_from_the_grid_line():
    assert parse("size: 5x4\ngrid:\n\n V\n", "f").starts == (Start((1, 1), Direction.DOWN),)


def test_values_are_forgiving():
    level = parse("interval: 90 MS\nedges: Wrap\nfood: Apple Slow,BONUS\n" + GRID, "f")
    assert (level.interval, level.edges, level.food) == (90, Edges.WRAP, ("slow", "bonus"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: there is no grid"),
        ("format: 3\nmusic: on\n" + GRID, "1:9: this glsnake reads level formats 1 to 2, not '3'"),
        ("\n  gaol: 3\n" + GRID, "2:3: there is no setting 'gaol'"),
        ("goal: 3\nGoal: 4\n" + GRID, "2:1: 'goal' is already set on line 1"),
        ("goal: -1\n" + GRID, "1:7: goal cannot be '-1': use a whole number from 0 to 250000"),
        ("goal: " + "9" * 5000 + "\n" + GRID, "1:7: goal cannot be '999"),
        ("interval: 9\n" + GRID, "1:11: interval cannot be '9'"),
        ("apples: 0\n" + GRID, "1:9: apples cannot be '0'"),
        ("edges: \x1b[2J\n" + GRID, "1:8: edges cannot be '?[2J'"),
        ("food: slow, cake\n" + GRID, "1:13: there is no food 'cake'"),
        ("food: slow slow\n" + GRID, "1:12: 'slow' is listed twice"),
        ("size: big\n" + GRID, "1:7: 'big' is not a size"),
        ("size: 501x4\n" + GRID, "1:7: a field cannot be 501x4"),
        ("size: 4x5\n" + GRID, "5:1: the grid has 4 rows but the size says 5"),
        ("size: 4x4\n" + GRID + "....", "6:1: the grid has 5 rows but the size says 4"),
        ("size: 4x4\n." + GRID, "2:5: this row has 5 cells"),
        ("grid: ####\n" + GRID, "1:7: nothing can follow"),
        ("." * 501 + "\n" + GRID, "1:1: a field cannot be 501x5"),
        ("####\n >\n\n####\n####", "3:1: this blank line may or may not be a row"),
        (GRID + "..x.", "5:3: 'x' cannot be in the grid"),
        (GRID + "#\t#", "5:2: a tab cannot be in the grid"),
        (GRID + "1.11", "5:4: portal 1 already has two ends"),
        (GRID + ">" * 100, "5:100: there are over 100 starts"),
        ("order: 1 2\n" + GRID, "1:8: the order does not match"),
        ("order: first\n" + GRID, "1:8: 'first' is not an order"),
        ("portal: 1,2 to 3,3\n" + GRID, "1:9: '1,2 to 3,3' is not a portal"),
        ("portal: 1,2 0x1 -> 3,3\n" + GRID, "1:9: a portal cannot be 0 cells"),
        ("portal: 1,2 -> 4,3\n" + GRID, "1:9: this portal reaches 4,3, outside"),
        ("portal: 1,2 999999999x1 -> ?\n" + GRID, "1:9: this portal reaches 999999999,2"),
        ("portal: 1,2 <-> 0,3\n" + GRID, "1:9: this portal lies on a wall at 0,3"),
        ("portal: 1,1 <-> 2,2\n" + GRID, "1:9: this portal lies on a start at 1,1"),
        ("portal: 1,2 2x1 <-> 2,2\n" + GRID, "1:9: this portal lies on a portal at 2,2"),
        ("portal: 1,2 -> ?\n" * 1001 + GRID, "1001:9: there are over 1000 portals"),
        ("\n" * 10_000 + GRID, "10001:1: a level cannot have over 10000 lines"),
        (";" * 1_000_001, "1:1: a level cannot be over 1 MB"),
    ],
    ids=lambda value: ascii(value[:25]),
)
def test_errors_name_the_place_and_the_cause(text, message):
    with pytest.raises(LevelError) as caught:
        parse(text, "f")
    assert str(caught.value).startswith("f:" + message)
