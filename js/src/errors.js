/** The results that don't come from the library. */

/** @import { Result } from "./types/results.js" */

/** @type {(code: string, error: string) => Result} */
export const failure = (code, error) => ({ status: "error", code, error });

/** For a board or a call that was cancelled before its turn. */
export const unbegun = () => ({ status: "limit", reason: "interrupted" });
