/** @import { Api } from "./api.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Timeline } from "./timeline.js" */

const GRAPH_POINTS = 300;
/** A pattern is analysed once it has been left alone for this long. */
const PAUSE_MS = 300;
const RETRY_MS = 5000;

/** What is said about the frame on screen: the counters, the graph and what the pattern is. */
export class Readout {
  /** @type {{ at: bigint, population: number }[]} */
  #points = [];
  /** @type {Timeline | undefined} */
  #timeline;
  /** @type {{ summary?: string, hindsight?: { from: string, summary: string } }} */
  #analysis = {};
  #generation = 0n;

  /** @param {Api} api @param {Window} clock @param {(id: string) => HTMLElement} part */
  constructor(api, clock, part) {
    this.api = api;
    this.clock = clock;
    this.part = part;
  }

  /** @param {Frame} frame */
  show({ generation, population, at, timeline, world: { board } }) {
    this.#count("generation", (this.#generation = generation));
    this.#count("population", population);
    this.#count("dead", board ? BigInt(board.width * board.height) - population : "∞");
    if (timeline.start !== this.#timeline?.start) this.#points = [];
    this.#plot(at, Number(population));
    if (timeline !== this.#timeline) {
      this.#timeline = timeline;
      this.#analysis = {};
      this.clock.setTimeout(() => this.#analyse(timeline), PAUSE_MS);
    }
    this.#tell();
  }

  /** Groups of digits are spaced by style alone, so the number copies whole. @param {string} id @param {bigint | string} value */
  #count(id, value) {
    const groups = String(value).split(/(?=(?:\d{3})+$)/);
    this.part(id).replaceChildren(
      ...groups.map((textContent) => Object.assign(document.createElement("span"), { textContent })),
    );
  }

  /** @param {bigint} at @param {number} population */
  #plot(at, population) {
    this.#points = [...this.#points.filter((point) => point.at < at).slice(1 - GRAPH_POINTS), { at, population }];
    const highest = Math.max(1, ...this.#points.map((point) => point.population));
    const spacing = GRAPH_POINTS / Math.max(30, this.#points.length);
    const line = this.#points.map((point, x) => `${x * spacing},${59 - (57 * point.population) / highest}`);
    this.part("graph").firstElementChild?.setAttribute("points", line.join(" "));
  }

  /** @param {Timeline} timeline */
  async #analyse(timeline) {
    if (timeline !== this.#timeline) return;
    const analysis = await this.api.ask("analysis", timeline, { at: timeline.edits.at(-1)?.at }).catch((error) => {
      if (error.passing) this.clock.setTimeout(() => this.#analyse(timeline), RETRY_MS);
      return {};
    });
    if (timeline === this.#timeline) this.#analysis = analysis;
    this.#tell();
  }

  #tell() {
    const { summary = "", hindsight } = this.#analysis;
    const text = hindsight && this.#generation >= BigInt(hindsight.from) ? hindsight.summary : summary;
    const verdict = this.part("verdict");
    if (verdict.textContent !== text) verdict.textContent = text;
  }
}
