/** What is known of each board: the best solution and the highest lower bound that any search gave.
 * Every tab reads these, so no two can disagree. Fires "change". */
import { movesAlong, stepsOf } from "./grid.js";

/** @import { Result, Watch } from "loyd-solver" */
/** @import { Solver } from "./solver.js" */
/** @import { Rules } from "./game.js" */

/** @typedef {Rules & { board: string }} Question */

/**
 * `steps` name the way the tiles go. With no solution, `length` is infinite.
 * @typedef {{ steps: string, length: number, bound: number, proven: boolean }} Answer
 */

/** @type {Answer} */
const UNKNOWN = { steps: "", length: Infinity, bound: 0, proven: false };

/** @param {Question} question */
const keyOf = ({ board, goal, metric, costs }) => JSON.stringify([board, goal, metric, costs]);

export class Answers extends EventTarget {
  /** @type {Map<string, Answer>} */
  #known = new Map();
  #solver;

  /** @param {Solver} solver */
  constructor(solver) {
    super();
    this.#solver = solver;
  }

  /** @param {Question} question */
  get(question) {
    return this.#known.get(keyOf(question)) ?? UNKNOWN;
  }

  /**
   * @param {Question} question
   * @param {Partial<Answer>} news
   */
  #merge(question, news) {
    const [old, told] = [this.get(question), { ...UNKNOWN, ...news }];
    if (told.length >= old.length && told.bound <= old.bound) return;
    const { steps, length } = told.length < old.length ? told : old;
    const bound = Math.max(old.bound, told.bound);
    this.#known.set(keyOf(question), { steps, length, bound, proven: length === bound });
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Question} question
   * @param {string} moves
   */
  #replay({ board, ...rules }, moves) {
    return this.#solver.sync.verify(board, moves, { ...rules, notation: "tile", show: true });
  }

  /** @param {Question} question whose best solution is replayed, with its `path` */
  replaySolution(question) {
    return this.#replay(question, this.get(question).steps);
  }

  /** @param {Question} question which has a solution */
  firstMove(question) {
    return movesAlong(this.replaySolution(question).path.slice(0, 2))[0];
  }

  /**
   * Searches, and keeps what that finds.
   * @param {Question} question
   * @param {Watch & { time?: number | string }} limits
   */
  async solve(question, limits) {
    const { board, ...rules } = question;
    const options = { ...rules, notation: "tile", ...limits };
    return this.addResult(question, await this.#solver.solve(board, options));
  }

  /**
   * @param {Question} question
   * @param {number} bound which the library has proven
   */
  addBound(question, bound) {
    this.#merge(question, { bound });
  }

  /**
   * @param {Question} question
   * @param {string} moves from anywhere, as they are replayed first
   * @returns {boolean} whether they are a solution, and few enough for the library to show
   */
  addSolution(question, moves) {
    const { status, length, tile_moves: tidy } = this.#replay(question, moves);
    if (status !== "solved" || tidy === undefined) return false;
    this.#merge(question, { steps: stepsOf(tidy), length });
    return true;
  }

  /**
   * @param {Question} question
   * @param {Result} result of a search in the notation "tile"
   */
  addResult(question, result) {
    const { moves, length, lower_bound: bound = 0 } = result;
    this.#merge(
      question,
      moves === undefined ? { bound } : { steps: stepsOf(moves), length, bound },
    );
    return result;
  }

  /**
   * If the moves start the board's solution, the board that they reach gets the rest. Its distance
   * is less by at most their length.
   * @param {Question} question
   * @param {string} moves
   */
  follow(question, moves) {
    const [{ steps, bound }, taken] = [this.get(question), stepsOf(moves)];
    if (!taken || !steps.startsWith(taken)) return;
    const { end, length } = this.#replay(question, taken);
    const next = { ...question, board: end };
    this.addSolution(next, steps.slice(taken.length));
    this.addBound(next, bound - length);
  }
}
