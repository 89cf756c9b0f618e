/** @import { Animator } from "./animator.js" */
/** @import { Moment } from "./timeline.js" */

const DEPTH = 500;

/** Undo and redo. Timelines never change, so a step back is only an earlier moment. */
export class History {
  /** @type {Moment[]} */
  past = [];
  /** @type {Moment[]} */
  future = [];

  /** @param {Animator} animator */
  constructor(animator) {
    this.animator = animator;
  }

  /** To be called before each change. */
  record(moment = this.animator.moment) {
    this.past = [...this.past.slice(1 - DEPTH), moment];
    this.future = [];
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  #move(from, to) {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.animator.moment);
    this.animator.stop();
    this.animator.goTo(moment);
  }
}
