"""The editor's smaller menus, and its trial."""

from dataclasses import replace
from functools import partial

from glsnake.editor import captions, settings
from glsnake.editor.overlay import Overlay
from glsnake.editor.tools import TOOLS
from glsnake.editor.workbench import Workbench
from glsnake.levels.checks import Problem
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.rules.game import random_seed
from glsnake.ui.panel import COLUMNS, Item, wrap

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
    "Resize": "G",
    "Name and rules": "N",
    "Checks": "C",
    "Try the level": "T",
    "Save": "Ctrl-S",
    "Menu": "Esc",
}


def try_level(editor: Workbench) -> None:
    app, level = editor.app, editor.level
    editor.surface()
    if any(problem.fatal for problem in editor.inspector.inspect(level)):
        show_problems(editor, "Mend this first")
        return
    mode = "campaign" if level.goal else "retro"
    flags = {"lives": 0}
    options = Options(mode, level, random_seed(), flags, step=app.flags.step, one_game=True)
    app.open.trial(Match.begin(options))


def show_settings(editor: Workbench) -> None:
    editor.app.screens.push(Overlay(editor, "Name and rules", partial(settings.items, editor)))


def show_keys(editor: Workbench) -> None:
    _show_text(editor, "Keys", [Item(action, value=keys) for action, keys in KEYS.items()])


def show_problems(editor: Workbench, title: str = "Checks") -> None:
    problems = editor.inspector.inspect(editor.level)[:MOST_PROBLEMS]
    items = [item for problem in problems for item in _problem_items(editor, problem)]
    if items:
        editor.app.screens.push(Overlay(editor, title, lambda: items))
    else:
        _show_text(editor, title, [Item("No problems: it is ready to play.")])


def _problem_items(editor: Workbench, problem: Problem) -> list[Item]:
    place = problem.cells[0] if problem.cells else editor.hand.cursor
    go = editor.on_surface(partial(editor.hand.move_to, place))
    kind, ink = ("Error", "danger") if problem.fatal else ("Warning", "accent")
    heading = Item(kind, go, value="Go there" if problem.cells else "", ink=ink)
    return [
        heading,
        *(Item(line, go) for line in wrap(captions.sentence(problem.message), COLUMNS - 2)),
    ]


def _show_text(editor: Workbench, title: str, items: list[Item]) -> None:
    """Rows to read: choosing any of them goes back."""
    rows = [replace(item, choose=editor.app.screens.pop) for item in items]
    editor.app.screens.push(Overlay(editor, title, lambda: rows))
