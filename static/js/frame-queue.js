import { Frame } from "./frame.js";
/** @import { Api } from "./api.js" */
/** @import { Moment } from "./timeline.js" */

const RETRY_MS = 1000;
const LARGEST_BATCH = 32;

/** Frames fetched ahead. Whatever changes the future replaces the queue, so late replies go nowhere. */
export class FrameQueue {
  /** @type {Frame[]} */
  #frames = [];
  #abort = new AbortController();
  #idleAt = 0;
  #batch = 4;
  /** @type {(Error & { passing?: boolean }) | undefined} */
  error;

  /** @param {Api} api @param {Moment} first @param {bigint} step @param {object} framing */
  constructor(api, { timeline, at }, step, framing) {
    this.api = api;
    this.timeline = timeline;
    this.next = at;
    this.step = step;
    this.framing = framing;
  }

  /** @param {Moment} moment @param {object} framing */
  leadsWith({ timeline, at }, framing) {
    return timeline === this.timeline && at === this.next && framing === this.framing;
  }

  take() {
    const frame = this.#frames.shift();
    if (frame) this.next += this.step;
    return frame;
  }

  /** @param {() => number} now @param {boolean} ahead Whether more than one frame is wanted. */
  async fill(now, ahead) {
    const started = now();
    if (started < this.#idleAt || this.#frames.length > (ahead ? this.#batch : 0)) return;
    this.#idleAt = Infinity;
    const { timeline, step } = this;
    const from = this.next + step * BigInt(this.#frames.length);
    const count = ahead ? this.#batch : 1;
    try {
      const reply = await this.api.ask(
        "generations",
        timeline,
        { from, step, count, ...this.framing },
        this.#abort.signal,
      );
      for (const [index, data] of reply.frames.entries()) {
        this.#frames.push(new Frame(reply, data, timeline, from + step * BigInt(index)));
      }
      // Batches grow until they hide the network's delay, and shrink if the server finds them hard.
      const isQuick = now() - started < 700 && count * reply.frames[0].cells.length < 250000;
      this.#batch = isQuick ? Math.min(count * 4, LARGEST_BATCH) : Math.ceil(count / 2);
      this.#idleAt = 0;
      this.error = undefined;
    } catch (error) {
      this.error = Object.assign(error, { passing: error.passing ?? true });
      this.#idleAt = now() + RETRY_MS;
    }
  }

  cancel() {
    this.#abort.abort();
  }
}
