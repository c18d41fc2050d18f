/** The solver's methods. Each names a function of the library, and what to pass it. */

/**
 * The fields of the command's JSON; docs/command.md lists them.
 * @typedef {{ status: string } & Record<string, any>} Result
 */

/**
 * The command's options, in camelCase. They hold for one call.
 * @typedef {Record<string, unknown>} Options
 */

/**
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] interrupts the call, which then resolves with what it knows
 * @property {(event: Result) => void} [onProgress] hears the "task", and any "fraction" done
 */

/**
 * Text in any form that the command reads, or what would be its JSON, such as an array of rows.
 * @typedef {string | object} Input
 */

/**
 * An argument of a function of the library, by its kind.
 * @typedef {["text" | "board", string | undefined] | ["boards", string[]]} Argument
 */

/** @typedef {{ name: string, values: Argument[], options: [string, string][] }} Request */

/** @param {unknown} input */
const asText = (input) => (typeof input === "object" ? JSON.stringify(input) : String(input));

/** @type {(input?: Input) => Argument} */
const text = (input) => ["text", input === undefined ? undefined : asText(input)];

/** @type {(input: Input) => Argument} */
const board = (input) => ["board", asText(input)];

/**
 * @param {Options} options
 * @returns {Request["options"]} as loyd_set takes them
 */
export const spellOptions = (options) =>
  Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name.replace(/[A-Z]/g, "-$&").toLowerCase(), asText(value)]);

/**
 * @template Answer
 * @param {(request: Request, watch: Watch) => Answer} ask
 */
export function calls(ask) {
  /** @type {(name: string, values: Argument[], options?: Options & Watch) => Answer} */
  const call = (name, values, { signal, onProgress, ...options } = {}) =>
    ask({ name, values, options: spellOptions(options) }, { signal, onProgress });

  /** @type {(name: string) => (board: Input, options?: Options & Watch) => Answer} */
  const ofBoard = (name) => (input, options) => call(name, [board(input)], options);

  /** @type {(name: string) => (board: Input, moves?: string, options?: Options & Watch) => Answer} */
  const ofMoves = (name) => (input, moves, options) =>
    call(name, [board(input), text(moves)], options);

  return {
    solve: ofBoard("solve"),
    hint: ofBoard("hint"),
    check: ofBoard("check"),
    explain: ofBoard("explain"),
    estimate: ofBoard("estimate"),
    verify: ofMoves("verify"),
    review: ofMoves("review"),
    /** @type {(boards: Input[], options?: Options & Watch) => Answer} */
    compare: (boards, options) => call("compare", [["boards", boards.map(asText)]], options),
    /** @type {(options?: Options & Watch) => Answer} */
    scramble: (options) => call("scramble", [], options),
    cube: {
      /** @type {(cube: Input, options?: Options & Watch) => Answer} */
      solve: (cube, options) => call("cube_solve", [text(cube), text()], options),
      /** @type {(cube: Input, moves?: string, options?: Options & Watch) => Answer} */
      verify: (cube, moves, options) =>
        call("cube_verify", [text(cube), text(moves), text()], options),
      /** @type {(options?: Options & Watch) => Answer} */
      scramble: (options) => call("cube_scramble", [], options),
    },
  };
}
