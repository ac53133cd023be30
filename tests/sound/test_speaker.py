"""The whole path, through miniaudio and ALSA, to a sound card that is a pipe."""

import os
import select
import subprocess
import sys
import threading
import time
from array import array
from ctypes.util import find_library
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

import pytest

from glsnake.advice import install_command
from glsnake.sound import speaker as speaker_module
from glsnake.sound.cues import Mix
from glsnake.sound.speaker import Speaker, diagnose
from glsnake.sound.synth import FULL_SCALE, RATE, render
from glsnake.sound.tunes import TUNES
from tests.sound.cues import CUES, SOUNDS
from tests.sound.ear import loudest_note, peak

pytestmark = pytest.mark.skipif(
    not (sys.platform == "linux" and find_library("asound") and find_spec("miniaudio")),
    reason="needs miniaudio and ALSA's libasound2",
)
PATIENCE = 30
ROOT = Path(speaker_module.__file__).parents[2]


class Card:
    """ALSA's file output is unthrottled; a pipe makes it wait until the test listens."""

    def __init__(self, path):
        os.mkfifo(path)
        self.pipe = os.open(path, os.O_RDWR)

    def read(self, count):
        data = b""
        while len(data) < 2 * count:
            assert select.select([self.pipe], [], [], PATIENCE)[0], "the device is not playing"
            data += os.read(self.pipe, 2 * count - len(data))
        return array("h", data)

    def next_sound(self, count):
        """Samples from the first that is not silence."""
        deadline = time.monotonic() + PATIENCE
        while not any(block := self.read(1000)):
            assert time.monotonic() < deadline, "only silence"
        block = audible(block)
        return (block + self.read(max(0, count - len(block))))[:count]

    def await_silence(self):
        deadline = time.monotonic() + PATIENCE
        while any(self.read(RATE)):
            assert time.monotonic() < deadline, "it never fell silent"


def audible(samples):
    return samples[next(n for n, sample in enumerate(samples) if sample) :]


def players():
    """The ids of this process's children that play sound."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            ours = f"PPid:\t{os.getpid()}\n" in (process / "status").read_text()
            if ours and b"sound.player" in (process / "cmdline").read_bytes():
                found.append(int(process.name))
        except OSError:
            continue
    return found


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def run_game(code):
    script = f"from glsnake.sound.speaker import Mix, Speaker\nspeaker = Speaker()\n{code}"
    command = [sys.executable, "-W", "error", "-c", script]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)


@pytest.fixture(autouse=True)
def alsa_config(tmp_path, monkeypatch):
    """No device at all, even on a machine with speakers."""
    config = tmp_path / "asound.conf"
    config.touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-pulse")
    monkeypatch.setenv("JACK_DEFAULT_SERVER", "no-jack")
    monkeypatch.setenv("JACK_NO_START_SERVER", "1")
    return config


@pytest.fixture
def card(tmp_path, alsa_config):
    path = tmp_path / "card"
    alsa_config.write_text(
        f'pcm.!default {{ type file slave.pcm {{ type null }} file "{path}" format raw }}'
    )
    card = Card(path)
    yield card
    os.close(card.pipe)


@pytest.fixture
def speaker():
    speaker = Speaker()
    yield speaker
    speaker.close()
    eventually(lambda: not players())


@pytest.fixture
def fake_miniaudio(tmp_path, monkeypatch):
    def install(source):
        (tmp_path / "miniaudio.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)

    return install


def test_every_effect_reaches_the_card_whole_and_differs_from_the_rest(card, speaker):
    heard = {}
    for cue, sound in SOUNDS.items():
        expected = audible(render(sound))
        speaker.update(Mix([CUES[cue]], 1, 0))
        heard[cue] = card.next_sound(len(expected))
        assert heard[cue] == expected, cue
    assert len({samples.tobytes() for samples in heard.values()}) == len(SOUNDS)
    assert [loudest_note(heard["apple"], at, at + 40) for at in (0, 40)] == ["G5", "C6"]
    assert [loudest_note(heard["back"], at, at + 40) for at in (0, 40)] == ["E5", "A4"]
    assert [loudest_note(heard[cue], 0, 100) for cue in ("count", "go")] == ["G4", "G5"]


def test_the_tune_is_quiet_and_loops_without_a_seam(card, speaker):
    loop = len(render(TUNES["garden"]))
    speaker.update(Mix(["win"], 0, 1))
    heard = card.next_sound(loop + 2 * RATE)
    melody = [loudest_note(heard, at, at + 100, above=480) for at in (50, 570, 830, 1090, 1610)]
    assert melody == ["E5", "G5", "E5", "D5", "C5"]
    assert 0.05 < peak(heard) / FULL_SCALE < 0.15
    assert heard[loop + RATE // 10 :] == heard[RATE // 10 : 2 * RATE]

    def steepest(samples):
        return max(abs(a - b) for a, b in pairwise(samples))

    assert steepest(heard[loop - 50 : loop + 50]) <= steepest(heard[:RATE])


def test_everything_at_once_does_not_clip(card, speaker):
    speaker.update(Mix([], 1, 1))
    card.next_sound(1)
    speaker.update(Mix([CUES[name] for name in ("bonus", "poison", "crash", "win")], 1, 1))
    while (loudest := peak(card.read(RATE))) < 0.15 * FULL_SCALE:
        pass
    assert max(loudest, peak(card.read(RATE))) < FULL_SCALE


def test_mute_is_silence_and_the_music_comes_back(card, speaker):
    speaker.update(Mix(["win"], 1, 1))
    card.next_sound(1000)
    speaker.update(Mix([], 0, 0))
    card.await_silence()
    speaker.update(Mix(["crash"], 0, 0))
    assert peak(card.read(5 * RATE)) == 0
    speaker.update(Mix([], 0, 1))
    assert 0 < peak(card.next_sound(RATE)) < 0.15 * FULL_SCALE


def test_the_device_stops_in_a_long_silence_and_starts_again(card, speaker):
    apple = audible(render(SOUNDS["apple"]))
    speaker.update(Mix([CUES["apple"]], 1, 0))
    card.next_sound(len(apple))
    deadline = time.monotonic() + PATIENCE
    while select.select([card.pipe], [], [], 0.5)[0]:
        os.read(card.pipe, 1 << 16)
        assert time.monotonic() < deadline
    speaker.update(Mix([CUES["apple"]], 1, 0))
    assert card.next_sound(len(apple)) == apple


def test_nothing_starts_until_there_is_something_to_hear(speaker):
    threads = threading.active_count()
    speaker.update(Mix([CUES["apple"]], 0, 0))
    speaker.update(Mix([], 1, 0))
    speaker.close()
    speaker.update(Mix([CUES["apple"]], 1, 1))
    assert threading.active_count() == threads
    assert not players()


def test_the_game_itself_never_loads_the_synthesiser_or_miniaudio(card):
    game = run_game(
        "import sys; speaker.update(Mix(['go'], 1, 1)); speaker.close()\n"
        "print({'miniaudio', 'glsnake.sound.synth'} & set(sys.modules))"
    )
    assert (game.returncode, game.stdout, game.stderr) == (0, "set()\n", "")


@pytest.mark.parametrize("ending", ["", "import os; os._exit(0)"])
def test_the_player_ends_with_a_game_that_never_closes_it(tmp_path, card, ending):
    game = run_game(
        "speaker.update(Mix([], 1, 1))\n"
        f"with open({str(tmp_path / 'card')!r}, 'rb') as card: card.read(1000)\n{ending}"
    )
    assert (game.returncode, game.stderr) == (0, "")
    # With the player gone, this is the only writer left, and the pipe reports its end.
    reader = os.open(tmp_path / "card", os.O_RDONLY | os.O_NONBLOCK)
    os.dup2(reader, card.pipe)
    os.close(reader)
    ended = select.poll()
    ended.register(card.pipe, select.POLLHUP)
    assert ended.poll(PATIENCE * 1000)


def test_with_no_device_only_the_games_own_line_is_on_stderr():
    game = run_game(
        "import sys, threading, time\n"
        "speaker.update(Mix(['go'], 1, 1))\n"
        "print('my error', file=sys.stderr)\n"
        "while threading.active_count() > 1:\n"
        "    speaker.update(Mix(['go'], 1, 1)); time.sleep(0.01)\n"
        "speaker.close()"
    )
    assert (game.returncode, game.stdout, game.stderr) == (0, "", "my error\n")


def test_a_stuck_driver_holds_up_nothing(speaker, fake_miniaudio, monkeypatch):
    fake_miniaudio("import threading; threading.Event().wait()")
    for _ in range(10_000):
        speaker.update(Mix([CUES["apple"]], 1, 1))
    eventually(players)
    monkeypatch.setattr(speaker_module, "CHECK_SECONDS", 0.1)
    assert diagnose() == (False, "the sound device does not answer: restart the sound server")


def test_diagnose_names_the_backend(card):
    assert diagnose() == (True, "ALSA")


def test_diagnose_without_a_device(capfd):
    works, why = diagnose()
    assert not works
    assert why.startswith("no sound device could be opened: connect one")
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (
            "raise ImportError('gone')",
            f"miniaudio cannot be loaded (gone): {install_command('miniaudio')}",
        ),
        ("1 / 0", f"the sound player crashed: {install_command('miniaudio', again=True)}"),
    ],
)
def test_diagnose_without_a_working_library(fake_miniaudio, source, why):
    fake_miniaudio(source)
    assert diagnose() == (False, why)
