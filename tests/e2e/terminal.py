"""Plays the real game in a real terminal: a tmux server of its own, with a shell in it.

with Terminal() as terminal:
    terminal.play("--terminal", "--step", "--seed", "1")
    terminal.wait_for("Score")
    terminal.press("Up", "a", "C-q")
    assert terminal.wait_for_exit() == 0
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
GLSNAKE = (sys.executable, "-m", "glsnake")
PATIENCE = 30
PROMPT = "ready>"
_NOT_INHERITED = ("DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "TMUX", "ENV", "LINES", "COLUMNS")


def environment(**changes):
    """A UTF-8 terminal of 256 colours on a machine with no display."""
    inherited = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
    usual = {"PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8", "TERM": "screen-256color"}
    return inherited | usual | changes


def wait_until(condition, describe=str):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain\n{describe()}"
        time.sleep(0.03)
    return value


class Terminal:
    def __init__(self, columns=80, rows=24):
        if not shutil.which("tmux"):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("tmux is not installed")
        # Not under pytest's tmp_path, which can be longer than a socket's path may be.
        self._folder = Path(tempfile.mkdtemp(prefix="glsnake-"))
        (self._folder / "tmux.conf").write_text("set -g status off\nset -s escape-time 0\n")
        size = ("-x", columns, "-y", rows)
        self.tmux("new-session", "-d", *size, "-c", self._folder, "env", f"PS1={PROMPT}", "sh")
        self._tty = self._ask("pane_tty")
        self.wait_for(PROMPT)
        self._modes_before = self._modes()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        if self._read("pid") and not self._read("status"):
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        with suppress(subprocess.CalledProcessError):
            self.tmux("kill-server")
        shutil.rmtree(self._folder, ignore_errors=True)

    def tmux(self, *arguments):
        private = ("-S", self._folder / "socket", "-f", self._folder / "tmux.conf")
        command = [str(word) for word in ("tmux", "-u", *private, *arguments)]
        done = subprocess.run(command, env=environment(), capture_output=True, check=True)
        return done.stdout.decode()

    # Acting.

    def play(self, *arguments, program=GLSNAKE, **variables):
        """Start the game from the shell, with these extra environment variables."""
        variables = {"TERM": environment()["TERM"]} | variables
        words = [*(f"{name}={value}" for name, value in variables.items()), *program, *arguments]
        script = f"echo $$ >pid\nexec env {shlex.join(map(str, words))} 2>stderr\n"
        (self._folder / "play").write_text(script)
        self._run("sh play")

    def foreground(self):
        """Continue a stopped game."""
        self._run("fg")

    def press(self, *keys):
        """Keys by their tmux names, such as a, Up, Enter, Escape, Space, BSpace or C-q."""
        self.tmux("send-keys", *keys)

    def type(self, text):
        """Send the text's bytes as they are, all at once."""
        self.tmux("send-keys", "-H", *text.encode().hex(" ").split())

    def scribble(self, text):
        """Write on the screen behind the game's back."""
        descriptor = os.open(self._tty, os.O_WRONLY | os.O_NOCTTY)
        try:
            os.write(descriptor, f"\x1b[H{text}".encode())
        finally:
            os.close(descriptor)

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    # Looking.

    def screen(self, colours=False):
        """The text on the screen; with `colours`, the escape sequences that style it too."""
        return self.tmux("capture-pane", "-p", *["-e"] * colours)

    def wait_until(self, condition):
        """Wait for a condition on the screen's text, and return that text."""
        return wait_until(lambda: condition(text := self.screen()) and text, self._describe)

    def wait_for(self, text):
        return self.wait_until(lambda screen: text in screen)

    def wait_for_no(self, text):
        return self.wait_until(lambda screen: text not in screen)

    def wait_for_exit(self):
        """The status that the shell saw, which for a stopped game is 128 + SIGTSTP."""
        return int(wait_until(lambda: self._read("status"), self._describe))

    def wait_until_restored(self):
        """Wait for the shell's own screen, cursor and input modes to be back."""

        def restored():
            shown = self._ask("alternate_on"), self._ask("cursor_flag")
            return shown == ("0", "1") and self._modes() == self._modes_before

        wait_until(restored, self._describe)

    def record(self):
        """Copy all that the game writes from now on to a file, and return its path."""
        path = self._folder / "output"
        path.touch()
        self.tmux("pipe-pane", f"cat >{shlex.quote(str(path))}")
        return path

    @property
    def pid(self):
        return int(wait_until(lambda: self._read("pid")))

    @property
    def stderr(self):
        return self._read("stderr")

    def _run(self, command):
        (self._folder / "status").unlink(missing_ok=True)
        self.press(f"{command}; echo $? >status", "Enter")

    def _ask(self, variable):
        return self.tmux("display-message", "-p", f"#{{{variable}}}").strip()

    def _modes(self):
        import termios  # Windows has none, and must be able to import this file.

        descriptor = os.open(self._tty, os.O_RDONLY | os.O_NOCTTY)
        try:
            return termios.tcgetattr(descriptor)
        finally:
            os.close(descriptor)

    def _read(self, name):
        path = self._folder / name
        return path.read_text() if path.exists() else ""

    def _describe(self):
        return f"{self.screen()}\nstderr: {self.stderr}"
