"""The search that runs as a puzzle is drawn, its par, and the ways in and out of the editor."""

import weakref
from functools import partial

import pytest

from glsnake.editor.puzzle import checker
from glsnake.levels import formats
from glsnake.rules.game import Outcome
from glsnake.screens.puzzle.screen import PuzzleScreen
from glsnake.solver.search import solve
from tests.editor.puzzles import finish_jobs, pieces, put, verdict

EASY = "..>..o ...... ...... ......"
SEALED = "..>.#o ....## ...... ......"
SLOW = " ".join(["..>........."] + ["..o...o...o."] * 10)
"""Its search takes far more slices than a test gives it."""


@pytest.mark.parametrize("twist", ["Flip", "Gaps", "Mirror", "Gravity"])
def test_a_new_puzzle_can_be_solved_with_any_twist(new_puzzle, twist):
    new_puzzle.press("n")
    new_puzzle.choose(twist)
    assert verdict(new_puzzle).startswith("Solvable in")


def test_the_verdict_follows_every_change(open_puzzle):
    desk = open_puzzle(EASY)
    assert verdict(desk) == "Solvable in 3"
    desk.drag((4, 0))
    assert verdict(desk) == "Solvable in 5"
    desk.drag((5, 1))
    assert verdict(desk) == "No solution"
    put(desk, "lock", (0, 3))
    assert verdict(desk) == "There is a lock but no key"
    desk.press("u u")
    assert verdict(desk) == "Solvable in 5"


def test_a_puzzle_that_is_too_large_says_so_and_has_no_par(open_puzzle, path, monkeypatch):
    monkeypatch.setattr(checker, "solve", partial(solve, limit=50))
    desk = open_puzzle(SLOW, "par: 9")
    assert verdict(desk) == "Too large to search"
    desk.press("p")
    assert desk.view.hint == "It is too large to search"
    desk.press("ctrl-s")
    assert formats.read(path).level.puzzle.par is None


def test_saving_writes_the_true_par(open_puzzle, path):
    desk = open_puzzle(EASY, "par: 9")
    finish_jobs(desk)
    desk.press("ctrl-s")
    assert formats.read(path).level.puzzle.par == 3
    assert not desk.editor.document.has_unsaved_changes


def test_saving_neither_waits_for_the_search_nor_writes_the_last_par(open_puzzle, path):
    desk = open_puzzle(EASY, "par: 3")
    finish_jobs(desk)
    for key in ("up", "up", "right", "space", "ctrl-s"):  # With no frame in between.
        desk.app.press(key, desk.now)
    saved = formats.read(path).level
    assert (saved.walls, saved.puzzle.par) == ({(4, 0)}, None)


def test_a_puzzle_with_no_solution_can_be_tried_and_saved(open_puzzle, path):
    desk = open_puzzle(SEALED, "par: 3")
    assert verdict(desk) == "No solution"
    desk.press("c")
    assert "There is no solution" in desk.panel_text
    desk.press("escape t")
    assert isinstance(desk.app.screens.top, PuzzleScreen)
    desk.press("escape ctrl-s")
    assert formats.read(path).level == desk.level


def test_a_trial_has_no_menu_that_leads_away_from_the_editor(new_puzzle):
    new_puzzle.press("t space p")
    assert isinstance(new_puzzle.app.screens.top, PuzzleScreen)


def test_a_puzzle_with_a_fault_is_not_tried(new_puzzle):
    put(new_puzzle, "crate", (0, 0))
    for key in "tp":
        new_puzzle.press(key)
        assert new_puzzle.title == "Mend this first"
        new_puzzle.press("escape")


def test_a_search_is_dropped_on_a_change_for_a_trial_and_on_leaving(open_puzzle, monkeypatch):
    searches = weakref.WeakSet()

    def noted_search(game):
        search = solve(game)
        searches.add(search)
        return search

    def searches_kept():
        for _ in range(5):
            desk.wait(0)
        return len(searches)

    monkeypatch.setattr(checker, "solve", noted_search)
    desk = open_puzzle(SLOW)
    desk.press("right space down space down space")
    assert (searches_kept(), desk.status[0].split()[0]) == (1, "Searching")
    desk.press("t")
    assert searches_kept() == 0
    desk.press("escape")
    assert searches_kept() == 1
    desk.screen.close()
    desk.app.jobs.advance(desk.now)
    assert len(searches) == 0


def test_the_solution_is_played_stepped_and_left(new_puzzle):
    desk = new_puzzle
    finish_jobs(desk)
    desk.click("Solution")
    while desk.status[1] != "Move 6 of 6":
        desk.wait(0.1)
    assert desk.app.screens.top.playback.match.game.outcome is Outcome.WON
    desk.press("left")
    assert desk.status[1] == "Move 5 of 6"
    desk.press("escape")
    assert desk.status[0] == "Solvable in 6"


def test_a_saved_puzzle_is_played_from_the_level_picker(new_puzzle):
    desk = new_puzzle
    finish_jobs(desk)
    desk.click("Save")
    desk.app.open.levels()
    desk.wait(0)
    finish_jobs(desk)
    desk.choose("My puzzle")
    desk.choose("Play")
    desk.app.store.deliver(wait=True)
    finish_jobs(desk)
    assert desk.status[:2] == ["Moves 0", "Par 6"]


def test_make_your_own_offers_a_puzzle_that_was_left_unsaved(open_desk):
    first = open_desk()
    first.app.open.puzzle_editor()
    first.press("8 space")
    draft = first.level
    first.app.close()

    desk = open_desk()
    desk.app.open.puzzle_editor()
    desk.wait(0)
    desk.choose("Back")
    desk.press("3 space escape")
    desk.choose("Leave")
    desk.choose("Discard and leave")
    desk.app.open.puzzle_editor()
    desk.wait(0)
    desk.choose("Recover it")
    assert (desk.level, pieces(desk)[4, 3]) == (draft, "lock")
