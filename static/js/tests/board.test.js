import { Camera } from "../camera.js";
import { Timeline } from "../timeline.js";
import { WORLD, firstFrame, point, rig } from "./fakes.js";

QUnit.module("Timeline");

QUnit.test("joins like edits, and forgets a future that an earlier edit changes", (assert) => {
  const edit = (at, x) => ({ at, alive: true, cells: [[x, 0]] });
  const timeline = new Timeline({ pattern: "" }).with(edit(1n, 1)).with(edit(5n, 2));
  assert.deepEqual(timeline.with(edit(1n, 3)).edits, [
    {
      at: 1n,
      alive: true,
      cells: [
        [1, 0],
        [3, 0],
      ],
    },
  ]);
  assert.strictEqual(timeline.edits.length, 2);
});

QUnit.module("Frame");

QUnit.test("reads its cells, and none outside", (assert) => {
  const cells = [
    [-4, -4],
    [-3, -4],
    [4, -5],
    [-12, -3],
    [-4, 400],
    [-4, -400],
  ];
  assert.deepEqual(
    cells.map((cell) => firstFrame().isAlive(...cell)),
    [true, false, false, false, false, false],
  );
});

QUnit.test("counts only edits that change a cell on the board", (assert) => {
  const frame = firstFrame();
  frame.edit(
    [
      [-4, -4],
      [0, 0],
      [0, 0],
      [4, 0],
    ],
    true,
  );
  assert.strictEqual(frame.population, 2n);
  assert.false(frame.timeline.edits[0].cells.some(([x]) => x === 4));
});

QUnit.module("Camera");

QUnit.test("finds the cell that it drew, square or hexagonal", (assert) => {
  for (const skew of [0, 0.5]) {
    const camera = Object.assign(new Camera(), { x: 3.2, y: -7.9, zoom: 11, size: 300, skew });
    assert.deepEqual(camera.cellAt(...camera.toScreen(5, -3).map((position) => position + 5)), [5, -3]);
  }
});

QUnit.test("asks for no more blocks than the screen has pixels", (assert) => {
  const { width, scale } = Object.assign(new Camera(), { zoom: 1e-6, size: 500 }).viewport(0);
  assert.true(width <= 500 && width * 2 ** scale >= 5e8);
});

QUnit.module("BoardView");

QUnit.test("draws each cell in its place", (assert) => {
  const { stage } = rig();
  const { canvas, pen } = stage.view;
  Object.assign(canvas.style, { caretColor: "red", color: "blue", borderColor: "white" });
  stage.update();
  const colour = (x) => [...pen.getImageData(x * devicePixelRatio, 10 * devicePixelRatio, 1, 1).data];
  assert.deepEqual(
    [colour(10), colour(30)],
    [
      [0, 0, 255, 255],
      [255, 255, 255, 255],
    ],
  );
});

QUnit.module("Stage");

QUnit.test("asks for a new viewport only when the frame does not cover the screen", (assert) => {
  const [onBoard, onPlane] = [rig(), rig({ ...WORLD, board: undefined })];
  for (const { stage } of [onBoard, onPlane]) {
    stage.camera.x += 3;
    stage.hold();
  }
  assert.deepEqual(
    [onBoard, onPlane].map(({ animator }) => "viewport" in animator.framing),
    [false, true],
  );
});

QUnit.module("Brush");

QUnit.test("leaves no gap in a fast stroke, and holds time still meanwhile", async (assert) => {
  const { animator, board, clock } = rig();
  animator.resume();
  point(board, "pointerdown", [10, 150]);
  await clock.run(300);
  point(board, "pointermove", [150, 10]);
  assert.deepEqual([animator.frame.generation, animator.frame.population], [0n, 9n]);
  point(board, "pointerup", [150, 10]);
  await clock.run(100);
  assert.true(animator.frame.generation > 0);
});

QUnit.test("erases when it starts on a live cell", (assert) => {
  const { animator, board } = rig();
  point(board, "pointerdown", [10, 10]);
  point(board, "pointermove", [70, 10]);
  assert.strictEqual(animator.frame.population, 0n);
});

QUnit.module("History");

QUnit.test("undoes and redoes a whole stroke", (assert) => {
  const { animator, brush, history } = rig();
  brush.start([0, 0]);
  brush.drag([3, 0]);
  brush.end();
  history.undo();
  assert.deepEqual(animator.moment.timeline.edits, []);
  history.redo();
  assert.strictEqual(animator.moment.timeline.edits[0].cells.length, 4);
});
