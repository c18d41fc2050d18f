/** What stands in place of the board: the drawn cube, the verdict, and the solution's player. */
import { button, copy, make, part } from "../dom.js";
import { Player } from "../player.js";
import { verdict } from "../verdict.js";
import { FACES } from "./stickers.js";
import { CubeView } from "./view.js";

/** @import { Question } from "./question.js" */
/** @import { Face } from "./stickers.js" */

const STEP_MILLISECONDS = 900;

/** @type {Record<string, { quarters: number, words: string }>} by a move's suffix */
const TURNS = {
  "": { quarters: 1, words: "clockwise" },
  2: { quarters: 2, words: "half a turn" },
  "'": { quarters: -1, words: "anticlockwise" },
};

/** @param {string} move */
const turnOf = (move) => ({ face: /** @type {Face} */ (move[0]), ...TURNS[move.slice(1)] });

/** @param {Question} question */
function describe({ solution, lowerBound: bound, options }) {
  if (solution?.length === 0) return ["The cube is at its goal."];
  const unit = options.metric === "qtm" ? "quarter turn" : "move";
  return verdict({ length: solution?.length ?? Infinity, bound }, unit);
}

export class Stage {
  #view = new CubeView(part("cube-view"));
  /** @type {string[]} */
  #moves = [];
  /** @type {Question | undefined} */
  #question;
  #step = 0;

  /** @param {(step: number) => void} onStep */
  constructor(onStep) {
    this.player = new Player(part("cube-player"), (step) => {
      this.#show(step);
      onStep(step);
    });
    button("cube-copy").onclick = () => copy(this.#moves.join(" "), "Moves");
  }

  /**
   * @param {Question} question
   * @param {string} stickers to draw if it has no solution
   * @param {number} step
   */
  draw(question, stickers, step) {
    this.#question = question;
    this.#moves = question.solution?.moves ?? [];
    this.#step = step;
    this.#view.draw(stickers);
    part("cube-verdict").replaceChildren(...describe(question));
    part("cube-solution").hidden = !this.#moves.length;
    part("cube-moves").replaceChildren(
      ...this.#moves.map((move, index) =>
        make("li", { onclick: () => this.player.seek(index + 1) }, move),
      ),
    );
    this.player.load(this.#moves.length, STEP_MILLISECONDS, step);
  }

  /** @param {number} step */
  #show(step) {
    if (!this.#question || !this.#moves.length) return;
    const change = step - this.#step;
    this.#view.draw(this.#question.stickersAfter(this.#moves.slice(0, step)));
    if (Math.abs(change) === 1) {
      const { face, quarters } = turnOf(this.#moves[Math.min(step, this.#step)]);
      this.#view.turn(face, change * quarters);
    }
    this.#step = step;
    this.#markLastMove();
  }

  #markLastMove() {
    const list = part("cube-moves");
    const item = list.querySelectorAll("li")[this.#step - 1];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item?.setAttribute("aria-current", "step");
    list.scrollTop = item ? item.offsetTop - item.offsetHeight : 0;
    const turn = item && turnOf(this.#moves[this.#step - 1]);
    part("cube-turn").textContent = turn
      ? `${FACES[turn.face]} face, ${turn.words}`
      : "Turn each face as if you were looking at it.";
  }
}
