import { Timeline } from "../timeline.js";
/** @import { Player } from "../player.js" */
/** @import { Moment } from "../timeline.js" */

/** The number is the format's version: a new format takes a new key, and still reads this one. */
const KEY = "lifeboard.draft.1";

/** Keeps the designer's work in the browser, across reloads. */
export class Draft {
  /** @type {Timeline | undefined} */
  #kept;

  /** @param {Storage} storage @param {Player} player */
  constructor(storage, player) {
    this.storage = storage;
    this.player = player;
  }

  /**
   * Opens the draft, and keeps every change from then on.
   * @param {boolean} showsALink The link's pattern then stays, and the draft is one Undo away.
   */
  keep(showsALink) {
    const { animator, history, stage } = this.player;
    const draft = this.read();
    const isTouched = history.past.length > 0;
    this.#kept = isTouched ? undefined : animator.frame.timeline;
    // It is also one Undo away if the visitor draws before the server has sent its picture.
    if (draft) history.past.unshift(draft);
    if (draft && !showsALink && !isTouched) {
      animator.goTo(draft);
      stage.fit();
    }
    animator.addEventListener("frame", () => this.#keepIfChanged());
    this.#keepIfChanged();
  }

  /** @returns {Moment | undefined} */
  read() {
    const text = this.storage.getItem(KEY);
    if (!text) return undefined;
    const { pattern, rule, edits, at } = JSON.parse(text, (key, value) => (key === "at" ? BigInt(value) : value));
    return { timeline: new Timeline({ pattern, rule }, edits), at };
  }

  /** @param {Moment} moment */
  write({
    timeline: {
      start: { pattern, rule },
      edits,
    },
    at,
  }) {
    this.storage.setItem(
      KEY,
      JSON.stringify({ pattern, rule, edits, at }, (key, value) => (key === "at" ? String(value) : value)),
    );
  }

  #keepIfChanged() {
    const { timeline } = this.player.animator.frame;
    if (timeline === this.#kept) return;
    this.#kept = timeline;
    try {
      this.write({ timeline, at: timeline.edits.at(-1)?.at ?? 0n });
      // The address may still hold a shared pattern, which a reload would show in place of the draft.
      if (location.pathname === "/design") history.replaceState(null, "", "/design");
    } catch {
      this.player.say("This pattern is too large to keep as a draft. Save it if you want it after a reload.");
    }
  }
}
