/** The types of what calls are given. */

/** @import { Note, Progress } from "./results.js" */

/**
 * A tile's number or label. The blank is 0 or null.
 * @typedef {number | string | null} Cell
 */

/**
 * Text in any form that the command reads, such as "1 2 3/4 5 6/0 7 8"; an array of rows; a flat
 * array, which needs `size` unless it is square; or an earlier result. Arrays may be typed ones.
 * @typedef {string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>> | { board: string }} Board
 */

/**
 * Text, such as "RRD", or an array of single moves.
 * @typedef {string | ArrayLike<string | number>} Moves
 */

/**
 * A scramble, 54 facelets, or an earlier result.
 * @typedef {Moves | { cube: string }} Cube
 */

/**
 * The name of a built-in puzzle, the text of a .tws file, or a KPuzzle definition.
 * @typedef {string | object} Puzzle
 */

/**
 * A scramble, a position as a definition writes it, or an earlier result.
 * @typedef {string | object} Position
 */

/**
 * @typedef {"auto" | "ida" | "branch-and-bound" | "greedy" | "fringe" | "bfs" | "dfs" |
 *   "iterative-deepening" | "astar" | "weighted-astar" | "best-first" | "bidirectional" |
 *   "beam"} Method
 */

/**
 * The command's options, in camelCase. They hold for one call.
 * @typedef {object} Options
 * @property {Board} [goal] "last" (the default), "first", "snail", "row", "fringe" or a board, which
 *   may have equal labels, and "*" for any tile. Cubes and defined puzzles have goals of their own.
 * @property {string | number | readonly [width: number, height: number]} [size] "4x3", [4, 3], or a
 *   square's side; for input that doesn't show its shape
 * @property {"blank" | "tile" | "numbers"} [notation] Moves name the way the blank goes ("RRD", the
 *   default), the way the tiles go ("L2U"), or the tiles that move ("7 8 5").
 * @property {"stm" | "mtm" | "heavy" | "htm" | "qtm"} [metric] What counts as one move: a tile's step
 *   ("stm", the default) or a slide of several ("mtm"); under "heavy" a step costs the tile's number.
 *   Cubes and defined puzzles take "htm" or "qtm".
 * @property {string | Record<string, number>} [costs] what a step of these tiles costs; others cost 1
 * @property {string} [generators] the moves that a solution may use, such as "R,U,F2"
 * @property {number} [time] Seconds for each search, which then gives the best that it knows. Unless
 *   set: no limit up to 16 cells, 5 beyond, and 1 for a cube.
 * @property {boolean} [optimal] Accept only a proven shortest solution. Lifts the default time limit.
 * @property {boolean} [all] List every shortest solution.
 * @property {number} [maxSolutions] with `all`; 100,000 unless set
 * @property {boolean} [show] Add each board along the way, and the moves in every notation.
 * @property {Method} [method] how to search
 * @property {string} [heuristic] the estimate of the moves that remain, such as "manhattan" or "6-6-3"
 * @property {boolean} [plain] Make "ida" the textbook's, with counts that others can reproduce.
 * @property {string} [order] of a node's children, by the blank's direction; "LRDU" unless set
 * @property {"deep" | "first" | "last"} [ties] which of equal nodes is expanded first
 * @property {number} [depth] the most moves that "dfs" or "iterative-deepening" may try
 * @property {number} [weight] what "weighted-astar" multiplies the estimate by; 2 unless set
 * @property {number} [width] the nodes of each depth that "beam" expands; 100 unless set
 * @property {number} [batch] the best nodes that are expanded together; 1 unless set
 * @property {number} [maxNodes] Give up rather than generate more nodes.
 * @property {number} [steps] of a search to explain; 50 unless set
 * @property {string} [stages] Split a review where these goals are first met, such as "row,fringe".
 * @property {number} [seed] The same seed gives the same scramble on every machine.
 * @property {number} [distance] Make a board whose shortest solution has exactly this many moves.
 * @property {number | string} [memory] each worker's cap, in megabytes or such as "1G"
 * @property {boolean} [portable] Leave the vector code unused.
 */

/**
 * A function that throws interrupts the call, which then fails with what was thrown.
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] interrupts the call, which then answers with what it knows
 * @property {(event: Progress) => void} [onProgress] is called some 20 times a second
 * @property {(event: Note) => void} [onNote] hears, for example, that a damaged table was rebuilt
 */

/**
 * These options, and those of every call.
 * @template {keyof Options} Name
 * @typedef {Pick<Options, Name | "memory" | "portable"> & Watch} Taking
 */

/** @typedef {"goal" | "size" | "notation" | "metric" | "costs"} BoardRule */
/** @typedef {"goal" | "metric" | "generators"} PuzzleRule */
/** @typedef {"time" | "optimal" | "all" | "maxSolutions"} SearchLimit */
/** @typedef {"method" | "heuristic" | "plain" | "ties" | "depth" | "weight" | "width" | "batch" | "maxNodes"} MethodSetting */

/** @typedef {Taking<BoardRule | SearchLimit | MethodSetting | "order" | "show">} SolveOptions */

export {};
