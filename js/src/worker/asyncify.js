/** Lets an import wait for a promise. Binaryen's Asyncify saves the C stack and returns from the
 * call; making the call again restores it, and carries on from the import. */

/** @import { Heap } from "../heap.js" */
/** @import { Host } from "../library.js" */

/** For saved locals. As large as the C stack. */
const BYTES = 1 << 20;

export class Asyncify {
  /** @type {Promise<unknown> | undefined} */
  #awaited;
  /** @type {{ value: unknown } | undefined} */
  #answer;
  #saved = 0;
  #heap;

  /** @param {Heap} heap */
  constructor(heap) {
    this.#heap = heap;
  }

  /**
   * @param {Host} host only those that js/CMakeLists.txt lists may return promises
   * @returns {Host}
   */
  imports(host) {
    return Object.fromEntries(
      Object.entries(host).map(([name, call]) => [
        name,
        (...values) => (this.#answer ? this.#resume() : this.#suspendFor(call(...values))),
      ]),
    );
  }

  /** @param {() => number} call of an export */
  async run(call) {
    const { c } = this.#heap;
    this.#saved ||= this.#heap.allocate(BYTES);
    for (;;) {
      const returned = call();
      if (!this.#awaited) return returned;
      c.asyncify_stop_unwind();
      this.#answer = { value: await this.#awaited };
      c.asyncify_start_rewind(this.#saved);
    }
  }

  /** @param {unknown} value */
  #suspendFor(value) {
    if (!(value instanceof Promise)) return value;
    this.#awaited = value;
    // The first two words say where the rest begins and ends.
    this.#heap.write(this.#saved, Uint32Array.of(this.#saved + 8, this.#saved + BYTES));
    this.#heap.c.asyncify_start_unwind(this.#saved);
    return 0;
  }

  #resume() {
    const value = this.#answer?.value;
    this.#answer = this.#awaited = undefined;
    this.#heap.c.asyncify_stop_rewind();
    return value;
  }
}
