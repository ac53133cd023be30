"""Playing the puzzle from the editor, and watching its solution."""

from glsnake.editor.editor import NOTICE_SECONDS
from glsnake.editor.menus import insist_on_no_errors
from glsnake.editor.puzzle.editor import PuzzleEditor
from glsnake.editor.puzzle.solution import SolutionScreen
from glsnake.match.match import Match
from glsnake.match.options import Options


def try_puzzle(editor: PuzzleEditor) -> None:
    if insist_on_no_errors(editor):
        match = _begin(editor)
        editor.checker.stop()  # The hints need a search too, and two might not fit in memory.
        editor.app.open.trial(match)


def show_solution(editor: PuzzleEditor) -> None:
    if not insist_on_no_errors(editor):
        return
    app, solution = editor.app, editor.solution
    if solution is None:
        app.notice.show("Still searching", NOTICE_SECONDS)
    elif solution.solvable is None:
        app.notice.show("It is too large to search", NOTICE_SECONDS)
    elif solution.moves is None:
        app.notice.show("There is no solution", NOTICE_SECONDS)
    else:
        match = _begin(editor)
        for way in solution.moves:
            match.step(way)
        app.screens.push(SolutionScreen(app, match.run))


def _begin(editor: PuzzleEditor) -> Match:
    return Match.begin(Options(level=editor.finished_level, one_game=True))
