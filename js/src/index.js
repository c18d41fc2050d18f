/** loyd for JavaScript: the C library as WebAssembly, whose calls give the command's JSON. */
import { wasm } from "#embedded";
import { machine, openStorage } from "#platform";

import { Client } from "./client.js";
import { Direct } from "./direct.js";
import { spellAsJavaScript } from "./messages.js";
import { solverOf } from "./solver.js";
import { Store } from "./store.js";

export * from "./types/options.js";
export * from "./types/results.js";
export * from "./types/solver.js";

/** @import { Settings, Solver } from "./types/solver.js" */

const SETTINGS = ["workers", "memory", "tables", "storage", "spell"];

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

/** @type {Promise<WebAssembly.Module> | undefined} solvers share it */
let compiled;

/**
 * Starts a solver. Keep it for as long as there are puzzles to solve, as it keeps its tables.
 * @param {Settings} [settings]
 * @returns {Promise<Solver>}
 */
export async function createSolver(settings) {
  settings ??= {};
  const unknown = Object.keys(settings).find((name) => !SETTINGS.includes(name));
  if (unknown)
    throw new TypeError(`there is no setting '${unknown}'; there are ${SETTINGS.join(", ")}`);
  if (typeof (settings.tables ?? "") !== "string") throw new TypeError("tables must be a string");
  const { helpers, megabytes, storage } = shareOut(settings);
  const store = new Store(openStorage(settings.tables), storage * 2 ** 20);
  const module = await (compiled ??= compile());
  const client = new Client({ module, helpers, megabytes }, store);
  const direct = new Direct();
  await direct.load(module, megabytes);
  return solverOf(client, direct, store, settings.spell ?? spellAsJavaScript);
}
