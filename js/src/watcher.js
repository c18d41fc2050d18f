/** Stands between a call and its caller's functions, so that one that throws ends the call cleanly. */
import { worded } from "./messages.js";

/** @import { Result } from "./types/results.js" */
/** @import { Part } from "./types/solver.js" */

/** @typedef {(result: any) => void} Hearer */

export class Watcher {
  #stop = new AbortController();
  #abort = () => this.#stop.abort();
  /** @type {unknown[]} */
  #thrown = [];
  #watch;
  #spell;

  /**
   * @param {{ signal?: AbortSignal, onProgress?: Hearer, onNote?: Hearer, onItem?: Hearer }} watch
   * @param {(part: Part) => string} spell
   */
  constructor(watch, spell) {
    this.#watch = watch;
    this.#spell = spell;
    if (watch.signal?.aborted) this.#abort();
    watch.signal?.addEventListener("abort", this.#abort);
  }

  get signal() {
    return this.#stop.signal;
  }

  /** @param {Result} event */
  event(event) {
    this.#tell(event.status === "note" ? this.#watch.onNote : this.#watch.onProgress, event);
  }

  /** @param {Result} item one of the results of a call that has many */
  item(item) {
    this.#tell(this.#watch.onItem, item);
  }

  /**
   * Throws what was thrown, if anything was.
   * @param {Result} result of the call
   */
  end(result) {
    this.#watch.signal?.removeEventListener("abort", this.#abort);
    if (this.#thrown.length) throw this.#thrown[0];
    return worded(result, this.#spell);
  }

  /**
   * @param {Hearer | undefined} hear
   * @param {Result} result
   */
  #tell(hear, result) {
    if (this.#thrown.length) return;
    try {
      hear?.(worded(result, this.#spell));
    } catch (error) {
      this.#thrown.push(error);
      this.#abort();
    }
  }
}
