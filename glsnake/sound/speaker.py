"""The game's side of the sound: it only posts messages to the `player` process.

A process of its own has its own GIL, so synthesis never makes a tick late, and its own stderr,
so the drivers' chatter can be thrown away without touching the game's. A driver that hangs or
crashes costs the sound and nothing more.
"""

import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from glsnake.advice import install_command
from glsnake.sound.cues import Mix

CLOSE_SECONDS = 0.5
CHECK_SECONDS = 10.0

# -P and the environment below make the player import from the same places as the game.
_PLAYER = (sys.executable, "-P", "-m", "glsnake.sound.player")


class Speaker:
    """Plays cues and the tune. It starts nothing until there is something to hear."""

    def __init__(self) -> None:
        self._messages: SimpleQueue[Mix | None] = SimpleQueue()
        self._courier: Thread | None = None
        self._levels = Mix((), 0, 0)
        self._gone = False

    def update(self, mix: Mix) -> None:
        """Play a mix's cues, and run or pause its tune. Never blocks or raises."""
        has_cues, levels = mix.cues and mix.effects, mix._replace(cues=())
        if self._gone or (not has_cues and levels == self._levels):
            return
        self._levels = levels
        if self._courier is None:
            if not (has_cues or mix.music):
                return
            self._start()
        self._messages.put(mix)

    def close(self) -> None:
        """End the sound for good."""
        self._gone = True
        self._messages.put(None)
        if self._courier is not None:
            self._courier.join(CLOSE_SECONDS)

    def _start(self) -> None:
        courier = Thread(target=self._deliver, name="sound", daemon=True)
        try:
            courier.start()
        except RuntimeError:
            self._gone = True
        else:
            self._courier = courier

    def _deliver(self) -> None:
        """Start the player and feed it. Either may block, which is why this is a thread."""
        from subprocess import DEVNULL, PIPE, Popen

        from glsnake.sound.messages import encode

        with (
            suppress(OSError),
            Popen(
                _PLAYER, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, env=_environment(), text=True
            ) as player,
        ):
            while (message := self._messages.get()) and player.poll() is None:
                print(encode(message), file=player.stdin, flush=True)
        self._gone = True


def diagnose() -> tuple[bool, str]:
    """Whether sound works here, with the backend's name or else the cause and the remedy."""
    from subprocess import DEVNULL, TimeoutExpired, run

    try:
        check = run(
            [*_PLAYER, "--check"],
            stdin=DEVNULL,
            capture_output=True,
            env=_environment(),
            errors="replace",
            timeout=CHECK_SECONDS,
        )
    except TimeoutExpired:
        return False, "the sound device does not answer: restart the sound server"
    except OSError as error:
        return False, f"the sound player cannot start ({error}): check the Python installation"
    crashed = f"the sound player crashed: {install_command('miniaudio', again=True)}"
    return check.returncode == 0, check.stdout.strip() or crashed


def _environment() -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))}
