from dataclasses import replace
from itertools import product
from random import Random

import pytest

from glsnake import Direction, Game, Rules
from glsnake.art.themes import THEMES
from glsnake.art.tiles import WALL, Tile
from glsnake.field.painter import Painter
from glsnake.levels.campaign import campaign
from glsnake.rules.geometry import Edges
from glsnake.terminal.buffer import BLANK, Buffer, Capabilities, Style, width
from glsnake.terminal.colours import STRONG
from glsnake.terminal.layout import Size, arrange, largest_field, needed, showing
from glsnake.terminal.renderer import Renderer
from glsnake.ui import panel as parts
from glsnake.ui.canvas import Canvas
from glsnake.ui.panel import Item, Panel
from glsnake.ui.view import Marker, Text, Timeline, View, clip
from tests.host import CharacterHost

USUAL = Size(80, 24)
RICH, ASCII = Capabilities(), Capabilities(colours=0, unicode=False)
MENU = Panel("Menu", (parts.rows(*(Item(f"Item {n}.", note="A note") for n in range(30))),), 0)
RESULT = Panel(
    "Game over", (parts.text(*(f"Some line of the result {n}" for n in range(7))),), place="card"
)


def view_of(width=20, height=10, edges=Edges.SOLID, **parts):
    parts = {"status": [Text("Score 7")], "hint": "A hint"} | parts
    return View(THEMES["default"], Canvas(width, height, edges), **parts)


def text_of(view, size=USUAL, capabilities=RICH):
    glyphs = Renderer(capabilities).draw(view, size).glyphs
    rows = ([glyphs.get((x, y), BLANK).text for x in range(size.columns)] for y in range(size.rows))
    return "\n".join(map("".join, rows))


def test_a_small_field_in_ascii():
    view = view_of(4, 4, Edges.SIDES, markers=[Marker("crash", (2, 4), "danger")])
    view.canvas[0], view.canvas[5] = WALL, Tile("apple", "apple")
    view.canvas[10], view.canvas[14] = Tile("tail", "snake0"), Tile("dead", "snake0")
    assert text_of(view, Size(12, 8), ASCII).splitlines() == [
        "  Score 7   ",
        " ========== ",
        " :##      : ",
        " <  ()    > ",
        " <    []  > ",
        " <    xx  > ",
        " =====XX=== ",
        "   A hint   ",
    ]


@pytest.mark.parametrize(
    ("field", "halved"),
    [(largest_field(USUAL), False), ((40, 22), False), ((41, 22), True), ((80, 44), True)],
)
def test_the_largest_scale_that_fits_is_used(field, halved):
    view = view_of(*field)
    assert arrange(view, USUAL).halved == halved
    assert "Score 7" in text_of(view)
    assert "A hint" in text_of(view)


def test_every_campaign_level_fits_at_two_columns_a_cell():
    assert not any(arrange(view_of(lvl.width, lvl.height), USUAL).halved for lvl in campaign())


def test_the_size_asked_for_is_just_enough():
    view = view_of(81, 45)
    assert "Need 81x25, have 80x24" in text_of(view)
    assert needed(view.canvas, halved=True) == (81, 25)
    assert [bool(arrange(view, Size(*s))) for s in ((81, 25), (80, 25), (81, 24))] == [1, 0, 0]


@pytest.mark.parametrize("capabilities", [RICH, ASCII])
@pytest.mark.parametrize("field", [(20, 10), (40, 22), (80, 44)])
def test_each_kind_of_edge_looks_different(field, capabilities):
    assert len(
        {text_of(view_of(*field, edges), capabilities=capabilities) for edges in Edges}
    ) == len(Edges)


@pytest.mark.parametrize("field", [(10, 10), (39, 22), (40, 22), (80, 43)])
def test_a_panel_never_covers_the_crash(field):
    columns, rows = field
    for cell in product((-1, 0, columns // 2, columns), (-1, rows // 2, rows - 1, rows)):
        text = text_of(view_of(*field, markers=[Marker("crash", cell, "danger")], panel=RESULT))
        assert "X" in text, cell
        assert "result 6" in text


@pytest.mark.parametrize("cell", [(0, 0), (39, 0), (39, 21)])
def test_a_beacon_keeps_its_label_in_a_corner(cell):
    assert "P2" in text_of(view_of(40, 22, markers=[Marker("beacon", cell, "snake1", "P2")]))


def test_a_beacon_does_not_hide_a_wall():
    view = view_of(markers=[Marker("beacon", (0, 1))])
    view.canvas[0] = WALL
    assert "##" in text_of(view, capabilities=ASCII)
    assert "^^" in text_of(view, capabilities=ASCII)


@pytest.mark.parametrize("size", [USUAL, Size(24, 7)])
@pytest.mark.parametrize("field", [(20, 10), (40, 22), (500, 500)])
@pytest.mark.parametrize("docked", [False, True])
def test_the_selected_row_always_shows(size, field, docked):
    for selected in (0, 17, 29):
        panel = MENU._replace(selected=selected, place="dock" if docked else "menu")
        text = text_of(view_of(*field, panel=panel), size)
        assert f"> Item {selected}." in text
        assert " more " in text


def test_a_docked_panel_leaves_the_whole_field_in_view():
    view = view_of(40, 22, panel=MENU._replace(place="dock"))
    view.canvas[0] = view.canvas[40 * 22 - 1] = Tile("head", "snake0")
    text = text_of(view, capabilities=ASCII)
    assert text.index("P") < text.index("b") < text.index("Menu") < text.index("A hint")


def test_what_shows_when_the_field_does_not_fit():
    paused = view_of(
        99, 99, panel=Panel("Paused", place="card"), markers=[Marker("beacon", (1, 1))]
    )
    assert showing(paused, USUAL) == "too small"
    assert showing(view_of(99, 99, panel=MENU), USUAL) == "panel"
    assert showing(view_of(99, 99, panel=MENU), Size(1, 1)) == "nothing"


def test_a_long_notice_takes_the_rows_that_are_free():
    notice = "word " * 25 + "end"
    assert "end" in text_of(view_of(hint=notice))
    assert text_of(view_of(39, 22, hint=notice)).splitlines()[-1].rstrip("▀ ").endswith("..")


@pytest.mark.parametrize("capabilities", [RICH, ASCII])
def test_wide_and_odd_characters_keep_the_layout(capabilities):
    name = "蛇の庭e\u0301\u200d🐍\x1b\udc80" * 5
    panel = Panel(
        name, (parts.rows(Item(name, None, name, name), Item("蛇", value="庭", icon=WALL)),), 0
    )
    text = text_of(
        view_of(status=[Text(name), Text(name)], hint=name, panel=panel), capabilities=capabilities
    )
    assert {width(row) for row in text.splitlines()} == {USUAL.columns}
    assert text.replace("\n", "").isprintable()
    assert capabilities.unicode or text.isascii()
    assert [width(clip(name, columns, width)) <= columns for columns in range(9)] == [True] * 9


def test_covering_half_of_a_wide_character_clears_the_other_half():
    buffer = Buffer(RICH)
    buffer.write(0, 0, "蛇蛇", Style())
    buffer.write(1, 0, "ab", Style())
    assert [buffer.glyphs[x, 0].text for x in range(4)] == [" ", "a", "b", " "]


def test_any_screen_size_can_be_drawn():
    panels = (None, MENU, MENU._replace(place="dock"), RESULT, Panel("3"))
    for columns, rows, panel in product((1, 2, 4, 8, 19, 20, 41), range(1, 10), panels):
        view = view_of(4, 4, panel=panel, markers=[Marker("cursor", (0, 3))])
        assert text_of(view, Size(columns, rows)).strip()


@pytest.mark.parametrize("size", [Size(44, 14), Size(22, 9)])
def test_the_changes_add_up_to_the_whole_picture(size):
    chance, picture, screen = Random(1), Renderer(RICH), {}
    game = Game(Rules.preset("zen", width=20, height=11, length=8, food_chance=0.5), seed=1)
    painter = Painter(game)
    for _ in range(100):
        game.step(chance.choice(list(Direction)))
        painter.after_step()
        view = replace(
            view_of(hint=chance.choice(["", "蛇蛇", "a蛇蛇 long hint"])),
            canvas=chance.choice([painter.canvas] * 9 + [Canvas(6, 30, Edges.SOLID)]),
            theme=THEMES[chance.choice(["default"] * 9 + ["plain"])],
            panel=chance.choice([None, None, RESULT, MENU._replace(place="dock")]),
            markers=[Marker(chance.choice(["beacon", "crash", "cursor"]), game.snake.head)],
        )
        update = picture.draw(view, size)
        screen = update.glyphs if update.whole else screen | update.glyphs
        drawn = {place: glyph for place, glyph in screen.items() if glyph != BLANK}
        assert drawn == Renderer(RICH).draw(view, size).glyphs


def test_a_move_changes_a_few_characters_and_no_move_none():
    game = Game(Rules.preset("retro", width=39, length=30), seed=1)
    painter, picture = Painter(game), Renderer(RICH)
    view = replace(view_of(), canvas=painter.canvas)
    picture.draw(view, USUAL)
    game.step()
    painter.after_step()
    assert 0 < len(picture.draw(view, USUAL).glyphs) <= 8
    assert not picture.draw(view, USUAL).glyphs


@pytest.mark.parametrize("row", [-1, 22])
def test_the_status_and_the_hint_make_way_for_a_crash_in_the_border(row):
    for column in range(15, 24):
        text = text_of(view_of(39, 22, markers=[Marker("crash", (column, row), "danger")]))
        assert all(part in text for part in ("XX", "Score 7", "A hint")), column


def test_a_menu_dims_the_field_until_it_closes_and_a_card_does_not():
    picture, view = Renderer(RICH), view_of(39, 22)
    views = [replace(view, panel=panel) for panel in (MENU, RESULT)]
    assert [picture.draw(v, USUAL).glyphs[1, 1].style.dimmed for v in views] == [True, False]


def test_the_cursor_shows_on_a_wall():
    view = view_of(markers=[Marker("cursor", (0, 0), "accent")])
    view.canvas[0] = WALL
    text, style = Renderer(RICH).draw(view, USUAL).glyphs[arrange(view, USUAL).place((0, 0))]
    assert (text, style.ink, style.solid) == ("#", "accent" + STRONG, True)


def test_a_time_is_large():
    blocks = (parts.number("0:07.42"), parts.text("x" * 30))
    assert "█▀█ ▄ █▀█ ▀▀█" in text_of(view_of(panel=Panel("Finished!", blocks, place="card")))


@pytest.mark.parametrize("mode", ["meadow", "retro", "campaign", "classic"])
def test_an_end_card_leaves_the_fields_border_whole(start, mode):
    driver = start(mode, host=CharacterHost(largest_field(USUAL)))
    driver.eat(3)
    driver.crash()
    field = arrange(driver.view, USUAL).field
    lines = text_of(driver.view).splitlines()[field.y : field.bottom]
    border = {line[x] for line in lines for x in (field.x - 1, field.right)}
    assert "Enter" in text_of(driver.view)
    assert border <= set("█X")


@pytest.mark.parametrize(("share", "played"), [(0, 0), (0.25, 10), (1, 40)])
def test_a_replay_fills_the_bottom_border_as_it_plays(share, played):
    text = text_of(view_of(timeline=Timeline(share, True, 1)), capabilities=ASCII)
    assert "=" + "#" * played + "=" * (41 - played) in text
    assert text.count("#") == played


def test_a_tall_menu_hides_no_beginning_of_a_hint_of_several_lines():
    tall = Panel("Menu", (parts.rows(*[Item("Row")] * 20)._replace(lines=20),), 0)
    assert "First." in text_of(view_of(panel=tall, hint="First.\nSecond.\nThird."))
