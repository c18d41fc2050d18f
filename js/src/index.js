/** loyd for JavaScript: the C library as WebAssembly, whose calls give the command's JSON. */
import { wasm } from "#embedded";
import { machine, openStorage } from "#platform";

import { calls, solveMany } from "./calls.js";
import { Client } from "./client.js";
import { Library } from "./library.js";
import { Store } from "./store.js";

/** @typedef {import("./calls.js").Result} Result */
/** @typedef {import("./calls.js").Options} Options */
/** @typedef {import("./calls.js").Watch} Watch */
/** @typedef {Awaited<ReturnType<typeof createSolver>>} Solver */

/**
 * A piece of a message: plain text, a command for a shell, or an option with the values offered.
 * @typedef {{ text: string } | { command: string } | { option: string, values: string[] }} Part
 */

/**
 * Sizes are in units of 2^20 bytes, as the command's "M".
 * @typedef {object} Settings
 * @property {(part: Part) => string} [spell] words messages, which else name the command's flags
 * @property {number} [workers] the most that share a search
 * @property {number} [memory] for all of them together
 * @property {number} [storage] for the files of tables; the oldest make way for new ones
 * @property {string} [tables] the name of a browser's database; under Node, a folder for tables,
 *   from which none is evicted
 */

/** The fields of a result that hold a message. */
const MESSAGE_FIELDS = ["error", "explanation", "hint", "message"];

/** Each worker has its own copy of the tables, and large tables gain more than many workers. */
const [WORKER_MEGABYTES, MOST_WORKER_MEGABYTES] = [256, 1536];
const [MEGABYTES_A_GIGABYTE, MOST_GIGABYTES] = [192, 8];

/** @param {Settings} settings */
function shareOut(settings) {
  const { cpus, gigabytes } = machine();
  const { memory = Math.min(gigabytes, MOST_GIGABYTES) * MEGABYTES_A_GIGABYTE } = settings;
  const { workers = Math.max(1, Math.min(cpus, Math.floor(memory / WORKER_MEGABYTES))) } = settings;
  const { storage = memory / 2 } = settings;
  if (!(Number.isInteger(workers) && workers >= 1 && memory >= workers && storage >= 0))
    throw new RangeError("workers must be a whole number from 1, and memory and storage megabytes");
  const megabytes = Math.min(Math.floor(memory / workers), MOST_WORKER_MEGABYTES);
  return { helpers: workers - 1, megabytes, storage };
}

async function compile() {
  const text = atob(wasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(stream, { headers }));
}

/** @param {Settings} [settings] */
export async function createSolver(settings = {}) {
  const { helpers, megabytes, storage } = shareOut(settings);
  const store = new Store(openStorage(settings.tables), storage * 2 ** 20);
  const module = await compile();
  const client = new Client({ module, helpers, megabytes }, store);
  const library = new Library();
  await library.load(module, { memory: `${megabytes}M` });
  const { c } = library.heap;

  /** @type {(result: Result, request: import("./calls.js").Request) => Result} */
  function respell(result, { options }) {
    for (const field of MESSAGE_FIELDS) {
      const message = result[field];
      if (!settings.spell || typeof message !== "string") continue;
      const { parts } = library.ask({
        name: "message_parts",
        values: [["text", message]],
        options,
      });
      if (parts) result[field] = parts.map(settings.spell).join("");
    }
    return result;
  }

  const solver = calls(async (request, watch) => {
    const onNote = (/** @type {Result} */ note) => watch.onNote?.(respell(note, request));
    return respell(await client.ask(request, { ...watch, onNote }), request);
  });
  return {
    ...solver,
    solveMany: solveMany(
      (request, watch) => client.ask(request, watch),
      c.loyd_batch_size(library.solver),
    ),
    puzzle: {
      ...solver.puzzle,
      /** The built-in puzzles. */
      list() {
        /** @type {Result[]} */
        const puzzles = [];
        library.onItem = (item) => puzzles.push(item);
        c.loyd_puzzle_list(c.collector(), 0);
        return puzzles;
      },
    },
    /** The same calls, answered at once on this thread: for quick questions only. */
    sync: calls((request) => respell(library.ask(request), request)),
    /** @type {({ name: string, choices: string[] } & Record<string, any>)[]} */
    options: library.take(c.loyd_options()).options,
    tables: {
      /** Each one's `name` and `bytes`, and whether it is `stored` or only in memory. */
      list: () => store.list(),
      /** Removes one file, or all. Workers keep what they have loaded. */
      remove: (/** @type {string | undefined} */ name = undefined) => store.remove(name),
    },
    /** Ends the workers. Calls that are under way, and later ones, give an error. */
    close: () => client.close(),
  };
}
