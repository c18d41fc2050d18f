/** The types of a solver and its settings. */

/** @import * as given from "./options.js" */
/** @import { Board, BoardRule, Cube, Moves, Position, Puzzle, PuzzleRule, Taking } from "./options.js" */
/** @import * as results from "./results.js" */

/**
 * A piece of a message: plain text, a command for a shell, or one of the command's flags, without
 * its dashes, with the values offered.
 * @typedef {{ text: string } | { command: string } | { option: string, values: string[] }} Part
 */

/**
 * Sizes are in megabytes of 2^20 bytes.
 * @typedef {object} Settings
 * @property {number} [workers] the most that share a search
 * @property {number} [memory] for all of them together
 * @property {string} [tables] Under Node, a folder that keeps tables from run to run. In a browser,
 *   the name of their database.
 * @property {number} [storage] for the files of tables; the oldest make way, but never from a folder
 * @property {(part: Part) => string} [spell] words messages for your own users
 */

/**
 * @template {boolean} Sync
 * @template Result
 * @typedef {Sync extends true ? Result : Promise<Result>} Answer
 */

/**
 * @template {boolean} Sync
 * @typedef {object} Calls
 * @property {(board: Board, options?: given.SolveOptions) => Answer<Sync, results.SolveResult>} solve
 *   Finds a shortest solution, or the best that the time allows.
 * @property {(board: Board, options?: Taking<BoardRule | "time" | "optimal">) => Answer<Sync, results.HintResult>} hint
 *   Names the best next moves. Following the first, hint after hint, reaches the goal.
 * @property {(board: Board, options?: Taking<BoardRule>) => Answer<Sync, results.CheckResult>} check
 *   Says whether the goal can be reached, and why.
 * @property {(board: Board, moves?: Moves, options?: Taking<BoardRule | "show">) => Answer<Sync, results.VerifyResult>} verify
 *   Replays moves, or those of an earlier result, and gives the board at their `end`.
 * @property {(board: Board, moves?: Moves, options?: Taking<BoardRule | "show" | "time" | "stages">) => Answer<Sync, results.ReviewResult>} review
 *   Finds the mistakes among moves, and shortens them.
 * @property {(options?: Taking<BoardRule | "seed" | "distance" | "time">) => Answer<Sync, results.ScrambleResult>} scramble
 *   Makes a random board that can be solved; 4x4 unless `size` or `goal` says otherwise.
 * @property {(board: Board, options?: Taking<BoardRule | given.MethodSetting | "order" | "time" | "steps">) => Answer<Sync, results.ExplainResult>} explain
 *   Lists the first steps of a search.
 * @property {(board: Board, options?: Taking<BoardRule | "heuristic">) => Answer<Sync, results.EstimateResult>} estimate
 *   Gives a heuristic's value, and its parts.
 * @property {(boards: readonly Board[], options?: Taking<BoardRule | given.MethodSetting | "order" | "time">) => Answer<Sync, results.CompareResult>} compare
 *   Measures one method and heuristic.
 * @property {CubeCalls<Sync>} cube Rubik's cube
 * @property {PuzzleCalls<Sync>} puzzle any permutation puzzle
 */

/**
 * @template {boolean} Sync
 * @typedef {object} CubeCalls
 * @property {(cube: Cube, options?: Taking<PuzzleRule | given.SearchLimit>) => Answer<Sync, results.CubeSolveResult>} solve
 *   Improves a solution until it is proven shortest, or the time is up.
 * @property {(cube: Cube, moves?: Moves, options?: Taking<PuzzleRule>) => Answer<Sync, results.CubeVerifyResult>} verify
 *   Replays moves.
 * @property {(options?: Taking<"seed" | "generators">) => Answer<Sync, results.CubeScrambleResult>} scramble
 *   Makes a uniformly random cube.
 */

/**
 * @template {boolean} Sync
 * @typedef {object} PuzzleCalls
 * @property {(puzzle: Puzzle, position: Position, options?: Taking<PuzzleRule | given.SearchLimit | given.MethodSetting>) => Answer<Sync, results.PuzzleSolveResult>} solve
 *   Finds a shortest solution, or the best that the time allows.
 * @property {(puzzle: Puzzle, position: Position, moves?: Moves, options?: Taking<PuzzleRule>) => Answer<Sync, results.PuzzleVerifyResult>} verify
 *   Replays moves.
 * @property {(puzzle: Puzzle, options?: Taking<PuzzleRule | "seed">) => Answer<Sync, results.PuzzleScrambleResult>} scramble
 *   Makes a random position.
 * @property {(puzzle: Puzzle, options?: Taking<PuzzleRule>) => Answer<Sync, results.PuzzleInfoResult>} info
 *   Checks a definition, and counts its positions.
 * @property {(puzzle: Puzzle, options?: Taking<PuzzleRule | "time">) => Answer<Sync, results.PuzzleDepthsResult>} depths
 *   Counts the positions at each distance from the goal.
 * @property {() => { status: "described", puzzle: string, example: string, description: string }[]} list
 *   Names the built-in puzzles.
 */

/** @typedef {given.SolveOptions & { onResult?: (result: results.SolveResult, index: number) => void }} SolveManyOptions */

/**
 * @typedef {object} OptionInfo
 * @property {string} name as the command's flag, such as "max-nodes"
 * @property {string} kind
 * @property {string} help
 * @property {string[]} choices
 * @property {string[]} applies_to which of "board", "cube" and "puzzle"
 * @property {string[]} [methods] those that take it, unless all do
 */

/**
 * @typedef {object} Tables
 * @property {() => Promise<{ name: string, bytes: number, stored: boolean }[]>} list
 *   A table that is not `stored` is only in memory.
 * @property {(name?: string) => Promise<void>} remove
 *   Removes one file, or all. Workers keep what they have loaded.
 */

/**
 * @typedef {object} Facilities
 * @property {(boards: readonly Board[], options?: SolveManyOptions) => Promise<results.SolveResult[]>} solveMany
 *   Solves boards on all the workers. There is one result for each, in order, even when cancelled.
 * @property {Calls<true>} sync The same calls, answered on this thread, which they block meanwhile.
 * @property {OptionInfo[]} options the library's own list
 * @property {Tables} tables
 * @property {() => void} close Ends the workers. Calls under way, and later ones, give an error.
 */

/** @typedef {Calls<false> & Facilities} Solver */

export {};
