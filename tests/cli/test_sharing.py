"""`share` and `open`."""

from datetime import date

import pytest

from glsnake.cli import new_app
from glsnake.cli import open as open_command
from glsnake.cli.main import main
from glsnake.levels import formats
from glsnake.levels.book import book
from glsnake.match.daily import Daily
from glsnake.records import replay
from glsnake.records.codes import code_of
from glsnake.records.replay_format import encode
from glsnake.window import loader
from tests.host import ThreadlessHost
from tests.records.test_codes import CODE, FROZEN
from tests.screens.shelf import played


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main([*map(str, words)]), *capsys.readouterr())


@pytest.fixture
def opened(monkeypatch):
    """The match that `open` with these words puts on screen."""
    matches = []

    def show(app, open_first_screen):
        open_first_screen()
        matches.append(app.screens.top.match)
        app.close()
        return 0

    def open_it(*words):
        assert main(["open", *words]) == 0
        return matches.pop()

    monkeypatch.setattr(open_command, "show", show)
    monkeypatch.setattr(new_app, "WindowHost", ThreadlessHost)
    monkeypatch.setattr(loader, "has_display", lambda: True)
    return open_it


def test_files_go_there_and_back_and_nothing_else_is_stored(run, tmp_path, home):
    for name in ("puzzle.level", "level.level", "meadow.json"):
        status, code, errors = run("share", FROZEN / name)
        assert (status, code.strip().isalnum(), errors) == (0, True, "")
        assert run("open", code[:20], code[20:], "--save", name) == (0, "", "")
    for name in ("puzzle.level", "level.level"):
        assert formats.read(tmp_path / name).level == formats.read(FROZEN / name).level
    assert run("replay", "meadow.json", "--check") == run(
        "replay", FROZEN / "meadow.json", "--check"
    )
    assert not home.exists()


def test_a_link_needs_the_site(run, home):
    assert "set 'site'" in run("share", book()[0].name, "--link")[2]
    home.mkdir()
    (home / "config.toml").write_text('site = "https://example.org/s/"')
    assert run("share", book()[0].name, "--link")[1] == f"https://example.org/s/#{CODE}\n"
    assert run("share", book()[0].name)[1] == f"{CODE}\n"


def test_saving_replaces_no_file(run, tmp_path):
    assert (
        run("open", CODE, "--save", "a.level")[0] == run("open", CODE, "--save", "a.level")[0] == 0
    )
    status, _, errors = run("open", code_of(book()[1]), "--save", "a.level")
    assert (status, "already there" in errors) == (2, True)
    assert formats.read(tmp_path / "a.level").level == book()[0]


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (("open", CODE[:-1]), 2, "cut short"),
        (("open", "#daily", "--save", "a"), 2, "holds no file"),
        (("open", CODE, "--save", "a.gnl"), 2, "another game's"),
        (("open", CODE, "--save", "no/a.level"), 2, "cannot write"),
        (("open", CODE, "--save", "a.level", "--mute"), 0, "--mute is ignored"),
        (("share", "missing.json"), 2, "no such file"),
        (("share", "missing"), 2, "no level"),
    ],
)
def test_what_cannot_be_done_is_said(run, words, status, said):
    result = run(*words)
    assert (result[0], result[1], said in result[2]) == (status, "", True)


def test_a_replay_that_lies_is_neither_shared_nor_raced(run, tmp_path):
    honest = played()
    honest.games[0].seed += 1
    lying = replay.decode(encode(honest).decode())
    replay.save(lying, tmp_path / "lie.json")
    assert run("share", "lie.json")[:2] == run("open", code_of(lying))[:2] == (2, "")


def test_open_plays_each_thing_and_honours_the_display_options(opened):
    assert opened(CODE).run.rules.level == book()[0]
    assert opened("https://example.org/GLSnake/#daily").run.seed == Daily(date.today()).seed
    assert opened(code_of(played(seed=7)), "--step").run.seed == 7
    assert opened((FROZEN / "level.code").read_text(), "--step").options.step
