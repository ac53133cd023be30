import shutil

import pytest

from glsnake.errors import InputError
from glsnake.levels.campaign import CHAPTERS, campaign
from glsnake.levels.library import find, shelves
from tests.levels.drawing import SAMPLES


def install(sample, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / sample, path)


@pytest.fixture
def mine(tmp_path):
    folder = tmp_path / "levels"
    install("yard.nsnake", folder / "My_Yard.NSNAKE")
    (folder / "broken.level").write_text("goal: many")
    (folder / "draft.level").write_text("....\n" * 4)
    (folder / "notes.txt").write_text("not a level")
    (folder / "._draft.level").write_text("left by a Mac")
    return folder


def test_the_chapters_hold_the_campaign(tmp_path):
    found = shelves(tmp_path / "absent")
    assert [(shelf.heading, shelf.chapter, len(shelf.entries)) for shelf in found] == [
        (c.name, c, 8) for c in CHAPTERS
    ]
    assert tuple(entry.load() for shelf in found for entry in shelf.entries) == campaign()


def test_own_and_installed_levels_follow_and_fail_only_on_load(mine, share):
    install("warps.gnl", share / "gnome-nibbles/levels/warps.gnl")
    install("warps.gnl", share.with_name("again") / "gnome-nibbles/levels/warps.gnl")
    install("yard.nsnake", share / "games/nsnake/levels/yard.nsnake")
    found = shelves(mine)[4:]
    assert [(shelf.heading, [entry.name for entry in shelf.entries]) for shelf in found] == [
        ("Your levels", ["broken", "draft", "My_Yard"]),
        ("GNOME Nibbles", ["warps"]),
        ("nSnake", ["yard"]),
    ]
    assert find("WARPS", mine).width == 16
    with pytest.raises(InputError, match=r"broken\.level:1:7: goal"):
        found[0].entries[0].load()


@pytest.mark.parametrize("name", ["Flower Beds", "flower-beds", "FLOWER_BEDS", "2", "02"])
def test_a_campaign_level_by_name_or_number(name, mine):
    assert find(name, mine) == campaign()[1]


@pytest.mark.parametrize("name", ["my yard", "my_yard.nsnake", "back-yard"])
def test_an_own_level_by_its_file_name_or_the_name_inside(name, mine):
    assert find(name, mine).name == "Back Yard"


def test_paths(mine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("lawn", "lawn.level", "bare"):
        install("format1.level", tmp_path / name)
    assert [find(name, mine).width for name in ("lawn", "./lawn", "lawn.level", "bare")] == [
        campaign()[0].width,
        14,
        14,
        14,
    ]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("orchid", "no level 'orchid': did you mean 'Orchard'"),
        ("33", "no level '33': 'glsnake levels' lists them"),
        ("0", "no level '0'"),
        ("", "no level ''"),
        ("x" * 5000, "no level 'xxx"),
        ("absent.level", "absent.level: there is no such file"),
        ("draft", "draft.level: there is no start"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_played(name, message, mine):
    with pytest.raises(InputError, match=message):
        find(name, mine)


def write(folder, name, width, title=None):
    (folder / name).write_text(f"name: {title or ''}\n>{'.' * (width - 1)}\n" + "....\n" * 3)


def test_an_exact_name_wins(mine):
    write(mine, "a b.level", 5)
    write(mine, "a-b.level", 6)
    write(mine, "lawn.level", 7)
    widths = [find(name, mine).width for name in ("a b", "a-b", "A-B", "lawn", "Lawn")]
    assert widths == [5, 6, 6, 7, campaign()[0].width]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ab", "'ab' fits 2 levels: use '.*a b.level' or '.*a-b.level'"),
        ("Lawn", "use '01-lawn.level' for the campaign's level 1 or '.*mine.level'"),
        ("2", "'2' fits 2 levels"),
    ],
)
def test_a_tie_is_reported_with_a_way_to_each(mine, name, message):
    for file, title in {"a b": None, "a-b": None, "mine": "Lawn", "2": None}.items():
        write(mine, f"{file}.level", 5, title)
    with pytest.raises(InputError, match=message):
        find(name, mine)
    assert find("01-lawn.level", mine) == campaign()[0]
