import { Api } from "./api.js";
import { Player } from "./player.js";

const player = new Player(new Api((url, options) => fetch(url, options)), window);
const tools = /** @type {HTMLDetailsElement} */ (player.part("tools"));
const waiting = new AbortController();

async function loadTools() {
  waiting.abort();
  const { Designer } = await import("./designer/designer.js");
  await Designer.attach(player);
}

tools.hidden = false;
if (player.mode === "play") {
  for (const type of ["pointermove", "pointerdown", "focusin"]) {
    player.part("player").addEventListener(type, loadTools, { signal: waiting.signal });
  }
}
// A shared link says where to look after its "#".
if (player.mode !== "play" || location.hash) loadTools();
