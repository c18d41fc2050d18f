/** The solver's methods. Each names a function of the library, and what to pass it. */
import { board, boards, cube, moves, position, puzzle } from "./request.js";

/** @import { Argument } from "./request.js" */
/** @import { Result } from "./types/results.js" */
/** @import { Calls, Facilities, PuzzleCalls } from "./types/solver.js" */

/**
 * Makes a call. Its arguments are read within it, so that bad ones give a result too.
 * @typedef {(name: string, values: () => Argument[], options: any, onItem?: (item: any) => void) => any} Call
 */

/** @type {Argument} */
const NO_SOURCE = ["text", undefined];

/**
 * @template {boolean} Sync
 * @param {Call} call
 * @param {PuzzleCalls<Sync>["list"]} list
 * @returns {Calls<Sync>}
 */
export function calls(call, list) {
  /** @type {(name: string, ...readers: ((input: unknown) => Argument)[]) => (...inputs: unknown[]) => any} */
  const method =
    (name, ...readers) =>
    (...inputs) =>
      call(name, () => readers.map((read, place) => read(inputs[place])), inputs[readers.length]);

  return {
    solve: method("solve", board),
    hint: method("hint", board),
    check: method("check", board),
    verify: method("verify", board, moves),
    review: method("review", board, moves),
    scramble: method("scramble"),
    explain: method("explain", board),
    estimate: method("estimate", board),
    compare: method("compare", boards),
    cube: {
      solve: (start, options) => call("cube_solve", () => [cube(start), NO_SOURCE], options),
      verify: (start, played, options) =>
        call("cube_verify", () => [cube(start), moves(played), NO_SOURCE], options),
      scramble: method("cube_scramble"),
    },
    puzzle: {
      solve: method("puzzle_solve", puzzle, position),
      verify: method("puzzle_verify", puzzle, position, moves),
      scramble: method("puzzle_scramble", puzzle),
      info: method("puzzle_info", puzzle),
      depths: method("puzzle_depths", puzzle),
      list,
    },
  };
}

/**
 * @param {Call} call
 * @param {number} batch the most boards to give the library at a time
 * @returns {Facilities["solveMany"]}
 */
export const solveMany = (call, batch) => async (inputs, given) => {
  if (!Array.isArray(inputs)) throw new TypeError("solveMany takes an array of boards");
  const { onResult, ...options } = given ?? {};
  // The caller may go on to move the tiles of its own arrays.
  const texts = /** @type {string[]} */ (boards(inputs)[1]);
  /** @type {any[]} */
  const results = [];
  /** @param {any} result */
  function add(result) {
    results.push(result);
    onResult?.(result, results.length - 1);
  }
  while (results.length < texts.length) {
    const end = Math.min(results.length + batch, texts.length);
    /** @type {Argument[]} */
    const values = [
      ["boards", texts.slice(results.length, end)],
      ["collector", undefined],
    ];
    /** @type {Result} */
    const unreached = await call("solve_many", () => values, options, add);
    while (results.length < end) add({ ...unreached });
  }
  return results;
};
