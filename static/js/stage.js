import { BoardView } from "./board-view.js";
/** @import { Animator } from "./animator.js" */
/** @import { Frame } from "./frame.js" */

/** Keeps the camera, the canvas and what the animator asks for in step. */
export class Stage {
  /** Whether the camera keeps the whole pattern in view. */
  following = true;
  /** @type {Frame | undefined} */
  #previous;
  #shown;
  #refit = true;

  /** @param {HTMLElement} board @param {Animator} animator */
  constructor(board, animator) {
    this.animator = animator;
    this.view = new BoardView(document.createElement("canvas"));
    this.camera = this.view.camera;
    this.#shown = animator.frame;
    board.replaceChildren(this.view.canvas);
    const resize = () => {
      const size = board.getBoundingClientRect().width;
      if (!size || size === this.camera.size) return;
      this.camera.size = size;
      if (this.following) this.fit();
      else this.update();
    };
    resize();
    new ResizeObserver(resize).observe(board);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.update();
    animator.addEventListener("frame", () => this.update());
  }

  /** The camera moves once there is a frame of the whole pattern. */
  fit() {
    const { animator } = this;
    const isWhole = this.following && animator.frame.blockSize === 1 && !animator.goal;
    this.following = this.#refit = true;
    animator.framing = { side: Math.ceil(this.camera.size) };
    if (!isWhole) animator.goTo(animator.moment);
    this.update();
  }

  /** Leaves the camera where it is, or where the user has put it. */
  hold() {
    this.following = false;
    this.update();
  }

  update() {
    const { animator, camera } = this;
    const { frame } = animator;
    if (frame !== this.#shown) this.#previous = frame.at === this.#shown.at + 1n ? this.#shown : undefined;
    this.#shown = frame;
    camera.skew = frame.world.hexagonal ? 0.5 : 0;
    if (this.following && (!animator.goal || camera.zoom === Infinity)) {
      if (this.#refit) camera.zoom = Infinity;
      this.#refit = Boolean(animator.goal);
      camera.keepInView(frame);
    } else if (!animator.goal && !this.#coversScreen(frame)) {
      animator.framing = { viewport: camera.viewport(0.2) };
      animator.goTo(animator.moment);
    }
    this.view.draw(frame, this.#previous);
  }

  /** @param {Frame} frame */
  #coversScreen({ view, blockSize, world: { board } }) {
    const needed = this.camera.viewport(0);
    const covers = (/** @type {"x" | "y"} */ axis, /** @type {"width" | "height"} */ side) =>
      view[axis] <= Math.max(needed[axis], board?.[axis] ?? -Infinity) &&
      view[axis] + view[side] * blockSize >=
        Math.min(needed[axis] + (needed[side] - 1) * blockSize, board ? board[axis] + board[side] : Infinity);
    return view.scale === needed.scale && covers("x", "width") && covers("y", "height");
  }
}
