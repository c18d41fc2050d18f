/** One copy of the C library, with one loyd_solver. */
import { wasi } from "./wasi.js";

/** @import { Argument, Request, Result } from "./calls.js" */

/** Leaves room under the module's own limit for what the allocator can't reuse. */
const MEMORY = "280M";

export class Library {
  /**
   * @param {WebAssembly.Module} module
   * @param {(event: Result) => void} [listener] hears of progress during long calls
   */
  static async load(module, listener = () => {}) {
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi(() => library.#c.memory.buffer),
      page: { report: (/** @type {number} */ event) => listener(library.#read(event)) },
    });
    /** @type {Library} */
    const library = new Library(instance);
    library.#c._initialize();
    library.#solver = library.#c.loyd_solver_new();
    library.#c.listen(library.#solver);
    library.#set("memory", MEMORY);
    return library;
  }

  /** @type {Record<string, any>} */
  #c;
  #solver = 0;
  /** @type {(() => void)[]} */
  #cleanups = [];

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#c = instance.exports;
  }

  options() {
    return this.#take(this.#c.loyd_options()).options;
  }

  /**
   * @param {Request} request
   * @returns {Result}
   */
  ask({ name, values, options }) {
    try {
      for (const [option, value] of options) {
        const error = this.#set(option, value);
        if (error) return { status: "error", code: "option", error };
      }
      const passed = values.flatMap((value) => this.#pass(value));
      return this.#take(this.#c[`loyd_${name}`](this.#solver, ...passed));
    } finally {
      for (const [option] of options) this.#set(option, option === "memory" ? MEMORY : undefined);
      for (const cleanUp of this.#cleanups.splice(0)) cleanUp();
    }
  }

  /** @param {Argument} argument */
  #pass([kind, value]) {
    if (kind === "boards") {
      const boards = Uint32Array.from(value, (text) => this.#board(text));
      return [this.#copy(new Uint8Array(boards.buffer)), boards.length];
    }
    return kind === "board" ? this.#board(value) : this.#string(value);
  }

  /** @param {string | undefined} text */
  #board(text) {
    const board = this.#c.loyd_board_parse(this.#solver, this.#string(text));
    this.#cleanups.push(() => this.#c.loyd_board_free(board));
    return board;
  }

  /**
   * @param {string} name
   * @param {string | undefined} value
   */
  #set(name, value) {
    const refused = this.#c.loyd_set(this.#solver, this.#string(name), this.#string(value));
    return refused ? this.#text(this.#c.loyd_error(this.#solver)) : "";
  }

  /**
   * @param {number} result
   * @returns {Result}
   */
  #read(result) {
    const size = this.#c.loyd_json(result, 0, 0) + 1;
    const at = this.#copy(new Uint8Array(size));
    this.#c.loyd_json(result, at, size);
    return JSON.parse(this.#text(at));
  }

  /** @param {number} result which is freed */
  #take(result) {
    const fields = this.#read(result);
    this.#c.loyd_result_free(result);
    return fields;
  }

  /** @param {number} at */
  #text(at) {
    const bytes = new Uint8Array(this.#c.memory.buffer, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {string | undefined} text a NUL in it would hide the rest, so it becomes U+FFFD */
  #string(text) {
    if (text === undefined) return 0;
    return this.#copy(new TextEncoder().encode(`${text.replaceAll("\0", "\ufffd")}\0`));
  }

  /** @param {Uint8Array} bytes */
  #copy(bytes) {
    const at = this.#c.malloc(bytes.length);
    if (!at) throw new Error("out of memory");
    new Uint8Array(this.#c.memory.buffer).set(bytes, at);
    this.#cleanups.push(() => this.#c.free(at));
    return at;
  }
}
