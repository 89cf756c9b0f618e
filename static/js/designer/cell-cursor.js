import { inside } from "../frame.js";
/** @import { Stage } from "../stage.js" */
/** @import { Cell } from "../timeline.js" */

/** The keyboard's place on the board, which a screen reader hears about. */
export class CellCursor {
  /** @type {Cell} */
  cell = [0, 0];
  #visible = false;

  /** @param {Stage} stage @param {(text: string) => void} speak */
  constructor(stage, speak) {
    this.stage = stage;
    this.speak = speak;
    stage.view.overlays.push((pen) => this.#draw(pen));
  }

  /** @param {number} dx @param {number} dy */
  move(dx, dy) {
    this.act(([x, y]) => {
      const { camera, animator } = this.stage;
      const { board } = animator.frame.world;
      if (!board || inside([x + dx, y + dy], board)) this.cell = [x + dx, y + dy];
      if (this.#isOnScreen()) return;
      camera.x += dx - camera.skew * dy;
      camera.y += dy;
      this.stage.hold();
    });
  }

  /** Does something at the cursor, then shows and speaks the result. @param {(cell: Cell) => void} action */
  act(action) {
    const { camera } = this.stage;
    if (!this.#isOnScreen()) this.cell = camera.cellAt(camera.size / 2, camera.size / 2);
    action(this.cell);
    this.#visible = true;
    this.stage.update();
    const { frame } = this.stage.animator;
    const [[x, y], { board }] = [this.cell, frame.world];
    const place = board ? `Row ${y - board.y + 1}, column ${x - board.x + 1}` : `x ${x}, y ${y}`;
    this.speak(`${place}: ${frame.isAlive(x, y) ? "alive" : "dead"}`);
  }

  hide() {
    this.#visible = false;
    this.stage.update();
  }

  #isOnScreen() {
    const { camera } = this.stage;
    return camera.toScreen(...this.cell).every((position) => position > -1 && position + camera.zoom < camera.size + 1);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #draw(pen) {
    if (!this.#visible) return;
    const { camera } = this.stage;
    const [left, top] = camera.toScreen(...this.cell);
    pen.lineWidth = 3;
    pen.strokeRect(left - 2, top - 2, camera.zoom + 3, camera.zoom + 3);
  }
}
