import time
from threading import Event

import pytest

from glsnake.sound import mixer as mixing
from glsnake.sound.cues import Mix
from glsnake.sound.mixer import FADE, Mixer
from glsnake.sound.synth import FULL_SCALE, RATE, render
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
        mixer.update(Mix([], 1, 1, name))
        wait_for_music(mixer)


def playing(*cues, music=0):
    mixer = Mixer()
    mixer.update(Mix([CUES.get(cue, cue) for cue in cues], 1, music))
    return mixer


def test_an_effect_plays_once_across_blocks():
    mixer, apple = playing("apple"), render(SOUNDS["apple"])
    assert not mixer.silent
    heard = mixer.read(1000) + mixer.read(4000)
    assert list(heard) == [*apple, *[0] * (5000 - len(apple))]
    assert mixer.silent


def test_a_repeated_cue_starts_afresh_and_no_louder():
    mixer = playing("alarm")
    first = mixer.read(2000)
    mixer.update(Mix(["alarm", "alarm"], 1, 0))
    assert mixer.read(2000)[FADE:] == first[FADE:]


def test_a_fanfare_is_heard_whole_after_a_crash():
    crash, gold = render(SOUNDS["crash"]), render(SOUNDS["gold"])
    heard = playing("gold", "crash").read(2 * RATE)
    assert heard[: len(crash)] == crash
    assert gold.tobytes() in heard[len(crash) :].tobytes()


def test_an_effect_that_is_cut_short_fades():
    mixer, whole = playing("win"), render(SOUNDS["win"])
    mixer.read(1000)
    mixer.update(Mix([], 0, 0))
    fade = mixer.read(300) + mixer.read(FADE - 300)
    assert fade[0] == whole[1000]
    assert 0 < peak(fade[-10:]) < peak(fade) / 50
    assert mixer.silent


def test_a_volume_scales_what_is_already_sounding():
    tune, win = render(TUNES["garden"]), render(SOUNDS["win"])
    mixer = playing("win", music=1)
    mixer.read(1000)
    mixer.update(Mix([], 0.5, 0.25))
    mixer.read(500)
    assert [*mixer.read(500)] == [round(win[n] / 2 + tune[n] / 4) for n in range(1500, 2000)]


def test_too_loud_a_mix_is_held_at_full_scale():
    mixer = Mixer()
    mixer.update(Mix(["crash"], 4, 0))
    assert peak(mixer.read(RATE)) == FULL_SCALE


def test_an_unknown_cue_is_ignored():
    assert playing("kazoo").silent


def test_switching_effects_off_cuts_them_and_leaves_the_music():
    mixer = playing("win", music=1)
    mixer.update(Mix([CUES["apple"]], 0, 1))
    assert mixer.read(RATE)[FADE:] == playing(music=1).read(RATE)[FADE:]


def test_music_fades_out_and_resumes_where_it_paused():
    mixer, tune = playing(music=1), render(TUNES["garden"])
    mixer.read(1000)
    mixer.update(Mix([], 1, 0))
    fade = mixer.read(500)
    assert fade[0] == tune[1000]
    assert peak(fade[-5:]) < peak(fade) / 50
    assert mixer.silent
    assert peak(mixer.read(5000)) == 0
    mixer.update(Mix([], 1, 1))
    assert mixer.read(500)[0] == 0
    assert mixer.read(500) == tune[2000:2500]


def test_one_tune_fades_out_before_the_next_fades_in():
    mixer = playing(music=1)
    mixer.read(1000)
    mixer.update(Mix([], 1, 1, "sea"))
    assert abs(mixer.read(500)[-1]) < 20
    assert mixer.read(500)[0] == 0
    assert mixer.read(500) == render(TUNES["sea"])[500:1000]


def test_effects_do_not_wait_for_a_tune_to_be_composed(monkeypatch):
    apple, done = playing("apple").read(RATE), Event()
    monkeypatch.setitem(TUNES, "slow", TUNES["garden"])
    monkeypatch.setattr(mixing, "render", lambda _: done.wait(5) and [99] * RATE)
    mixer = Mixer()
    mixer.update(Mix([], 1, 1, "slow"))
    mixer.update(Mix([CUES["apple"]], 1, 1, "slow"))
    assert list(mixer.read(len(apple))) == list(apple)
    done.set()
    assert wait_for_music(mixer)[0] == 0
    assert set(mixer.read(500)) == {99}
