import { Frame } from "../frame.js";
/** @import { Api } from "../api.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Cell, Moment } from "../timeline.js" */

/** Marks smaller than this many pixels could not be told apart. */
const SMALLEST_MARK = 5;

/** Shows what happens next, and why. The server answers both; nothing here knows the rule. */
export class Explainer {
  #previewing = false;
  /** @type {Cell | undefined} */
  #cell;
  /** @type {(Moment & { next?: Frame, neighbours?: Cell[] }) | undefined} */
  #answer;
  #asking = false;
  #outdated = false;

  /** @param {Api} api @param {Stage} stage @param {(text: string) => void} say */
  constructor(api, stage, say) {
    this.api = api;
    this.stage = stage;
    this.say = say;
    stage.view.overlays.push((pen) => this.#draw(pen));
    stage.animator.addEventListener("frame", () => this.#refresh());
  }

  /** Whether to mark the cells that are about to be born and to die. @param {boolean} previewing */
  preview(previewing) {
    this.#previewing = previewing;
    return this.#change();
  }

  /** @param {Cell | undefined} cell */
  choose(cell) {
    if (this.#cell && !cell) this.say("");
    this.#cell = cell;
    return this.#change();
  }

  #change() {
    this.stage.update();
    return this.#refresh();
  }

  /** Asks one question at a time, and again if things changed meanwhile. */
  async #refresh() {
    this.#outdated = true;
    if (this.#asking) return;
    this.#asking = true;
    while (this.#outdated && (this.#previewing || this.#cell)) {
      this.#outdated = false;
      await this.#ask().catch((error) => this.say(`${error.message}.`));
    }
    this.#asking = false;
  }

  async #ask() {
    const { timeline, at } = this.stage.animator.frame;
    const [past, cell] = [timeline.until(at), this.#cell];
    const [future, why] = await Promise.all([
      this.#previewing
        ? this.api.ask("generations", past, { from: at + 1n, ...this.stage.animator.framing })
        : undefined,
      cell && this.api.ask("reasons", past, { at, cell }),
    ]);
    if (this.#outdated) return;
    this.#answer = {
      timeline,
      at,
      next: future && new Frame(future, future.frames[0], past, at + 1n),
      neighbours: why?.neighbours,
    };
    if (why) this.say(why.reason);
    this.stage.update();
  }

  /** @param {CanvasRenderingContext2D} pen */
  #draw(pen) {
    const {
      camera,
      animator: { frame },
    } = this.stage;
    const answer = this.#answer;
    if (answer?.timeline !== frame.timeline || answer.at !== frame.at || camera.zoom < SMALLEST_MARK) return;
    if (this.#previewing && answer.next) this.#drawMarks(pen, frame, answer.next);
    if (!this.#cell) return;
    /** @param {Cell} cell @param {number} width */
    const outline = (cell, width) => {
      const [left, top] = camera.toScreen(...cell);
      pen.lineWidth = width;
      pen.strokeRect(left + width / 2, top + width / 2, camera.zoom - width, camera.zoom - width);
    };
    pen.setLineDash([4, 3]);
    for (const neighbour of answer.neighbours ?? []) outline(neighbour, 2);
    pen.setLineDash([]);
    outline(this.#cell, Math.min(5, camera.zoom / 4));
  }

  /** @param {CanvasRenderingContext2D} pen @param {Frame} now @param {Frame} next */
  #drawMarks(pen, now, next) {
    const { camera } = this.stage;
    const { x: firstX, y: firstY, width, height } = camera.viewport(0);
    const [births, deaths, radius] = [new Path2D(), new Path2D(), camera.zoom / 5];
    for (let y = firstY; y < firstY + height; y++) {
      for (let x = firstX; x < firstX + width; x++) {
        if (now.isAlive(x, y) === next.isAlive(x, y)) continue;
        const [left, top] = camera.toScreen(x, y).map((position) => position + camera.zoom / 2);
        if (next.isAlive(x, y)) {
          births.moveTo(left, top);
          births.arc(left, top, radius, 0, 2 * Math.PI);
        } else {
          for (const side of [-radius, radius]) {
            deaths.moveTo(left - side, top - radius);
            deaths.lineTo(left + side, top + radius);
          }
        }
      }
    }
    pen.fill(births);
    pen.save();
    pen.strokeStyle = getComputedStyle(pen.canvas).borderTopColor;
    pen.lineWidth = Math.max(1, radius / 2.5);
    pen.stroke(deaths);
    pen.restore();
  }
}
