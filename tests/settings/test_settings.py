import errno
import os
import re
import tempfile
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glsnake import Rules
from glsnake.errors import InputError
from glsnake.files import decode
from glsnake.records.paths import find_paths
from glsnake.settings.config import config_file, load_settings
from glsnake.sizes import parse_size
from tests.records.plays import V1
from tests.settings.values import has_only

SAMPLE = (V1 / "config.toml").read_text()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.toml"


def read(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return load_settings(path)


def test_home_holds_everything_and_is_not_created(home):
    paths = find_paths()
    assert (paths.config, paths.store) == (home / "config.toml", home / "glsnake.db")
    assert paths.levels == home / "levels"
    assert has_only(load_settings(paths.config))
    assert not home.exists()


def test_without_a_home_the_platform_decides(monkeypatch):
    import platformdirs

    monkeypatch.setenv("GLSNAKE_HOME", "")
    assert find_paths().store.parent == platformdirs.user_data_path("glsnake", appauthor=False)


@pytest.mark.parametrize("text", ["30x20", "30X20", "30×20", "30,20", " 30 x 20 "])
def test_size_separators(text):
    assert parse_size(text, 4, 500) == (30, 20)


@pytest.mark.parametrize("text", ["", "3", "501x9", "9x", "9x9x9", "-9", "9.5", "²²", "9" * 5000])
def test_bad_size_names_the_range(text):
    with pytest.raises(InputError, match="from 4 to 500"):
        parse_size(text, 4, 500)


def test_any_letter_case_and_every_way_to_give_a_size(path):
    text = 'Theme = "PLAIN"\nwindow = [640, 480]\n[GAME]\nResolution = 9\nfood-chance = 1\n'
    assert has_only(
        read(path, text + '[keys]\nUp = "K"\ndown = 2'),
        theme="plain",
        window=(640, 480),
        game={"width": 9, "height": 9, "food_chance": 1},
        keys={"up": "k", "down": "2"},
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_from_windows(path, encoding):
    assert has_only(read(path, "# réglages\r\nmute = true\r\n", encoding), mute=True)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("theme = plain", 'text needs quotes: write theme = "plain"'),
        ("window = 30x20 # big", 'a size needs quotes: write window = "30x20"'),
        ("window = 800,600", 'write window = "800x600"'),
        ("music = True", "in small letters: write music = true"),
        ("music = no", "write music = false"),
        ("game.food_chance = 0,1", "a point, not a comma: write game.food_chance = 0.1"),
        ("game.food_chance = .5", "write game.food_chance = 0.5"),
        ("game.interval = 90 ms", "no unit: write game.interval = 90"),
        ("theme = “plain”", 'two straight quotes: write theme = "plain"'),
        ("music: false", "needs '=', not ':': write music = false"),
        ("music\xa0= true", "it has a no-break space"),
        ("[game", "in square brackets: write [game]"),
        ("[gmae]", "there is no table [gmae]"),
        ("hello there", "or put # before it"),
        ("window = [640,", "or put # before it"),
        ("mute = false", "mute is set twice"),
        ("MUTE = false", "MUTE is set twice"),
        ('theme = "pink"', "theme cannot be 'pink': use default, plain"),
        ('music = "no"', "music cannot be 'no': use true or false"),
        ("version = 2", "upgrade"),
        ('version = "1"', "use the number 1"),
        ("speed = 3", "there is no setting 'speed'"),
        ("interval = 100", "interval belongs below a line [game]"),
        ('"\\u001b[2J" = 1', "no setting '?[2J'"),
        ("game = 3", "below a line [game]"),
        ("game.interval = 5", "game.interval cannot be 5: use a whole number from 10 to 5000"),
        ("game.length = true", "game.length cannot be"),
        ("game.length = 0x" + "f" * 900, "game.length cannot be"),
        ("game.food_chance = nan", "game.food_chance cannot be nan"),
        ("game = {resolution = 8, length = 7}", "length of at most 6"),
        ('window = "1x1"', "window cannot be '1x1'"),
        ('keys.up = "éé"', "keys.up cannot be"),
        ('keys = {up = "x", mute = "X"}', "keys.up and keys.mute are both x"),
        ("a = " + "[" * 990, "or put # before it"),
        ("a." * 490 + "a = 1", ""),
        ("game.apples = 101", "from 1 to 100"),
        ("a." * 30_000 + "a = 1", "too long"),
    ],
    ids=lambda text: text[:25],
)
def test_a_mistake_costs_only_its_line_and_survives_a_save(path, text, warning):
    found = read(path, f'mute = true\n{text}\n[keys]\nleft = "j"')
    [said] = found.warnings
    assert warning in said and "config.toml: line 2 is skipped: " in said
    assert has_only(found, mute=True, keys={"left": "j"}, warnings=found.warnings)
    config_file(path).write("keyset", "vi")
    config_file(path).write("keys.down", "ö")
    assert path.read_text("utf-8") == (
        f'mute = true\nkeyset = "vi"\n{text}\n[keys]\nleft = "j"\ndown = "ö"\n'
    )


def test_each_mistake_has_its_own_warning(path):
    text = """theme = plain
        window = [
            640, # wide
            480]
        [game
        interval = 5
        resolution = 8
        length = 7
        apples = 3
        [keys]
        up = "x"
        down = "x"
        theme = "plain"
        [game]
        edges = "wrap"
        [old]
        mute = true"""
    found = read(path, text)
    assert re.findall(r"line (\d+) is", " ".join(found.warnings)) == [
        "1",
        "5",
        "6",
        "8",
        "12",
        "13",
        "16",
        "17",
    ]
    assert "theme belongs above the first [table]" in found.warnings[5]
    assert has_only(
        found,
        window=(640, 480),
        game={"width": 8, "height": 8, "apples": 3, "edges": "wrap"},
        keys={"up": "x"},
        warnings=found.warnings,
    )


@pytest.mark.parametrize(
    ("text", "warning"),
    [("#\n" * 60_000, "over the limit"), ("a = " + "[\n" * 5000, "over 50 lines have mistakes")],
    ids=["large", "nonsense"],
)
def test_what_is_no_config_gives_the_defaults_and_is_never_overwritten(path, text, warning):
    text = f"mute = true\n{text}"
    found = read(path, text)
    assert warning in found.warnings[0]
    assert has_only(found, warnings=found.warnings)
    with pytest.raises(InputError):
        config_file(path).write("theme", "plain")
    assert path.read_bytes() == text.encode()


@pytest.mark.parametrize(
    ("written", "key"), [("ö", "ö"), ("Ö", "ö"), ("É", "é"), ("e\u0301", "é"), ("Ж", "ж")]
)
def test_a_key_is_any_one_character_in_either_case(path, written, key):
    assert has_only(read(path, f'[keys]\nup = "{written}"'), keys={"up": key})


@pytest.mark.parametrize("line", ["interval = 5", "Interval: 90 # fast", "interval = 90 ms"])
def test_saving_over_a_bad_line_keeps_it_as_a_comment(path, line):
    path.write_text(f"[game]\n{line}")
    config_file(path).write("game.interval", 80)
    assert path.read_text() == f"[game]\ninterval = 80\n# {line}\n"
    assert has_only(load_settings(path), game={"interval": 80})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('[keys]\nup = "k"  # as in vi\n', "[keys]\n# as in vi\n"),
        ('keys.up = "k" # as in vi\n', "# as in vi\n"),
        ('keys = {up = "k"} # as in vi\n', "keys = {} # as in vi\n"),
    ],
)
def test_removing_a_setting_keeps_its_comment(path, before, after):
    path.write_text(before)
    config_file(path).write("keys.up", None)
    assert path.read_text() == after


def test_letters_that_cannot_be_read_are_not_saved_over(path):
    path.write_bytes(data := b"mute = true # \x81\x8d\n")
    assert has_only(load_settings(path), mute=True)
    with pytest.raises(InputError, match="save it as UTF-8"):
        config_file(path).write("music", False)
    assert path.read_bytes() == data


def test_folder_in_place_of_the_file(path):
    path.mkdir()
    assert "folder" in load_settings(path).warnings[0]


def test_saving_changes_one_value_and_keeps_the_comments(path):
    path.write_text(SAMPLE)
    config_file(path).write("game.interval", 90)
    config_file(path).write("keys.mute", None)
    assert path.read_text() == SAMPLE.replace("= 150", "= 90").replace('mute = "0"\n', "")


def test_saving_creates_the_file_only_when_there_is_something_to_say(home):
    path = home / "config.toml"
    config_file(path).write("keys.up", None)
    assert not home.exists()
    config_file(path).write("game.resolution", "30x20")
    config_file(path).write("window", (640, 480))
    assert has_only(load_settings(path), window=(640, 480), game={"width": 30, "height": 20})


@pytest.mark.parametrize(
    "text",
    [
        "[GAME]\nInterval = 50\nlength = 2",
        "game.interval = 50\nmute = false\ngame.length = 2",
        "game = {interval = 50, length = 2}",
    ],
)
def test_saving_follows_the_style_of_the_file(path, text):
    path.write_text(text)
    for key, value in {"game.interval": 90, "game.edges": "wrap", "game.length": None}.items():
        config_file(path).write(key, value)
    config_file(path).write("music", False)
    assert has_only(load_settings(path), music=False, game={"interval": 90, "edges": "wrap"})
    assert tomllib.loads(path.read_text())["music"] is False


def test_bad_value_and_full_disk_leave_the_file_alone(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text(SAMPLE)
    with pytest.raises(InputError, match="interval cannot be 1"):
        config_file(path).write("game.interval", 1)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        config_file(path).write("mute", False)
    assert [file.read_text() for file in path.parent.iterdir()] == [SAMPLE]


PIECES = ["[", "]", "{", "}", '"', "=", ".", "\n", "true", "1e999", "1979-05-27", "[[game]]", "-"]


@settings(max_examples=300)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=6),
)
def test_fuzz(random, insert):
    data, at = SAMPLE.encode(), random.randrange(len(SAMPLE))
    data = data[:at] + insert + data[at + random.choice([0, 1, 4, 999]) :]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "config.toml")
        path.write_bytes(data)
        found = load_settings(path)
        Rules.preset(**found.game)
        assert "".join(found.warnings).isprintable()
        try:
            config_file(path).write("game.interval", 77)
        except InputError:
            assert path.read_bytes() == data
        else:
            assert load_settings(path).game == found.game | {"interval": 77}
            saved = path.read_bytes().decode()
            assert all(row in saved or "interval" in row for row in decode(data).split("\n"))


def test_the_settings_that_release_1_1_added():
    """The sample is never regenerated."""
    assert has_only(
        load_settings(V1.with_name("v2") / "config.toml"),
        theme="night",
        motion="calm",
        colour="orange",
        pattern="stripes",
        keys={"restart": "n", "hurry": "h", "up2": "t", "right4": "9"},
    )
