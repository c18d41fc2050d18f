/** The types of what calls give: the fields of the command's JSON, told apart by `status`. */

/**
 * Any call's result, for code that reads its fields unchecked.
 * @typedef {{ status: string } & Record<string, any>} Result
 */

/**
 * One of these, or a failure. A field that only the others have reads as undefined.
 * @template Each
 * @typedef {Exclusive<Each | Failure, Each | Failure>} OneOf
 */

/**
 * @template Each, All
 * @typedef {Each extends unknown ? Each & { [Name in Exclude<All extends unknown ? keyof All : never, keyof Each>]?: undefined } : never} Exclusive
 */

/**
 * @typedef {object} Failure
 * @property {"error"} status
 * @property {string} error what was wrong
 * @property {string} code a stable word for it, such as "option" or "repeated"
 * @property {string} [source] the place in a definition
 */

/** @typedef {"time" | "memory" | "nodes" | "depth" | "width" | "circle" | "steps" | "unproven" | "interrupted"} Reason */

/**
 * A call that was cancelled before its turn has only `reason`.
 * @typedef {object} Limit
 * @property {"limit"} status
 * @property {Reason} reason
 * @property {number} [lower_bound] No solution is shorter; this is proven.
 * @property {string} [moves] the best solution found
 * @property {number} [length]
 * @property {boolean} [optimal]
 * @property {number} [nodes]
 * @property {number} [seconds]
 * @property {string} [explanation]
 */

/**
 * @typedef {object} Unsolvable
 * @property {"unsolvable"} status
 * @property {string} explanation
 * @property {string[]} [solvable_for] the standard goals that a board can reach
 */

/**
 * @typedef {object} Played
 * @property {string} moves
 * @property {number} length in the metric
 * @property {string} metric
 * @property {string} [notation]
 * @property {string} [costs]
 */

/**
 * @typedef {object} Found
 * @property {"solved"} status
 * @property {boolean} optimal true only if the solution is proven shortest
 * @property {number} lower_bound No solution is shorter; this is proven.
 * @property {number} nodes
 * @property {number} seconds without preparing tables
 * @property {string} [end] what is reached, where several positions meet the goal
 * @property {string[]} [solutions] with `all`
 * @property {boolean} [complete] false if a list was cut short
 */

/** @typedef {Played & Found} Solution */

/**
 * From the methods that count.
 * @typedef {object} Counts
 * @property {number} [expanded]
 * @property {number} [peak_nodes]
 * @property {number} [peak_open]
 * @property {number} [peak_closed]
 * @property {{ bound: number, expanded: number, nodes: number }[]} [iterations]
 * @property {{ name: string, length: number, moves: string, board: string }[]} [stages] of "fringe"
 */

/**
 * With `show`.
 * @typedef {object} Shown
 * @property {string[]} [path] each board along the way
 * @property {string} [blank_moves]
 * @property {string} [tile_moves]
 * @property {string} [number_moves]
 */

/**
 * @typedef {object} OfBoard
 * @property {string} board such as "1 2 3/4 5 6/7 0 8"
 * @property {string} goal
 */

/** @typedef {{ cube: string, goal?: string, generators?: string }} OfCube */
/** @typedef {{ puzzle: string, position: string, goal?: string, generators?: string }} OfPuzzle */

/**
 * @template About, More
 * @typedef {OneOf<(About & Solution & More) | (About & Unsolvable) | (Limit & Partial<About & Played & More>)>} Searched
 */

/**
 * @template About, More
 * @typedef {(About & Played & More & { status: "solved" | "unsolved", end: string }) |
 *   (About & Played & More & { status: "illegal", illegal_move: number, end?: string, explanation?: string }) |
 *   (About & Unsolvable) | Limit} Replayed
 */

/**
 * @typedef {object} Best
 * @property {string[]} best The first moves that start a shortest solution; none on a solved board.
 *   Unless `optimal`, the first move of the best solution known.
 * @property {boolean} complete whether every other first move is proven worse
 */

/**
 * @typedef {object} Parity
 * @property {string} explanation
 * @property {number} [inversions]
 * @property {number[]} [per_tile]
 * @property {number} [blank_row_from_bottom]
 * @property {string[]} [solvable_for] the standard goals that the board can reach
 */

/**
 * @typedef {object} Verdict
 * @property {string} [hint] if the moves fail, but would do in another notation
 * @property {string[]} [stated] which of "goal" and "metric" came with the board
 */

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {string} moves
 * @property {number} length
 * @property {string} board
 * @property {boolean} reached
 * @property {string} [best_moves]
 * @property {number} [best_length]
 * @property {boolean} [optimal]
 * @property {number} [lower_bound]
 */

/**
 * @typedef {object} Judged
 * @property {number[]} mistakes the moves, counted from 1, that are proven not to bring the goal nearer
 * @property {boolean} complete whether every move was judged
 * @property {string} shortened moves that do the same, and are no longer
 * @property {number} shortened_length
 * @property {boolean} shortened_optimal whether those are proven shortest
 * @property {number[]} [distances] with `show`, of each board of `path`; -1 if unproven
 * @property {Stage[]} [stages]
 */

/**
 * @typedef {object} Scrambled
 * @property {"scrambled"} status
 * @property {number} seed makes this scramble again
 */

/** @typedef {{ distance?: number, metric?: string, costs?: string, distribution?: "uniform" | "climbed" | "outward" }} Distance */

/**
 * @typedef {object} Estimate
 * @property {string} heuristic
 * @property {number} value No solution is shorter.
 * @property {number[]} [tiles]
 * @property {"sum" | "max"} [combine]
 * @property {Estimate[]} [parts]
 */

/** @typedef {{ node: number, board: string, depth: number, estimate: number, cost: number, rank?: number }} TreeNode */
/** @typedef {"live" | "chosen" | "passed" | "pruned" | "duplicate" | "meets" | "goal"} Fate */

/**
 * @typedef {object} Expansion
 * @property {(TreeNode & { move: string, fate: Fate })[]} children
 * @property {number} [best] the length of the best solution so far
 * @property {number} [live]
 * @property {number} [stacked]
 * @property {number[]} [open] the first 16 nodes that wait
 * @property {number[]} [open_backward]
 * @property {number} [nodes]
 * @property {number} [bound]
 * @property {boolean} [backward]
 * @property {number[]} [dropped]
 * @property {number} [stage]
 */

/** @typedef {{ method: string, heuristic: string, plain?: boolean, weight?: number, width?: number, depth?: number, batch?: number, order?: string, ties?: string }} MethodUsed */
/** @typedef {{ steps: (TreeNode & Expansion)[], solution_nodes?: number[] }} Steps */

/**
 * @typedef {object} Comparison
 * @property {"compared"} status
 * @property {number} boards
 * @property {number} solved
 * @property {number} proven
 * @property {number} mean_estimate
 * @property {number} mean_nodes
 * @property {number} mean_seconds
 * @property {number} table_bytes
 * @property {number} [mean_length]
 * @property {number} [branching_factor]
 * @property {number} [mean_expanded]
 * @property {number} [peak_open]
 * @property {number} [peak_closed]
 * @property {{ reason: Reason, boards: number }[]} limits
 * @property {string[]} ignored the options that the method has no use for
 */

/**
 * @typedef {object} Description
 * @property {"described"} status
 * @property {string} puzzle
 * @property {{ name: string, pieces: number, orientations: number }[]} sets
 * @property {string[]} moves those that a solution may use
 * @property {string[]} other_moves
 * @property {string} metric
 * @property {number} symmetries
 * @property {string} [positions] how many there are, in decimal
 * @property {string} [explanation] why they can't be counted
 */

/**
 * @typedef {object} Depths
 * @property {"counted"} status
 * @property {string} puzzle
 * @property {string} metric
 * @property {number[]} histogram the positions at each distance from the goal
 * @property {boolean} complete
 * @property {Reason} [reason] why not
 */

/** @typedef {Searched<OfBoard, Counts & Shown>} SolveResult */
/** @typedef {Searched<OfBoard, Best>} HintResult */
/** @typedef {Searched<OfBoard, Counts & MethodUsed & Steps>} ExplainResult */
/** @typedef {OneOf<(OfBoard & Parity & { status: "solvable" | "unsolvable" }) | Limit>} CheckResult */
/** @typedef {OneOf<Replayed<OfBoard, Shown & Verdict>>} VerifyResult */
/** @typedef {OneOf<Replayed<OfBoard, Shown & Verdict & Judged>>} ReviewResult */
/** @typedef {OneOf<(OfBoard & Scrambled & Distance) | (Limit & { seed?: number })>} ScrambleResult */
/** @typedef {OneOf<(OfBoard & Estimate & { status: "estimated", table_bytes: number, metric?: string, costs?: string }) | (OfBoard & Unsolvable) | Limit>} EstimateResult */
/** @typedef {OneOf<(Comparison & MethodUsed) | (OfBoard & Unsolvable) | Limit>} CompareResult */
/** @typedef {Searched<OfCube, unknown>} CubeSolveResult */
/** @typedef {OneOf<Replayed<OfCube, unknown>>} CubeVerifyResult */
/** @typedef {OneOf<(OfCube & Scrambled & { scramble: string }) | Limit>} CubeScrambleResult */
/** @typedef {Searched<OfPuzzle, Counts>} PuzzleSolveResult */
/** @typedef {OneOf<Replayed<OfPuzzle, unknown>>} PuzzleVerifyResult */
/** @typedef {OneOf<(OfPuzzle & Scrambled & { scramble: string, uniform: boolean }) | Limit>} PuzzleScrambleResult */
/** @typedef {OneOf<Description | Limit>} PuzzleInfoResult */
/** @typedef {OneOf<Depths | Limit>} PuzzleDepthsResult */

/**
 * @typedef {object} Progress
 * @property {"progress"} status
 * @property {string} task what is being done
 * @property {number} [fraction] how much of it is, from 0 to 1
 * @property {number} [done] of the `total` boards in hand
 * @property {number} [total]
 * @property {number} [workers] how many share the call
 * @property {number} [helper_nodes] what all but the first have searched
 */

/** @typedef {{ status: "note", message: string }} Note */

export {};
