import { Designer } from "../designer/designer.js";
import { Draft } from "../designer/draft.js";
import { Exporter } from "../designer/exporter.js";
import { Importer } from "../designer/importer.js";
import { WorldForm } from "../designer/world-form.js";
import { realPlayer } from "./fakes.js";

function fakeStorage(draft) {
  const items = new Map([["lifeboard.draft.1", draft]]);
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
}

QUnit.module("Designer");

QUnit.test("draws from the keyboard", async (assert) => {
  const { player } = await realPlayer();
  player.mode = "play";
  new Designer(player);
  for (const key of ["Enter", "ArrowRight", "Enter"])
    player.part("board").dispatchEvent(new KeyboardEvent("keydown", { key }));
  assert.deepEqual(player.animator.frame.timeline.edits[0].cells, [
    [0, 0],
    [1, 0],
  ]);
});

QUnit.module("Draft");

QUnit.test("opens a draft in the first format", async (assert) => {
  const { player, arrive } = await realPlayer();
  const text =
    '{"pattern":"x = 0, y = 0","rule":"B36/S23","edits":[{"at":"2","alive":true,"cells":[[1,2]]}],"at":"2","name":"Mine"}';
  new Draft(fakeStorage(text), player).keep(false);
  await arrive();
  const { frame } = player.animator;
  assert.deepEqual([frame.world.rule, frame.generation, frame.isAlive(1, 2)], ["B36/S23", 2n, true]);
  assert.equal(player.part("save").elements.name.value, "Mine");
});

QUnit.test("keeps each change", async (assert) => {
  const { player } = await realPlayer();
  const draft = new Draft(fakeStorage(), player);
  draft.keep(false);
  player.animator.edit([[3, 4]], true);
  assert.deepEqual(draft.read().timeline.edits, [{ at: 0n, alive: true, cells: [[3, 4]] }]);
});

QUnit.test("is one Undo away from a drawing made before it was on screen", async (assert) => {
  const { player } = await realPlayer();
  new Draft(fakeStorage('{"pattern":"3o!","edits":[],"at":"0","name":"Row"}'), player).keep(false);
  player.animator.edit([[3, 4]], true);
  player.history.undo();
  assert.equal(player.animator.moment.timeline.start.pattern, "3o!");
});

QUnit.module("Importer");

QUnit.test("plays what it can read, and keeps the board when it cannot", async (assert) => {
  const { player, arrive } = await realPlayer();
  const importer = new Importer(player);
  await importer.open(new Blob(["!Name: Row\nOOO"]));
  await arrive();
  await assert.rejects(importer.open("words"), /not a pattern/);
  assert.deepEqual([player.animator.playing, player.animator.frame.population], [true, 3n]);
});

QUnit.module("Exporter");

QUnit.test("puts a small pattern and the view in a link", async (assert) => {
  const { player } = await realPlayer();
  const exporter = new Exporter(player);
  player.animator.edit([[-19, -19]], true);
  exporter.lookAt("#1.5,-2,16");
  const link = new URL(await exporter.link());
  assert.deepEqual(
    [link.searchParams.get("pattern"), link.hash],
    ["x = 38, y = 38, rule = B3/S23:P38,38\no!\n", "#1.5,-2,16"],
  );
});

QUnit.module("WorldForm");

QUnit.test("changes the world, and says what was dropped", async (assert) => {
  const { player, arrive } = await realPlayer();
  const form = new WorldForm(player);
  player.animator.edit(
    [
      [-9, 0],
      [0, 0],
      [9, 0],
    ],
    true,
  );
  for (const [id, value] of Object.entries({ transitions: "HighLife", edges: "wrap", width: 5 }))
    player.part(id).value = value;
  const applying = form.apply();
  player.animator.edit([[9, 1]], true);
  await applying;
  await arrive();
  assert.deepEqual([player.animator.frame.world.rule, player.part("preset").value], ["B36/S23:T5,38", "B36/S23"]);
  assert.true(player.part("status").textContent.includes("dropped: 3"));
});
