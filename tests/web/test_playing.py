"""The page in Chromium, on a desktop's screen."""

import json
from pathlib import Path

from glsnake.errors import InputError
from glsnake.match.ending import Ending
from glsnake.records.replay import load
from glsnake.web.site.build import BUILD_NAME
from tests.web.phone import DOORS

RECORDS = Path(__file__).parents[1] / "records"

COUNT_CALLS = """
window.calls = {drawn: 0, effects: 0, tunes: 0};
const {fillRect} = CanvasRenderingContext2D.prototype, {start} = AudioBufferSourceNode.prototype;
CanvasRenderingContext2D.prototype.fillRect = function (...box) {
  calls.drawn++;
  fillRect.apply(this, box);
};
AudioBufferSourceNode.prototype.start = function (...times) {
  const isAudible = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
  if (isAudible) calls[this.loop ? "tunes" : "effects"]++;
  start.apply(this, times);
};
"""
STAND_IN_PAD = """
window.pad = {buttons: Array.from({length: 17}, () => ({pressed: false})), axes: [0, 0]};
navigator.getGamepads = () => [pad, null];
"""


def test_keys_the_mouse_and_a_pad_play_a_game_that_is_seen_heard_and_spoken(new_tab, host):
    you = new_tab()
    you.page.add_init_script(COUNT_CALLS + STAND_IN_PAD)
    you.open(host.address)
    assert "Puzzles 2" in you.status
    assert you.page.get_attribute("#status", "aria-live") == "polite"
    you.page.evaluate("navigator.serviceWorker.ready")  # The sounds have come before it.
    you.press("Enter", "ArrowRight")
    you.until_told(you.peek("view.panel.note"))
    you.press("Escape", "2", "Enter")
    you.until_told("Breakfast")
    before = you.picture()

    you.press("ArrowRight")
    you.until("match.game.snake.head == (3, 3)")
    you.tap(you.middle_of(you.peek("frame.cell_box((4, 3))")))
    you.until("match.game.snake.head == (4, 3)")
    you.page.evaluate("pad.buttons[12].pressed = true")
    you.until("match.game.snake.head == (4, 2)")
    you.page.evaluate("pad.buttons[12].pressed = false")
    you.choose("Undo")
    you.page.wait_for_function("calls.effects && calls.tunes")
    assert you.picture() != before

    you.choose("Hint")  # The solver runs between frames.
    you.until("app.screens.top.player.view._arrows.tiles")
    you.press("Escape")
    you.choose("Options")
    you.press("ArrowDown", "ArrowLeft")
    you.until("view.motion == 'off' and tab.scene.due == float('inf')")
    patched, drawn = you.picture(), you.page.evaluate("calls.drawn")
    idle_since = you.peek("app.now")
    you.until(f"app.now > {idle_since} + 0.5")
    assert you.page.evaluate("calls.drawn") == drawn
    you.run("tab.page.canvas.redraw()")
    assert you.picture() == patched


def frozen_replays():
    for path in sorted(RECORDS.glob("v*/*.json")):
        try:
            yield path, load(path)
        except InputError:
            assert path.stem in ("glsnake", "lived-in", "state", "marks")


def test_every_frozen_replay_ends_as_it_does_here_and_every_door_opens(new_tab, host):
    you = new_tab().open(host.address)
    you.run("from glsnake.records.replay import Ending, decode")
    replays = list(frozen_replays())
    assert len(replays) > 25
    for path, run in replays:
        here = json.loads(json.dumps([Ending.of(game.replay()) for game in run.games]))
        there = f"[Ending.of(game.replay()) for game in decode({path.read_text()!r}).games]"
        assert you.peek(there) == here, path
    you.run("""
import glsnake, importlib, pkgutil
for file in pkgutil.walk_packages(glsnake.__path__, "glsnake."):
    if not file.name.endswith(("__main__", ".camera", ".gif", ".gif_encoder", ".filming")):
        importlib.import_module(file.name)
""")
    for door, *arguments in (each for each in DOORS if "run" not in each):
        you.run(f"tab.app.open.{door}(*{arguments}); tab.on_input(); tab.on_frame()")
        you.until("not (app.jobs.is_busy or app.store.is_asked)")
        you.press("Escape")


def test_a_browser_without_webassembly_is_told_so(new_tab, host):
    you = new_tab()
    you.page.add_init_script("delete globalThis.WebAssembly")
    you.page.goto(host.address)
    assert "needs WebAssembly" in you.page.get_by_role("alert").inner_text()


def test_a_failed_download_is_told_of_under_the_logo(new_tab, host):
    [build] = [folder for folder in host.folder.iterdir() if BUILD_NAME.fullmatch(folder.name)]
    (build / "pyodide" / "pyodide.asm.wasm").unlink()
    you = new_tab()
    you.page.goto(host.address)
    assert "could not be downloaded" in you.page.get_by_role("alert").inner_text()
    assert you.page.get_by_alt_text("glsnake").is_visible()
    you.page.close()
    you.errors.clear()
