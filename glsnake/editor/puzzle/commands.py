"""The commands for a puzzle, and the menu that offers them."""

from dataclasses import replace
from functools import partial

from glsnake.editor import commands, menus
from glsnake.editor.commands import CHECKS, MIRROR, REDO, RESIZE, SAVE, UNDO, Command
from glsnake.editor.overlay import Overlay
from glsnake.editor.puzzle import playing, settings
from glsnake.editor.puzzle.editor import PuzzleEditor
from glsnake.ui.menu import Content
from glsnake.ui.panel import cards

KEY_HELP = [
    ("Move", "Arrows, mouse"),
    ("Use the tool", "Space, left button"),
    ("Erase", "Del, X, right button"),
    ("Choose a tool", "Tab, 0 to 9, B"),
    ("Undo, redo", "U, R"),
    ("Try the puzzle", "T"),
    ("Play the solution", "P"),
    ("Name and twists", "N"),
    ("Resize", "G"),
    ("Symmetry", "F"),
    ("Checks", "C"),
    ("Save, share", "Ctrl-S, Y"),
    ("Menu", "Esc"),
]


def _show_settings(editor: PuzzleEditor) -> None:
    editor.app.screens.push(Overlay(editor, "Name and twists", partial(settings.items, editor)))


def _share(editor: PuzzleEditor) -> None:
    if editor.solution and editor.solution.solvable is False:
        editor.close_menus()
        editor.app.notice.show("Not shared: it has no solution")
    else:
        menus.share(editor)


RULES = Command("Rules", ["n"], "gear", "Name, gravity and other twists.", _show_settings)
TRY = Command("Try", ["t"], "try", "Plays it. Esc comes back.", playing.try_puzzle)
SOLUTION = Command("Solution", ["p"], "bulb", "Plays the shortest way.", playing.show_solution)
SHARE = Command("Share", commands.SHARE.keys, "share", commands.SHARE.about, _share)
KEYS = replace(commands.KEYS, run=partial(menus.show_keys, key_help=KEY_HELP))
ON_THE_TOOLBAR: tuple[Command[PuzzleEditor], ...] = (
    UNDO,
    REDO,
    RESIZE,
    RULES,
    TRY,
    SOLUTION,
    SAVE,
    SHARE,
)
COMMANDS: tuple[Command[PuzzleEditor], ...] = (*ON_THE_TOOLBAR, MIRROR, CHECKS, KEYS)


def menu_content(editor: PuzzleEditor) -> Content:
    """Every action, so that none needs a letter key or a mouse."""
    item = partial(commands.command_item, editor)
    return [
        cards(*commands.tool_cards(editor), item(RESIZE), columns=4),
        commands.mirror_row(editor),
        commands.plain_buttons(map(item, (UNDO, REDO, RULES, CHECKS, KEYS))),
        commands.plain_buttons(map(item, (TRY, SOLUTION, SHARE))),
        commands.plain_buttons(commands.file_items(editor)),
    ]
