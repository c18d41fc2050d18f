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
 * @property {(event: Result) => void} [onProgress] hears the "task", and any "fraction" done; also
 *   how many "workers" share it, and any "helper_nodes" that all but the first have searched
 * @property {(item: Result) => void} [onItem]
 * @property {(event: Result) => void} [onNote] hears a "message", such as that a table was rebuilt
 */

/**
 * Text in any form that the command reads, or what would be its JSON, such as an array of rows.
 * @typedef {string | object} Input
 */

/**
 * An argument of a function of the library, by its kind.
 * @typedef {["text" | "board" | "puzzle" | "position", string | undefined] | ["boards", string[]] | ["collector", undefined]} Argument
 */

/** @typedef {{ name: string, values: Argument[], options: [string, string][] }} Request */

/** @param {unknown} input */
const asText = (input) => (typeof input === "object" ? JSON.stringify(input) : String(input));

/** @type {(input?: Input) => Argument} */
const text = (input) => ["text", input === undefined ? undefined : asText(input)];

/** @type {(kind: "board" | "puzzle" | "position") => (input: Input) => Argument} */
const argument = (kind) => (input) => [kind, asText(input)];
const [board, puzzle, position] = [argument("board"), argument("puzzle"), argument("position")];

/**
 * @param {Options} options
 * @returns {Request["options"]} as loyd_set takes them
 */
const spellOptions = (options) =>
  Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name.replace(/[A-Z]/g, "-$&").toLowerCase(), asText(value)]);

/**
 * @param {(request: Request, watch: Watch) => Promise<Result>} ask
 * @param {number} batch the most boards to give the library at a time
 */
export const solveMany = (ask, batch) =>
  /** @type {(boards: Input[], options?: Options & Watch & { onResult?: (result: Result, index: number) => void }) => Promise<Result[]>} */
  (
    async (boards, { signal, onProgress, onNote, onResult, ...options } = {}) => {
      /** @type {Result[]} */
      const results = [];
      const onItem = (/** @type {Result} */ item) => {
        results.push(item);
        onResult?.(item, results.length - 1);
      };
      while (results.length < boards.length) {
        const texts = boards.slice(results.length, results.length + batch).map(asText);
        const end = results.length + texts.length;
        const rest = await ask(
          {
            name: "solve_many",
            values: [
              ["boards", texts],
              ["collector", undefined],
            ],
            options: spellOptions(options),
          },
          { signal, onProgress, onNote, onItem },
        );
        while (results.length < end) onItem({ ...rest });
      }
      return results;
    }
  );

/**
 * @template Answer
 * @param {(request: Request, watch: Watch) => Answer} ask
 */
export function calls(ask) {
  /** @type {(name: string, values: Argument[], options?: Options & Watch) => Answer} */
  const call = (name, values, { signal, onProgress, onNote, ...options } = {}) =>
    ask({ name, values, options: spellOptions(options) }, { signal, onProgress, onNote });

  /** @type {(name: string) => (board: Input, options?: Options & Watch) => Answer} */
  const ofBoard = (name) => (input, options) => call(name, [board(input)], options);

  /** @type {(name: string) => (board: Input, moves?: string, options?: Options & Watch) => Answer} */
  const ofMoves = (name) => (input, moves, options) =>
    call(name, [board(input), text(moves)], options);

  /** @type {(name: string) => (puzzle: Input, options?: Options & Watch) => Answer} */
  const ofPuzzle = (name) => (definition, options) => call(name, [puzzle(definition)], options);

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
    /** A puzzle is the name of a built-in one, or a definition. */
    puzzle: {
      /** @type {(puzzle: Input, position: Input, options?: Options & Watch) => Answer} */
      solve: (definition, start, options) =>
        call("puzzle_solve", [puzzle(definition), position(start)], options),
      /** @type {(puzzle: Input, position: Input, moves?: string, options?: Options & Watch) => Answer} */
      verify: (definition, start, moves, options) =>
        call("puzzle_verify", [puzzle(definition), position(start), text(moves)], options),
      scramble: ofPuzzle("puzzle_scramble"),
      info: ofPuzzle("puzzle_info"),
      depths: ofPuzzle("puzzle_depths"),
    },
  };
}
