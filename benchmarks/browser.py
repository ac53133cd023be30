"""The page in Chromium with no graphics card, served from this machine."""

import gzip
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic, sleep
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from glsnake.web.site.build import PYODIDE, build
from glsnake.web.site.serve import Server

SECONDS = 10
FIRST_FRAME = "performance.getEntriesByName('first frame')[0]?.startTime"
BARE_START = """<script type="module">
await (await import("./pyodide.mjs")).loadPyodide();
performance.mark("first frame");
</script>"""
OPEN_A_MEADOW = """
import gc, glsnake.web.main as web
from glsnake.match.options import Options
from glsnake.screens.launch import new_game
[tab] = [each for each in gc.get_objects() if isinstance(each, web.Tab)]
new_game(tab.app, Options("meadow", seed=1, flags={"edges": "wrap"}))
match, frames, send = tab.app.screens.top.match, [], tab.scene.send
tab.scene.send = lambda: frames.append(send())
"""
READING = (
    "[web.clock(), len(frames), match.game.elapsed / 1000, sum(map(bool, match.record.turns))]"
)


class Played(NamedTuple):
    """How the meadow went."""

    frames_a_second: float
    ticks_lost: int
    keys_lost: int


class Site:
    """A build, and Pyodide as it comes, in a browser."""

    def __init__(self, folder: Path, address: str, browser: Browser) -> None:
        self._folder, self._address, self._browser = folder, address, browser

    def megabytes(self) -> float:
        files = (path for path in (self._folder / "game").rglob("*") if path.is_file())
        return sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6

    def milliseconds_to_start(self) -> tuple[float, float]:
        """The game's and bare Pyodide's, by turns, each with nothing cached."""
        times: dict[str, list[float]] = {"game": [], "bare": []}
        for name in [*times] * 5:
            with self._open(name) as page:
                times[name].append(page.evaluate(FIRST_FRAME))
        return median(times["game"]), median(times["bare"])

    def play(self, slowed: int) -> Played:
        """Zigzag for some seconds, with the processor so many times slower."""
        with self._open("game") as page:
            page.evaluate("navigator.serviceWorker.ready")
            page.evaluate("code => pyodide.runPython(code)", OPEN_A_MEADOW)
            page.keyboard.press("ArrowUp")
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            sleep(1)
            before, keys, end = _read(page), 0, monotonic() + SECONDS
            while monotonic() < end:
                page.keyboard.press("ArrowUp" if keys % 2 else "ArrowRight")
                keys += 1
                sleep(0.3)
            sleep(0.5)
            seconds, frames, played, turns = (
                b - a for a, b in zip(before, _read(page), strict=True)
            )
            interval = page.evaluate("pyodide.runPython('match.game.interval')") / 1000
        return Played(frames / seconds, int((seconds - played) / interval), keys - int(turns))

    @contextmanager
    def _open(self, name: str) -> Iterator[Page]:
        with self._browser.new_page(viewport={"width": 1280, "height": 720}) as page:
            page.goto(f"{self._address}{name}/")
            page.wait_for_function(FIRST_FRAME, polling=100, timeout=120_000)
            yield page


def _read(page: Page) -> list[float]:
    return list(page.evaluate("code => pyodide.runPython(code).toJs()", READING))


@contextmanager
def site() -> Iterator[Site]:
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        build(folder / "game")
        shutil.copytree(PYODIDE, folder / "bare")
        (folder / "bare" / "index.html").write_text(BARE_START)
        chromium = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        with Server(folder, 0) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            yield Site(folder, server.address, browser)
            server.shutdown()
