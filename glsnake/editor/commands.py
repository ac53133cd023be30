"""The editor's commands, and the toolbar and the menu that offer them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from glsnake.editor import menus, saving
from glsnake.editor.editor import Editor
from glsnake.editor.overlay import Overlay
from glsnake.editor.resizing import show_resize_menu
from glsnake.editor.shapes import NO_MIRROR
from glsnake.editor.tools import Tool
from glsnake.ui.menu import Content
from glsnake.ui.panel import Block, Item, Panel, buttons, cards, icon

E = TypeVar("E", bound=Editor, contravariant=True)


@dataclass(frozen=True)
class Command(Generic[E]):
    """Something that a key, a button and a menu item all do."""

    name: str
    keys: list[str]
    """The first is the one that is shown. None may be a letter that a key set moves with."""
    icon: str
    about: str
    run: Callable[[E], object]


MIRROR = Command("Mirror", ["f"], "symmetry", "Repeats what you draw.", Editor.change_mirror)
UNDO = Command("Undo", ["u", "ctrl-z"], "undo", "Takes a change back.", Editor.undo)
REDO = Command("Redo", ["r", "ctrl-y"], "redo", "Makes it again.", Editor.redo)
RESIZE = Command("Resize", ["g"], "resize", "Grows or trims the field.", show_resize_menu)
RULES = Command("Rules", ["n"], "gear", "Name, goal, speed, edges, food.", menus.show_settings)
CHECKS = Command("Checks", ["c"], "tick", "What is wrong, and the remedy.", menus.show_problems)
TRY = Command("Try", ["t"], "try", "Plays it. Esc comes back.", menus.try_level)
SAVE = Command("Save", ["ctrl-s"], "save", "Writes the file.", saving.save)
SHARE = Command("Share", ["y"], "share", "Copies it for a friend.", menus.share)
KEYS = Command("Keys", ["?"], "help", "Lists the keys.", menus.show_keys)
COMMANDS = (MIRROR, UNDO, REDO, RESIZE, RULES, CHECKS, TRY, SAVE, SHARE, KEYS)
ON_THE_TOOLBAR = (MIRROR, UNDO, REDO, RESIZE, RULES, TRY, SAVE, SHARE)
MOST_ON_A_LINE = 10
"""More buttons than this would not fit a small window."""


def by_key(editor: E, commands: Iterable[Command[E]]) -> dict[str, Callable[[], object]]:
    return {key: partial(command.run, editor) for command in commands for key in command.keys}


def toolbar(editor: Editor, commands: Iterable[Item]) -> Panel:
    """A line of tools, with the chosen one selected, above a line of commands."""
    allowed = editor.allowed_tools
    tools = [_tool_item(editor, tool, partial(editor.click_tool, tool)) for tool in allowed]
    more = partial(_show_the_rest, editor)
    menu = Item("Menu", more, "Leave, and what has no button here.", icon=icon("home"))
    blocks = buttons(*tools[:MOST_ON_A_LINE]), buttons(*tools[MOST_ON_A_LINE:], *commands, menu)
    return Panel("", blocks, selected=allowed.index(editor.cursor.tool), place="dock")


def _show_the_rest(editor: Editor) -> None:
    """Unlike the whole menu, this fits on one page of a phone."""

    def content() -> Content:
        return [
            mirror_row(editor),
            _portal_row(editor),
            command_item(editor, CHECKS),
            plain_buttons(file_items(editor)),
        ]

    editor.app.screens.push(Overlay(editor, "Editor", content))


def show_menu(editor: Editor, content: Callable[[], Content]) -> None:
    """The content must begin with the tools."""
    menu = Overlay(editor, "Editor", content)
    menu.selected = editor.tools.index(editor.cursor.tool)
    editor.app.screens.push(menu)


def menu_content(editor: Editor) -> Content:
    """Every action, so that none needs a letter key or a mouse."""
    return [
        cards(*tool_cards(editor), command_item(editor, RESIZE)),
        mirror_row(editor),
        _portal_row(editor),
        plain_buttons(command_item(editor, each) for each in (UNDO, REDO, RULES, CHECKS, KEYS)),
        plain_buttons(command_item(editor, each) for each in (TRY, SHARE)),
        plain_buttons(file_items(editor)),
    ]


def tool_cards(editor: Editor) -> list[Item]:
    def choose(tool: Tool) -> None:
        editor.close_menus()
        editor.choose_tool(tool)

    return [_tool_item(editor, tool, partial(choose, tool)) for tool in editor.tools]


def mirror_row(editor: Editor) -> Item:
    value = editor.cursor.brush.mirror.name
    note = _note(editor, MIRROR.about, MIRROR.keys[0])
    return Item(editor.mirror_name, note=note, value=value, adjust=editor.change_mirror)


def _portal_row(editor: Editor) -> Item:
    width, height = editor.cursor.brush.portal_size
    note = _note(editor, "Of the next portal.", "+ -")
    return Item("Portal size", None, note, f"{width}x{height}", editor.change_portal_size)


def file_items(editor: Editor) -> list[Item]:
    return [
        Item(SAVE.name, partial(saving.save, editor), saving.destination(editor)),
        Item("Save a copy", partial(saving.save_copy, editor), saving.COPY_NOTE),
        Item("Leave", partial(saving.leave, editor), "Asks first if there are changes."),
    ]


def plain_buttons(items: Iterable[Item]) -> Block:
    return buttons(*(replace(item, icon=None) for item in items))


def _tool_item(editor: Editor, tool: Tool, choose: Callable[[], object]) -> Item:
    note = _note(editor, tool.about, tool.key)
    if tool in editor.allowed_tools:
        return Item(tool.name, choose, note, icon=icon(tool.icon))
    return Item(tool.name, choose, note, ink="dim")


def command_item(editor: E, command: Command[E]) -> Item:
    history = editor.document.history
    is_useless = (command is UNDO and not history.past) or (command is REDO and not history.future)
    ink = "dim" if is_useless else "text"
    return Item(
        command.name,
        partial(command.run, editor),
        _note(editor, command.about, command.keys[0]),
        icon=icon(command.icon, ink),
        ink=ink,
        on=command is MIRROR and editor.cursor.brush.mirror is not NO_MIRROR,
    )


def _note(editor: Editor, about: str, key: str) -> str:
    return f"{about} Key: {key.title()}" if editor.app.host.has_keyboard else about
