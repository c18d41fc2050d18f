/** Gives the worker one request at a time. */
import { worker as source } from "#embedded";
import { startWorker } from "#platform";

/** @import { Request, Result, Watch } from "./calls.js" */

/** @typedef {Watch & { request: Request, resolve: (result: Result) => void }} Job */

export class Client {
  /** @type {Job[]} the first is running */
  #jobs = [];
  /** @type {ReturnType<typeof startWorker> | undefined} */
  #worker;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Request} request
   * @param {Watch} watch
   * @returns {Promise<Result>}
   */
  ask(request, watch) {
    return new Promise((resolve) => {
      if (watch.signal?.aborted) return resolve({ status: "interrupted" });
      const job = { ...watch, request, resolve };
      watch.signal?.addEventListener("abort", () => this.#cancel(job));
      if (this.#jobs.push(job) === 1) this.#runFirst();
    });
  }

  /** @param {Job} job */
  #cancel(job) {
    job.resolve({ status: "interrupted" });
    const place = this.#jobs.indexOf(job);
    if (place > 0) this.#jobs.splice(place, 1);
    if (place === 0) this.#finish({ status: "interrupted" }, true);
  }

  /**
   * @param {Result} result
   * @param {boolean} endWorker
   */
  #finish(result, endWorker) {
    this.#worker?.unref();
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
    this.#worker.ref();
    this.#worker.postMessage(this.#jobs[0].request);
  }

  #startWorker() {
    const worker = startWorker(
      source,
      (data) => {
        if (worker !== this.#worker) return;
        if (data.event?.status === "progress") this.#jobs[0].onProgress?.(data.event);
        if (data.failure) this.#fail(data.failure);
        if (data.result) this.#finish(data.result, false);
      },
      (cause) => this.#fail(cause),
    );
    worker.postMessage(this.#module);
    return worker;
  }
}
