"""Someone with the page open in Chromium. Input is real; `peek` only looks at the game."""

import json
from io import BytesIO

from PIL import Image

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
_PHONE = {"device_scale_factor": 3, "has_touch": True, "is_mobile": True}
UPRIGHT = {"viewport": {"width": 390, "height": 844}, **_PHONE}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}, **_PHONE}
PATIENCE_MS = 60_000

_FIND_THE_TAB = """
import gc, json
from glsnake.web.main import Tab
from glsnake.pixels.panel_layout import Choice
tab = next(each for each in gc.get_objects() if isinstance(each, Tab))
def places(label):
    choices = tab.scene.view.panel.choices if tab.scene.view.panel else []
    wanted = [label, *(Choice(n) for n, item in enumerate(choices) if item.text == label)]
    hits = ((hit, scale) for drawing, scale in tab.scene.frame.overlays for hit in drawing.hits)
    return [[side * scale for side in hit.box] for hit, scale in hits if hit.what in wanted]
def peek(expression):
    app = tab.app
    match = next((screen.match for screen in app.screens if hasattr(screen, "match")), None)
    names = {"app": app, "match": match, "frame": tab.scene.frame, "view": tab.scene.view}
    return json.dumps(eval(expression, globals() | names))
"""
_NOTE_WHAT_IS_TOLD = """
window.told = "";
new MutationObserver(() => { told += document.querySelector("#status")?.textContent })
  .observe(document, {subtree: true, childList: true});
"""


class Visitor:
    def __init__(self, context):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(_NOTE_WHAT_IS_TOLD)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self._devtools = None

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def open(self, address):
        self.page.goto(address)
        return self.wait_for_the_game()

    def reload(self):
        self.page.reload()
        return self.wait_for_the_game()

    def wait_for_the_game(self):
        has_begun = "performance.getEntriesByName('first frame').length"
        self.page.wait_for_function(f"{has_begun} || document.querySelector('p:not([hidden])')")
        assert not self.page.is_visible("#cover"), self.errors
        self.run(_FIND_THE_TAB)
        self.page.evaluate("() => { window.peek = pyodide.globals.get('peek') }")
        return self

    def run(self, python):
        return self.page.evaluate("code => pyodide.runPython(code)", python)

    def peek(self, expression):
        return json.loads(self.page.evaluate("code => peek(code)", expression))

    def until(self, expression):
        self._wait_for("peek(what) == 'true'", f"bool({expression})")

    def _wait_for(self, condition, what):
        """A fault ends the wait at once."""
        self.page.wait_for_function(f"what => !cover.hidden || {condition}", arg=what)
        assert self.page.evaluate("cover.hidden"), self.errors

    @property
    def status(self):
        return self.page.text_content("#status")

    def until_told(self, words):
        self._wait_for("document.querySelector('#status').textContent.includes(what)", words)

    def until_noticed(self, words):
        """A notice passes, so it counts even if it has gone."""
        self._wait_for("told.includes(what)", words)

    def settle(self):
        """Until what has been pressed is drawn."""
        self.page.evaluate("() => new Promise(done => requestAnimationFrame(() => done()))")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def steer_until(self, steer, expression):
        """Steer again if the game has paused, as it does after a stall on a busy machine."""
        while not self.peek(f"bool({expression})"):
            steer() if callable(steer) else self.press(steer)
            self.until(f"({expression}) or not app.screens.top.lively")

    def choose(self, *labels):
        """Click or tap each button, once it is there. One with no words goes by its key."""
        for label in labels:
            self.until(f"places({label!r})")
            self.tap(self.middle_of(self.peek(f"places({label!r})")[-1]))

    def middle_of(self, box):
        """From the screen's pixels to those of CSS."""
        x, y, width, height = (side / self.page.evaluate("devicePixelRatio") for side in box)
        return x + width / 2, y + height / 2

    def tap(self, place):
        if self.page.evaluate("navigator.maxTouchPoints"):
            self.page.touchscreen.tap(*place)
        else:
            self.page.mouse.click(*place)
        self.settle()

    def picture(self):
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")

    @property
    def devtools(self):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools

    def swipe(self, start, across, down):
        x, y = start
        self._touch("touchStart", (x, y))
        for step in (1, 2, 3):
            self._touch("touchMove", (x + across * step / 3, y + down * step / 3))
        self._touch("touchEnd")
        self.settle()

    def _touch(self, kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
