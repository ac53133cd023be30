"""The menu rows for a puzzle's name, twists and edges."""

from glsnake.editor.puzzle.draft import toggle_twist, twists_of
from glsnake.editor.puzzle.editor import PuzzleEditor
from glsnake.editor.settings import name_item
from glsnake.rules.geometry import Edges
from glsnake.rules.puzzle import PUZZLE_TWISTS
from glsnake.ui.menu import neighbour
from glsnake.ui.panel import Item, icon

EDGE_NOTES = {
    Edges.SOLID: "Every edge is a wall.",
    Edges.WRAP: "Every edge leads round to the opposite one.",
    Edges.SIDES: "Left and right wrap; top and bottom are walls.",
}


def items(editor: PuzzleEditor) -> list[Item]:
    twists = [_twist_item(editor, name) for name in PUZZLE_TWISTS]
    return [name_item(editor), *twists, _edges_item(editor)]


def _twist_item(editor: PuzzleEditor, name: str) -> Item:
    return Item(
        name.capitalize(),
        note=PUZZLE_TWISTS[name].about,
        value="on" if name in twists_of(editor.level) else "off",
        adjust=lambda _: editor.change_level(toggle_twist(editor.level, name)),
        icon=icon(name),
    )


def _edges_item(editor: PuzzleEditor) -> Item:
    edges = editor.level.edges or Edges.SOLID
    if editor.has_gravity and edges is Edges.SOLID:
        return Item("Edges", note="Gravity needs solid edges.", value=edges, ink="dim")

    def adjust(side: int) -> None:
        editor.change_setting("edges", neighbour(list(EDGE_NOTES), edges, side))

    return Item("Edges", note=EDGE_NOTES[edges], value=edges, adjust=adjust)
