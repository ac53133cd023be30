/**
 * Starts the game. This JavaScript carries input in, and shapes, sounds and stored bytes out.
 * Every rule, screen and word of the game is Python's: web/main.py is the other side.
 */

import { element, showTrouble } from "./elements.js";
import { listen } from "./input.js";
import { Page } from "./page.js";
import { DownloadError, startPython } from "./python.js";

const HOME = "/glsnake";

async function main() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return showTrouble("too-old");
  const python = await startPython(HOME).catch((error) => {
    showTrouble(error instanceof DownloadError ? "no-download" : "too-old");
  });
  if (!python) return;
  Object.assign(globalThis, { pyodide: python }); // For the browser's console, and for tests.
  const page = new Page(python, HOME);
  followTheSize(page, element("game", HTMLCanvasElement));
  element("cover", HTMLElement).hidden = true;
  await page.begin();
  performance.mark("first frame");
  listen(page);
  addEventListener("hashchange", () => page.tell((tab) => tab.on_link()));
  // A write that is begun at "pagehide" may be too late, but not every browser warns before it.
  addEventListener("beforeunload", () => page.hide());
  addEventListener("pagehide", () => page.hide());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) page.hide();
  });
  requestAnimationFrame(() => setTimeout(() => page.tell((tab) => tab.warm_up())));
  // The game can be played without either of these.
  await page.audio.load().catch(() => {});
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** Give the canvas one pixel for each of the screen's.
 * @param {Page} page @param {HTMLCanvasElement} canvas */
function followTheSize(page, canvas) {
  /** @param {ResizeObserverSize} [exact] */
  function fit(exact) {
    const box = canvas.getBoundingClientRect();
    const width = inScreenPixels(box.width, exact?.inlineSize);
    const height = inScreenPixels(box.height, exact?.blockSize);
    if (width !== canvas.width || height !== canvas.height) page.resize(width, height);
  }
  const observer = new ResizeObserver(([entry]) => fit(entry.devicePixelContentBoxSize?.[0]));
  const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: isExact ? "device-pixel-content-box" : "content-box" });
  fit();
}

/** Safari gives no exact size, and an emulated phone gives a wrong one.
 * @param {number} length In CSS pixels. @param {number} [exact] */
function inScreenPixels(length, exact) {
  const about = Math.max(1, Math.round(length * devicePixelRatio));
  return exact && Math.abs(exact - about) <= 1 ? exact : about;
}

main().catch((error) => {
  showTrouble("fault");
  throw error;
});
