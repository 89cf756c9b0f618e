/** @import { Frame, View } from "./frame.js" */
/** @import { Cell } from "./timeline.js" */

/** No block is drawn smaller than this many CSS pixels. */
const FINEST = 1.25;

/** Which part of the world is on screen. */
export class Camera {
  x = 0;
  y = 0;
  /** CSS pixels to a cell. */
  zoom = Infinity;
  /** The board's side in CSS pixels. */
  size = 1;
  /** How far each row is shifted from the one above. */
  skew = 0;

  /** @param {number} x @param {number} y */
  toScreen(x, y) {
    return [(x - this.skew * y - this.x) * this.zoom + this.size / 2, (y - this.y) * this.zoom + this.size / 2];
  }

  /** @param {number} left @param {number} top @returns {Cell} */
  cellAt(left, top) {
    const y = Math.floor((top - this.size / 2) / this.zoom + this.y);
    return [Math.floor((left - this.size / 2) / this.zoom + this.x + this.skew * y), y];
  }

  /** Shows all of a board. On the plane it moves only when it must, and leaves room. @param {Frame} frame */
  keepInView({ view, blockSize, world: { board } }) {
    const { x, y, width, height } = board ?? {
      ...view,
      width: view.width * blockSize,
      height: view.height * blockSize,
    };
    const across = width + this.skew * (height - 1);
    const centre = [x - this.skew * (y + height - 1) + across / 2, y + height / 2];
    const reach = Math.max(Math.abs(centre[0] - this.x) + across / 2, Math.abs(centre[1] - this.y) + height / 2);
    if (!board && reach * this.zoom <= this.size / 2) return;
    const side = Math.max(across, height);
    this.zoom = board ? this.size / side : Math.min(this.zoom, this.size / Math.max(side * 1.3, side + 24));
    [this.x, this.y] = centre;
  }

  /** What to ask the server for, with this share of the screen to spare. @param {number} spare @returns {View} */
  viewport(spare) {
    const scale = Math.min(62, Math.max(0, Math.ceil(Math.log2(FINEST / this.zoom))));
    const [low, high] = [-spare * this.size, (1 + spare) * this.size];
    const [x, y] = this.cellAt(low, low);
    const [right, bottom] = this.cellAt(high, high);
    const blocks = (/** @type {number} */ cells) => Math.ceil(cells / 2 ** scale) + 2;
    return { x, y, width: blocks(right - x), height: blocks(bottom - y), scale };
  }
}
