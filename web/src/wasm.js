/** The C library, as WebAssembly. Every rule, reader and search of the page is a call here. */
import { MESSAGE_FIELDS, spell } from "./messages.js";

/**
 * A result's JSON fields; docs/command.md lists them.
 * @typedef {{ status: string } & Record<string, any>} Result
 */

/**
 * @typedef {object} Request
 * @property {"solve" | "hint" | "check" | "verify" | "scramble" | "explain" | "estimate" | "compare"} call
 * @property {string} [board]
 * @property {string} [moves]
 * @property {Record<string, string | number | boolean | undefined>} [options] for this call alone
 */

/** @typedef {(request: Request) => Result} Ask */

/** Leaves room under the module's own limit for what the allocator can't reuse. */
const MEMORY = "280M";
const NOT_SUPPORTED = 52;

/**
 * The little of WASI that the library calls: a clock, random bytes and an empty environment.
 * @param {() => ArrayBuffer} memory
 * @returns {WebAssembly.ModuleImports}
 */
function system(memory) {
  /** @type {Record<string | symbol, (...values: any[]) => number>} */
  const calls = {
    clock_time_get(_clock, _precision, time) {
      new DataView(memory()).setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    random_get(bytes, size) {
      crypto.getRandomValues(new Uint8Array(memory(), bytes, size));
      return 0;
    },
    environ_sizes_get(count, size) {
      for (const at of [count, size]) new DataView(memory()).setUint32(at, 0, true);
      return 0;
    },
  };
  return new Proxy({}, { get: (_, name) => calls[name] ?? (() => NOT_SUPPORTED) });
}

export class Library {
  /**
   * @param {BufferSource} wasm
   * @param {(event: Result) => void} [listener] hears of progress during long calls
   */
  static async load(wasm, listener = () => {}) {
    const { instance } = await WebAssembly.instantiate(wasm, {
      wasi_snapshot_preview1: system(() => library.memory),
      page: {
        report: (/** @type {number} */ event) => listener(library.#respell(library.#read(event))),
      },
    });
    /** @type {Library} */
    const library = new Library(instance);
    library.#start();
    return library;
  }

  /** @type {Record<string, any>} */
  #c;
  #solver = 0;

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#c = instance.exports;
  }

  /** @returns {ArrayBuffer} */
  get memory() {
    return this.#c.memory.buffer;
  }

  #start() {
    this.#c._initialize();
    this.#solver = this.#c.loyd_solver_new();
    this.#c.listen(this.#solver);
    this.#set("memory", MEMORY);
  }

  /**
   * The values that the library knows by name for an option.
   * @param {string} option
   * @returns {string[]}
   */
  choices(option) {
    const { options } = this.#take(this.#c.loyd_options());
    return options.find((/** @type {{ name: string }} */ { name }) => name === option).choices;
  }

  /** @type {Ask} */
  ask({ call, board, moves, options = {} }) {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    try {
      for (const [name, value] of given) {
        const error = this.#set(name, String(value));
        if (error) return { status: "error", code: "option", error };
      }
      return this.#respell(this.#take(this.#call(call, board, moves)));
    } finally {
      for (const [name] of given) this.#set(name, undefined);
    }
  }

  /**
   * @param {Request["call"]} call
   * @param {string | undefined} text
   * @param {string | undefined} moves
   * @returns {number}
   */
  #call(call, text, moves) {
    const c = this.#c;
    if (call === "scramble") return c.loyd_scramble(this.#solver);
    const board = this.#withText(text, (at) => c.loyd_board_parse(this.#solver, at));
    const result =
      call === "compare"
        ? this.#withBytes(new Uint8Array(Uint32Array.of(board).buffer), (at) =>
            c.loyd_compare(this.#solver, at, 1),
          )
        : this.#withText(moves, (at) => c[`loyd_${call}`](this.#solver, board, at));
    c.loyd_board_free(board);
    return result;
  }

  /**
   * @param {string} name
   * @param {string | undefined} value
   * @returns {string} why it was refused, or nothing
   */
  #set(name, value) {
    const refused = this.#withText(name, (nameAt) =>
      this.#withText(value, (valueAt) => this.#c.loyd_set(this.#solver, nameAt, valueAt)),
    );
    return refused ? this.#text(this.#c.loyd_error(this.#solver)) : "";
  }

  /**
   * @param {number} result
   * @returns {Result}
   */
  #read(result) {
    const size = this.#c.loyd_json(result, 0, 0) + 1;
    return this.#withBytes(new Uint8Array(size), (at) => {
      this.#c.loyd_json(result, at, size);
      return JSON.parse(this.#text(at));
    });
  }

  /** @param {number} result which is freed */
  #take(result) {
    const fields = this.#read(result);
    this.#c.loyd_result_free(result);
    return fields;
  }

  /** @param {Result} fields */
  #respell(fields) {
    for (const name of MESSAGE_FIELDS.filter((each) => each in fields)) {
      const { parts, error } = this.#take(
        this.#withText(fields[name], (at) => this.#c.loyd_message_parts(this.#solver, at)),
      );
      fields[name] = error ?? parts.map(spell).join("");
    }
    return fields;
  }

  /** @param {number} at */
  #text(at) {
    const bytes = new Uint8Array(this.memory, at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @template T
   * @param {string | undefined} text a NUL in it would hide the rest, so it becomes U+FFFD
   * @param {(at: number) => T} use
   */
  #withText(text, use) {
    if (text === undefined) return use(0);
    return this.#withBytes(new TextEncoder().encode(`${text.replaceAll("\0", "\ufffd")}\0`), use);
  }

  /**
   * @template T
   * @param {Uint8Array} bytes
   * @param {(at: number) => T} use
   */
  #withBytes(bytes, use) {
    const at = this.#c.malloc(bytes.length);
    if (!at) throw new Error("out of memory");
    new Uint8Array(this.memory).set(bytes, at);
    try {
      return use(at);
    } finally {
      this.#c.free(at);
    }
  }
}
