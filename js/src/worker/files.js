/** The files and locks of src/os/wasm/host.h. The main thread's store has the tables, each whole. */
import { FOLDER, tableAt } from "../paths.js";

/** @import { Heap } from "../heap.js" */
/** @import { Host } from "../library.js" */
/** @import { Message } from "../team.js" */

/** @typedef {{ blob: Blob, start: number, ahead: Uint8Array }} Reader */
/** @typedef {{ offset: number, blob: Blob }[]} Draft */

/** The library reads in small pieces, and each read of a blob is slow to start. */
const READ_AHEAD_BYTES = 8 << 20;

export class Files {
  /** @type {Map<string, number>} of the store's tables, so that pricing them waits for nothing */
  sizes = new Map();
  /** @type {(answer: any) => void} */
  reply = () => {};
  /** @type {Map<number, any>} a Reader or a Draft for each descriptor */
  #open = new Map();
  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  #last = 0;
  #heap;
  #tell;

  /**
   * @param {Heap} heap
   * @param {(message: Message) => void} tell the main thread
   */
  constructor(heap, tell) {
    this.#heap = heap;
    this.#tell = tell;
  }

  /** @returns {Host} */
  imports() {
    const heap = this.#heap;
    const table = (/** @type {number} */ path) => tableAt(heap.text(path));
    return {
      size: (path) => this.sizes.get(table(path)) ?? 0,
      open: (path, size) => this.sizes.has(table(path)) && this.#openTable(table(path), size),
      read: (file, offset, at, size) => this.#read(this.#open.get(file), offset, at, size),
      create: (path) => this.#create(heap.text(path)),
      write: (file, offset, at, size) =>
        this.#open.get(file).push({ offset, blob: new Blob([heap.bytes(at, size)]) }),
      close: (file) => this.#open.delete(file),
      rename: (from, to) => this.#publish(heap.text(from), table(to)),
      remove: (path) => this.#drafts.delete(heap.text(path)),
      lock: async (path) => ((await this.#ask(["lock", heap.text(path)])) ? 1 : -1),
      unlock: (path) => this.#tell(["unlock", heap.text(path)]),
    };
  }

  /** @param {Message} message */
  #ask(message) {
    this.#tell(message);
    return new Promise((resolve) => (this.reply = resolve));
  }

  /** @param {Reader | Draft} file */
  #descriptor(file) {
    this.#open.set(++this.#last, file);
    return this.#last;
  }

  /**
   * @param {string} name
   * @param {number} size where to put it
   */
  async #openTable(name, size) {
    const blob = await this.#ask(["read", name]);
    if (!blob) return 0;
    this.#heap.write(size, Float64Array.of(blob.size));
    return this.#descriptor({ blob, start: 0, ahead: new Uint8Array() });
  }

  /**
   * @param {Reader} reader
   * @param {number} offset
   * @param {number} at
   * @param {number} size
   */
  #read(reader, offset, at, size) {
    const copy = () => {
      const from = offset - reader.start;
      const held = from >= 0 && from + size <= reader.ahead.length;
      if (held) this.#heap.write(at, reader.ahead.subarray(from, from + size));
      return held;
    };
    if (copy()) return true;
    const slice = reader.blob.slice(offset, offset + Math.max(size, READ_AHEAD_BYTES));
    return slice.arrayBuffer().then(
      (buffer) => {
        Object.assign(reader, { start: offset, ahead: new Uint8Array(buffer) });
        return copy();
      },
      () => false,
    );
  }

  /** @param {string} path */
  #create(path) {
    if (!path.startsWith(`${FOLDER}/`)) return 0;
    /** @type {Draft} */
    const draft = [];
    this.#drafts.set(path, draft);
    return this.#descriptor(draft);
  }

  /**
   * @param {string} path of a draft
   * @param {string} name
   */
  #publish(path, name) {
    const draft = this.#drafts.get(path);
    if (!draft || !name) return false;
    this.#drafts.delete(path);
    const blob = new Blob(draft.sort((a, b) => a.offset - b.offset).map((part) => part.blob));
    this.sizes.set(name, blob.size);
    this.#tell(["write", name, blob]);
    return true;
  }
}
