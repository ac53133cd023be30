"""Saving, quitting and recovery: nothing is lost."""

import errno
import os

import pytest

from glsnake import Direction
from glsnake.editor import recovery
from glsnake.errors import InputError
from glsnake.levels import formats, library
from glsnake.match.options import Options
from glsnake.rules.level import Level, Start
from glsnake.screens.launch import new_game
from tests.editor.puzzles import finish_jobs

NIBBLES = "..........\n.▶........\n..........\n...R....R.\n..........\n...S....s.\n..........\n"
OFFER = "There is unsaved work"


def copies(desk):
    return [copy.document.level for copy in recovery.pending(desk.app.paths.recovery)]


def fill_the_disk(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)


def test_saving_keeps_comments_and_settings(open_desk, path):
    path.write_text("; by Zoë\ngoal: 3\n.....\n.>...\n.....\n.....\n; the end\n", encoding="utf-8")
    desk = open_desk(path)
    desk.press("space")
    assert "*maze" in desk.status
    desk.press("ctrl-s")
    saved = formats.read(path)
    assert saved.comments == ("by Zoë", "the end")
    assert (saved.level.walls, saved.level.goal) == ({(2, 2)}, 3)
    assert "maze" in desk.status


@pytest.mark.parametrize("keys", ["", "space u", "space ctrl-s"])
def test_quitting_without_changes_asks_nothing_and_leaves_no_copy(desk, keys):
    desk.press(f"{keys} ctrl-q")
    assert not desk.app.running
    desk.app.close()
    assert not copies(desk)


@pytest.mark.parametrize(
    ("answer", "saved"), [("Save and quit", True), ("Discard and quit", False)]
)
def test_quitting_with_changes_asks(desk, path, answer, saved):
    desk.press("space ctrl-q ctrl-q escape")
    assert desk.app.running
    assert desk.title is None
    desk.press("t ctrl-c")
    desk.choose(answer)
    assert not desk.app.running
    desk.app.close()
    assert path.exists() == saved
    assert not copies(desk)


def test_leaving_the_first_screen_asks_and_ends_the_program(desk, path):
    desk.press("space escape")
    desk.choose("Leave")
    desk.choose("Save and leave")
    assert not desk.app.running
    assert formats.read(path).level.walls == {(6, 4)}


def test_a_closed_window_leaves_a_copy_that_is_offered_next_time(desk, open_desk, path):
    desk.point((0, 0), "down")
    unsaved = desk.level
    desk.app.close()
    assert open_desk(path.with_name("other.level")).title is None

    again = open_desk(path)
    assert again.title == OFFER
    again.choose("Recover it")
    assert again.level == unsaved
    assert not path.exists()
    again.press("ctrl-s")
    assert formats.read(path) == formats.LevelFile(unsaved)
    assert not copies(again)


@pytest.mark.parametrize(("answer", "left"), [("Back", 1), ("Discard it", 0), ("Recover it", 1)])
def test_only_discarding_deletes_a_copy(desk, open_desk, path, answer, left):
    desk.press("space")
    desk.app.close()
    again = open_desk(path)
    again.choose(answer)
    again.app.close()
    assert len(copies(again)) == left


def test_the_copy_keeps_up_without_any_clean_up(desk):
    for _ in range(int(recovery.SECONDS)):
        desk.press("space right")
        desk.wait(1)
    assert copies(desk) == [desk.level]
    desk.press("n")
    desk.choose("Edges")
    desk.wait(desk.deadline - desk.now)
    assert copies(desk) == [desk.level]
    assert desk.deadline is None


def test_broken_copies_are_passed_over(desk, open_desk, path):
    folder = desk.app.paths.recovery
    folder.mkdir(parents=True)
    for n, head in enumerate(["", "???\n", "; 5\n", "; [1, 2]\n", '; ["\\u0000", ""]\n']):
        (folder / f"{n}.level").write_text(head + "....\n" * 4)
    assert open_desk(path).title is None


def test_a_failed_save_loses_nothing_and_does_not_quit(desk, path, monkeypatch):
    desk.press("ctrl-s space")
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        desk.press("ctrl-q")
        desk.choose("Save and quit")
    assert "No space left on device" in desk.panel_text
    assert desk.app.running
    assert path.read_bytes() == before
    desk.app.close()
    assert [level.walls for level in copies(desk)] == [{(6, 4)}]


def test_a_copy_that_cannot_be_written_is_reported(desk, monkeypatch):
    fill_the_disk(monkeypatch)
    desk.press("space")
    desk.wait(recovery.SECONDS)
    assert desk.view.hint.startswith("No recovery copy")


def test_a_change_by_another_program_is_not_overwritten_unasked(desk, path):
    desk.press("ctrl-s space")
    theirs = "; a new comment\n" + path.read_text()
    path.write_text(theirs)
    desk.press("ctrl-s")
    desk.choose("Save a copy")
    assert path.read_text() == theirs
    assert formats.read(desk.app.paths.levels / "maze.level").level == desk.level


def test_an_import_saves_beside_the_users_levels_with_its_portals(open_desk, tmp_path):
    theirs = tmp_path / "pipes.gnl"
    theirs.write_text(NIBBLES, encoding="utf-8")
    for name in ("pipes.level", "pipes-2.level"):
        desk = open_desk(theirs)
        desk.drag((5, 0))
        desk.press("ctrl-s ctrl-s")
        saved = formats.read(desk.app.paths.levels / name).level
        assert saved.portals == formats.read(theirs).level.portals
        assert saved.walls == {(5, 0)}
    assert [portal.one_way for portal in saved.portals] == [False, True]
    assert len(list(desk.app.paths.levels.iterdir())) == 2
    assert theirs.read_text(encoding="utf-8") == NIBBLES


def test_recovered_work_on_an_import_does_not_overwrite_it(open_desk, tmp_path):
    theirs = tmp_path / "pipes.gnl"
    theirs.write_text(NIBBLES, encoding="utf-8")
    desk = open_desk(theirs)
    desk.drag((5, 0))
    desk.app.close()
    again = open_desk(theirs)
    again.choose("Recover it")
    again.press("ctrl-s")
    assert theirs.read_text(encoding="utf-8") == NIBBLES
    assert formats.read(again.app.paths.levels / "pipes.level").level.walls == {(5, 0)}


@pytest.mark.parametrize(
    ("name", "size", "complaint"),
    [
        ("good.level", (9, 9), "has a size already"),
        ("bad.level", None, "bad.level:1:1"),
        ("nowhere/new.level", None, "no such folder"),
        ("good.level/new.level", None, "no such folder"),
        ("new.gnl", None, "no such file"),
        ("new.level", (3, 9), "width"),
        ("", None, "a folder"),
    ],
)
def test_what_cannot_be_edited_is_refused_at_once(open_desk, tmp_path, name, size, complaint):
    (tmp_path / "good.level").write_text("....\n" * 4)
    (tmp_path / "bad.level").write_text("what is this")
    with pytest.raises(InputError, match=complaint):
        open_desk(tmp_path / name, size)


def test_a_folder_that_cannot_be_written_is_refused(open_desk, path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(InputError, match="cannot be written"):
        open_desk(path)


def test_the_menu_makes_a_level_and_lists_it_afterwards(open_desk):
    desk = open_desk()
    desk.choose("New level")
    desk.choose("Another size")
    desk.type("2x2")
    assert "not a usable size" in desk.panel_text
    desk.type("9x7")
    desk.press("n enter")
    desk.type("../The Pit")
    desk.press("escape space escape")
    made = desk.level
    desk.choose("Leave")
    desk.choose("Save and leave")
    finish_jobs(desk)
    desk.choose("../The Pit")
    desk.choose("Edit")
    assert desk.editor.document.path.name == "the-pit.level"
    assert desk.level == made
    assert (made.width, made.height) == (9, 7)


def test_the_menu_copies_the_current_level_and_recovers_it(open_desk):
    desk = open_desk()
    moat = Level("Moat", 6, 6, frozenset({(0, 0)}), (Start((2, 2), Direction.RIGHT),))
    new_game(desk.app, Options(level=moat))
    desk.app.open.levels()
    desk.wait(0)
    desk.choose("Now playing")
    desk.choose("Edit a copy")
    desk.press("space")
    desk.app.close()

    again = open_desk()
    again.choose("Unsaved work")
    again.choose("Moat copy")
    again.choose("Recover it")
    assert again.level.walls == {(0, 0), (3, 3)}


def test_the_main_menu_copies_the_campaign_level_on_screen(open_desk):
    desk, first = open_desk(), library.campaign()[0]
    new_game(desk.app, Options("campaign"))
    desk.press("escape")
    for choice in ("More games", "Levels", "Now playing", "Edit a copy"):
        desk.choose(choice)
    assert (desk.level.walls, desk.editor.document.path) == (first.walls, None)


def test_an_accent_that_is_pasted_after_its_letter_joins_it(desk):
    desk.press("n enter")
    desk.type("Cafe\N{COMBINING ACUTE ACCENT}")
    assert desk.level.name == "Café"
