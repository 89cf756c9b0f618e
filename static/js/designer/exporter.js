/** @import { Player } from "../player.js" */

/** Longer addresses get cut by mail and chat programs. */
const LONGEST_LINK = 4000;

/** Takes what is on screen away, as a link or a file. */
export class Exporter {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  /** A small pattern travels in the address itself. A large one is saved. */
  async link() {
    const { player } = this;
    const { timeline, at } = player.animator.frame;
    const { camera, following } = player.stage;
    const view = following ? "#fit" : `#${camera.x},${camera.y},${camera.size / camera.zoom}`;
    const { pattern } = await player.api.ask("conversions", timeline, { at });
    const link = `${location.origin}/design?${new URLSearchParams({ pattern })}${view}`;
    return link.length <= LONGEST_LINK ? link : (await player.save({ timeline, at })) + view;
  }

  async share() {
    const href = await this.link();
    // Only HTTPS pages have a clipboard.
    const copied = await navigator.clipboard?.writeText(href).then(
      () => true,
      () => false,
    );
    const link = Object.assign(document.createElement("a"), { href, textContent: "Link to this board" });
    this.player.part("saved").replaceChildren(link, copied ? " copied" : ": copy it from here");
  }

  /** Points the camera as a shared link says: the middle's x and y, and the cells across. @param {string} hash */
  lookAt(hash) {
    const [x, y, across] = hash.slice(1).split(",").map(Number);
    if (![x, y, across].every(Number.isFinite) || across <= 0) return;
    const { stage } = this.player;
    Object.assign(stage.camera, { x, y, zoom: stage.camera.size / across });
    stage.hold();
  }

  /** @param {string} format */
  async download(format) {
    const { player } = this;
    const { timeline, at } = player.animator.frame;
    const name = player.part("save").elements.name.value || "pattern";
    const reply = await player.api.post("downloads", timeline, { at, format, name });
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
    URL.revokeObjectURL(href);
    player.say(reply.headers.get("Lifeboard-Loss") ?? "");
  }
}
