"""The editor's status bar and hint. The parts that matter most fit 40 columns."""

from glsnake.editor import edits
from glsnake.editor.cursor import Cursor
from glsnake.editor.editor import Editor
from glsnake.editor.shapes import NO_MIRROR
from glsnake.editor.tools import PORTAL_TOOLS
from glsnake.levels.checks import Problem
from glsnake.ui.view import Text, clip
from glsnake.words import counted

REMINDERS = [Text(words, "dim") for words in ("? keys", "T try", "U undo", "Ctrl-S save")]
"""At the end of the status bar, where there is no toolbar."""


def status(editor: Editor) -> list[Text]:
    level, cursor = editor.level, editor.cursor
    tool = cursor.tool.name
    if cursor.tool in PORTAL_TOOLS:
        width, height = cursor.brush.portal_size
        tool += f" {width}x{height}"
    # Padding the position keeps the rest of the line still while the cursor moves.
    position = _position(cursor).ljust(len(f"{level.width}x{level.height}"))
    parts = [Text(tool, "accent"), Text(position), _result_of_checks(editor)]
    if cursor.brush.mirror is not NO_MIRROR:
        parts.append(Text(f"{cursor.brush.mirror.name} mirror", "accent"))
    if name := title(editor):
        parts.append(Text(name))
    if not editor.app.host.has_pointer:
        parts += REMINDERS
    return parts


def title(editor: Editor) -> str:
    """The level's name, after a star if it has unsaved changes."""
    name = clip(editor.level.name, 20)
    return "*" + name if editor.document.has_unsaved_changes else name


def _position(cursor: Cursor) -> str:
    """The cursor's cell, or the size of the shape being drawn."""
    x, y = cursor.cell
    if cursor.anchor and cursor.tool.shape:
        anchor_x, anchor_y = cursor.anchor
        return f"{abs(x - anchor_x) + 1}x{abs(y - anchor_y) + 1}"
    return f"{x},{y}"


def _result_of_checks(editor: Editor) -> Text:
    if not editor.checker.is_current(editor.level):
        return Text("checking", "dim")
    problems = editor.checker.problems
    errors = [problem for problem in problems if problem.fatal]
    if errors:
        return Text(counted(len(errors), "error"), "danger")
    if problems:
        return Text(counted(len(problems), "warning"), "accent")
    return Text("OK", "dim")


def hint(editor: Editor) -> str:
    app, cursor = editor.app, editor.cursor
    if editor.recovery.problem:
        return f"No recovery copy: {editor.recovery.problem}"
    if cursor.anchor and cursor.tool.takes_two_presses:
        if cursor.button_down:
            return app.hint("Let go to finish  {escape} cancels")
        if cursor.tool.follows_trail:
            return app.hint("Move to the tail  {space} ends  {escape} cancels")
        return app.hint("{space} ends  {delete} erases  {escape} cancels")
    if cursor.tool in PORTAL_TOOLS and (portal := edits.unpaired(editor.level)):
        if portal.one_way:
            return app.hint("{space} places its exit  {undo} undoes")
        return app.hint("{space} places the other end  {undo} undoes")
    if problem := _problem_to_tell(editor):
        return app.hint(capitalised(problem.cause) + "  {checks} checks")
    if not app.host.has_keyboard:
        return cursor.tool.about
    return app.hint(cursor.tool.hint + "  {next_tool} tool  {escape} menu")


def _problem_to_tell(editor: Editor) -> Problem | None:
    """The problem at the cursor, or else the first one that has no cell to be pointed at."""
    checker = editor.checker
    if not checker.is_current(editor.level):
        return None
    if problem := checker.problem_at(editor.cursor.cell):
        return problem
    for problem in checker.problems:
        if not problem.cells:
            return problem
    return None


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]
