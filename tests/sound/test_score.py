from itertools import pairwise

import pytest

from glsnake.art.decor import SCENERIES, SIDE_VIEWS
from glsnake.sound.cues import Mix
from glsnake.sound.messages import decode, encode
from glsnake.sound.notes import SAW, Rank, Sound, Voice
from glsnake.sound.synth import FULL_SCALE, RATE, frequency, read_notes, render
from glsnake.sound.tunes import TUNES
from tests.sound.cues import CUES, SOUNDS
from tests.sound.ear import loudest_note, loudness, peak, strength


def test_pitches_are_equal_tempered():
    pitches = [frequency(note) for note in ("A4", "A2", "C4", "F#5")]
    assert pitches == pytest.approx([440, 110, 261.626, 739.989], abs=0.001)


def test_notes_are_held_across_bar_lines():
    assert read_notes("C4 - | - . D#5") == [("C4", 3), (".", 1), ("D#5", 1)]


def test_a_voice_plays_its_notes_and_rests_in_time():
    samples = render(Sound(100, [Voice(SAW, 0.5, "A4 . C#5 -")]))
    assert len(samples) == 4 * 2205
    assert loudest_note(samples, 0, 100) == "A4"
    assert peak(samples[2205:4410]) == 0
    assert loudest_note(samples, 200, 400) == "C#5"


def test_high_harmonics_do_not_fold_back():
    samples = render(Sound(100, [Voice(SAW, 0.5, "A7")]))
    assert strength(samples, RATE - 4 * 3520) < strength(samples, 3520) / 100


@pytest.mark.parametrize("cue", SOUNDS)
def test_an_effect_is_short_audible_and_free_of_clicks(cue):
    samples = render(SOUNDS[cue])
    assert 0.02 < len(samples) / RATE < 2
    assert peak(samples) > 0.08 * FULL_SCALE
    assert len(samples) / RATE == pytest.approx(SOUNDS[cue].seconds, rel=0.003)
    assert samples[0] == samples[-1] == 0


def test_the_voices_of_each_sound_end_together():
    for sound in (*TUNES.values(), *SOUNDS.values()):
        assert len({sum(n for _, n in read_notes(voice.notes)) for voice in sound.voices}) == 1


def test_cues_reach_the_player_with_their_notes():
    message = decode(encode(Mix([*CUES.values(), "kazoo"], True, False, "sea")))
    assert {cue: cue.sound for cue in message.cues} == SOUNDS
    assert message[1:] == (True, False, "sea")


def test_every_scenery_has_a_tune():
    assert set(TUNES) == set(SCENERIES) - set(SIDE_VIEWS) | {"puzzle"}


def test_the_puzzles_tune_does_not_repeat_within_90_seconds():
    tune = TUNES["puzzle"]
    assert sum(steps for _, steps in read_notes(tune.voices[0].notes)) * tune.step > 90_000


@pytest.mark.parametrize(
    ("name", "scale"),
    [
        ("garden", "C D E F G A B"),
        ("sea", "G A B C D D# E F#"),
        ("stars", "F G A B C D E"),
        ("puzzle", "D E F# G A B C#"),
        ("temple", "E F G# A B C D"),
    ],
)
def test_a_tune_keeps_to_its_scale(name, scale):
    notes = {note for voice in TUNES[name].voices for note, _ in read_notes(voice.notes)}
    assert {note[:-1] for note in notes - {"."}} == set(scale.split())


@pytest.mark.parametrize(("cue", "rungs"), [("apple", 8), ("star", 3)])
def test_quick_meals_and_stars_climb(cue, rungs):
    cues = [cue, *(f"{cue}{n}" for n in range(2, rungs + 1))]
    pitches = [frequency(read_notes(SOUNDS[cue].voices[0].notes)[-1][0]) for cue in cues]
    assert pitches == sorted(set(pitches))


@pytest.mark.parametrize("name", TUNES)
def test_every_bar_of_a_tune_is_full(name):
    beats, bars = 6 if name == "sea" else 8, 32 if name == "puzzle" else 16
    for voice in TUNES[name].voices:
        assert [len(bar.split()) for bar in voice.notes.split("|")[:-1]] == [beats] * bars


def test_the_loudest_crash_cannot_clip_over_any_small_effect_and_any_tune():
    tune = max(sum(voice.volume for voice in tune.voices) for tune in TUNES.values())
    peaks = [(peak(render(sound)) / FULL_SCALE, sound.rank) for sound in SOUNDS.values()]
    assert tune + max(peaks)[0] + max(level for level, rank in peaks if rank < Rank.JINGLE) < 1


def test_every_effect_is_louder_on_a_laptop_than_all_that_matter_less():
    ranks = {rank: [] for rank in Rank}
    for cue, sound in SOUNDS.items():
        ranks[sound.rank].append((loudness(render(sound)), cue))
    for lower, higher in pairwise(ranks.values()):
        assert max(lower)[0] + 0.5 < min(higher)[0], (max(lower), min(higher))


@pytest.mark.parametrize(
    "cues",
    [
        "select portal apple alarm bronze silver gold crash",
        "move push bonus blast star star2 star3 poison",
        "step go exit spikes level record knock_out",
        "bump flip unlock fuse round win caught",
    ],
)
def test_the_more_an_event_matters_the_louder_it_is(cues):
    levels = [loudness(render(SOUNDS[cue])) for cue in cues.split()]
    assert all(quieter + 0.5 < louder for quieter, louder in pairwise(levels)), levels
