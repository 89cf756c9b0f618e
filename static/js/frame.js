/** @import { Cell, Timeline } from "./timeline.js" */

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Area
 * @typedef {Area & { scale: number }} View Its size counts blocks of 2^scale cells.
 * @typedef {{ rule: string, hexagonal: boolean, board?: Area & { wraps: boolean } }} World
 * @typedef {View & { generation: string, population: string, cells: string }} FrameData
 */

/** One generation as the server drew it, with the edits made since. */
export class Frame {
  /** @type {Map<string, boolean>} */
  #changes = new Map();

  /** @param {World} world @param {FrameData} data @param {Timeline} timeline @param {bigint} at */
  constructor({ rule, hexagonal, board }, { generation, population, cells, ...view }, timeline, at) {
    this.world = { rule, hexagonal, board };
    this.view = view;
    this.blockSize = 2 ** view.scale;
    this.bits = atob(cells);
    this.generation = BigInt(generation);
    this.population = BigInt(population);
    this.timeline = timeline;
    this.at = at;
  }

  /** @param {number} x @param {number} y */
  isAlive(x, y) {
    const changed = this.#changes.size ? this.#changes.get(`${x},${y}`) : undefined;
    const { view } = this;
    const column = Math.floor((x - view.x) / this.blockSize);
    const bit = Math.floor((y - view.y) / this.blockSize) * view.width + column;
    return (
      changed ??
      (column >= 0 && column < view.width && ((this.bits.charCodeAt(Math.floor(bit / 8)) >> (bit % 8)) & 1) === 1)
    );
  }

  /** Changes those of the cells that are on the board. @param {Cell[]} cells @param {boolean} alive */
  edit(cells, alive) {
    const { board } = this.world;
    cells = cells.filter((cell) => !board || inside(cell, board));
    for (const cell of cells) {
      if (this.isAlive(...cell) !== alive) this.population += alive ? 1n : -1n;
      this.#changes.set(String(cell), alive);
    }
    if (cells.length) this.timeline = this.timeline.with({ at: this.at, alive, cells });
  }
}

/** @param {Cell} cell @param {Area} area */
export function inside([x, y], area) {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}
