/** Moves bytes, text and results in and out of one instance's memory. */

/** @import { Result } from "./types/results.js" */

export class Heap {
  /** @type {Record<string, any>} the instance's exports */
  c = {};

  /**
   * A view, good until the memory next grows.
   * @param {number} at
   * @param {number} [size]
   */
  bytes(at, size) {
    return new Uint8Array(/** @type {ArrayBuffer} */ (this.c.memory.buffer), at, size);
  }

  /** @param {number} at */
  text(at) {
    const bytes = this.bytes(at);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @param {number} result
   * @returns {Result}
   */
  result(result) {
    const size = this.c.loyd_json(result, 0, 0) + 1;
    const at = this.allocate(size);
    this.c.loyd_json(result, at, size);
    const json = this.text(at);
    this.c.free(at);
    return JSON.parse(json);
  }

  /**
   * @param {number} size
   * @returns {number}
   */
  allocate(size) {
    const at = this.c.malloc(size);
    if (!at) throw new Error("out of memory");
    return at;
  }

  /**
   * @param {number} at
   * @param {Uint32Array | Float64Array | Uint8Array} values
   */
  write(at, { buffer, byteOffset, byteLength }) {
    this.bytes(at).set(new Uint8Array(buffer, byteOffset, byteLength));
  }
}
