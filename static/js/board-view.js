import { Camera } from "./camera.js";
/** @import { Area, Frame } from "./frame.js" */

/** From this many CSS pixels a cell has an outline, and its birth and death are tinted. */
const DETAILED = 7;

/** Draws frames on a canvas. */
export class BoardView {
  camera = new Camera();
  /** @type {((pen: CanvasRenderingContext2D) => void)[]} Drawn over the cells, in CSS pixels. */
  overlays = [];
  #colour = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {Frame} frame @param {Frame} [previous] */
  draw(frame, previous) {
    const { canvas, pen, camera } = this;
    // Setting the size also clears the canvas and resets the pen.
    canvas.width = canvas.height = Math.round(camera.size * devicePixelRatio);
    this.#colour = "";
    const { color: alive, caretColor: born, outlineColor: line, borderTopColor: dead } = getComputedStyle(canvas);
    const fading = `color-mix(in srgb, ${born} 16%, ${dead})`;
    if (!frame.world.board) this.#fill(dead, 0, 0, canvas.width, canvas.height);
    if (camera.zoom >= DETAILED && frame.blockSize === 1) {
      this.#drawCells(frame, previous ?? frame, line, [dead, born, fading, alive]);
    } else {
      this.#drawRuns(frame, dead, alive);
    }
    pen.scale(canvas.width / camera.size, canvas.width / camera.size);
    pen.fillStyle = pen.strokeStyle = born;
    for (const overlay of this.overlays) overlay(pen);
  }

  /**
   * @param {Frame} frame @param {Frame} past @param {string} line
   * @param {string[]} palette By whether a cell is alive, plus two if it was before.
   */
  #drawCells(frame, past, line, palette) {
    for (const { x, y, count, top, bottom, edge } of this.#rows(frame.world.board, 1)) {
      this.#fill(line, edge(0), top, edge(count), bottom);
      for (let i = 0; i < count; i++) {
        const colour = palette[+frame.isAlive(x + i, y) + 2 * +past.isAlive(x + i, y)];
        this.#fill(colour, edge(i), top, edge(i + 1) - 1, bottom - 1);
      }
    }
  }

  /** @param {Frame} frame @param {string} dead @param {string} alive */
  #drawRuns(frame, dead, alive) {
    const { view, blockSize } = frame;
    const area = { ...view, width: view.width * blockSize, height: view.height * blockSize };
    for (const { x, y, count, top, bottom, edge } of this.#rows(area, blockSize)) {
      this.#fill(dead, edge(0), top, edge(count), bottom);
      for (let start = 0, i = 0; i <= count; i++) {
        if (i < count && frame.isAlive(x + i * blockSize, y)) continue;
        if (start < i) this.#fill(alive, edge(start), top, edge(i), bottom);
        start = i + 1;
      }
    }
  }

  /** The rows of blocks that are on screen, placed in device pixels. @param {Area | undefined} area @param {number} size */
  *#rows(area, size) {
    const { camera } = this;
    const [ratio, reach] = [this.canvas.width / camera.size, camera.size / 2 / camera.zoom];
    const [firstY, rows] = blocksWithin(camera.y, reach, size, area?.y, area?.height);
    for (let row = 0; row < rows; row++) {
      const y = firstY + row * size;
      const [x, count] = blocksWithin(camera.x + camera.skew * y, reach, size, area?.x, area?.width);
      const [left, top] = camera.toScreen(x, y);
      const pixel = (/** @type {number} */ from, blocks = 0) =>
        Math.round((from + blocks * size * camera.zoom) * ratio);
      yield { x, y, count, top: pixel(top), bottom: pixel(top, 1), edge: (i = 0) => pixel(left, i) };
    }
  }

  /** @param {string} colour @param {number} left @param {number} top @param {number} right @param {number} bottom */
  #fill(colour, left, top, right, bottom) {
    if (colour !== this.#colour) this.pen.fillStyle = this.#colour = colour;
    this.pen.fillRect(left, top, right - left, bottom - top);
  }
}

/**
 * The start of the first block within `reach` of `middle`, and how many there are, of a stretch if there is one.
 * @param {number} middle @param {number} reach @param {number} size
 */
function blocksWithin(middle, reach, size, start = Math.floor(middle - reach), length = Infinity) {
  const skipped = Math.max(0, Math.floor((middle - reach - start) / size));
  const last = Math.min(Math.ceil((middle + reach - start) / size), length / size);
  return [start + skipped * size, Math.max(0, last - skipped)];
}
