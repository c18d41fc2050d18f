/** One instance of the C library, with one loyd_solver. */
import { failure, unbegun } from "./errors.js";
import { Heap } from "./heap.js";
import { MESSAGE_FIELDS, camelCase } from "./messages.js";
import { wasi } from "./wasi.js";

/** @import { Argument, Request } from "./request.js" */
/** @import { Result } from "./types/results.js" */

/**
 * The imports of src/os/wasm/host.h and js/bridge.c. Any that is left out answers 0.
 * @typedef {Record<string | symbol, (...values: number[]) => unknown>} Host
 */

export class Library {
  heap = new Heap();
  solver = 0;
  /** @type {Record<string, string>} */
  #defaults = {};
  /** @type {(() => void)[]} */
  #cleanups = [];
  /** @type {Result | undefined} of the call in hand, if one of its options was refused */
  #refusal;
  /** Hears each of the results of a call that has many. */
  onItem = /** @type {(item: Result) => void} */ (() => {});

  /**
   * @param {WebAssembly.Module} module
   * @param {Record<string, string>} defaults options that hold where a call sets no other
   * @param {Host} given
   */
  async load(module, defaults, given) {
    /** @type {Host} */
    const host = {
      ...given,
      now: () => performance.now() / 1000,
      collect: (item) => this.onItem(this.read(item)),
    };
    const { exports } = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi(this.heap),
      host: new Proxy({}, { get: (_, name) => host[name] ?? (() => 0) }),
    });
    this.heap.c = exports;
    this.#c._initialize();
    this.solver = this.#c.loyd_solver_new();
    this.#c.listen(this.solver);
    this.#defaults = defaults;
    for (const [option, value] of Object.entries(defaults)) this.#set(option, value);
  }

  get #c() {
    return this.heap.c;
  }

  /**
   * Sets a request's options and copies its arguments.
   * @param {Request} request
   * @returns {() => number} the call
   */
  begin({ name, values, options }) {
    this.#refusal = undefined;
    const [refused] = options.find(([option, value]) => this.#set(option, value)) ?? [];
    if (refused) {
      const error = this.heap.text(this.#c.loyd_error(this.solver));
      this.#refusal = failure("option", error.replace(`${refused}:`, `${camelCase(refused)}:`));
      return () => 0;
    }
    const passed = values.flatMap((value) => this.#pass(value));
    return () => this.#c[`loyd_${name}`](this.solver, ...passed);
  }

  /**
   * Undoes `begin`.
   * @param {Request} request
   * @param {number} result of the call
   * @returns {Result} of a call that has many, the answer for any boards that it did not reach
   */
  end({ options, values }, result) {
    const many = values.some(([kind]) => kind === "collector");
    const fields = this.#refusal ?? (many ? unbegun() : this.take(result));
    for (const [option] of options) this.#set(option, this.#defaults[option]);
    for (const cleanUp of this.#cleanups.splice(0)) cleanUp();
    return fields;
  }

  /**
   * @param {number} result
   * @returns {Result} with each message as its parts
   */
  read(result) {
    const fields = this.heap.result(result);
    for (const name of MESSAGE_FIELDS)
      if (typeof fields[name] === "string") fields[name] = this.#parts(fields[name]);
    return fields;
  }

  /** @param {number} result which is freed */
  take(result) {
    const fields = this.read(result);
    this.#c.loyd_result_free(result);
    return fields;
  }

  /** @param {string} message */
  #parts(message) {
    const { parts } = this.take(this.#c.loyd_message_parts(this.solver, this.#string(message)));
    return parts ?? [{ text: message }];
  }

  /**
   * @param {string} option
   * @param {string | undefined} value
   * @returns {number} not 0 if it was refused
   */
  #set(option, value) {
    return this.#c.loyd_set(this.solver, this.#string(option), this.#string(value));
  }

  /**
   * @param {Argument} argument
   * @returns {number | number[]}
   */
  #pass([kind, value]) {
    if (kind === "collector") return [this.#c.collector(), 0];
    if (kind === "boards") {
      const boards = Uint32Array.from(value, (text) => Number(this.#pass(["board", text])));
      return [this.#copy(boards), boards.length];
    }
    const [c, text] = [this.#c, this.#string(value)];
    if (kind === "text") return text;
    if (kind === "board")
      return this.#own(c.loyd_board_parse(this.solver, text), c.loyd_board_free);
    if (kind === "position") return this.#own(c.loyd_position_new(text, 0), c.loyd_position_free);
    const puzzle = c.loyd_puzzle_is_built_in(text)
      ? c.loyd_puzzle_built_in(text)
      : c.loyd_puzzle_parse(text, this.heap.bytes(text).indexOf(0), 0);
    return this.#own(puzzle, c.loyd_puzzle_free);
  }

  /** @param {string | undefined} text a NUL in it would hide the rest, so it becomes U+FFFD */
  #string(text) {
    if (text === undefined) return 0;
    return this.#copy(new TextEncoder().encode(`${text.replaceAll("\0", "\ufffd")}\0`));
  }

  /** @param {Uint8Array | Uint32Array} values */
  #copy(values) {
    const at = this.#own(this.heap.allocate(values.byteLength), this.#c.free);
    this.heap.write(at, values);
    return at;
  }

  /**
   * Until the call ends.
   * @param {number} pointer
   * @param {(pointer: number) => void} free
   */
  #own(pointer, free) {
    this.#cleanups.push(() => free(pointer));
    return pointer;
  }
}
