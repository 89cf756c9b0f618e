/** @import { Brush } from "../brush.js" */
/** @import { Stage } from "../stage.js" */

const CLOSEST = 96;
/** The screen then spans about as much as the plane does. */
const FARTHEST = 2 ** -52;
/** A press that wanders fewer pixels than this is still a click. */
const SLOP = 5;

/** Moves the camera by drag, pinch and wheel. */
export class Gestures {
  alwaysPans = false;
  /** Whether one finger alone moves the camera. */
  dragPans = true;
  /** @type {Map<number, number[]>} Where each finger is, on the board. */
  #pointers = new Map();
  #travelled = 0;

  /** @param {HTMLElement} board @param {Stage} stage @param {Brush} brush */
  constructor(board, stage, brush) {
    this.board = board;
    this.stage = stage;
    this.brush = brush;
    board.addEventListener("pointerdown", (event) => this.#down(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    board.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    board.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Whether the last press moved the camera, and so was no click. */
  get hasMoved() {
    return this.#travelled > SLOP;
  }

  /** Moves the picture by so many pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const { camera } = this.stage;
    camera.x -= dx / camera.zoom;
    camera.y -= dy / camera.zoom;
    this.stage.hold();
  }

  /** Keeps what is at `point`, by default the middle, where it is. @param {number} factor @param {number[]} [point] */
  zoom(factor, point) {
    const { camera } = this.stage;
    const [dx, dy] = point?.map((position) => position - camera.size / 2) ?? [0, 0];
    const zoom = Math.min(Math.max(CLOSEST, camera.zoom), Math.max(FARTHEST, camera.zoom * factor));
    const growth = zoom / camera.zoom;
    camera.zoom = zoom;
    this.pan(dx * (1 - growth), dy * (1 - growth));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button === 2) return;
    if (event.isTrusted) this.board.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#place(event));
    this.#travelled = 0;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from || this.brush.stroke) return;
    const to = this.#place(event);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, to);
    this.#travelled += distance(from, to);
    const isDrag = this.hasMoved && (other || this.dragPans);
    if (!isDrag && !this.alwaysPans) return;
    const share = 1 / this.#pointers.size;
    this.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share);
    if (other)
      this.zoom(distance(to, other) / distance(from, other) || 1, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // Over a small board that the visitor has not touched, the wheel still scrolls the page.
    const { world, blockSize } = this.stage.animator.frame;
    const isAtRest = world.board && blockSize === 1 && this.stage.following && document.activeElement !== this.board;
    if (isAtRest && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    this.zoom(2 ** (-pixels / 250), this.#place(event));
  }

  /** @param {MouseEvent} event */
  #place({ clientX, clientY }) {
    const { left, top } = this.board.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}

/** @param {number[]} a @param {number[]} b */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
