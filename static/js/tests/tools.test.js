import { CellCursor } from "../designer/cell-cursor.js";
import { Explainer } from "../designer/explainer.js";
import { Gestures } from "../designer/gestures.js";
import { Jump, parseCount } from "../designer/jump.js";
import { Stamp } from "../designer/stamp.js";
import { point, rig } from "./fakes.js";

QUnit.module("Gestures");

QUnit.test("zooms around a point", (assert) => {
  const { board, stage, brush } = rig();
  const before = stage.camera.cellAt(30, 130);
  new Gestures(board, stage, brush).zoom(3, [30, 130]);
  assert.deepEqual([stage.camera.zoom, stage.camera.cellAt(30, 130)], [60, before]);
});

QUnit.test("takes back what the first finger of a pinch drew", (assert) => {
  const { animator, board, stage, brush } = rig();
  new Gestures(board, stage, brush);
  const second = { pointerId: 2, isPrimary: false };
  point(board, "pointerdown", [60, 80]);
  point(board, "pointerdown", [100, 80], second);
  point(board, "pointermove", [140, 80], second);
  assert.deepEqual([stage.camera.zoom, animator.moment.timeline.edits], [40, []]);
});

QUnit.module("CellCursor");

QUnit.test("speaks its cell, and stays on the board", (assert) => {
  const spoken = [];
  const cursor = new CellCursor(rig().stage, (text) => spoken.push(text));
  for (let i = 0; i < 6; i++) cursor.move(-1, -1);
  assert.deepEqual([spoken[0], spoken[5]], ["Row 4, column 4: dead", "Row 1, column 1: alive"]);
});

QUnit.module("Stamp");

QUnit.test("lands rotated and flipped", (assert) => {
  const { animator, server, stage, history } = rig();
  const stamp = Object.assign(new Stamp(server.api, stage, history), {
    cells: [
      [2, 0],
      [2, 1],
    ],
  });
  stamp.rotate();
  stamp.flip();
  stamp.press([1, 1]);
  assert.deepEqual(animator.frame.timeline.edits[0].cells, [
    [1, 3],
    [2, 3],
  ]);
});

QUnit.module("Explainer");

QUnit.test("gives the server's reason, afresh for each generation", async (assert) => {
  const { animator, clock, server, stage } = rig();
  const said = [];
  server.answers.reasons = ({ at, cell }) => ({ reason: `${cell} at ${at}`, neighbours: [] });
  await new Explainer(server.api, stage, (text) => said.push(text)).choose([1, 2]);
  animator.step(1n);
  await clock.run(100);
  assert.deepEqual(said, ["1,2 at 0", "1,2 at 1"]);
});

QUnit.module("Jump");

QUnit.test("reads counts as people write them", (assert) => {
  assert.deepEqual(
    ["1,000", "1 000", "1e3", "10^3"].map((text) => parseCount(text, 0n)),
    [1000n, 1000n, 1000n, 1000n],
  );
  for (const text of ["", "-1", "1.5", "1,5", "many", "0"])
    assert.throws(() => parseCount(text, 1n), /whole number/, text);
});

QUnit.test("arrives exactly, with progress that only grows", async (assert) => {
  const { animator, clock } = rig();
  const shares = [];
  await Promise.all([new Jump(animator).to(10n ** 18n + 1n, (share) => shares.push(share)), clock.run(1500)]);
  assert.strictEqual(animator.frame.generation, 10n ** 18n + 1n);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
});

QUnit.test("stays where it has got to when it is cancelled", async (assert) => {
  const { animator, clock } = rig();
  const jump = new Jump(animator);
  const trip = jump.to(10n ** 18n, () => {});
  await clock.run(100);
  jump.cancel();
  const reached = animator.frame.generation;
  await Promise.all([trip, clock.run(200)]);
  assert.true(reached > 0 && animator.frame.generation === reached && !jump.isUnderWay);
});
