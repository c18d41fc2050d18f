/** What differs from a browser. */
import { Worker } from "node:worker_threads";

const PRELUDE = 'const self = require("node:worker_threads").parentPort;';

/**
 * @param {string} source
 * @param {(message: any) => void} onMessage
 * @param {(cause: string) => void} onDeath
 */
export function startWorker(source, onMessage, onDeath) {
  return new Worker(PRELUDE + source, { eval: true, execArgv: [] })
    .on("message", onMessage)
    .on("error", (error) => onDeath(error.message));
}
