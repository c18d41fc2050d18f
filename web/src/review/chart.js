/** A chart of the distance left after each move, with a dot for each mistake. */
import { find, shape } from "../dom.js";

const [WIDTH, HEIGHT] = [400, 130];
const MARGIN = { left: 34, right: 12, top: 10, bottom: 20 };

export class DistanceChart {
  #element = find("distances", SVGSVGElement);
  #cursor = shape("line", { class: "cursor", y1: MARGIN.top, y2: HEIGHT - MARGIN.bottom });
  #moves = 1;

  /** @param {(made: number) => void} choose hears of a tap, as the moves made by there */
  constructor(choose) {
    this.#element.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
    this.#element.onpointerdown = this.#element.onpointermove = (event) => {
      if (!event.buttons) return;
      const { x, width } = this.#element.getBoundingClientRect();
      const across = ((event.x - x) * WIDTH) / width - MARGIN.left;
      choose(Math.round((across / (WIDTH - MARGIN.left - MARGIN.right)) * this.#moves));
    };
  }

  /** @param {number} made */
  #x(made) {
    return MARGIN.left + (made / this.#moves) * (WIDTH - MARGIN.left - MARGIN.right);
  }

  /**
   * @param {number[]} distances of the start and after each move; negative where unknown
   * @param {number[]} mistakes
   */
  draw(distances, mistakes) {
    this.#moves = distances.length - 1;
    const most = distances.reduce((a, b) => Math.max(a, b), 1);
    const y = (/** @type {number} */ distance) =>
      MARGIN.top + (1 - distance / most) * (HEIGHT - MARGIN.top - MARGIN.bottom);
    const line = distances.map((distance, made) =>
      distance < 0 ? "" : `${distances[made - 1] >= 0 ? "L" : "M"}${this.#x(made)} ${y(distance)}`,
    );
    const levels = [...new Set([0, Math.round(most / 2), most])].flatMap((level) => [
      shape("path", { class: "level", d: `M${MARGIN.left} ${y(level)}H${WIDTH - MARGIN.right}` }),
      shape("text", { class: "end", x: MARGIN.left - 6, y: y(level) + 4 }, String(level)),
    ]);
    this.#element.replaceChildren(
      ...levels,
      shape("text", { x: MARGIN.left, y: HEIGHT - 3 }, "start"),
      shape(
        "text",
        { class: "end", x: this.#x(this.#moves), y: HEIGHT - 3 },
        `move ${this.#moves}`,
      ),
      this.#cursor,
      shape("path", { class: "distance", d: line.join("") }),
      ...mistakes.map((move) =>
        shape("circle", { cx: this.#x(move), cy: y(distances[move]), r: 3.5 }),
      ),
    );
  }

  /** @param {number} made */
  point(made) {
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, String(this.#x(made)));
  }
}
