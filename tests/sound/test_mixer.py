import time
from threading import Event

import pytest

from glsnake.sound import mixer as mixing
from glsnake.sound.mixer import Mixer
from glsnake.sound.synth import RATE, mix, render
from glsnake.sound.tunes import TUNES
from tests.sound.cues import CUES, SOUNDS
from tests.sound.ear import peak


def wait_for_music(mixer):
    """Reads up to the block in which the tune fades in, and returns that."""
    deadline = time.monotonic() + 30
    while not any(block := mixer.read(500)):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return block


@pytest.fixture(autouse=True)
def composed():
    for name in ("garden", "sea"):
        mixer = Mixer()
        mixer.update([], True, True, name)
        wait_for_music(mixer)


def playing(*cues, music=False):
    mixer = Mixer()
    mixer.update([CUES.get(cue, cue) for cue in cues], True, music)
    return mixer


def test_an_effect_plays_once_across_blocks():
    mixer, apple = playing("apple"), render(SOUNDS["apple"])
    assert not mixer.silent
    heard = mixer.read(1000) + mixer.read(4000)
    assert list(heard) == [*apple, *[0] * (5000 - len(apple))]
    assert mixer.silent


def test_a_repeated_cue_starts_afresh_and_no_louder():
    mixer = playing("win")
    first = mixer.read(1000)
    mixer.update(["win", "win"], True, False)
    assert mixer.read(1000) == first


def test_only_the_three_newest_effects_sound():
    mixer = playing("win", "crash")
    mixer.update(["go", CUES["apple"], CUES["slow"]], True, False)
    expected = mix(render(SOUNDS[cue]) for cue in ("go", "apple", "slow"))
    assert mixer.read(len(expected)) == expected


def test_an_unknown_cue_is_ignored():
    assert playing("kazoo").silent


def test_switching_effects_off_cuts_them_and_leaves_the_music():
    mixer = playing("win", music=True)
    mixer.update([CUES["apple"]], False, True)
    assert mixer.read(RATE) == playing(music=True).read(RATE)


def test_music_fades_out_and_resumes_where_it_paused():
    mixer, tune = playing(music=True), render(TUNES["garden"])
    mixer.read(1000)
    mixer.update([], True, False)
    fade = mixer.read(500)
    assert fade[0] == tune[1000]
    assert peak(fade[-5:]) < peak(fade) / 50
    assert mixer.silent
    assert peak(mixer.read(5000)) == 0
    mixer.update([], True, True)
    assert mixer.read(500)[0] == 0
    assert mixer.read(500) == tune[2000:2500]


def test_one_tune_fades_out_before_the_next_fades_in():
    mixer = playing(music=True)
    mixer.read(1000)
    mixer.update([], True, True, "sea")
    assert abs(mixer.read(500)[-1]) < 20
    assert mixer.read(500)[0] == 0
    assert mixer.read(500) == render(TUNES["sea"])[500:1000]


def test_effects_do_not_wait_for_a_tune_to_be_composed(monkeypatch):
    apple, done = playing("apple").read(RATE), Event()
    monkeypatch.setitem(TUNES, "slow", TUNES["garden"])
    monkeypatch.setattr(mixing, "render", lambda _: done.wait(5) and [99] * RATE)
    mixer = Mixer()
    mixer.update([], True, True, "slow")
    mixer.update([CUES["apple"]], True, True, "slow")
    assert list(mixer.read(len(apple))) == list(apple)
    done.set()
    assert wait_for_music(mixer)[0] == 0
    assert set(mixer.read(500)) == {99}
