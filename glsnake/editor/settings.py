"""The menu rows for a level's name and its rules."""

from functools import partial
from typing import NamedTuple

from glsnake.art.tiles import Tile
from glsnake.editor.editor import Editor
from glsnake.editor.overlay import Overlay
from glsnake.editor.prompt import Prompt
from glsnake.errors import check_range
from glsnake.rules.food import SPECIALS
from glsnake.rules.geometry import Edges
from glsnake.rules.rules import LIMITS
from glsnake.ui.menu import neighbour
from glsnake.ui.panel import Item
from glsnake.ui.view import clip

UNSET = "the mode's"
EDGE_NOTES = {
    None: "Left to the mode. Checked and tried as solid.",
    Edges.SOLID: "Every edge kills.",
    Edges.WRAP: "Every edge leads round to the opposite one.",
    Edges.SIDES: "Left and right wrap; top and bottom kill.",
}


class Number(NamedTuple):
    """A rule of a level that is set as a number, and how its row describes it."""

    field: str
    title: str
    about: str
    usual: int
    """Where Left and Right begin, if it is left to the mode."""
    step: int = 1


NUMBERS = (
    Number("goal", "Goal", "Apples to eat to win, in the campaign mode.", 10),
    Number("interval", "Interval", "Milliseconds from step to step: less is faster.", 150, 10),
    Number("apples", "Apples", "The fewest apples on the field.", 1),
)


def items(editor: Editor) -> list[Item]:
    level = editor.level
    return [
        name_item(editor),
        *(_number_item(editor, number) for number in NUMBERS),
        Item(
            "Edges",
            note=EDGE_NOTES[level.edges],
            value=level.edges or UNSET,
            adjust=partial(_change_edges, editor),
        ),
        Item(
            "Other food",
            partial(_show_foods, editor),
            "What appears besides apples.",
            UNSET if level.food is None else f"{len(level.food)} of {len(SPECIALS)}",
        ),
    ]


def name_item(editor: Editor) -> Item:
    name = clip(editor.level.name, 26)
    return Item("Name", partial(_ask_name, editor), "What players see.", name)


def _show_foods(editor: Editor) -> None:
    editor.app.screens.push(Overlay(editor, "Other food", partial(_food_items, editor)))


def _food_items(editor: Editor) -> list[Item]:
    own = editor.level.food is not None
    return [
        Item(
            "Chosen by",
            value="the level" if own else "the mode",
            adjust=lambda _: editor.change_setting("food", None if own else ()),
        ),
        *(_food_item(editor, kind) for kind in SPECIALS),
    ]


def _ask_name(editor: Editor) -> None:
    def accept(text: str) -> None:
        editor.change_setting("name", text or editor.level.name)

    editor.app.screens.push(
        Prompt(editor.app, "Name", editor.level.name, "Type a new name.", accept)
    )


def _number_item(editor: Editor, number: Number) -> Item:
    value = getattr(editor.level, number.field)
    text = "" if value is None else str(value)

    def accept(typed: str) -> None:
        chosen = int(typed) if typed.isdecimal() else typed or None
        if chosen is not None:
            check_range(number.title, chosen, *LIMITS[number.field])
        editor.change_setting(number.field, chosen)

    def ask() -> None:
        note = f"{number.about} Empty leaves it to the mode."
        editor.app.screens.push(Prompt(editor.app, number.title, text, note, accept))

    def adjust(side: int) -> None:
        """A step below the least value leaves it to the mode again."""
        least, most = LIMITS[number.field]
        chosen = number.usual if value is None else min(value + side * number.step, most)
        editor.change_setting(number.field, chosen if chosen >= max(1, least) else None)

    return Item(number.title, ask, number.about, text or UNSET, adjust)


def _change_edges(editor: Editor, side: int) -> None:
    editor.change_setting("edges", neighbour(list(EDGE_NOTES), editor.level.edges, side))


def _food_item(editor: Editor, kind: str) -> Item:
    kinds = set(editor.level.food or ())
    if editor.level.food is None:
        value = UNSET
    elif kind in kinds:
        value = "on"
    else:
        value = "off"
    kinds_after_toggle = kinds - {kind} if kind in kinds else kinds | {kind}
    toggled = tuple(other for other in SPECIALS if other in kinds_after_toggle)
    return Item(
        kind.capitalize(),
        value=value,
        adjust=lambda _: editor.change_setting("food", toggled),
        icon=Tile(kind, kind),
    )
