import { FrameQueue } from "./frame-queue.js";
/** @import { Api } from "./api.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Cell, Moment } from "./timeline.js" */

/** Decides which frame is on screen. Fires "frame", "state" (playing or not) and "trouble". */
export class Animator extends EventTarget {
  playing = false;
  framesPerSecond = 10;
  /** Generations from one frame to the next. */
  stride = 1n;
  /** Time stands still under a brush. */
  held = false;
  /** What to draw, as the API names it. */
  framing = {};
  trouble = "";
  /** @type {Moment | undefined} Wanted on screen, but not there yet. */
  goal;
  /** @type {bigint | undefined} */
  #stopAt;
  /** @type {FrameQueue | undefined} */
  #queue;
  #due = 0;
  #awake = false;

  /** @param {Api} api @param {Window} clock @param {Frame} frame */
  constructor(api, clock, frame) {
    super();
    this.api = api;
    this.clock = clock;
    this.frame = frame;
  }

  /** @returns {Moment} */
  get moment() {
    const { timeline, at } = this.goal ?? this.frame;
    return { timeline, at };
  }

  /** @param {bigint} [generations] How many to run before stopping. */
  resume(generations) {
    this.#stopAt = generations && this.moment.at + generations;
    this.#setPlaying(true);
  }

  stop() {
    this.#setPlaying(false);
  }

  /** @param {bigint} by */
  step(by) {
    const { timeline, at } = this.moment;
    this.stop();
    if (at + by >= 0) this.goTo({ timeline, at: at + by });
  }

  /** @param {Moment} moment */
  goTo(moment) {
    this.goal = moment;
    this.#wake();
  }

  /** Lands on the generation on screen. @param {Cell[]} cells @param {boolean} alive */
  edit(cells, alive) {
    this.frame.edit(cells, alive);
    this.show(this.frame);
  }

  /** @param {Frame} frame */
  show(frame) {
    this.goal = undefined;
    this.frame = frame;
    this.#fire("frame");
    if (frame.at === this.#stopAt && this.playing) this.stop();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    if (playing === this.playing) return;
    this.playing = playing;
    this.#due = this.clock.performance.now() + 1000 / this.framesPerSecond;
    this.#fire("state");
    this.#wake();
  }

  #wake() {
    if (!this.#awake) this.clock.requestAnimationFrame((now) => this.#tick(now));
    this.#awake = true;
  }

  /** @param {number} now */
  #tick(now) {
    this.#awake = false;
    if (!this.playing && !this.goal) return;
    this.#wake();
    if (this.clock.document.hidden || (this.held && !this.goal)) return;
    const queue = this.#queueFor(this.goal ?? this.#nextMoment());
    queue.fill(() => this.clock.performance.now(), this.playing);
    // Screens refresh a little unevenly, so a frame may come slightly early.
    const frame = this.goal || now > this.#due - 4 ? queue.take() : undefined;
    if (frame) {
      this.#due = (this.goal ? now : Math.max(this.#due, now - 17)) + 1000 / this.framesPerSecond;
      this.show(frame);
    } else if (queue.error && !queue.error.passing) {
      this.goal = this.#queue = undefined;
      this.stop();
    }
    this.#report(queue.error);
  }

  #nextMoment() {
    const { timeline, at } = this.frame;
    const left = (this.#stopAt ?? 0n) - at;
    return { timeline, at: at + (left > 0 && left < this.stride ? left : this.stride) };
  }

  /** @param {Moment} moment */
  #queueFor(moment) {
    if (!this.#queue?.leadsWith(moment, this.framing)) {
      this.#queue?.cancel();
      this.#queue = new FrameQueue(this.api, moment, this.stride, this.framing);
    }
    return this.#queue;
  }

  /** @param {FrameQueue["error"]} error */
  #report(error) {
    const trouble = error ? `${error.message}.${error.passing ? " Trying again…" : ""}` : "";
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.#fire("trouble");
  }

  /** @param {string} type */
  #fire(type) {
    this.dispatchEvent(new Event(type));
  }
}
