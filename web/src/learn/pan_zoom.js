/** Pans and zooms a drawing, by pointer, wheel, keys or buttons. */
import { make, shape } from "../dom.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const [LEAST_SCALE, LEGIBLE_SCALE, MOST_FITTED_SCALE, MOST_SCALE] = [0.05, 0.65, 1.2, 4];
const [MARGIN, KEY_PIXELS, ZOOM_STEP] = [18, 60, 1.3];

/**
 * The centre nearest to `wanted` that leaves no part of the view empty, on one axis.
 * @param {number} wanted
 * @param {number} first of the drawing
 * @param {number} last
 * @param {number} pixels of the view
 */
function nearest(wanted, first, last, pixels) {
  const reach = Math.min((pixels / 2 - MARGIN) / LEGIBLE_SCALE, (last - first) / 2);
  return Math.max(first + reach, Math.min(last - reach, wanted));
}

export class PanZoom {
  #scene = shape("g", { class: "scene" });
  /** The point of the drawing that is in the middle of the view. */
  #centre = { x: 0, y: 0 };
  #scale = 1;
  #following = true;
  #box = { left: 0, top: 0, right: 1, bottom: 1 };
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #view;

  /** @param {SVGSVGElement} view */
  constructor(view) {
    this.#view = view;
    view.append(this.#scene);
    view.onpointerdown = (event) => {
      view.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
    };
    view.onpointermove = (event) => this.#drag(event);
    view.onpointerup = view.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    view.onkeydown = (event) => this.#press(event);
    view.addEventListener("wheel", (event) => this.#zoomByWheel(event), { passive: false });
    this.buttons = [
      make(
        "button",
        { ariaLabel: "Zoom out", onclick: () => this.#move(0, 0, 1 / ZOOM_STEP) },
        "−",
      ),
      make("button", { ariaLabel: "Zoom in", onclick: () => this.#move(0, 0, ZOOM_STEP) }, "+"),
      make("button", { onclick: () => this.#fit() }, "Fit"),
    ];
    new ResizeObserver(() => this.#apply()).observe(view);
  }

  follow() {
    this.#following = true;
  }

  /**
   * While following, it shows all of the drawing if that is legible, and else what is round `focus`.
   * @param {{ elements: Element[], box: Box, focus: Point }} drawing
   */
  show({ elements, box, focus }) {
    // Elements that stay are left in place, which spares the browser laying them out again.
    const kept = new Set(elements);
    for (const element of [...this.#scene.children]) if (!kept.has(element)) element.remove();
    this.#scene.append(...elements.filter((element) => !element.parentNode));
    this.#box = box;
    if (this.#following) this.#fit(focus);
  }

  /** @param {Point} [focus] to show legibly, if not all can be */
  #fit(focus) {
    const { left, top, right, bottom } = this.#box;
    const { width, height } = this.#view.getBoundingClientRect();
    this.#scale = Math.min(
      MOST_FITTED_SCALE,
      (width - 2 * MARGIN) / (right - left),
      (height - 2 * MARGIN) / (bottom - top),
    );
    this.#centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    if (focus && this.#scale < LEGIBLE_SCALE) {
      this.#scale = LEGIBLE_SCALE;
      this.#centre = {
        x: nearest(focus.x, left, right, width),
        y: nearest(focus.y, top, bottom, height),
      };
    }
    this.#following = true;
    this.#apply();
  }

  /**
   * @param {number} x pixels to move the drawing by
   * @param {number} y
   * @param {number} zoom
   */
  #move(x, y, zoom) {
    this.#following = false;
    this.#centre = { x: this.#centre.x - x / this.#scale, y: this.#centre.y - y / this.#scale };
    this.#scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, this.#scale * zoom));
    this.#apply();
  }

  #apply() {
    const { width, height } = this.#view.getBoundingClientRect();
    const [x, y] = [
      width / 2 - this.#centre.x * this.#scale,
      height / 2 - this.#centre.y * this.#scale,
    ];
    this.#scene.classList.toggle("following", this.#following);
    this.#scene.style.transform = `translate(${x}px, ${y}px) scale(${this.#scale})`;
  }

  /** @param {PointerEvent} event a second finger pinches */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const other = [...this.#pointers.values()].find((point) => point !== before);
    const span = (/** @type {Point} */ { x, y }) =>
      other ? Math.hypot(x - other.x, y - other.y) || 1 : 1;
    this.#pointers.set(event.pointerId, event);
    const fingers = this.#pointers.size;
    this.#move(
      (event.x - before.x) / fingers,
      (event.y - before.y) / fingers,
      span(event) / span(before),
    );
  }

  /** @param {WheelEvent} event it scrolls the page, unless the drawing has the focus or Ctrl is down */
  #zoomByWheel(event) {
    if (!event.ctrlKey && document.activeElement !== this.#view) return;
    event.preventDefault();
    this.#move(0, 0, Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {Record<string, [number, number, number]>} */
    const moves = {
      ArrowLeft: [KEY_PIXELS, 0, 1],
      ArrowRight: [-KEY_PIXELS, 0, 1],
      ArrowUp: [0, KEY_PIXELS, 1],
      ArrowDown: [0, -KEY_PIXELS, 1],
      "+": [0, 0, ZOOM_STEP],
      "=": [0, 0, ZOOM_STEP],
      "-": [0, 0, 1 / ZOOM_STEP],
    };
    if (!Object.hasOwn(moves, event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#move(...moves[event.key]);
  }
}
