import { Api } from "./api.js";
import { Player } from "./player.js";

const player = new Player(new Api((url, options) => fetch(url, options)), window);
const tools = /** @type {HTMLDetailsElement} */ (player.part("tools"));
/** @type {Promise<unknown> | undefined} */
let loading;

/** If the server is away, the next touch tries again. */
function loadTools() {
  loading ??= import("./designer/designer.js")
    .then(({ Designer }) => Designer.attach(player))
    .catch(() => (loading = undefined));
}

tools.hidden = false;
for (const type of ["pointermove", "pointerdown", "focusin"]) player.part("player").addEventListener(type, loadTools);
// A shared link says where to look after its "#".
if (player.mode !== "play" || location.hash) loadTools();
