/** The cube in three dimensions: the outer sides of its cubies, of which 21 turn with a move. */
import { make, style } from "../dom.js";
import { colourIn, FACELETS } from "./stickers.js";

/** @import { Face } from "./stickers.js" */

/**
 * The way each face looks, and the ways its columns and rows are counted. As in CSS, x is to the
 * right, y down and z towards the viewer.
 */
const AXES = {
  U: { normal: [0, -1, 0], across: [1, 0, 0], down: [0, 0, 1] },
  R: { normal: [1, 0, 0], across: [0, 0, -1], down: [0, 1, 0] },
  F: { normal: [0, 0, 1], across: [1, 0, 0], down: [0, 1, 0] },
  D: { normal: [0, 1, 0], across: [1, 0, 0], down: [0, 0, -1] },
  L: { normal: [-1, 0, 0], across: [0, 0, 1], down: [0, 1, 0] },
  B: { normal: [0, 0, -1], across: [-1, 0, 0], down: [0, 1, 0] },
};

const HOME = { pitch: -27, yaw: -35 };
const DEGREES_A_PIXEL = 0.6;
const DEGREES_A_KEY = 30;
const KEYS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);
const TURN = { duration: 420, easing: "ease-in-out" };

/** @param {(typeof FACELETS)[number]} facelet */
function makeSide({ face, row, column }) {
  const { normal, across, down } = AXES[face];
  const cubie = normal.map((n, i) => n + (column - 1) * across[i] + (row - 1) * down[i]);
  const sticker = make("div", { className: "sticker" });
  const element = make("div", { className: `side ${face}` }, sticker);
  style(element, { x: cubie[0], y: cubie[1], z: cubie[2] });
  return { cubie, sticker, element };
}

export class CubeView {
  #sides = FACELETS.map(makeSide);
  /** The insides that a turn lays open: the layer's, and the rest's. */
  #cuts = [make("div"), make("div")];
  #body = make("div", { className: "cubies" }, ...this.#cuts);
  #angles = HOME;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#body.append(...this.#sides.map((side) => side.element));
    element.append(this.#body);
    this.#look(HOME);
    this.#listen(element);
  }

  /** @param {string} stickers */
  draw(stickers) {
    for (const animation of this.#body.getAnimations({ subtree: true })) animation.finish();
    this.#sides.forEach(({ sticker }, index) => colourIn(sticker, stickers[index]));
  }

  /**
   * Shows the turn that led to what is drawn.
   * @param {Face} face
   * @param {number} quarters clockwise
   */
  turn(face, quarters) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { normal } = AXES[face];
    const rotate = [-90 * quarters, 0].map((degrees) => `${normal.join(" ")} ${degrees}deg`);
    for (const { cubie, element } of this.#sides)
      if (normal.some((n, i) => n * cubie[i] === 1)) element.animate({ rotate }, TURN);
    const visibility = ["visible", "visible"];
    for (const cut of this.#cuts) cut.className = `cut ${face}`;
    this.#cuts[0].animate({ visibility, rotate }, TURN);
    this.#cuts[1].animate({ visibility }, TURN);
  }

  /** @param {HTMLElement} element */
  #listen(element) {
    let last = { x: 0, y: 0 };
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      last = event;
    };
    element.onpointermove = (event) => {
      if (!event.isPrimary || !element.hasPointerCapture(event.pointerId)) return;
      this.#orbit([event.x - last.x, event.y - last.y], DEGREES_A_PIXEL);
      last = event;
    };
    element.ondblclick = () => this.#look(HOME);
    element.onkeydown = (event) => {
      const way = KEYS.get(event.key);
      if (event.altKey || event.metaKey || (!way && event.key !== "Home")) return;
      event.preventDefault();
      if (way) this.#orbit(way, DEGREES_A_KEY);
      else this.#look(HOME);
    };
  }

  /**
   * @param {number[]} way to the right, and down
   * @param {number} degrees for each unit of it
   */
  #orbit([right, down], degrees) {
    const { pitch, yaw } = this.#angles;
    this.#look({
      pitch: Math.max(-90, Math.min(90, pitch - down * degrees)),
      yaw: yaw + right * degrees,
    });
  }

  /** @param {typeof HOME} angles */
  #look(angles) {
    this.#angles = angles;
    style(this.#body, angles);
  }
}
