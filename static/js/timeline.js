/**
 * @typedef {[number, number]} Cell
 * @typedef {{ at: bigint, alive: boolean, cells: Cell[] }} Edit
 * @typedef {{ timeline: Timeline, at: bigint }} Moment `at` counts from the timeline's start.
 */

/** A pattern and the edits made to it, from which the server can work out any generation. */
export class Timeline {
  /** @param {{ pattern: string, rule?: string, key?: string }} start @param {Edit[]} edits */
  constructor(start, edits = []) {
    this.start = start;
    this.edits = edits;
  }

  /** Without the edits made after `at`. @param {bigint} at */
  until(at) {
    const edits = this.edits.filter((edit) => edit.at <= at);
    return edits.length === this.edits.length ? this : new Timeline(this.start, edits);
  }

  /** @param {Edit} edit */
  with(edit) {
    const edits = [...this.until(edit.at).edits];
    const last = edits.at(-1);
    const continues = last?.at === edit.at && last.alive === edit.alive;
    if (continues) edits.pop();
    return new Timeline(this.start, [...edits, continues ? { ...edit, cells: last.cells.concat(edit.cells) } : edit]);
  }
}
