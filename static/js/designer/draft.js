import { Timeline } from "../timeline.js";
/** @import { Player } from "../player.js" */
/** @import { Moment } from "../timeline.js" */

/** The number is the format's version: a new format takes a new key, and still reads this one. */
const KEY = "lifeboard.draft.1";
/** The draft that another pattern last replaced. */
const REPLACED = `${KEY}.replaced`;
/** A longer one came from a file, and would take the space that the draft itself needs. */
const LONGEST_REPLACED = 1_000_000;

/** Keeps the designer's work in the browser, across reloads. */
export class Draft {
  /** @type {Timeline | undefined} */
  #kept;
  /** @type {Moment | undefined} */
  #stored;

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
    const [draft, replaced] = [this.read(), this.read(REPLACED)];
    const isTouched = history.past.length > 0;
    this.#kept = isTouched ? undefined : animator.frame.timeline;
    if (draft && !showsALink && !isTouched) {
      this.player.part("save").elements.name.value = draft.name;
      animator.goTo(draft);
      stage.fit();
    } else if (draft) {
      history.past.unshift(draft);
    }
    if (replaced) history.past.unshift(replaced);
    this.#stored = draft;
    animator.addEventListener("frame", () => this.#keepIfChanged());
    this.#keepIfChanged();
  }

  /** @returns {(Moment & { name: string }) | undefined} */
  read(key = KEY) {
    const text = this.storage.getItem(key);
    if (!text) return undefined;
    const { pattern, rule, edits, at, name } = JSON.parse(text, (key, value) => (key === "at" ? BigInt(value) : value));
    return { timeline: new Timeline({ pattern, rule }, edits), at, name };
  }

  /** @param {Timeline} timeline */
  #write(timeline) {
    const { start, edits } = timeline;
    const { value: name } = this.player.part("save").elements.name;
    const at = edits.at(-1)?.at ?? 0n;
    const draft = { pattern: start.pattern, rule: start.rule, edits, at, name };
    if (this.#stored && this.#stored.timeline.start !== start) this.#setAside(this.#stored);
    this.storage.setItem(
      KEY,
      JSON.stringify(draft, (key, value) => (key === "at" ? String(value) : value)),
    );
    this.#stored = { timeline, at };
  }

  /** Keeps the stored draft within reach of Undo, now and after a reload. @param {Moment} stored */
  #setAside(stored) {
    const { past, future } = this.player.history;
    // It is missing if the visitor drew before the server had sent its picture.
    if (![...past, ...future].some(({ timeline }) => timeline.start === stored.timeline.start)) past.unshift(stored);
    const text = this.storage.getItem(KEY) ?? "";
    if (text.length <= LONGEST_REPLACED) this.storage.setItem(REPLACED, text);
  }

  #keepIfChanged() {
    const { timeline } = this.player.animator.frame;
    if (timeline === this.#kept) return;
    this.#kept = timeline;
    try {
      this.#write(timeline);
      // The address may still hold a shared pattern, which a reload would show in place of the draft.
      if (location.pathname === "/design") history.replaceState(null, "", "/design");
    } catch {
      this.player.say("This pattern is too large to keep as a draft. Save it if you want it after a reload.");
    }
  }
}
