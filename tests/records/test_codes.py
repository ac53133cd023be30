import json
import textwrap
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.errors import InputError
from glsnake.levels import formats
from glsnake.levels.book import book
from glsnake.levels.campaign import campaign
from glsnake.levels.checks import first_fatal
from glsnake.records import codes, replay
from glsnake.records.codes import ALPHABET, CodeError, code_of, pack, read
from glsnake.records.replay_format import encode
from tests.levels.test_native import levels
from tests.puzzles import level_of
from tests.records.plays import begun, forged
from tests.screens.shelf import played

HERE = Path(__file__).parent
FROZEN = HERE / "codes-1"
"""Codes as version 1 wrote them, each beside its file. Never regenerate these."""
CODE = code_of(book()[0])


def test_frozen_codes_open_as_their_files():
    for name in ("puzzle", "level"):
        level = formats.read(FROZEN / f"{name}.level").level
        assert read((FROZEN / f"{name}.code").read_text()) == level
    run = read((FROZEN / "meadow.code").read_text())
    replay.verify(run)
    assert encode(run) == encode(replay.load(FROZEN / "meadow.json"))


def test_every_built_in_level_goes_there_and_back():
    for level in (*book(), *campaign()):
        assert read(code_of(level)) == level


@given(levels())
def test_any_level_goes_there_and_back_unless_it_cannot_be_played(level):
    level = replace(level, name=level.name or "Nameless")
    if first_fatal(level):
        with pytest.raises(CodeError, match="cannot be played yet"):
            code_of(level)
    else:
        assert read(code_of(level)) == level


@given(
    st.sampled_from(["classic", "meadow", "retro", "arcade", "zen"]),
    st.integers(-(2**63), 2**63),
    st.integers(0, 60),
)
def test_any_game_goes_there_and_back(mode, seed, ticks):
    run = played(mode, ticks, False, seed)
    assert encode(read(code_of(run))) == encode(run)


@pytest.mark.parametrize(
    "name", ["v1/campaign", "v1/arena", "v2/daily", "v2/all", "v3/gravity", "v3/seeds", "v3/puzzle"]
)
def test_a_stored_replay_plays_the_same_from_its_code(name):
    run = replay.load(HERE / f"{name}.json")
    back = read(code_of(run))
    replay.verify(back)
    assert (back.score, back.ticks, back.options) == (run.score, run.ticks, run.options)


@pytest.mark.parametrize("seed", range(5))
def test_even_a_cluttered_puzzle_of_13x11_is_under_300_characters(seed):
    cells = Random(seed).choices(".#ox", weights=(10, 6, 1, 1), k=13 * 11)
    cells[:5] = "..>.."
    rows = " ".join(textwrap.wrap("".join(cells), 13))
    assert len(code_of(level_of(rows, name="The Long Way Round Again", par=120))) < 300


def test_two_minutes_in_the_meadow_are_under_1000_characters():
    run = played("meadow", 900, finish=False)
    assert run.ticks * run.rules.interval >= 120_000
    assert len(code_of(run)) < 1000


@pytest.mark.parametrize(
    "text",
    [
        f"Try this: {CODE}. It took me 9 moves!",
        f"<https://example.org/GLS2X/?from=chat#{CODE}>",
        quote(f"https://example.org/#{CODE}", safe=""),
        "\r\n> ".join(textwrap.wrap(CODE, 3)),
        "\ufeff`" + "\u200b\xad".join(CODE) + "`",
    ],
)
def test_what_a_chat_adds_does_not_matter(text):
    assert read(text) == book()[0]


def test_a_code_that_is_cut_anywhere_says_so():
    for length in range(len("GLS1L"), len(CODE)):
        with pytest.raises(CodeError, match="cut short"):
            read(CODE[:length])


def test_a_change_to_any_character_is_noticed():
    for at in range(len(CODE)):
        for other in ("", *ALPHABET.replace(CODE[at], "")[::7]):
            with pytest.raises(CodeError):
                read(CODE[:at] + other + CODE[at + 1 :])


@given(st.sampled_from("LR"), st.data())
def test_a_damaged_file_under_a_right_checksum_gives_only_a_printable_error(kind, data):
    file = bytearray(codes.unpack(CODE if kind == "L" else code_of(begun(5)))[1])
    at = data.draw(st.integers(0, len(file) - 1))
    file[at : at + 3] = data.draw(st.binary(max_size=5) | st.just(b"\x1b[2J"))
    try:
        thing = read(pack(kind, bytes(file)))
    except CodeError as error:
        assert str(error).isprintable()
    else:
        assert kind == "R" or thing.name.isprintable()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no code"),
        ("https://example.org/snake/", "no code"),
        (CODE.replace("GLS1", "GLS2"), "newer glsnake"),
        (pack("X", b""), "newer glsnake"),
        (CODE + " " * 200_000, "too long"),
        (pack("R", b"[" * 900_000), "cannot be played"),
        (pack("L", b"grid:\n###.\n#>#.\n###.\n...."), "cannot be played"),
    ],
    ids=range(7),
)
def test_each_refusal_names_its_cause(text, words):
    with pytest.raises(CodeError, match=words):
        read(text)


def test_a_short_code_cannot_unpack_to_much(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(codes, "MAX_BYTES", 10**8)
        huge = pack("L", b"." * 5_000_000)
    with pytest.raises(CodeError, match="limit of 1 MB"):
        read(huge)
    content = json.loads(encode(begun(1)))
    content["games"][0]["ticks"] = content["ticks"] = codes.MAX_TURNS + 1
    with pytest.raises(CodeError, match="200,000 turns"):
        read(pack("R", forged(content).encode()))


def test_what_would_not_open_again_gets_no_code():
    with pytest.raises(InputError, match="send it as a file"):
        pack("R", Random(1).randbytes(80_000))


def test_a_code_names_no_file_in_either_direction():
    run = begun(5)
    run.options = {"opponents": "/home/me/bot.py:steer", "pilot": "bot.py:steer"}
    assert b"bot.py" not in codes.unpack(code_of(run))[1]
    assert read(pack("R", encode(run))).options == {}


def test_a_name_loses_its_control_characters():
    level = read(pack("L", b"name: a\x1b]0;b\x07\xc2\x9bc\ngrid:\n....\n..>.\n....\n...."))
    assert level.name == "a?]0;b??c"
