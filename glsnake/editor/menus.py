"""The editor's menus. Between them they hold every action, so that none needs a letter key."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from glsnake.editor import captions, saving, settings
from glsnake.editor.overlay import Overlay
from glsnake.editor.tools import TOOLS
from glsnake.editor.workbench import Workbench
from glsnake.levels.checks import Problem
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.rules.game import random_seed
from glsnake.ui.panel import Item, wrap
from glsnake.ui.screens.play import Play

MOST_PROBLEMS = 20
KEYS = {
    "Move": "Arrows, mouse",
    "Move 10 cells": "Home End PgUp PgDn",
    "Use the tool": "Space, left button",
    "Erase": "Del, X, right button",
    "Choose a tool": f"Tab, 1 to {len(TOOLS)}",
    "Mirror": "F",
    "Portal size": "+ -",
    "Undo, redo": "U, R",
    "Name and rules": "N",
    "Checks": "C",
    "Try the level": "T",
    "Save": "Ctrl-S",
}


def show_main(editor: Workbench) -> None:
    editor.app.push(Overlay(editor, "Editor", partial(_main_items, editor)))


def _main_items(editor: Workbench) -> list[Item]:
    history, brush = editor.document.history, editor.hand.brush
    return [
        Item("Tool", partial(show_tools, editor), editor.hand.tool.about, editor.hand.tool.name),
        Item(
            "Mirror", None, "Repeats walls, starts and erasing.", brush.mirror, editor.change_mirror
        ),
        Item(
            "Portal size",
            note="Of the next portal. A snake keeps its lane through a wide one.",
            value="{}x{}".format(*brush.portal_size),
            adjust=editor.change_portal_size,
        ),
        Item("Undo", editor.undo, value="U", ink="text" if history.past else "dim"),
        Item("Redo", editor.redo, value="R", ink="text" if history.future else "dim"),
        Item("Name and rules", partial(show_settings, editor), "Goal, speed, edges and food.", "N"),
        Item("Checks", partial(show_problems, editor), "What is wrong, and how to mend it.", "C"),
        Item(
            "Try the level",
            _closing(editor, partial(try_level, editor)),
            "Esc comes back here.",
            "T",
        ),
        Item("Save", partial(saving.save, editor), saving.destination(editor), "Ctrl-S"),
        Item("Save a copy", partial(saving.save_copy, editor), saving.COPY_NOTE),
        Item("Keys", partial(show_keys, editor), value="?"),
        Item("Leave the editor", partial(saving.leave, editor)),
    ]


def _closing(editor: Workbench, action: Callable[[], object]) -> Callable[[], None]:
    """The action, with the menus out of the way first."""

    def act() -> None:
        editor.surface()
        action()

    return act


def try_level(editor: Workbench) -> None:
    app, level = editor.app, editor.level
    if any(problem.fatal for problem in editor.inspector.inspect(level)):
        show_problems(editor, "Mend this first")
        return
    mode = "campaign" if level.goal else "retro"
    flags = {"lives": 0}
    options = Options(mode, level, random_seed(), flags, step=app.options.step, one_game=True)
    app.push(Play(app, Match.begin(options)))


def show_tools(editor: Workbench) -> None:
    items = [
        Item(tool.name, _closing(editor, partial(editor.hand.take, tool)), tool.about, str(number))
        for number, tool in enumerate(TOOLS, 1)
    ]
    menu = Overlay(editor, "Tools", lambda: items)
    menu.selected = TOOLS.index(editor.hand.tool)
    editor.app.push(menu)


def show_settings(editor: Workbench) -> None:
    editor.app.push(Overlay(editor, "Name and rules", partial(settings.items, editor)))


def show_keys(editor: Workbench) -> None:
    _show_text(editor, "Keys", [Item(action, value=keys) for action, keys in KEYS.items()])


def show_problems(editor: Workbench, title: str = "Checks") -> None:
    problems = editor.inspector.inspect(editor.level)[:MOST_PROBLEMS]
    items = [item for problem in problems for item in _problem_items(editor, problem)]
    if items:
        editor.app.push(Overlay(editor, title, lambda: items))
    else:
        _show_text(editor, title, [Item("No problems: it is ready to play.")])


def _problem_items(editor: Workbench, problem: Problem) -> list[Item]:
    place = problem.cells[0] if problem.cells else editor.hand.cursor
    go = _closing(editor, partial(editor.hand.move_to, place))
    kind, ink = ("Error", "danger") if problem.fatal else ("Warning", "accent")
    heading = Item(kind, go, value="Go there" if problem.cells else "", ink=ink)
    return [heading, *(Item(line, go) for line in wrap(captions.sentence(problem.message)))]


def _show_text(editor: Workbench, title: str, items: list[Item]) -> None:
    """Rows to read: choosing any of them goes back."""
    rows = [replace(item, choose=editor.app.pop) for item in items]
    editor.app.push(Overlay(editor, title, lambda: rows))
