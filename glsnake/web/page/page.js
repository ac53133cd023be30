/** The page as Python sees it: web/bridge.py describes the methods whose names have a "_". */

import { Audio } from "./audio.js";
import { Canvas } from "./canvas.js";
import { element, showTrouble } from "./elements.js";
import { Lock } from "./lock.js";
import { Storage } from "./storage.js";

/**
 * web/controls.py's `Controls`.
 * @typedef {object} Controls
 * @property {(key: string, code: string, control: boolean, repeat: boolean) => boolean} key_down
 * @property {(code: string) => void} key_up
 * @property {() => void} look_away
 * @property {(touch: string, button: number, x: number, y: number) => void} mouse
 * @property {(touch: string, x: number, y: number) => void} finger
 * @property {(isDown: boolean) => void} wheel
 * @property {(report: string, hasFocus: boolean) => void} pads
 * @property {(text: string) => void} paste
 */

/**
 * web/main.py's `Tab`.
 * @typedef {object} Tab
 * @property {Controls} controls
 * @property {(standing: "kept" | "refused" | "elsewhere") => void} begin
 * @property {() => void} warm_up
 * @property {() => void} end
 * @property {() => void} hide
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {() => void} on_timer
 * @property {() => void} on_input
 * @property {() => void} on_frame
 * @property {() => void} on_link
 * @property {(answer: string | boolean) => void} on_answer
 * @property {(hasWorked: boolean) => void} on_stored
 */

export class Page {
  canvas = new Canvas(element("game", HTMLCanvasElement));
  audio = new Audio();
  #lock = new Lock((maySave) => this.#leave(maySave));
  #timer = 0;
  #isFrameRequested = false;
  #isRunning = false;
  #isTakingOver = false;
  #storage;
  /** @type {Tab} */
  #tab;

  /** @param {import("pyodide").PyodideAPI} python @param {string} home */
  constructor(python, home) {
    const hasKeyboard = !matchMedia("(pointer: coarse)").matches;
    this.#tab = python.pyimport("glsnake.web.main").Tab(this, hasKeyboard);
    this.#storage = new Storage(python.FS, home, (hasWorked) => this.#tab.on_stored(hasWorked));
  }

  async begin() {
    const isFree = await this.#lock.takeIfFree().catch(() => undefined);
    if (isFree === undefined) this.#begin("refused");
    else this.#begin(isFree ? await this.#openStorage() : "elsewhere");
  }

  /** Call Python, and store what that has changed. @param {(tab: Tab) => void} action */
  tell(action) {
    if (!this.#isRunning) return;
    try {
      action(this.#tab);
    } catch (error) {
      this.#isRunning = false;
      showTrouble("fault");
      reportError(error);
      this.#tab.end();
    } finally {
      this.#storage.save(!this.#isRunning);
    }
  }

  /** The page may never run again. */
  hide() {
    this.tell((tab) => tab.hide());
    this.#storage.save(true);
  }

  /** @param {(controls: Controls) => void} action */
  input(action) {
    this.tell((tab) => {
      action(tab.controls);
      tab.on_input();
    });
  }

  /** @param {number} width @param {number} height In the screen's own pixels. */
  resize(width, height) {
    const canvas = element("game", HTMLCanvasElement);
    Object.assign(canvas, { width, height });
    this.#tab.resize(width, height, devicePixelRatio);
    this.canvas.redraw();
    this.tell((tab) => {
      tab.on_input();
      tab.on_frame();
    });
  }

  /** @param {number} seconds */
  set_timer(seconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.tell((tab) => tab.on_timer()), Math.ceil(1000 * seconds));
  }

  request_frame() {
    if (this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    requestAnimationFrame(() => {
      this.#isFrameRequested = false;
      this.tell((tab) => tab.on_frame());
    });
  }

  /** @param {string} part @param {string} words */
  announce(part, words) {
    const id = `status-${part}`;
    const line = document.getElementById(id) ?? document.createElement("p");
    Object.assign(line, { id, textContent: `${words}\n` });
    if (!line.isConnected) element("status", HTMLElement).append(line);
  }

  address() {
    return location.origin + location.pathname;
  }

  link() {
    return location.hash;
  }

  forget_link() {
    history.replaceState(null, "", location.pathname + location.search);
  }

  async take_over() {
    if (this.#isTakingOver) return;
    this.#isTakingOver = true;
    await this.#lock.takeOver();
    this.#begin(await this.#openStorage());
    this.#isTakingOver = false;
  }

  /** @param {string} text */
  copy(text) {
    this.#answer(async () => navigator.clipboard.writeText(text).then(() => true));
  }

  read_clipboard() {
    this.#answer(async () => navigator.clipboard.readText());
  }

  /** @param {string} caption @param {string} text */
  ask(caption, text) {
    const dialog = element("asking", HTMLDialogElement);
    const input = element("answer", HTMLInputElement);
    element("caption", HTMLElement).textContent = caption;
    input.value = text;
    dialog.returnValue = "";
    dialog.onclose = () => this.#answer(async () => dialog.returnValue !== "" && input.value);
    dialog.showModal();
    input.select();
  }

  /** @param {string} name @param {import("pyodide/ffi").PyProxy} data */
  download(name, data) {
    const href = URL.createObjectURL(new Blob([data.toJs()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  /** @param {() => Promise<string | boolean>} question */
  async #answer(question) {
    const answer = await question().catch(() => false);
    this.tell((tab) => tab.on_answer(answer));
  }

  /** @param {"kept" | "refused" | "elsewhere"} standing */
  #begin(standing) {
    this.#isRunning = true;
    this.tell((tab) => tab.begin(standing));
  }

  /** @returns {Promise<"kept" | "refused">} */
  #openStorage() {
    return this.#storage.open().then(
      () => "kept",
      () => "refused",
    );
  }

  /** @param {boolean} maySave */
  async #leave(maySave) {
    if (!maySave) this.#storage.close();
    this.tell((tab) => tab.end());
    this.#isRunning = false;
    this.#storage.save(true);
    await this.#storage.close();
    this.#begin("elsewhere");
  }
}
