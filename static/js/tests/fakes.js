import { Animator } from "../animator.js";
import { Api } from "../api.js";
import { Brush } from "../brush.js";
import { Frame } from "../frame.js";
import { History } from "../history.js";
import { Player } from "../player.js";
import { Stage } from "../stage.js";
import { Timeline } from "../timeline.js";

export const WORLD = {
  rule: "B3/S23:P8,8",
  hexagonal: false,
  board: { x: -4, y: -4, width: 8, height: 8, wraps: false },
};

/** An 8x8 frame whose top-left cell is alive. */
export const frameData = (generation) => ({
  generation: String(generation),
  population: "1",
  x: -4,
  y: -4,
  width: 8,
  height: 8,
  scale: 0,
  cells: btoa("\x01\0\0\0\0\0\0\0"),
});

export const firstFrame = (world = WORLD) => new Frame(world, frameData(0), new Timeline({ pattern: "start" }), 0n);

/** Lets promises run. Unlike a timer, a message is not slowed down in a background tab. */
export const settle = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** The parts of `window` that tell the time, under the test's control. */
export class FakeClock {
  now = 0;
  document = { hidden: false };
  performance = { now: () => this.now };
  reducesMotion = false;
  #waiting = [];

  get pending() {
    return this.#waiting.length;
  }

  requestAnimationFrame(callback) {
    this.setTimeout(callback, 0);
  }

  setTimeout(callback, delay) {
    this.#waiting.push({ callback, due: this.now + delay });
  }

  matchMedia() {
    return { matches: this.reducesMotion };
  }

  /** Passes time, a screen refresh at a time. */
  async run(milliseconds) {
    for (const end = this.now + milliseconds; this.now < end;) {
      this.now += 1000 / 60;
      const due = this.#waiting.filter((entry) => entry.due <= this.now);
      this.#waiting = this.#waiting.filter((entry) => !due.includes(entry));
      due.forEach((entry) => entry.callback(this.now));
      await settle();
    }
  }
}

/** Answers the API's calls, at once or when told to. It ignores aborts, as a reply under way does. */
export class FakeServer {
  requests = [];
  holds = false;
  down = false;
  api = new Api((url, options) => this.#fetch(url, options));
  /** By call: a function from the request to the reply, which may carry a `status`. */
  answers = {
    generations: ({ from = 1, step = 1, count = 1 }) => ({
      ...WORLD,
      frames: Array.from({ length: count }, (_, index) => frameData(BigInt(from) + BigInt(step) * BigInt(index))),
    }),
    analysis: () => ({ summary: "Settles", hindsight: { from: "3", summary: "Settled" } }),
  };

  #held = [];

  to(call) {
    return this.requests.filter((request) => request.call === call);
  }

  release() {
    this.#held.splice(0).forEach((resolve) => resolve());
    return settle();
  }

  async #fetch(url, { body }) {
    const request = { call: url.split("/")[2], ...(body?.startsWith?.("{") ? JSON.parse(body) : { body }) };
    this.requests.push(request);
    if (this.down) throw new TypeError("Failed to fetch");
    if (this.holds) await new Promise((resolve) => this.#held.push(resolve));
    const { status = 200, ...reply } = this.answers[request.call](request);
    return { ok: status < 300, status, json: async () => reply };
  }
}

/** An animator on a board 160 pixels wide, so that a cell is 20. */
export function rig(world = WORLD) {
  const [server, clock] = [new FakeServer(), new FakeClock()];
  const animator = new Animator(server.api, clock, firstFrame(world));
  const board = document.getElementById("qunit-fixture").appendChild(document.createElement("div"));
  Object.assign(board.style, { width: "160px", height: "160px" });
  const [stage, history] = [new Stage(board, animator), new History(animator)];
  return { server, clock, animator, board, stage, history, brush: new Brush(board, stage, history) };
}

/** A player on the site's own markup for /design, with its tools, talking to the real API. */
export async function realPlayer() {
  const [page, tools] = await Promise.all(["/design", "/player/tools"].map(async (path) => (await fetch(path)).text()));
  const fixture = document.getElementById("qunit-fixture");
  fixture.append(new DOMParser().parseFromString(page, "text/html").getElementById("player"));
  fixture.querySelector("#tools").insertAdjacentHTML("beforeend", tools.replace(/<link.*>/, ""));
  const clock = new FakeClock();
  const player = new Player(new Api((url, options) => fetch(url, options)), clock, fixture);
  const arrive = async () => {
    while (player.animator.goal) await clock.run(1);
  };
  return { player, clock, arrive };
}

export function point(board, type, [x, y], options = {}) {
  const { left, top } = board.getBoundingClientRect();
  board.dispatchEvent(
    new PointerEvent(type, { clientX: left + x, clientY: top + y, isPrimary: true, pointerId: 1, ...options }),
  );
}
