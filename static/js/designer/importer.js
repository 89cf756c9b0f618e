/** @import { Player } from "../player.js" */

/** Opens pasted text and files. The server reads them; here they are only bytes. */
export class Importer {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  /** Plays the pattern, or throws and leaves the board as it was. @param {Blob | string} content */
  async open(content) {
    const { player } = this;
    const reply = await player.api.send("/api/imports", { method: "POST", body: content });
    const { pattern, name, author } = await reply.json();
    player.open(pattern);
    if (name) player.part("save").elements.name.value = [...name].slice(0, 80).join("");
    player.say(`Opened ${name ?? "the pattern"}${author ? `, by ${author}` : ""}`);
    player.part("board").scrollIntoView({ block: "nearest" });
    player.autoplay();
  }
}
