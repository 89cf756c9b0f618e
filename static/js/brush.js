/** @import { History } from "./history.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Cell } from "./timeline.js" */

/** A stroke flips its first cell, and makes every other that it crosses the same. */
export class Brush {
  enabled = true;
  /** @type {{ cell: Cell, alive: boolean } | undefined} */
  stroke;

  /** @param {HTMLElement} board @param {Stage} stage @param {History} history */
  constructor(board, stage, history) {
    this.stage = stage;
    this.history = history;
    this.board = board;
    board.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) this.#takeBack();
      if (!this.enabled || !event.isPrimary || event.button || event.shiftKey) return;
      if (event.isTrusted) board.setPointerCapture(event.pointerId);
      this.start(this.cellUnder(event));
    });
    board.addEventListener("pointermove", (event) => event.isPrimary && this.drag(this.cellUnder(event)));
    board.addEventListener("pointerup", () => this.end());
    board.addEventListener("pointercancel", () => this.end());
  }

  /** @param {MouseEvent} event */
  cellUnder({ clientX, clientY }) {
    const { left, top } = this.board.getBoundingClientRect();
    return this.stage.camera.cellAt(clientX - left, clientY - top);
  }

  /** @param {Cell} cell */
  start(cell) {
    const { animator } = this.stage;
    if (animator.frame.blockSize > 1) return;
    this.history.record({ timeline: animator.frame.timeline, at: animator.frame.at });
    this.stroke = { cell, alive: !animator.frame.isAlive(...cell) };
    animator.held = true;
    // On the plane the camera would otherwise move under the pen.
    this.stage.following &&= Boolean(animator.frame.world.board);
    animator.edit([cell], this.stroke.alive);
  }

  /** Pointer events are far apart in a fast stroke, so the line between them is filled in. @param {Cell} cell */
  drag(cell) {
    if (!this.stroke) return;
    const [x, y] = this.stroke.cell;
    const [dx, dy] = [cell[0] - x, cell[1] - y];
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    /** @type {Cell[]} */
    const line = Array.from({ length }, (_, i) => [
      x + Math.round((dx * (i + 1)) / length),
      y + Math.round((dy * (i + 1)) / length),
    ]);
    this.stroke.cell = cell;
    if (length) this.stage.animator.edit(line, this.stroke.alive);
  }

  end() {
    this.stroke = undefined;
    this.stage.animator.held = false;
  }

  /** The first finger of a pinch has already drawn. */
  #takeBack() {
    const before = this.stroke && this.history.past.pop();
    this.end();
    if (before) this.stage.animator.goTo(before);
  }
}
