/** A cube with its goal and metric, and the best that is known of its answer. */
import { fromText, inColours, SOLVED } from "./stickers.js";

/** @import { Result } from "loyd-solver" */
/** @import { Solver } from "../solver.js" */

/** The drawn cube turns only its faces. */
const GENERATORS = "U,R,F,D,L,B";

export class Question {
  /** @type {{ moves: string[], length: number } | undefined} */
  solution;
  /** Only ever from a search, so it is proven. */
  lowerBound = 0;
  #verify;

  /**
   * @param {Solver} solver
   * @param {string} text as typed, or as painted
   * @param {{ goal: string, metric: string }} options
   */
  constructor(solver, text, options) {
    this.#verify = solver.sync.cube.verify;
    const { cube, error, explanation } = this.#verify(text, "");
    this.text = text;
    this.options = options;
    /** @type {string | undefined} nothing if the text can't be read */
    this.stickers = fromText(text) ?? (cube && inColours(cube, SOLVED));
    /** @type {string | undefined} why it can't be solved */
    this.problem = error ?? explanation;
  }

  get proven() {
    return this.solution?.length === this.lowerBound;
  }

  /** @param {Result} result of which only what is better is kept */
  improve({ moves, length, lower_bound: bound = 0 }) {
    this.lowerBound = Math.max(this.lowerBound, bound);
    if (moves !== undefined && length < (this.solution?.length ?? Infinity))
      this.solution = { moves: moves ? moves.split(" ") : [], length };
  }

  /**
   * Takes moves from elsewhere as a solution, if they are one.
   * @param {string} moves
   * @returns {string | undefined} why they are not
   */
  offer(moves) {
    const result = this.#verify(this.text, moves, { ...this.options, generators: GENERATORS });
    if (result.status !== "solved")
      return result.error ?? result.explanation ?? "they don’t reach the goal";
    this.improve(result);
    return undefined;
  }

  /** @param {string[]} moves */
  stickersAfter(moves) {
    const { end } = this.#verify(this.text, moves.join(" "));
    return inColours(end, this.stickers ?? SOLVED);
  }
}
