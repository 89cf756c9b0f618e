/** @import { Player } from "../player.js" */

/** The form for the rule, the size and the edges. */
export class WorldForm {
  #shown = "";

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const [preset, transitions] = [player.part("preset"), player.part("transitions")];
    preset.addEventListener("change", () => (transitions.value = preset.value || transitions.value));
    transitions.addEventListener("input", () => this.#matchPreset());
    player.part("edges").addEventListener("change", () => this.#matchEdges());
    player.animator.addEventListener("frame", () => this.#show());
    this.#show();
  }

  /** The generation on screen becomes a new start, which Undo takes back. @returns {Promise<void>} */
  async apply() {
    const { player } = this;
    const { timeline, at } = player.animator.frame;
    const value = (/** @type {string} */ id) => player.part(id).value;
    const board = { edges: value("edges"), width: Number(value("width")), height: Number(value("height")) };
    const { pattern, dropped } = await player.api.ask("conversions", timeline, {
      at,
      new_rule: value("transitions"),
      board,
    });
    // An edit made meanwhile must come along.
    if (player.animator.frame.timeline !== timeline) return this.apply();
    player.open(pattern);
    player.say(dropped === "0" ? "" : `Live cells that did not fit were dropped: ${dropped}. Undo brings them back.`);
  }

  #show() {
    const { player } = this;
    const { rule, board } = player.animator.frame.world;
    if (rule === this.#shown) return;
    this.#shown = rule;
    // What follows the colon names the board, which has fields of its own.
    [player.part("transitions").value] = rule.split(":");
    player.part("edges").value = board ? (board.wraps ? "wrap" : "dead") : "infinite";
    if (board) [player.part("width").value, player.part("height").value] = [board.width, board.height];
    this.#matchPreset();
    this.#matchEdges();
  }

  #matchPreset() {
    const preset = this.player.part("preset");
    preset.value = this.player.part("transitions").value;
    preset.selectedIndex = Math.max(0, preset.selectedIndex);
  }

  #matchEdges() {
    const { player } = this;
    player.part("width").disabled = player.part("height").disabled = player.part("edges").value === "infinite";
  }
}
