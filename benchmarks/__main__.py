"""Prints each figure beside its baseline. Name some of FIGURES as arguments to run only those."""

import compileall
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, sleep

from benchmarks import big_store, brawl, browser, contest, engine, gliding, solver, year
from benchmarks.machine import Screen, cpu_seconds, memory, x_server

GAME = ["-m", "glsnake", "--window", "500x500", "--mute", "--edges", "wrap"]
BARE = ["-m", "glsnake", "--window", "500x500", "--mute"]
STILL = [*GAME, "--motion", "off"]
MEADOW = ["-m", "glsnake", "--window", "1920x1080", "--mute", "--mode", "meadow", "--edges", "wrap"]
BASELINE = ["-m", "benchmarks.baseline"]
TUTORIAL = [*BASELINE, "50", "1", "200"]
SECONDS = 10


def row(figure: str, ours: float, baseline: float | None, unit: str, target: str) -> None:
    beside = f"{baseline:>9.2f} {ours / baseline:>8.4f}" if baseline else " " * 18
    print(f"{figure:<40}{ours:>9.2f} {beside}  {unit:<10}{target}", flush=True)


def wait_for_change(screen: Screen, before: bytes, nap: float = 0.001) -> None:
    deadline = monotonic() + 30
    while screen.pixels() == before:
        if monotonic() > deadline:
            sys.exit("the window never changed")
        sleep(nap)


@contextmanager
def launched(screen: Screen, arguments: list[str]) -> Iterator[tuple[int, float]]:
    """A running program's process id, and the seconds to its first frame."""
    sleep(0.2)
    blank, began = screen.pixels(), monotonic()
    with subprocess.Popen([sys.executable, *arguments], stderr=subprocess.DEVNULL) as process:
        try:
            wait_for_change(screen, blank, 0.005)
            yield process.pid, monotonic() - began
        finally:
            process.kill()


def printed(*arguments: object) -> list[float]:
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, check=True, timeout=600)
    return [float(word) for word in done.stdout.split()]


def cpu(screen: Screen) -> None:
    def percent(pid: int, key: str) -> float:
        screen.press(key)
        sleep(1)
        before = cpu_seconds(pid)
        sleep(SECONDS)
        return (cpu_seconds(pid) - before) / SECONDS * 100

    with launched(screen, TUTORIAL) as (pid, _):
        baseline = percent(pid, "d")
    with launched(screen, GAME) as (pid, _):
        row("CPU gliding", percent(pid, "d"), baseline, "% of core", "0.125")
        row("CPU paused", percent(pid, "p"), baseline, "% of core", "0.01")
    with launched(screen, STILL) as (pid, _):
        row("CPU with --motion off", percent(pid, "d"), baseline, "% of core", "0.02")
    with launched(screen, MEADOW) as (pid, _):
        row("CPU gliding, the meadow at 1920x1080", percent(pid, "d"), baseline, "% of core", "")


def rates(*numbers: int) -> list[tuple[float, float]]:
    """The game's and the baseline's CPU milliseconds a frame, and milliseconds a tick."""
    results = []
    for program in (["-m", "benchmarks.subject", "long_snake"], BASELINE):
        readings = printed(*program, *numbers, SECONDS)
        wall, used, frames, ticks = (b - a for a, b in zip(readings[:4], readings[4:], strict=True))
        results.append((used / frames * 1000, wall / ticks * 1000))
    return results


def frame(screen: Screen) -> None:
    ours, baseline = rates(50, 2400, 20)
    row("CPU a frame, 2,400 cells", ours[0], baseline[0], "ms", "0.333")
    row("A 20 ms tick, 2,400 cells", ours[1], baseline[1], "ms", "20.1 ms")


def glide(screen: Screen) -> None:
    long, short = gliding.microseconds_a_frame([2400, 4])
    row("A gliding frame, 2,400 cells beside 4", long, short, "us", "1.5")
    mean, slow, tick = printed("-m", "benchmarks.subject", "meadow", 2 * SECONDS)
    row("Meadow frames: 99% of gaps, beside mean", slow, mean, "ms", "1.5")
    row("A 135 ms tick while gliding", tick, None, "ms", "135.7 ms")


def huge(screen: Screen) -> None:
    ours, baseline = rates(500, 100_000, 20)
    row("A 20 ms tick, 100,000 cells on 500x500", ours[1], baseline[1], "ms", "20.1 ms")


def latency(screen: Screen) -> None:
    """A glide changes pixels all the time, which would flatter this, so motion is off."""

    def milliseconds(arguments: list[str]) -> float:
        delays, chance = [], Random(1)
        with launched(screen, arguments):
            screen.press("d")
            for key in "sd" * 20:
                wait_for_change(screen, screen.pixels())
                sleep(chance.uniform(0.02, 0.17))
                before, began = screen.pixels(), monotonic()
                screen.press(key)
                wait_for_change(screen, before)
                delays.append((monotonic() - began) * 1000)
        return median(delays)

    row("Key to pixels, median", milliseconds(STILL), milliseconds(TUTORIAL), "ms", "20 ms")


def launch(screen: Screen) -> None:
    times: tuple[list[float], ...] = [], []
    peaks: tuple[list[float], ...] = [], []
    work: tuple[list[float], ...] = [], []
    for _ in range(11):
        for number, arguments in enumerate((GAME, TUTORIAL)):
            with launched(screen, arguments) as (pid, seconds):
                work[number].append(cpu_seconds(pid) * 1000)
                screen.press("d")
                sleep(0.5)
                times[number].append(seconds * 1000)
                peaks[number].append(memory(pid, "VmHWM"))
    row("Launch to first frame, median", median(times[0]), median(times[1]), "ms", "1.5")
    row("CPU to first frame, median", median(work[0]), median(work[1]), "ms", "")
    row("Peak memory", median(peaks[0]), median(peaks[1]), "MB", "1.2")


def title(screen: Screen) -> None:
    """With no game option, the first frame has the title on it."""
    times: tuple[list[float], ...] = [], [], []
    for _ in range(11):
        for seconds, arguments in zip(times, (BARE, GAME, TUTORIAL), strict=True):
            with launched(screen, arguments) as (_, taken):
                seconds.append(taken * 1000)
    bare, flagged, baseline = map(median, times)
    row("Launch to the title, median", bare, baseline, "ms", "1.5")
    row("The same, beside a launch with none", bare, flagged, "ms", "")


def step(screen: Screen) -> None:
    short, long, wide = engine.nanoseconds_a_step([(50, 1), (50, 2000), (500, 1)])
    row("Game.step, beside a bare step", *short, "ns", "12")
    row("Game.step at length 2,000, beside 1", long[0], short[0], "ns", "1.3")
    row("Game.step on 500x500, beside 50x50", wide[0], short[0], "ns", "1.3")


def crowded(screen: Screen) -> None:
    full, empty = engine.microseconds_placing_food([225_000, 1])
    row("Placing food, 90% full beside empty", full, empty, "us", "3")


def rewind(screen: Screen) -> None:
    for ticks in (300_000, 1_000_000):
        took = engine.milliseconds_a_rewind(ticks)
        row(f"A rewind after {ticks:,} ticks", took, None, "ms", "100 ms")


def replay(screen: Screen) -> None:
    row("Checking a replay of 1,000,000 ticks", engine.seconds_to_check(1_000_000), None, "s", "")


def twists(screen: Screen) -> None:
    meadow = engine.milliseconds_with_every_twist(10_000)
    row("Every twist, 99% of meadow ticks", meadow[len(meadow) * 99 // 100], None, "ms", "1 ms")
    large = engine.milliseconds_with_every_twist(10_000, width=100, height=100)
    row("Every twist, slowest 100x100 tick", large[-1], None, "ms", "20 ms")


def puzzles(screen: Screen) -> None:
    row("Solving, beside a bare search", *solver.milliseconds_to_solve(), "ms", "3.9")
    [megabytes] = printed("-m", "benchmarks.solver")
    row("A search at its limit", megabytes, None, "MB", "400 MB")
    row("The book's slowest hint", solver.milliseconds_to_the_slowest_hint(), None, "ms", "1000 ms")


def daily(screen: Screen) -> None:
    row("Daily games in a year with no bronze", year.days_without_bronze(), None, "days", "36")


def brawls(screen: Screen) -> None:
    four = brawl.four_normal_bots()
    row("Four normal bots: the median round", four.median_round, None, "s", "50 s, at least 20")
    row("The longest round", four.longest_round, None, "s", "90 s")
    row("Rounds drawn", four.drawn, None, "%", "10%")
    row("Deaths by a rival's body or head", four.deaths_by_a_rival, None, "%", "at least 50%")
    row("Rounds won by the luckiest seat", four.luckiest_seat, None, "%", "33.3%")
    for skill, rival in (("hard", "normal"), ("normal", "easy")):
        won = brawl.percent_of_duels_won(skill, rival)
        row(f"Duels in which {skill} beats {rival}", won, None, "%", "at least 75%")


def contests(screen: Screen) -> None:
    row("A contest: 20 bots, 10 rounds a pair", contest.seconds(20), None, "s", "300 s")


def gym(screen: Screen) -> None:
    row("A Gymnasium step on the meadow", engine.microseconds_a_gym_step(), None, "us", "20 us")
    row("Training the agent of docs/learn.py", engine.seconds_to_learn(), None, "s", "60 s")


def growth(screen: Screen) -> None:
    for name, count, record in (
        ("ticks", 300_000, "the record and its checkpoints"),
        ("restarts", 1000, ""),
    ):
        before, after = printed("-m", "benchmarks.subject", name, count)
        row(f"Memory gained in {count:,} {name}", after - before, None, "MB", record)


def store(screen: Screen) -> None:
    with tempfile.TemporaryDirectory() as home:
        question, command = big_store.milliseconds(Path(home))
    row("A screen's read of 100,000 scores", question, None, "ms", "100 ms")
    row("glsnake scores, of 100,000", command, None, "ms", "1000 ms")


def web(screen: Screen) -> None:
    with browser.site() as site:
        row("The site, compressed", site.megabytes(), None, "MB", "8 MB")
        row("First frame, beside Pyodide's start", *site.milliseconds_to_start(), "ms", "1.2")
        usual, slow = site.play(slowed=1), site.play(slowed=4)
    row("The meadow in Chromium", usual.frames_a_second, None, "frames/s", "at least 50")
    row("The same, slowed four times", slow.frames_a_second, None, "frames/s", "")
    row("Ticks lost then", slow.ticks_lost, None, "", "0")
    row("Keys lost then", slow.keys_lost, None, "", "0")


_WINDOW = cpu, glide, frame, huge, latency, launch, title, growth
_HEADLESS = step, crowded, rewind, replay, twists, puzzles, gym, store, daily, brawls, contests
FIGURES = {job.__name__: job for job in (*_WINDOW, web, *_HEADLESS)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - FIGURES.keys():
        sys.exit(f"there is no figure '{min(unknown)}': use {', '.join(FIGURES)}")
    compileall.compile_dir("glsnake", quiet=1)  # As installing does.
    print(f"{'':<40}{'glsnake':>9} {'baseline':>9} {'ratio':>8}  {'unit':<10}target, at most")
    with tempfile.TemporaryDirectory() as home, x_server() as x:
        os.environ["GLSNAKE_HOME"] = home
        for name in sys.argv[1:] or FIGURES:
            FIGURES[name](x)
