"""The editor's commands, and the toolbar and the menu that offer them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from glsnake.editor import menus, saving
from glsnake.editor.editor import Editor
from glsnake.editor.overlay import Overlay
from glsnake.editor.resizing import show_resize_menu
from glsnake.editor.shapes import NO_MIRROR
from glsnake.editor.tools import TOOLS, Tool
from glsnake.ui.menu import Content
from glsnake.ui.panel import Item, Panel, buttons, cards, icon


class Command(NamedTuple):
    """Something that a key, a button and a menu item all do."""

    name: str
    keys: list[str]
    """The first is the one that is shown. None may be a letter that a key set moves with."""
    icon: str
    about: str
    run: Callable[[Editor], object]


MIRROR = Command("Mirror", ["f"], "symmetry", "Repeats what you draw.", Editor.change_mirror)
UNDO = Command("Undo", ["u", "ctrl-z"], "undo", "Takes a change back.", Editor.undo)
REDO = Command("Redo", ["r", "ctrl-y"], "redo", "Makes it again.", Editor.redo)
RESIZE = Command("Resize", ["g"], "resize", "Grows or trims the field.", show_resize_menu)
RULES = Command("Rules", ["n"], "gear", "Name, goal, speed, edges, food.", menus.show_settings)
CHECKS = Command("Checks", ["c"], "tick", "What is wrong, and the remedy.", menus.show_problems)
TRY = Command("Try", ["t"], "try", "Plays it. Esc comes back.", menus.try_level)
SAVE = Command("Save", ["ctrl-s"], "save", "Writes the file.", saving.save)
KEYS = Command("Keys", ["?"], "help", "Lists the keys.", menus.show_keys)
COMMANDS = (MIRROR, UNDO, REDO, RESIZE, RULES, CHECKS, TRY, SAVE, KEYS)
ON_THE_TOOLBAR = (MIRROR, UNDO, REDO, RESIZE, RULES, TRY, SAVE)


def toolbar(editor: Editor) -> Panel:
    """A line of tools, with the chosen one selected, above a line of commands."""
    tools = [_tool_item(tool, partial(editor.click_tool, tool)) for tool in TOOLS]
    commands = [_command_item(editor, command) for command in ON_THE_TOOLBAR]
    menu = Item("Menu", partial(show_menu, editor), "Every command. Key: Esc", icon=icon("home"))
    blocks = buttons(*tools), buttons(*commands, menu)
    return Panel("", blocks, selected=TOOLS.index(editor.cursor.tool), place="dock")


def show_menu(editor: Editor) -> None:
    menu = Overlay(editor, "Editor", partial(_menu_content, editor))
    menu.selected = TOOLS.index(editor.cursor.tool)
    editor.app.screens.push(menu)


def _menu_content(editor: Editor) -> Content:
    """Every action, so that none needs a letter key or a mouse."""

    def choose_tool(tool: Tool) -> None:
        editor.close_menus()
        editor.cursor.choose_tool(tool)

    def button(command: Command) -> Item:
        return replace(_command_item(editor, command), icon=None)

    brush = editor.cursor.brush
    width, height = brush.portal_size
    tools = [_tool_item(tool, partial(choose_tool, tool)) for tool in TOOLS]
    return [
        cards(*tools, _command_item(editor, RESIZE)),
        Item(MIRROR.name, note=_note(MIRROR), value=brush.mirror.name, adjust=editor.change_mirror),
        Item(
            "Portal size",
            note="Of the next portal. Keys: + -",
            value=f"{width}x{height}",
            adjust=editor.change_portal_size,
        ),
        buttons(button(UNDO), button(REDO), button(RULES), button(CHECKS), button(KEYS)),
        buttons(
            button(TRY),
            Item(SAVE.name, partial(saving.save, editor), saving.destination(editor)),
            Item("Save a copy", partial(saving.save_copy, editor), saving.COPY_NOTE),
            Item("Leave", partial(saving.leave, editor), "Asks first if there are changes."),
        ),
    ]


def _tool_item(tool: Tool, choose: Callable[[], object]) -> Item:
    note = f"{tool.about} Key: {TOOLS.index(tool) + 1}"
    return Item(tool.name, choose, note, icon=icon(tool.icon))


def _command_item(editor: Editor, command: Command) -> Item:
    history = editor.document.history
    is_useless = (command is UNDO and not history.past) or (command is REDO and not history.future)
    ink = "dim" if is_useless else "text"
    return Item(
        command.name,
        partial(command.run, editor),
        _note(command),
        icon=icon(command.icon, ink),
        ink=ink,
        on=command is MIRROR and editor.cursor.brush.mirror is not NO_MIRROR,
    )


def _note(command: Command) -> str:
    return f"{command.about} Key: {command.keys[0].title()}"
