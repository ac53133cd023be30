"""The editor's smaller menus, and trying the level out."""

from dataclasses import replace
from functools import partial

from glsnake.editor import captions, settings
from glsnake.editor.editor import Editor
from glsnake.editor.overlay import Overlay
from glsnake.editor.tools import TOOLS
from glsnake.levels.checks import Problem
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.rules.game import random_seed
from glsnake.screens.sharing import share_level
from glsnake.ui.panel import COLUMNS, Item, wrap

MOST_PROBLEMS = 20
KEY_HELP = [
    ("Move", "Arrows, mouse"),
    ("Move 10 cells", "Home End PgUp PgDn"),
    ("Use the tool", "Space, left button"),
    ("Erase", "Del, X, right button"),
    ("Choose a tool", f"Tab, 1 to {len(TOOLS)}"),
    ("Mirror", "F"),
    ("Portal size", "+ -"),
    ("Undo, redo", "U, R"),
    ("Resize", "G"),
    ("Name and rules", "N"),
    ("Checks", "C"),
    ("Try the level", "T"),
    ("Save, share", "Ctrl-S, Y"),
    ("Menu", "Esc"),
]


def insist_on_no_errors(editor: Editor) -> bool:
    """Close the menus. If the level cannot be played, list the reasons and return False."""
    editor.close_menus()
    if any(problem.fatal for problem in editor.checker.check_now(editor.level)):
        show_problems(editor, "Mend this first")
        return False
    return True


def try_level(editor: Editor) -> None:
    app, level = editor.app, editor.level
    if not insist_on_no_errors(editor):
        return
    mode = "campaign" if level.goal else "retro"
    flags = {"lives": 0}
    options = Options(mode, level, random_seed(), flags, step=app.flags.step, one_game=True)
    app.open.trial(Match.begin(options))


def share(editor: Editor) -> None:
    if insist_on_no_errors(editor):
        share_level(editor.app, editor.finished_level)


def show_settings(editor: Editor) -> None:
    editor.app.screens.push(Overlay(editor, "Name and rules", partial(settings.items, editor)))


def show_keys(editor: Editor, key_help: list[tuple[str, str]] = KEY_HELP) -> None:
    _show_text(editor, "Keys", [Item(action, value=keys) for action, keys in key_help])


def show_problems(editor: Editor, title: str = "Checks") -> None:
    problems = editor.checker.check_now(editor.level)[:MOST_PROBLEMS]
    items = []
    for problem in problems:
        items += _problem_items(editor, problem)
    if items:
        editor.app.screens.push(Overlay(editor, title, lambda: items))
    else:
        _show_text(editor, title, [Item("No problems: it is ready to play.")])


def _problem_items(editor: Editor, problem: Problem) -> list[Item]:
    """A heading and the lines of the message. Choosing any of them goes to the problem."""

    def go_there() -> None:
        editor.close_menus()
        if problem.cells:
            editor.cursor.move_to(problem.cells[0])

    value = "Go there" if problem.cells else ""
    if problem.fatal:
        heading = Item("Error", go_there, value=value, ink="danger")
    else:
        heading = Item("Warning", go_there, value=value, ink="accent")
    lines = wrap(captions.capitalised(problem.message), COLUMNS - 2)
    return [heading] + [Item(line, go_there) for line in lines]


def _show_text(editor: Editor, title: str, items: list[Item]) -> None:
    """Rows to read: choosing any of them goes back."""
    rows = [replace(item, choose=editor.app.screens.pop) for item in items]
    editor.app.screens.push(Overlay(editor, title, lambda: rows))
