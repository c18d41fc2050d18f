/** The main thread's side of what differs from a browser. */
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";

import { nodeWorker } from "#embedded";

export { openStorage } from "./storage.js";

export const machine = () => ({ cpus: availableParallelism(), gigabytes: totalmem() / 2 ** 30 });

/** @type {import("../team.js").StartWorker} */
export function startWorker(onMessage, onDeath) {
  const worker = new Worker(nodeWorker, { eval: true, execArgv: [] })
    .on("message", onMessage)
    .on("error", (error) => onDeath(error.message))
    .on("exit", () => onDeath("a worker was ended"));
  worker.unref();
  return {
    post: (message, ports) => worker.postMessage(message, /** @type {any} */ (ports)),
    keepAlive: (needed) => (needed ? worker.ref() : worker.unref()),
    end: () => worker.terminate(),
  };
}
