/** The puzzle in play. It fires "puzzle" for a new one, "move" when the board in play changes, and
 * "show" when the board on show does. */
import { gridOf } from "./grid.js";

/** @import { Ask, Result } from "./wasm.js" */

const MAX_SIDE = 10;
const PARTIAL_GOALS = ["row", "fringe"];

/** @param {string} goal as the library prints it */
function isOrdinary(goal) {
  const labels = new Set(goal.split(/[ /]/));
  return goal.split(/[ /]/).every((_, tile) => labels.has(String(tile)));
}

export class Game extends EventTarget {
  /** A standard goal's name, or a board. */
  goal = "last";
  /** @type {Result} the library's check of the starting board */
  start = { status: "none" };
  /** @type {{ board: string, count: number }[]} the start, and the board after each action */
  #history = [];
  /** @type {string[]} boards beyond the one in play, while a solution is played back */
  #preview = [];

  /**
   * @param {Ask} ask
   * @param {string[]} namedGoals
   */
  constructor(ask, namedGoals) {
    super();
    this.ask = ask;
    this.namedGoals = namedGoals.filter((name) => !PARTIAL_GOALS.includes(name));
  }

  get #latest() {
    return this.#history[this.#history.length - 1];
  }

  get board() {
    return this.#latest.board;
  }

  get shown() {
    return this.#preview.at(-1) ?? this.board;
  }

  get count() {
    return this.#latest.count;
  }

  get solvable() {
    return this.start.status === "solvable";
  }

  get solved() {
    return this.board === this.start.goal;
  }

  /**
   * @param {"puzzle" | "move" | "show"} type
   * @param {() => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, listener);
  }

  /** @param {string[]} types */
  #fire(...types) {
    for (const type of types) this.dispatchEvent(new Event(type));
  }

  /**
   * Starts a puzzle, solvable or not.
   * @param {string} board in any form
   * @param {string | undefined} goal nothing for the one that comes with the board
   * @returns {Result | undefined} the error, if nothing changed
   */
  load(board, goal) {
    const check = this.ask({ call: "check", board, options: { goal } });
    if (check.error) return check;
    if (!isOrdinary(check.goal))
      return { status: "error", error: "This page takes no goals with stars or labels." };
    const { width, height } = gridOf(check.board);
    if (Math.max(width, height) > MAX_SIDE) {
      const limit = `${MAX_SIDE}x${MAX_SIDE}`;
      return {
        status: "error",
        error: `This page takes boards up to ${limit}, not ${width}x${height}.`,
      };
    }
    const gives = (/** @type {string} */ name) =>
      this.ask({ call: "check", board: check.board, options: { goal: name } }).goal === check.goal;
    const names = goal && this.namedGoals.includes(goal) ? [goal] : this.namedGoals;
    this.goal = names.find(gives) ?? check.goal;
    this.start = check;
    this.#history = [{ board: check.board, count: 0 }];
    this.#preview = [];
    this.#fire("puzzle", "move", "show");
    return undefined;
  }

  /** @param {string} moves the way the tiles go; ignored unless they are all legal */
  play(moves) {
    const options = { goal: this.goal, notation: "tile" };
    const played = this.ask({ call: "verify", board: this.shown, moves, options });
    if (played.error || played.illegal_move) return;
    this.#enter(played.end, this.#preview.length + played.length);
  }

  /** Makes the board on show the one in play. */
  commitPreview() {
    if (this.#preview.length) this.#enter(this.shown, this.#preview.length);
  }

  /**
   * @param {string} board
   * @param {number} moves
   */
  #enter(board, moves) {
    this.#history.push({ board, count: this.count + moves });
    this.#preview = [];
    this.#fire("move", "show");
  }

  /** Takes back a playback if one is on show, and else the latest action. */
  undo() {
    if (!this.#preview.length && this.#history.length > 1) this.#history.pop();
    this.#preview = [];
    this.#fire("move", "show");
  }

  /** @param {string[]} boards that follow the one in play; the last goes on show */
  preview(boards) {
    this.#preview = boards;
    this.#fire("show");
  }
}
