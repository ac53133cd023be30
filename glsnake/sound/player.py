"""The process that owns the sound device. `speaker` starts it, and says why it is a process.

It reads one of the game's `messages` a line, until its input ends. With
``--check`` it only opens the device, and prints the backend's name or what went wrong.
"""

import os
import sys
from collections.abc import Generator, Sequence
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from glsnake.advice import install_command
from glsnake.sound.messages import decode
from glsnake.sound.mixer import Mixer
from glsnake.sound.synth import RATE

BLOCK_MS = 20
IDLE_SECONDS = 2.0
"""The device stops after this long a silence: longer than its buffer, so nothing is cut short."""


class NoSoundError(Exception):
    """The message names the cause and the remedy."""


def open_device() -> Any:
    """Open the default output, or raise NoSoundError."""
    try:
        import miniaudio
    except ImportError as error:
        remedy = install_command("miniaudio")
        raise NoSoundError(f"miniaudio cannot be loaded ({error}): {remedy}") from None
    # NULL always opens, and plays to nowhere. Sorting gives miniaudio's own order of preference.
    backends = miniaudio.get_enabled_backends() - {miniaudio.Backend.NULL}
    for backend in sorted(backends, key=lambda backend: backend.value):
        try:
            return miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=BLOCK_MS,
                backends=[backend],
                app_name="glsnake",
            )
        except miniaudio.MiniaudioError:
            continue
    remedy = "connect one, and make it the default output"
    if sys.platform == "linux":
        remedy += " (PipeWire, PulseAudio or ALSA's libasound2 must be installed)"
    raise NoSoundError(f"no sound device could be opened: {remedy}")


def play() -> None:
    """Obey the game's messages, running the device only while there is something to hear."""
    messages: SimpleQueue[str] = SimpleQueue()
    Thread(target=_listen, args=(messages,), daemon=True).start()
    device, mixer = open_device(), Mixer()
    fell_silent = False
    while True:
        try:
            message = messages.get(timeout=IDLE_SECONDS if device.running else None)
        except Empty:
            if fell_silent:
                device.stop()
        else:
            mixer.update(decode(message))
        fell_silent = mixer.silent
        if not fell_silent and not device.running:
            stream = _stream(mixer)
            next(stream)
            device.start(stream)


def check() -> int:
    """Print the backend's name or the trouble, and return the exit status."""
    try:
        with open_device() as device:
            print(device.backend)
    except NoSoundError as error:
        print(error)
        return 1
    return 0


def _listen(messages: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        messages.put(line)
    # The game has gone, however it went. Leave at once, even if the driver is stuck.
    os._exit(0)


def _stream(mixer: Mixer) -> Generator[Sequence[int], int, None]:
    count = yield b""
    while True:
        count = yield mixer.read(count)


if __name__ == "__main__":
    if "--check" in sys.argv:
        sys.exit(check())
    try:
        play()
    finally:
        # An ordinary exit hangs on an open device.
        os._exit(1)
