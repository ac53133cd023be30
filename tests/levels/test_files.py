import os
import subprocess
import sys
from pathlib import Path

import pytest

from glsnake.errors import InputError
from glsnake.files import decode, read_limited, write_atomically
from glsnake.levels.formats import read
from tests.levels.drawing import SAMPLES

posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links and modes")
WIDE = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*WIDE, "utf-8", "latin-1"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_decode(encoding, newline):
    assert decode(f"name: Zoë{newline}{newline}b".encode(encoding)) == "name: Zoë\n\nb"


@pytest.mark.parametrize("encoding", [*WIDE, "utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["Niño", "Mühle Café", "Ærø", "“Œuf” €"])
def test_a_short_name_is_not_misread(name, encoding):
    assert decode(f"name: {name}\n".encode(encoding)) == f"name: {name}\n"


def test_the_only_accent_may_come_late():
    text = "....\n" * 100_000 + "; Zoë\n"
    assert decode(text.encode())[-4:] == decode(text.encode("cp1252"))[-4:] == "Zoë\n"


def test_decode_odd_bytes():
    assert decode(b"") == ""
    assert decode(b"it\x92s\n\x1a") == "it’s\n"
    assert decode(b"\x81\xe9") == "\N{REPLACEMENT CHARACTER}é"
    assert decode(b"GIF89a\0\1\2\xff").startswith("GIF89a")
    assert decode(b"a\nb\nc\0") == "a\nb\nc"


@pytest.mark.parametrize("encoding", WIDE)
@pytest.mark.parametrize("name", ["format1.level", "yard.nsnake", "warps.gnl"])
def test_every_format_as_windows_saves_it(tmp_path, name, encoding):
    sample = SAMPLES / name
    copy = tmp_path / (sample.stem + sample.suffix.upper())
    copy.write_bytes(sample.read_text("utf-8").replace("\n", "  \r\n\r\n").encode(encoding))
    assert read(copy) == read(sample)
    assert read(copy).imported == (sample.suffix != ".level")


def test_another_extension_is_the_own_format(tmp_path):
    (tmp_path / "a.txt").write_text("; hello\n" + "....\n" * 4)
    assert read(tmp_path / "a.txt").comments == ("hello",)


def test_the_games_own_files_need_no_detection(tmp_path):
    code = """if True:
        import pathlib, sys
        from glsnake.levels.library import find
        from glsnake.settings.state import State, load_state
        folder = pathlib.Path(sys.argv[1])
        State(level="Zoë", path=folder / "state.json").save()
        assert load_state(folder / "state.json").level == "Zoë"
        assert find("3", folder).name == "Orchard"
        assert "chardet" not in sys.modules"""
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", code, tmp_path], cwd=root, check=True)


def test_read_limited(tmp_path):
    (tmp_path / "five").write_bytes(b"12345")
    assert read_limited(tmp_path / "five", 5) == b"12345"
    for name, cause in {
        "five": "over the limit",
        "absent": "no such file",
        "": "a folder",
        "nul\0": "check the name",
    }.items():
        with pytest.raises(InputError, match=cause):
            read_limited(tmp_path / name, 4)


@posix
def test_a_pipe_is_neither_read_nor_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="a pipe or a device"):
        read_limited(tmp_path / "pipe", 4)
    with pytest.raises(OSError, match="Not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"")


@posix
def test_writing_keeps_a_link_and_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    write_atomically(real, b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o640)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError("No space left on device")

    path = Path(tmp_path, "level")
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"level": b"old"}
