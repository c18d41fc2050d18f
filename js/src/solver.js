/** Puts a solver together, of workers and an instance on this thread. */
import { calls, solveMany } from "./calls.js";
import { failure } from "./errors.js";
import { Refusal, spellOptions } from "./request.js";
import { Watcher } from "./watcher.js";

/** @import { Call } from "./calls.js" */
/** @import { Client } from "./client.js" */
/** @import { Direct } from "./direct.js" */
/** @import { Request } from "./request.js" */
/** @import { Store } from "./store.js" */
/** @import { OptionInfo, Part, Solver } from "./types/solver.js" */

/**
 * @param {Client} client
 * @param {Direct} direct
 * @param {Store} store
 * @param {(part: Part) => string} spell
 * @returns {Solver}
 */
export function solverOf(client, direct, store, spell) {
  const { library } = direct;
  const { c } = library.heap;
  /** @type {OptionInfo[]} */
  const known = library.take(c.loyd_options()).options;

  /** @type {(answer: (request: Request, watcher: Watcher) => unknown) => Call} */
  const answeredBy = (answer) => (name, values, given, onItem) => {
    const { signal, onProgress, onNote, ...options } = given ?? {};
    /** @type {Request} */
    let request;
    try {
      if (typeof (given ?? {}) !== "object" || Array.isArray(given))
        throw new Refusal("usage", "the options must be an object");
      if (signal && !("aborted" in Object(signal)))
        throw new Refusal("option", "signal must be an AbortSignal");
      const subject = /^(cube|puzzle)_/.exec(name)?.[1] ?? "board";
      request = { name, values: values(), options: spellOptions(known, subject, options) };
    } catch (error) {
      if (error instanceof Refusal) return failure(error.code, error.message);
      throw error;
    }
    // Each scramble starts a sequence of its own, so that the seed in its result makes it again.
    if (name.endsWith("scramble")) request.options.unshift(["seed", undefined]);
    return answer(request, new Watcher({ signal, onProgress, onNote, onItem }, spell));
  };

  const now = answeredBy((request, watcher) => watcher.end(direct.ask(request, watcher)));
  const inWorker = answeredBy(async (request, watcher) =>
    watcher.end(await client.ask(request, watcher)),
  );
  /** @type {Call} a promise, even of a refusal */
  const later = (...values) => Promise.resolve(inWorker(...values));

  function listPuzzles() {
    /** @type {any[]} */
    const puzzles = [];
    library.onItem = (item) => puzzles.push(item);
    c.loyd_puzzle_list(c.collector(), 0);
    return puzzles;
  }

  return {
    .../** @type {typeof calls<false>} */ (calls)(later, listPuzzles),
    solveMany: solveMany(later, c.loyd_batch_size(library.solver)),
    sync: calls(now, listPuzzles),
    options: known,
    tables: { list: () => store.list(), remove: (name) => store.remove(name) },
    close: () => client.close(),
  };
}
