import { FrameQueue } from "../frame-queue.js";
import { Timeline } from "../timeline.js";
import { FakeServer, rig } from "./fakes.js";

QUnit.module("Animator");

QUnit.test("plays at its speed, however often it is resumed", async (assert) => {
  const { animator, clock } = rig();
  animator.resume();
  animator.resume();
  await clock.run(500);
  animator.stop();
  animator.resume();
  await clock.run(530);
  assert.deepEqual([animator.frame.generation, clock.pending], [10n, 1]);
});

QUnit.test("stays where it was stopped, and steps both ways", async (assert) => {
  const { animator, clock } = rig();
  animator.resume();
  await clock.run(330);
  animator.stop();
  await clock.run(300);
  assert.strictEqual(animator.frame.generation, 3n);
  for (const [by, expected] of [
    [1n, 4n],
    [-4n, 0n],
    [-1n, 0n],
  ]) {
    animator.step(by);
    await clock.run(60);
    assert.strictEqual(animator.frame.generation, expected);
  }
});

QUnit.test("runs an exact number of generations, whatever its stride", async (assert) => {
  const { animator, clock } = rig();
  animator.stride = 4n;
  animator.resume(10n);
  await clock.run(800);
  assert.deepEqual([animator.frame.generation, animator.playing], [10n, false]);
});

QUnit.test("drops a reply that was asked for before an edit", async (assert) => {
  const { animator, clock, server } = rig();
  server.holds = true;
  animator.resume();
  await clock.run(200);
  animator.edit([[0, 0]], true);
  await server.release();
  await clock.run(200);
  assert.deepEqual([animator.frame.generation, animator.frame.isAlive(0, 0)], [0n, true]);
  assert.deepEqual(server.requests.at(-1).edits, [{ at: "0", alive: true, cells: [[0, 0]] }]);
});

QUnit.test("drops a reply that was asked for before a restart", async (assert) => {
  const { animator, clock, server } = rig();
  const { timeline } = animator.frame;
  server.holds = true;
  animator.goTo({ timeline, at: 50n });
  await clock.run(30);
  animator.goTo({ timeline, at: 0n });
  await server.release();
  await clock.run(30);
  await server.release();
  await clock.run(30);
  assert.strictEqual(animator.frame.generation, 0n);
});

QUnit.test("asks for nothing while the tab is hidden", async (assert) => {
  const { animator, clock, server } = rig();
  clock.document.hidden = true;
  animator.resume();
  await clock.run(500);
  assert.deepEqual(server.requests, []);
});

QUnit.test("says when the server is away, and carries on when it is back", async (assert) => {
  const { animator, clock, server } = rig();
  server.down = true;
  animator.resume();
  await clock.run(1500);
  assert.deepEqual([animator.trouble, server.requests.length], ["The server cannot be reached. Trying again…", 2]);
  server.down = false;
  await clock.run(1000);
  assert.true(animator.trouble === "" && animator.frame.generation > 0);
});

QUnit.test("stops, with the cause, when it is refused", async (assert) => {
  const { animator, clock, server } = rig();
  server.answers.generations = () => ({ status: 422, detail: "Too far" });
  animator.resume();
  await clock.run(100);
  assert.deepEqual([animator.playing, animator.trouble], [false, "Too far."]);
});

QUnit.module("FrameQueue");

QUnit.test("fetches consecutive batches that grow, and no more than it needs", async (assert) => {
  const server = new FakeServer();
  const queue = new FrameQueue(server.api, { timeline: new Timeline({ pattern: "" }), at: 2n }, 2n, {});
  for (let i = 0; i < 6; i++) await queue.fill(() => 0, true);
  assert.deepEqual(
    server.requests.map(({ from, count }) => [from, count]),
    [
      ["2", 4],
      ["10", 16],
      ["42", 32],
    ],
  );
  assert.deepEqual([queue.take().at, queue.take().at], [2n, 4n]);
});

QUnit.module("Api");

QUnit.test("sends a pattern once, and again when a server lacks it", async (assert) => {
  const [server, timeline] = [new FakeServer(), new Timeline({ pattern: "large" })];
  server.answers.generations = ({ key }) => (key && server.requests.length > 2 ? { status: 409 } : { key: "k" });
  for (let i = 0; i < 3; i++) await server.api.ask("generations", timeline, {});
  assert.deepEqual(
    server.requests.map(({ pattern, key }) => pattern ?? key),
    ["large", "k", "k", "large"],
  );
});
