/** The page's one state: a puzzle, the moves made, and what is known of the shortest solution. It
 * fires "puzzle" for another start, goal or metric, "move" when the board in play changes, and "show"
 * when the board on show does. */
import { Answers } from "./answers.js";
import { gridOf } from "./grid.js";

/** @import { Result } from "loyd-solver" */
/** @import { Solver } from "./solver.js" */

/**
 * `goal` is a name or a board. With `costs` there is no `metric`.
 * @typedef {{ goal: string, metric?: string, costs?: string }} Rules
 */

/**
 * `board` is the start, in any form. Undo takes back one of `moves` at a time.
 * @typedef {Rules & { board: string, moves: string[] }} Position
 */

const MAX_SIDE = 10;

/** @param {string} error */
const refusal = (error) => ({ status: "error", error });

export class Game extends EventTarget {
  /** @type {Rules} for any call of the solver */
  options = { goal: "last", metric: "stm" };
  /** @type {Result} the library's check of the starting board */
  start = { status: "none" };
  /** @type {string[]} */
  moves = [];
  /** @type {Result} the library's replay of the moves */
  #played = { status: "none" };
  /** @type {{ board: string, moves: string[] } | undefined} */
  #preview;
  #sync;

  /** @param {Solver} solver */
  constructor(solver) {
    super();
    this.#sync = solver.sync;
    this.answers = new Answers(solver);
    /** @type {string[]} */
    this.namedGoals = solver.options.find(({ name }) => name === "goal")?.choices ?? [];
  }

  /** @returns {string} */
  get board() {
    return this.#played.end;
  }

  get shown() {
    return this.#preview?.board ?? this.board;
  }

  /** @returns {number} of the moves made, in the metric */
  get length() {
    return this.#played.length;
  }

  get solvable() {
    return this.start.status === "solvable";
  }

  get solved() {
    return this.#played.status === "solved";
  }

  get countsCosts() {
    return "costs" in this.options || this.options.metric === "heavy";
  }

  /** @param {string} board */
  question(board) {
    return { board, ...this.options };
  }

  /**
   * @param {"puzzle" | "move" | "show" | "replace"} type "replace" comes before a change that Undo
   *   can't take back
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
   * Starts a puzzle, solvable or not. The metric stays if it suits the board.
   * @param {string} board
   * @param {string} goal
   * @returns {Result | undefined} the error, if nothing changed
   */
  load(board, goal) {
    return (
      this.change({ board, goal, moves: [] }) &&
      this.change({ board, goal, moves: [], metric: "stm", costs: undefined })
    );
  }

  /**
   * Changes these parts, and keeps the rest.
   * @param {Partial<Position>} changes
   * @returns {Result | undefined} the error, if nothing changed
   */
  change(changes) {
    const { board, moves, goal, metric, costs } = {
      ...this.question(this.start.board),
      moves: this.moves,
      ...changes,
    };
    const start = this.#sync.check(board, { goal });
    const failure = start.error ? start : this.#unfit(start);
    if (failure) return failure;
    const options = { goal: this.#nameGoal(start, goal), ...(costs ? { costs } : { metric }) };
    const played = this.#replay(start.board, moves, options);
    if (played.error) return played;
    this.#fire("replace");
    [this.start, this.options] = [start, options];
    this.#enter(moves, played, "puzzle");
    return undefined;
  }

  /** @param {Result} check */
  #unfit({ board, goal }) {
    const { width, height } = gridOf(board);
    if (Math.max(width, height) > MAX_SIDE)
      return refusal(
        `This page takes boards up to ${MAX_SIDE}x${MAX_SIDE}, not ${width}x${height}.`,
      );
    const again = this.#sync.check(board, { goal });
    if (again.board === board && again.goal === goal) return undefined;
    return refusal("This page takes no labels that look like markup, such as <b>.");
  }

  /**
   * @param {Result} check
   * @param {string} given
   * @returns {string}
   */
  #nameGoal({ board, goal }, given) {
    if (this.namedGoals.includes(given)) return given;
    return (
      this.namedGoals.find((name) => this.#sync.check(board, { goal: name }).goal === goal) ?? goal
    );
  }

  /**
   * @param {string} board
   * @param {string[]} moves
   * @param {Rules} options
   * @returns {Result}
   */
  #replay(board, moves, options) {
    const played = this.#sync.verify(board, moves.join(" "), { ...options, notation: "tile" });
    return played.illegal_move ? refusal(`move ${played.illegal_move} can’t be made`) : played;
  }

  /**
   * @param {string[]} moves
   * @param {Result} played
   * @param {string[]} events besides those of a move
   */
  #enter(moves, played, ...events) {
    [this.moves, this.#played, this.#preview] = [moves, played, undefined];
    if (this.solved) this.answers.addSolution(this.question(this.start.board), moves.join(""));
    this.#fire(...events, "move", "show");
  }

  /**
   * Makes these the moves from the start.
   * @param {string[]} moves
   * @returns {Result | undefined} the error, if nothing changed
   */
  setMoves(moves) {
    const played = this.#replay(this.start.board, moves, this.options);
    if (played.error) return played;
    if (this.moves.every((move, made) => move === moves[made]))
      this.answers.follow(this.question(this.board), moves.slice(this.moves.length).join(""));
    else this.#fire("replace");
    this.#enter(moves, played);
    return undefined;
  }

  /** @param {string} move from the board on show; ignored unless legal */
  play(move) {
    this.setMoves([...(this.#preview?.moves ?? this.moves), move]);
  }

  /** Makes the board on show the one in play. */
  commitPreview() {
    if (this.#preview) this.setMoves(this.#preview.moves);
  }

  /** Takes back a preview if one is on show, and else the latest move. */
  undo() {
    const moves = this.#preview ? this.moves : this.moves.slice(0, -1);
    this.#enter(moves, this.#replay(this.start.board, moves, this.options));
  }

  get canUndo() {
    return Boolean(this.#preview ?? this.moves.length);
  }

  /**
   * Shows another board than the one in play, such as one along a solution.
   * @param {{ board: string, moves: string[] }} [preview] its moves lead there from the start
   */
  preview(preview) {
    if (!preview && !this.#preview) return;
    this.#preview = preview;
    this.#fire("show");
  }
}
