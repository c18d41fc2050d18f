/** The little of WASI that the C library needs: bytes for a seed, and an empty environment. */

/** @import { Heap } from "./heap.js" */

const NOT_SUPPORTED = 52;

/**
 * @param {Heap} heap
 * @returns {WebAssembly.ModuleImports}
 */
export function wasi(heap) {
  /** @type {Record<string | symbol, (...values: number[]) => number>} */
  const calls = {
    random_get(at, size) {
      heap.bytes(at, size).set(Array.from({ length: size }, () => Math.random() * 256));
      return 0;
    },
    environ_sizes_get(count, size) {
      for (const at of [count, size]) heap.bytes(at, 4).fill(0);
      return 0;
    },
  };
  return new Proxy({}, { get: (_, name) => calls[name] ?? (() => NOT_SUPPORTED) });
}
