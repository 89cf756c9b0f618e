import { CellCursor } from "./cell-cursor.js";
import { Draft } from "./draft.js";
import { Explainer } from "./explainer.js";
import { Exporter } from "./exporter.js";
import { Gestures } from "./gestures.js";
import { Importer } from "./importer.js";
import { Jump, parseCount } from "./jump.js";
import { Stamp } from "./stamp.js";
import { WorldForm } from "./world-form.js";
/** @import { Player } from "../player.js" */
/** @import { Cell } from "../timeline.js" */

const ZOOM_STEP = 1.5;

/** Everything under "More tools": connects each control and key to the class that does its work. */
export class Designer {
  tool = "draw";

  /** Fetches the controls and brings them to life. @param {Player} player */
  static async attach(player) {
    const controls = await player.api.send("/player/tools", {});
    player.part("tools").insertAdjacentHTML("beforeend", await controls.text());
    return new Designer(player);
  }

  /** @param {Player} player */
  constructor(player) {
    const { api, animator, stage } = player;
    this.player = player;
    this.gestures = new Gestures(player.part("board"), stage, player.brush);
    this.cursor = new CellCursor(stage, (text) => player.say(text, "spoken"));
    this.stamp = new Stamp(api, stage, player.history);
    this.explainer = new Explainer(api, stage, (text) => player.say(text));
    this.jump = new Jump(animator);
    this.importer = new Importer(player);
    this.exporter = new Exporter(player);
    this.worldForm = new WorldForm(player);
    this.#connectBoard();
    this.#connectControls();
    this.#connectFiles();
    this.#begin();
  }

  /** Shows a failure's cause in the status line. @param {() => unknown} action */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      this.player.say(`${error.message}.`);
      this.player.part("status").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string} tool */
  async choose(tool) {
    this.tool = tool;
    this.player.part("tool").querySelector(`[value=${tool}]`).checked = true;
    this.player.part("stamp-options").hidden = tool !== "stamp";
    this.player.part("board").dataset.tool = tool;
    this.player.brush.enabled = tool === "draw";
    this.gestures.alwaysPans = tool === "pan";
    this.stamp.hover(undefined);
    this.explainer.choose(undefined);
    if (tool === "stamp") await this.stamp.load(this.player.part("stamp").value);
  }

  /** Uses the current tool on one cell. @param {Cell} cell */
  use(cell) {
    const { brush } = this.player;
    if (this.tool === "stamp") {
      this.stamp.press(cell);
    } else if (this.tool === "explain") {
      this.explainer.choose(cell);
    } else {
      brush.start(cell);
      brush.end();
    }
  }

  #begin() {
    const { player } = this;
    this.exporter.lookAt(location.hash);
    if (player.mode === "design") {
      player.part("tools").open = player.part("open-section").open = true;
      this.attempt(() => new Draft(localStorage, player).keep(location.search !== ""));
    } else if (player.mode === "lesson") {
      this.gestures.dragPans = false;
      this.choose("explain");
      this.explainer.preview((player.part("preview").checked = true));
    }
  }

  /** @param {string} id @param {string} type @param {(event: any) => unknown} action */
  #on(id, type, action) {
    this.player.part(id).addEventListener(type, (/** @type {Event} */ event) => {
      if (type === "submit") event.preventDefault();
      this.attempt(() => action(event));
    });
  }

  #connectBoard() {
    const { brush, animator } = this.player;
    this.#on("board", "click", (event) => {
      if (this.gestures.hasMoved || this.tool === "pan") return;
      if (this.tool !== "draw") this.use(brush.cellUnder(event));
      else if (animator.frame.blockSize > 1) this.player.say("Zoom in to draw: each dot here is several cells.");
    });
    this.#on("board", "pointermove", (event) => this.tool === "stamp" && this.stamp.hover(brush.cellUnder(event)));
    this.#on("board", "pointerleave", () => this.stamp.hover(undefined));
    this.#on("board", "blur", () => this.cursor.hide());
    this.#on("board", "keydown", (event) => this.#press(event, this.#boardKeys(event)));
    document.addEventListener("keydown", (event) => {
      const { history } = this.player;
      if (!(event.ctrlKey || event.metaKey) || isTyping(event)) return;
      this.#press(event, { z: () => (event.shiftKey ? history.redo() : history.undo()), y: () => history.redo() });
    });
  }

  /** @param {KeyboardEvent} event @returns {Record<string, () => void>} */
  #boardKeys({ shiftKey, ctrlKey, metaKey, altKey }) {
    const { animator, stage } = this.player;
    /** @param {number} dx @param {number} dy */
    const arrow = (dx, dy) => () => {
      if (shiftKey) return this.gestures.pan((-dx * stage.camera.size) / 8, (-dy * stage.camera.size) / 8);
      this.cursor.move(dx, dy);
      if (this.tool === "stamp") this.stamp.hover(this.cursor.cell);
    };
    return ctrlKey || metaKey || altKey
      ? {}
      : {
          arrowleft: arrow(-1, 0),
          arrowright: arrow(1, 0),
          arrowup: arrow(0, -1),
          arrowdown: arrow(0, 1),
          enter: () => this.cursor.act((cell) => this.use(cell)),
          " ": () => (animator.playing ? animator.stop() : animator.resume()),
          n: () => animator.step(1n),
          b: () => animator.step(-1n),
          "+": () => this.gestures.zoom(ZOOM_STEP),
          "=": () => this.gestures.zoom(ZOOM_STEP),
          "-": () => this.gestures.zoom(1 / ZOOM_STEP),
          f: () => stage.fit(),
          r: () => this.stamp.rotate(),
          m: () => this.stamp.flip(),
        };
  }

  /** @param {KeyboardEvent} event @param {Record<string, () => void>} keys */
  #press(event, keys) {
    const action = keys[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #connectControls() {
    const { player } = this;
    this.#on("tool", "change", (event) => this.choose(event.target.value));
    this.#on("stamp", "change", () => this.choose("stamp"));
    this.#on("rotate", "click", () => this.stamp.rotate());
    this.#on("flip", "click", () => this.stamp.flip());
    this.#on("undo", "click", () => player.history.undo());
    this.#on("redo", "click", () => player.history.redo());
    for (const id of ["undo", "redo", "clear", "restart"]) this.#on(id, "click", () => player.say(""));
    this.#on("zoom-in", "click", () => this.gestures.zoom(ZOOM_STEP));
    this.#on("zoom-out", "click", () => this.gestures.zoom(1 / ZOOM_STEP));
    this.#on("fit", "click", () => player.stage.fit());
    this.#on("preview", "change", (event) => this.explainer.preview(event.target.checked));
    this.#on("world", "submit", () => this.worldForm.apply());
    this.#on("run", "submit", () => player.animator.resume(parseCount(player.part("run-count").value, 1n)));
    this.#on("jump", "submit", () => this.#jumpTo(parseCount(player.part("destination").value, 0n)));
    this.#on("cancel", "click", () => this.jump.cancel());
  }

  /** @param {bigint} generation */
  async #jumpTo(generation) {
    const { player } = this;
    player.say("");
    player.part("jumping").hidden = false;
    try {
      await this.jump.to(generation, (share) => (player.part("progress").value = share));
      const { view } = player.animator.frame;
      if (Math.max(Math.abs(view.x), Math.abs(view.y)) / 2 ** view.scale > Number.MAX_SAFE_INTEGER / 2)
        player.say("A browser cannot draw cells this far from the centre. Counts and downloads are still exact.");
    } finally {
      player.part("jumping").hidden = !this.jump.isUnderWay;
    }
  }

  #connectFiles() {
    const { player, importer, exporter } = this;
    this.#on("share", "click", () => exporter.share());
    this.#on("downloads", "click", (event) => event.target.value && exporter.download(event.target.value));
    this.#on("open", "submit", () => importer.open(player.part("pasted").value));
    this.#on("file", "change", async ({ target }) => {
      await Promise.all([...target.files].map((file) => importer.open(file))).finally(() => (target.value = ""));
    });
    /** @param {Event} event @param {DataTransfer | null} transfer */
    const receive = (event, transfer) => {
      const content = transfer?.files[0] ?? (isTyping(event) ? "" : transfer?.getData("text"));
      if (!content) return;
      event.preventDefault();
      this.attempt(() => importer.open(content));
    };
    document.addEventListener("paste", (event) => receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    document.addEventListener("dragover", (event) => event.preventDefault());
  }
}

/** @param {Event} event */
function isTyping({ target }) {
  return (
    target instanceof Element &&
    target.matches("textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])")
  );
}
