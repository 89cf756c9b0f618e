import { Readout } from "../readout.js";
import { realPlayer, rig } from "./fakes.js";

const counters = (player) => ["generation", "population", "dead"].map((id) => player.part(id).textContent);

QUnit.module("Player");

QUnit.test("steps a drawing, restarts to it, and clears", async (assert) => {
  const { player, arrive } = await realPlayer();
  player.animator.edit(
    [
      [0, 0],
      [1, 0],
      [0, 1],
    ],
    true,
  );
  for (const [button, expected] of [
    ["step", ["1", "4", "1440"]],
    ["restart", ["0", "3", "1441"]],
    ["clear", ["0", "0", "1444"]],
  ]) {
    player.part(button).click();
    await arrive();
    assert.deepEqual(counters(player), expected, button);
  }
});

QUnit.test("speeds up by strides past sixty frames a second", async (assert) => {
  const { player } = await realPlayer();
  player.part("speed").value = 11;
  player.part("speed").dispatchEvent(new Event("input"));
  assert.deepEqual(
    [player.animator.framesPerSecond, player.animator.stride, player.part("pace").textContent],
    [60, 8n, "480 a second"],
  );
});

QUnit.test("does not start by itself for someone who asks for less motion", async (assert) => {
  const { player, clock } = await realPlayer();
  clock.reducesMotion = true;
  player.autoplay();
  assert.false(player.animator.playing);
});

QUnit.module("Readout");

QUnit.test("plots the population, and says so when the pattern has settled", async (assert) => {
  const { player } = await realPlayer();
  const { animator, clock, server } = rig();
  const readout = new Readout(server.api, clock, (id) => player.part(id));
  animator.addEventListener("frame", () => readout.show(animator.frame));
  for (const [at, verdict] of [
    [2n, "Settles"],
    [3n, "Settled"],
  ]) {
    animator.goTo({ ...animator.moment, at });
    await clock.run(400);
    assert.strictEqual(player.part("verdict").textContent, verdict);
  }
  assert.deepEqual([server.to("analysis").length, player.part("graph").firstElementChild.points.length], [1, 2]);
});
