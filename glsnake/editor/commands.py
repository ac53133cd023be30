"""What the toolbar, the menu and the keys all offer, as one table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from glsnake.editor import menus, saving
from glsnake.editor.overlay import Overlay
from glsnake.editor.resizing import Resizing
from glsnake.editor.tools import TOOLS, Tool
from glsnake.editor.workbench import Workbench
from glsnake.ui.menu import Content
from glsnake.ui.panel import Item, Panel, buttons, cards, icon


class Command(NamedTuple):
    """Its first key is the one that is shown. No letter is one that a key set moves with."""

    keys: str
    icon: str
    about: str
    run: Callable[[Workbench], object]


COMMANDS = {
    "Mirror": Command("f", "symmetry", "Repeats what you draw.", lambda e: e.change_mirror(1)),
    "Undo": Command("u ctrl-z", "undo", "Takes a change back.", Workbench.undo),
    "Redo": Command("r ctrl-y", "redo", "Makes it again.", Workbench.redo),
    "Resize": Command(
        "g", "resize", "Grows or trims the field.", lambda e: e.app.screens.push(Resizing(e))
    ),
    "Rules": Command("n", "gear", "Name, goal, speed, edges, food.", menus.show_settings),
    "Checks": Command("c", "tick", "What is wrong, and the remedy.", menus.show_problems),
    "Try": Command("t", "try", "Plays it. Esc comes back.", menus.try_level),
    "Save": Command("ctrl-s", "save", "Writes the file.", saving.save),
    "Keys": Command("?", "help", "Lists the keys.", menus.show_keys),
}
ON_THE_TOOLBAR = ("Mirror", "Undo", "Redo", "Resize", "Rules", "Try", "Save")


def toolbar(editor: Workbench) -> Panel:
    """The tool in hand is the selected one. Each button's `note` is for the hint."""
    tools = (_tool(tool, partial(editor.pick, tool)) for tool in TOOLS)
    commands = (_command(editor, name) for name in ON_THE_TOOLBAR)
    more = Item("Menu", partial(show_menu, editor), "Every command. Key: Esc", icon=icon("home"))
    return Panel("", (buttons(*tools), buttons(*commands, more)), place="dock")


def show_menu(editor: Workbench) -> None:
    menu = Overlay(editor, "Editor", partial(_menu, editor))
    menu.selected = TOOLS.index(editor.hand.tool)
    editor.app.screens.push(menu)


def _menu(editor: Workbench) -> Content:
    """Every action, so that none needs a letter key or a mouse."""
    brush, command = editor.hand.brush, partial(_command, editor)
    tools = (_tool(t, editor.on_surface(partial(editor.hand.take, t))) for t in TOOLS)
    return [
        cards(*tools, command("Resize")),
        Item("Mirror", None, command("Mirror").note, brush.mirror, editor.change_mirror),
        Item(
            "Portal size",
            note="Of the next portal. Keys: + -",
            value="{}x{}".format(*brush.portal_size),
            adjust=editor.change_portal_size,
        ),
        buttons(
            *(
                replace(command(name), icon=None)
                for name in ("Undo", "Redo", "Rules", "Checks", "Keys")
            )
        ),
        buttons(
            replace(command("Try"), icon=None),
            Item("Save", partial(saving.save, editor), saving.destination(editor)),
            Item("Save a copy", partial(saving.save_copy, editor), saving.COPY_NOTE),
            Item("Leave", partial(saving.leave, editor), "Asks first if there are changes."),
        ),
    ]


def _tool(tool: Tool, choose: Callable[[], object]) -> Item:
    note = f"{tool.about} Key: {TOOLS.index(tool) + 1}"
    return Item(tool.name, choose, note, icon=icon(tool.name.lower()))


def _command(editor: Workbench, name: str) -> Item:
    command, history = COMMANDS[name], editor.document.history
    idle = {"Undo": not history.past, "Redo": not history.future}.get(name)
    return Item(
        name,
        partial(command.run, editor),
        f"{command.about} Key: {command.keys.split()[0].title()}",
        icon=icon(command.icon, "dim" if idle else "text"),
        ink="dim" if idle else "text",
        on=name == "Mirror" and editor.hand.brush.mirror != "off",
    )
