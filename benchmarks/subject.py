"""The real window, with a meter on it. Arguments: a scenario's name and its numbers."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import mean
from typing import NoReturn

from benchmarks import cycle
from benchmarks.machine import memory
from glsnake.editor.doors import AllDoors
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.records.paths import find_paths
from glsnake.screens.launch import new_game
from glsnake.screens.play.screen import Play
from glsnake.settings.config import Settings
from glsnake.ui.app import App
from glsnake.ui.host import clock
from glsnake.ui.signals import Signals
from glsnake.window import loader
from glsnake.window.host import WindowHost

app = App(WindowHost(), AllDoors, find_paths(), Settings(), Options())
app.settings.mute, app.settings.window = True, (500, 500)


def long_snake(side: int, length: int, interval: int, seconds: int) -> Iterator[None]:
    """Prints the clocks, frames and ticks after a second, and again some seconds later."""
    run, frames = cycle.grown(side, length, interval), 0
    app.settings.window = (500, 500) if side < 500 else (520, 570)
    app.screens.push(
        Play(app, Match(run, Options(autopilot=True, pilot=f"{cycle.__file__}:follow")))
    )
    yield
    for wait in (1, seconds):
        end = time.monotonic() + wait
        while time.monotonic() < end:
            frames += 1
            yield
        print(time.monotonic(), time.process_time(), frames, run.game.tick)


def meadow(seconds: int) -> Iterator[None]:
    """Prints the mean gap between frames, the gap that 99% stay under, and a tick's length."""
    app.settings.window = None
    new_game(app, Options("meadow", seed=1, autopilot=True))
    frames: list[float] = []
    shown: dict[int, float] = {}
    while len(frames) < 2 or frames[-1] < frames[0] + seconds:
        yield
        assert isinstance(app.screens.top, Play)
        if app.screens.top.match.game.tick > 10:
            frames.append(clock())
            shown.setdefault(app.screens.top.match.game.tick, frames[-1])
    gaps = sorted(1000 * (later - earlier) for earlier, later in pairwise(frames))
    tick = (shown[max(shown)] - shown[min(shown)]) / (max(shown) - min(shown))
    print(mean(gaps), gaps[len(gaps) * 99 // 100], 1000 * tick)


def ticks(count: int) -> Iterator[None]:
    """Prints the memory before and after so many ticks."""
    run = cycle.grown(50, 100)
    app.screens.push(Play(app, Match(run, Options(step=True))))
    for stretch in (30_000, count):
        for _ in range(stretch // 1000):
            for _ in range(1000):
                app.press(cycle.follow(run.game).name.lower(), clock())
            yield
        print(memory(os.getpid(), "VmRSS"))


def restarts(count: int) -> Iterator[None]:
    """Prints the memory before and after so many games, each played to its crash."""
    new_game(app, Options(step=True))
    for stretch in (200, count):
        for _ in range(stretch):
            for keys in (["up"] * 21, ["enter"]):
                yield
                for key in keys:
                    app.press(key, clock())
            app.store.cleared()  # Waits for the save: no person restarts faster than the disk.
        print(memory(os.getpid(), "VmRSS"))


def leave(error: BaseException | None = None) -> NoReturn:
    print(error or "", flush=True)
    os._exit(bool(error))


def main() -> None:
    scenarios: list[Callable[..., Iterator[None]]] = [long_snake, meadow, ticks, restarts]
    [scenario] = [scenario for scenario in scenarios if scenario.__name__ == sys.argv[1]]
    script = scenario(*map(int, sys.argv[2:]))
    next(script)
    loader.load()
    from glsnake.window.main import Window

    class Metered(Window):
        def on_draw(self) -> None:
            super().on_draw()
            self.after_frame()

        def patch(self) -> bool:
            is_shown = scenario in (long_snake, meadow) and super().patch()
            if is_shown:
                self.after_frame()
            return is_shown

        def after_frame(self) -> None:
            if next(script, "over"):
                leave()
            if scenario in (ticks, restarts):
                self.on_input()

    Metered(app, Signals(), leave).run()


if __name__ == "__main__":
    main()
