/** @import { Animator } from "../animator.js" */

/** Each leg of a jump is this many times as long as the one before. */
const GROWTH = 8n;
const FIRST_LEG = 256n;

/**
 * Reads 1000, 1,000, 1e3 or 10^3.
 * @param {string} text @param {bigint} least
 */
export function parseCount(text, least) {
  const [, number, operator, exponent = "0"] =
    /^(\d+)(?:([e^])(\d\d?))?$/i.exec(text.trim().replace(/[,\s_](?=\d{3})/g, "")) ?? [];
  const count =
    number && (operator === "^" ? BigInt(number) ** BigInt(exponent) : BigInt(number) * 10n ** BigInt(exponent));
  if (typeof count !== "bigint" || count < least)
    throw new Error(`Give a whole number from ${least}, such as 5000 or 10^9`);
  return count;
}

/** Goes to a far generation in legs, so that there is progress to show and a place to stop. */
export class Jump {
  /** @type {AbortController | undefined} */
  #trip;

  /** @param {Animator} animator */
  constructor(animator) {
    this.animator = animator;
  }

  get isUnderWay() {
    return Boolean(this.#trip);
  }

  /** @param {bigint} generation @param {(share: number) => void} report */
  async to(generation, report) {
    const { animator } = this;
    const { timeline, at: start } = animator.frame;
    const first = animator.frame.generation - start;
    if (generation < first) throw new Error(`This pattern starts at generation ${first}`);
    this.cancel();
    animator.stop();
    const trip = (this.#trip = new AbortController());
    const distance = generation - first - start;
    for (let leg = FIRST_LEG; ; leg *= GROWTH) {
      const at = start + (leg < distance ? leg : distance);
      // Legs grow as the time that they take does, so progress is on a scale of digits.
      report(Math.log(Number(leg / GROWTH)) / Math.log(Math.max(Number(distance), Number(leg))));
      const arrived = await this.#travel({ timeline, at }, trip.signal);
      if (!arrived || leg >= distance) break;
    }
    if (this.#trip === trip) this.#trip = undefined;
  }

  /** Stays at the last generation that was reached. */
  cancel() {
    if (!this.#trip) return;
    this.#trip.abort();
    this.#trip = undefined;
    this.animator.show(this.animator.frame);
  }

  /**
   * Resolves to false if the leg is cancelled, refused, or overtaken by something else that the user did.
   * @param {import("../timeline.js").Moment} moment @param {AbortSignal} cancelled
   */
  #travel(moment, cancelled) {
    const { animator } = this;
    const over = new AbortController();
    const options = { signal: over.signal };
    animator.goTo(moment);
    return new Promise((resolve) => {
      const { timeline, at } = moment;
      animator.addEventListener(
        "frame",
        () => resolve(animator.frame.timeline === timeline && animator.frame.at === at && !animator.playing),
        options,
      );
      animator.addEventListener("trouble", () => animator.goal || resolve(false), options);
      cancelled.addEventListener("abort", () => resolve(false), options);
    }).finally(() => over.abort());
  }
}
