/** Holds the shapes that web/scene.py sends, and draws them again only where they have changed. */

/** @typedef {number[]} Shape A box, then red, green, blue and alpha, or a raster and its source. */
/** @typedef {{x: number, y: number, places: Shape[][]}} Group */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */

const NUMBERS_IN_A_FILL = 8;
/** With more changes than this, it is quicker to draw everything than to sort them out. */
const MOST_CHANGES = 200;
/** Areas that are nearer than this are drawn as one. */
const NEAR = 24;

export class Canvas {
  /** @type {HTMLCanvasElement[]} */
  #rasters = [];
  /** @type {Group[]} */
  #groups = [];
  /** @type {Area[] | null} What has changed. Null stands for everything. */
  #changed = null;
  #ground = "black";
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = contextOf(canvas, { alpha: false });
    canvas.addEventListener("contextrestored", () => this.redraw());
  }

  /** @param {string} ground */
  reset(ground) {
    this.#ground = ground;
    this.#groups = [];
    this.#changed = null;
  }

  /** @param {number} width @param {number} height @param {import("pyodide/ffi").PyProxy} rgba */
  add_raster(width, height, rgba) {
    const raster = Object.assign(document.createElement("canvas"), { width, height });
    const pixels = new ImageData(new Uint8ClampedArray(rgba.toJs().buffer), width, height);
    // Kept in ordinary memory, so that it outlives a reset of the graphics card.
    contextOf(raster, { willReadFrequently: true }).putImageData(pixels, 0, 0);
    this.#rasters.push(raster);
  }

  forget_rasters() {
    this.#rasters = [];
  }

  /** @param {string} json */
  update(json) {
    /** @type {[number, [number, number], [number, Shape[]][]][]} */
    const changes = JSON.parse(json);
    for (const [number, [x, y], places] of changes) {
      this.#groups[number] ??= { x, y, places: [] };
      const group = this.#groups[number];
      if (group.x !== x || group.y !== y) this.#changed = null;
      Object.assign(group, { x, y });
      for (const [place, shapes] of places) {
        this.#noteChanges(group, group.places[place] ?? [], shapes);
        if (shapes.length) group.places[place] = shapes;
        else delete group.places[place];
      }
    }
    if (this.#changed) for (const area of joined(this.#changed)) this.#draw(area);
    else this.redraw();
    this.#changed = [];
  }

  redraw() {
    const { width, height } = this.#context.canvas;
    this.#draw({ left: 0, top: 0, right: width, bottom: height });
  }

  /** @param {Group} group @param {Shape[]} before @param {Shape[]} after */
  #noteChanges(group, before, after) {
    if (!this.#changed) return;
    for (const [x, y, width, height] of [...without(before, after), ...without(after, before)]) {
      const [left, top] = [group.x + x, group.y + y];
      this.#changed.push({ left, top, right: left + width, bottom: top + height });
    }
    if (this.#changed.length > MOST_CHANGES) this.#changed = null;
  }

  /** @param {Area} area */
  #draw(area) {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
    context.clip();
    context.imageSmoothingEnabled = false;
    context.fillStyle = this.#ground;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const group of this.#groups) {
      // Unlike a loop, `forEach` passes over the empty places.
      group.places.forEach((shapes) => {
        for (const shape of shapes) this.#drawShape(shape, group, area);
      });
    }
    context.restore();
  }

  /** @param {Shape} shape @param {Group} group @param {Area} area */
  #drawShape(shape, group, area) {
    const x = group.x + shape[0];
    const y = group.y + shape[1];
    if (x >= area.right || y >= area.bottom) return;
    if (x + shape[2] <= area.left || y + shape[3] <= area.top) return;
    if (shape.length === NUMBERS_IN_A_FILL) {
      const [, , width, height, red, green, blue, alpha] = shape;
      this.#context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
      this.#context.fillRect(x, y, width, height);
    } else {
      const [, , width, height, raster, left, top, wide, high] = shape;
      this.#context.drawImage(this.#rasters[raster], left, top, wide, high, x, y, width, height);
    }
  }
}

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} settings */
function contextOf(canvas, settings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("the browser gives no canvas");
  return context;
}

/** @param {Shape[]} shapes @param {Shape[]} others */
function without(shapes, others) {
  const known = new Set(others.map(String));
  return shapes.filter((shape) => !known.has(String(shape)));
}

/** Fewer areas, which hold all of these. @param {Area[]} areas */
function joined(areas) {
  /** @type {Area[]} */
  let apart = [];
  for (const area of areas) {
    const near = [area, ...apart.filter((other) => areNear(area, other))];
    apart = apart.filter((other) => !near.includes(other));
    apart.push({
      left: Math.min(...near.map((each) => each.left)),
      top: Math.min(...near.map((each) => each.top)),
      right: Math.max(...near.map((each) => each.right)),
      bottom: Math.max(...near.map((each) => each.bottom)),
    });
  }
  return apart;
}

/** @param {Area} one @param {Area} other */
function areNear(one, other) {
  const across = Math.max(one.left - other.right, other.left - one.right);
  const down = Math.max(one.top - other.bottom, other.top - one.bottom);
  return across < NEAR && down < NEAR;
}
