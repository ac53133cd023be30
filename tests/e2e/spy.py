"""Has the real game write down what its front end tells it, for what pixels show badly."""

import sys

from tests.e2e.window import wait_for

SPY = """
from glsnake.settings.state import State
from glsnake.ui.app import App
log, last = open({path!r}, "a", buffering=1, encoding="utf-8"), [None]
def spy(owner, name):
    real = getattr(owner, name)
    def method(self, key, *rest):
        real(self, key, *rest)
        print("repeat" if any(rest[1:]) else name, key, file=log)
    setattr(owner, name, method)
spy(App, "press")
spy(App, "release")
spy(State, "keep_window")
def advance(self, now, real=App.advance):
    due = real(self, now)
    if last[0] != self.screens.top.lively:
        last[0] = self.screens.top.lively
        print("moving", last[0], file=log)
    return due
App.advance = advance
"""


def game_after(*preludes):
    main = "import sys\nfrom glsnake.cli.main import main\nsys.exit(main())"
    return sys.executable, "-c", "\n".join([*preludes, main])


class Spy:
    def __init__(self, folder):
        self._path = folder / "spy.log"
        self._path.write_text("")
        self.prelude = SPY.format(path=str(self._path))

    def command(self, *more):
        return game_after(self.prelude, *more)

    def heard(self, kind):
        lines = [line.partition(" ") for line in self._path.read_text("utf-8").splitlines()]
        return [rest for first, _, rest in lines if first == kind]

    def wait_until_moving(self, moving=True):
        wait_for(lambda: self.heard("moving")[-1:] == [str(moving)], f"moving to be {moving}")

    def wait_for(self, kind, key, times=1):
        wait_for(lambda: self.heard(kind).count(key) >= times, f"{kind} {key}")
