/** A worker's side of what differs from a browser. */
import { parentPort } from "node:worker_threads";

export const parent = /** @type {MessagePort} */ (/** @type {unknown} */ (parentPort));

/** Lets waiting messages in. */
export const nextTurn = () => new Promise((resolve) => setImmediate(resolve));
