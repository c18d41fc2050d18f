/** The solver, as the page sees it. Its options are whatever a visitor typed, which the library
 * checks, and it shows whichever fields come back. So neither is narrowed here. */
import { createSolver } from "loyd-solver";

import { spell } from "./messages.js";

/** @import { Result, Solver as Typed } from "loyd-solver" */

/** @typedef {Record<string, unknown>} Options */

/**
 * @template Calls
 * @typedef {{ [Name in keyof Calls]: Calls[Name] extends (...inputs: infer Inputs) => infer Answer
 *   ? (...inputs: { [Place in keyof Inputs]: Inputs[Place] | Options }) => Answer extends Promise<unknown> ? Promise<Result> : Result
 *   : Unchecked<Calls[Name]> }} Unchecked
 */

/** @typedef {Unchecked<Omit<Typed, "options" | "tables">> & Pick<Typed, "options" | "tables">} Solver */

export const startSolver = async () =>
  /** @type {Solver} */ (/** @type {unknown} */ (await createSolver({ spell })));
