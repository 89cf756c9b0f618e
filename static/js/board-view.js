import { Camera } from "./camera.js";
/** @import { Frame } from "./frame.js" */

/** From this many CSS pixels a cell has an outline, and its birth and death are tinted. */
const DETAILED = 7;

/** Draws frames on a canvas. */
export class BoardView {
  camera = new Camera();
  /** @type {((pen: CanvasRenderingContext2D) => void)[]} Drawn over the cells, in CSS pixels. */
  overlays = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {Frame} frame @param {Frame} [previous] */
  draw(frame, previous) {
    const { canvas, pen, camera } = this;
    // Setting the size also clears the canvas.
    const ratio = (canvas.width = canvas.height = Math.round(camera.size * devicePixelRatio)) / camera.size;
    const { color, caretColor, outlineColor, borderTopColor } = getComputedStyle(canvas);
    const fading = `color-mix(in srgb, ${caretColor} 16%, ${borderTopColor})`;
    // By whether the cell is alive, plus two if it was before.
    const palette = [borderTopColor, caretColor, fading, color];
    const detailed = camera.zoom >= DETAILED && frame.blockSize === 1;
    const past = (detailed && previous) || frame;
    const {
      view,
      blockSize: size,
      world: { board },
    } = frame;
    const pixel = (/** @type {number} */ position) => Math.round(position * ratio);
    const area = detailed ? board : { ...view, width: view.width * size, height: view.height * size };
    if (!board) this.#fill(borderTopColor, 0, 0, canvas.width, canvas.width);

    for (const y of span(camera.cellAt(0, 0)[1], camera.cellAt(0, camera.size)[1], size, area?.y, area?.height)) {
      const [top, bottom] = [y, y + size].map((row) => pixel(camera.toScreen(0, row)[1]));
      const edge = (/** @type {number} */ x) => pixel(camera.toScreen(x, y)[0]);
      const first = Math.floor(camera.x + camera.skew * y - camera.size / 2 / camera.zoom);
      const xs = span(first, first + camera.size / camera.zoom + 1, size, area?.x, area?.width);
      const end = xs[0] + xs.length * size;
      this.#fill(detailed ? outlineColor : borderTopColor, edge(xs[0]), top, edge(end), bottom);
      let from = xs[0];
      for (const x of xs) {
        const alive = frame.isAlive(x, y);
        if (detailed) {
          this.#fill(palette[+alive + 2 * +past.isAlive(x, y)], edge(x), top, edge(x + 1) - 1, bottom - 1);
        } else if (!alive) {
          if (from < x) this.#fill(color, edge(from), top, edge(x), bottom);
          from = x + size;
        }
      }
      if (!detailed) this.#fill(color, edge(from), top, edge(end), bottom);
    }
    pen.scale(ratio, ratio);
    pen.fillStyle = pen.strokeStyle = caretColor;
    for (const overlay of this.overlays) overlay(pen);
    this.#colour = "";
  }

  #colour = "";

  /** @param {string} colour @param {number} left @param {number} top @param {number} right @param {number} bottom */
  #fill(colour, left, top, right, bottom) {
    if (colour !== this.#colour) this.pen.fillStyle = this.#colour = colour;
    this.pen.fillRect(left, top, right - left, bottom - top);
  }
}

/**
 * Where blocks start, from `low` to `high`, within a stretch if there is one.
 * @param {number} low @param {number} high @param {number} size
 */
function span(low, high, size, start = low, length = Infinity) {
  const skipped = Math.max(0, Math.floor((low - start) / size));
  const count = Math.min(Math.floor((high - start) / size) + 1, length / size) - skipped;
  return Array.from({ length: count }, (_, index) => start + (skipped + index) * size);
}
