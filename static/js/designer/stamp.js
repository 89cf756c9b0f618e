import { Frame } from "../frame.js";
import { Timeline } from "../timeline.js";
/** @import { Api } from "../api.js" */
/** @import { History } from "../history.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Cell } from "../timeline.js" */

/** Wide enough for every library pattern, cell by cell. */
const SIDE = 1024;

/** A library pattern to place on the board. */
export class Stamp {
  /** @type {Cell[]} Around the stamp's middle. */
  cells = [];
  /** @type {Cell | undefined} */
  #over;
  #id = "";

  /** @param {Api} api @param {Stage} stage @param {History} history */
  constructor(api, stage, history) {
    this.api = api;
    this.stage = stage;
    this.history = history;
    stage.view.overlays.push((pen) => this.#draw(pen));
  }

  /** @param {string} id */
  async load(id) {
    this.#id = id;
    const { pattern } = await (await this.api.send(`/api/patterns/${id}`, {})).json();
    const timeline = new Timeline({ pattern });
    const reply = await this.api.ask("generations", timeline, { from: 0, side: SIDE });
    if (id !== this.#id) return;
    const frame = new Frame(reply, reply.frames[0], timeline, 0n);
    const { x, y, width, height } = frame.view;
    this.cells = [];
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        if (frame.isAlive(x + column, y + row)) this.cells.push([column - (width >> 1), row - (height >> 1)]);
      }
    }
  }

  /** Clockwise, by a quarter turn, or by a sixth among hexagons. */
  rotate() {
    this.#transform(this.stage.camera.skew ? ([x, y]) => [x - y, x] : ([x, y]) => [0 - y, x]);
  }

  /** Left to right. */
  flip() {
    this.#transform(this.stage.camera.skew ? ([x, y]) => [y - x, y] : ([x, y]) => [0 - x, y]);
  }

  /** Shows where the stamp would land. @param {Cell | undefined} cell */
  hover(cell) {
    if (String(cell) === String(this.#over)) return;
    this.#over = cell;
    this.stage.update();
  }

  /** @param {Cell} cell */
  press(cell) {
    const { animator } = this.stage;
    const before = animator.frame.population;
    this.history.record({ timeline: animator.frame.timeline, at: animator.frame.at });
    this.stage.following &&= Boolean(animator.frame.world.board);
    animator.edit(this.#placedAt(cell), true);
    // Cells that landed beyond the frame may have been alive already; only the server knows.
    if (animator.frame.population !== before) animator.goTo(animator.moment);
  }

  /** @param {(cell: Cell) => Cell} move */
  #transform(move) {
    this.cells = this.cells.map(move);
    // With no pointer over the board, as on a phone, show the new way round in the middle.
    const { camera } = this.stage;
    this.#over ??= camera.cellAt(camera.size / 2, camera.size / 2);
    this.stage.update();
  }

  /** @param {Cell} cell @returns {Cell[]} */
  #placedAt([x, y]) {
    return this.cells.map(([dx, dy]) => [x + dx, y + dy]);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #draw(pen) {
    if (!this.#over) return;
    const { camera } = this.stage;
    pen.globalAlpha = 0.5;
    for (const cell of this.#placedAt(this.#over)) {
      const [left, top] = camera.toScreen(...cell);
      pen.fillRect(left, top, camera.zoom, camera.zoom);
    }
    pen.globalAlpha = 1;
  }
}
