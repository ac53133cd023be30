/** Passes keys, pointers and gamepads on to web/controls.py. */

import { element } from "./elements.js";

const PAD_POLL_MS = 10;
/** A touchpad's wheel turns a few pixels at a time. */
const WHEEL_STEP = 50;

/** @typedef {import("./page.js").Page} Page */

/** @param {Page} page */
export function listen(page) {
  listenToKeys(page);
  listenToPointers(page, element("game", HTMLCanvasElement));
  listenToPads(page);
}

/** @param {Page} page */
function listenToKeys(page) {
  const dialog = element("asking", HTMLDialogElement);
  addEventListener("keydown", (event) => {
    // AltGr, which types letters, comes as Ctrl and Alt on Windows.
    const isTyping = event.getModifierState("AltGraph");
    const isTheBrowsers = (event.altKey && !isTyping) || (event.key === "Tab" && event.shiftKey);
    if (dialog.open || isTheBrowsers) return;
    const control = (event.ctrlKey || event.metaKey) && !isTyping;
    page.audio.wake();
    page.input((controls) => {
      if (controls.key_down(event.key, event.code, control, event.repeat)) event.preventDefault();
    });
  });
  addEventListener("keyup", (event) => page.input((controls) => controls.key_up(event.code)));
  addEventListener("blur", () => page.input((controls) => controls.look_away()));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!dialog.open) page.input((controls) => controls.paste(text));
  });
}

/** @param {Page} page @param {HTMLCanvasElement} canvas */
function listenToPointers(page, canvas) {
  /** @type {number | undefined} The latest finger steers, so two thumbs can take turns. */
  let finger;

  /** @param {string} touch @param {PointerEvent} event */
  function pass(touch, event) {
    const x = Math.floor((event.clientX * canvas.width) / canvas.clientWidth);
    const y = Math.floor((event.clientY * canvas.height) / canvas.clientHeight);
    if (event.pointerType === "mouse") {
      page.input((controls) => controls.mouse(touch, event.button, x, y));
    } else if (event.pointerId === finger) {
      page.input((controls) => controls.finger(touch, x, y));
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    finger = event.pointerId;
    canvas.setPointerCapture(event.pointerId);
    page.audio.wake();
    pass("down", event);
  });
  canvas.addEventListener("pointermove", (event) => pass("drag", event));
  canvas.addEventListener("pointerup", (event) => {
    page.audio.wake();
    pass("up", event);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms and selects in spite of `touch-action`.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  let turned = 0;
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return;
      turned += event.deltaY;
      if (Math.abs(turned) < WHEEL_STEP) return;
      page.input((controls) => controls.wheel(turned > 0));
      turned = 0;
    },
    { passive: true },
  );
}

/** The Gamepad API has no events for buttons. @param {Page} page */
function listenToPads(page) {
  let timer = 0;
  let lastReport = "";

  function poll() {
    clearTimeout(timer);
    const pads = navigator.getGamepads?.() ?? [];
    const report = JSON.stringify(pads.map((pad) => pad && stateOf(pad)));
    if (pads.some(Boolean)) timer = setTimeout(poll, PAD_POLL_MS);
    if (report === lastReport) return;
    lastReport = report;
    page.audio.wake();
    page.input((controls) => controls.pads(report, document.hasFocus()));
  }

  addEventListener("gamepadconnected", poll);
  poll();
}

/** The stick is rounded, or its trembling would be news every time. @param {Gamepad} pad */
function stateOf(pad) {
  const pressed = pad.buttons.flatMap((button, number) => (button.pressed ? [number] : []));
  const [x = 0, y = 0] = pad.axes.map((axis) => 100 * Math.round(10 * axis));
  return [pressed, x, y];
}
