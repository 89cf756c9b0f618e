import { Animator } from "./animator.js";
import { Brush } from "./brush.js";
import { Frame } from "./frame.js";
import { History } from "./history.js";
import { Readout } from "./readout.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";
/** @import { Api } from "./api.js" */
/** @import { Moment } from "./timeline.js" */

/** Frames a second; past the last, the stride doubles. */
const RATES = [1, 2, 3, 5, 10, 15, 20, 30, 60];
const NO_CELLS = "x = 0, y = 0";

/** Takes over the controls that the server rendered. */
export class Player {
  #beforeClear;

  /** @param {Api} api @param {Window} clock @param {ParentNode} page */
  constructor(api, clock, page = document) {
    this.api = api;
    this.page = page;
    const { mode, reply } = JSON.parse(this.part("opening").textContent);
    const form = this.part("save");
    this.mode = mode;
    const timeline = new Timeline({ pattern: form.pattern.value });
    this.#beforeClear = timeline;
    this.animator = new Animator(api, clock, new Frame(reply, reply.frames[0], timeline, BigInt(form.at.value)));
    this.history = new History(this.animator);
    this.stage = new Stage(this.part("board"), this.animator);
    this.brush = new Brush(this.part("board"), this.stage, this.history);
    this.readout = new Readout(api, clock, (id) => this.part(id));
    this.#listen();
    if (mode === "play" && !location.hash) this.autoplay();
  }

  autoplay() {
    if (!this.animator.clock.matchMedia("(prefers-reduced-motion)").matches) this.animator.resume();
  }

  /** @param {string} id @returns {any} */
  part(id) {
    return this.page.querySelector(`#${id}`);
  }

  /** @param {string} text @param {string} id */
  say(text, id = "status") {
    this.part(id).textContent = text;
  }

  /** A drawing made at the start is part of the start. An empty board is no start. */
  get #start() {
    const timeline = this.animator.moment.timeline.until(0n);
    return timeline.start.pattern === NO_CELLS && !timeline.edits.length ? this.#beforeClear : timeline;
  }

  restart() {
    const timeline = this.#start;
    if (timeline !== this.animator.moment.timeline) this.history.record();
    this.animator.goTo({ timeline, at: 0n });
  }

  /** @param {string} pattern */
  open(pattern) {
    this.history.record();
    this.animator.goTo({ timeline: new Timeline({ pattern }), at: 0n });
    this.stage.fit();
  }

  clear() {
    const { world, view } = this.animator.frame;
    const timeline = new Timeline({ pattern: NO_CELLS, rule: world.rule });
    this.#beforeClear = this.#start;
    this.history.record();
    this.animator.stop();
    this.animator.show(new Frame(world, { ...view, generation: "0", population: "0", cells: "" }, timeline, 0n));
    if (view.scale) this.stage.fit();
  }

  /** Returns the new pattern's address. @param {Moment} moment */
  async save({ timeline, at }) {
    const name = this.part("save").elements.name.value;
    const { url } = await this.api.ask("patterns", timeline, { name, at });
    this.part("saved").replaceChildren(
      "Saved as ",
      Object.assign(document.createElement("a"), { href: url, textContent: name }),
    );
    return url;
  }

  #listen() {
    const { animator } = this;
    /** @param {string} id @param {string} type @param {() => void} act */
    const on = (id, type, act) => {
      this.part(id).disabled = false;
      this.part(id).addEventListener(type, (/** @type {Event} */ event) => {
        event.preventDefault();
        act();
      });
    };
    on("stop", "click", () => animator.stop());
    on("resume", "click", () => animator.resume());
    on("restart", "click", () => this.restart());
    on("step", "click", () => animator.step(1n));
    on("back", "click", () => animator.step(-1n));
    on("clear", "click", () => this.clear());
    on("speed", "input", () => this.#setSpeed());
    on("save", "submit", () =>
      this.save(animator.frame).catch((error) => this.say(`Not saved. ${error.message}.`, "saved")),
    );
    animator.addEventListener("frame", () => this.#showFrame());
    animator.addEventListener("trouble", () => this.say(animator.trouble));
    animator.addEventListener("state", () => {
      const { generation, population } = animator.frame;
      this.#showState();
      this.say(
        animator.playing ? "Playing" : `Stopped at generation ${generation}, population ${population}`,
        "spoken",
      );
    });
    this.#setSpeed();
    this.#showFrame();
    this.#showState();
  }

  #setSpeed() {
    const { animator } = this;
    const notch = Number(this.part("speed").value);
    const fastest = RATES.length - 1;
    animator.framesPerSecond = RATES[Math.min(notch, fastest)];
    animator.stride = 1n << BigInt(Math.max(0, notch - fastest));
    const text = `${(BigInt(animator.framesPerSecond) * animator.stride).toLocaleString("en")} a second`;
    this.say(text, "pace");
    this.part("speed").ariaValueText = text;
  }

  #showFrame() {
    this.part("rule").value = this.animator.frame.world.rule;
    this.readout.show(this.animator.frame);
  }

  #showState() {
    this.part("stop").classList.toggle("primary", this.animator.playing);
    this.part("resume").classList.toggle("primary", !this.animator.playing);
  }
}
