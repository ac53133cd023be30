"""The status bar for a puzzle: above all, whether it can be solved."""

from glsnake.editor.captions import capitalised, title
from glsnake.editor.puzzle.editor import PuzzleEditor
from glsnake.editor.shapes import NO_MIRROR
from glsnake.editor.tools import PORTAL
from glsnake.ui.view import Text

REMINDERS = [Text(words, "dim") for words in ("T try", "P solution", "N rules", "Ctrl-S save")]


def status(editor: PuzzleEditor) -> list[Text]:
    """The most important first."""
    cursor = editor.cursor
    x, y = cursor.cell
    parts = [verdict(editor)]
    if cursor.tool is PORTAL:
        width, height = cursor.brush.portal_size
        parts.append(Text(f"Portal {width}x{height}", "dim"))
    if cursor.brush.mirror is not NO_MIRROR:
        parts.append(Text(f"{cursor.brush.mirror.name} symmetry", "accent"))
    if not editor.app.host.has_pointer:
        parts += REMINDERS
    return [*parts, Text(title(editor), aside=True), Text(f"{x},{y}", "dim", aside=True)]


def verdict(editor: PuzzleEditor) -> Text:
    checker, solution = editor.checker, editor.solution
    if not checker.is_current(editor.level):
        return Text("Checking", "dim")
    if checker.problems:
        return Text(capitalised(checker.problems[0].cause), "danger")
    if solution is None:
        return Text(f"Searching {checker.progress:.0%}", "dim")
    if solution.solvable is None:
        return Text("Too large to search")
    if solution.moves is None:
        return Text("No solution", "danger")
    return Text(f"Solvable in {len(solution.moves)}", "accent")
