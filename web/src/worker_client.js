/** Gives the worker one request at a time. A running search can be stopped only by ending the
 * worker, and its tables go with it. */

/** @import { Request, Result } from "./wasm.js" */

/**
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] cancels the request
 * @property {boolean} [brief] if cancelled while running, it is left to end, which keeps the tables
 * @property {(event: Result) => void} [onProgress]
 */

/** @typedef {Watch & { request: Request, resolve: (result: Result | undefined) => void }} Job */

export class WorkerClient {
  /** @type {Job[]} the first is running */
  #jobs = [];
  /** @type {Worker | undefined} */
  #worker;
  #url;
  #wasm;

  /**
   * @param {string} source the worker's
   * @param {BufferSource} wasm
   */
  constructor(source, wasm) {
    this.#url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.#wasm = wasm;
  }

  /**
   * @param {Request} request
   * @param {Watch} [watch]
   * @returns {Promise<Result | undefined>} nothing if it was cancelled
   */
  ask(request, watch = {}) {
    return new Promise((resolve) => {
      if (watch.signal?.aborted) return resolve(undefined);
      const job = { ...watch, request, resolve };
      watch.signal?.addEventListener("abort", () => this.#cancel(job));
      if (this.#jobs.push(job) === 1) this.#runFirst();
    });
  }

  /** @param {Job} job */
  #cancel(job) {
    job.resolve(undefined);
    const place = this.#jobs.indexOf(job);
    if (place > 0) this.#jobs.splice(place, 1);
    if (place === 0 && !job.brief) this.#finish(undefined, true);
  }

  /**
   * @param {Result | undefined} result
   * @param {boolean} endWorker
   */
  #finish(result, endWorker) {
    if (endWorker) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#jobs.shift()?.resolve(result);
    if (this.#jobs.length) this.#runFirst();
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#finish({ status: "error", error: `The search failed: ${cause}` }, true);
  }

  #runFirst() {
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(this.#jobs[0].request);
  }

  #startWorker() {
    const worker = new Worker(this.#url);
    worker.postMessage(this.#wasm);
    worker.onerror = (error) => this.#fail(error.message);
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.event?.status === "progress") this.#jobs[0].onProgress?.(data.event);
      if (data.failure) this.#fail(data.failure);
      if (data.result) this.#finish(data.result, false);
    };
    return worker;
  }
}
