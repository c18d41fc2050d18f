/** The little of WASI that the library calls: a clock, bytes for a seed and an empty environment. */

const NOT_SUPPORTED = 52;

/**
 * @param {() => ArrayBuffer} memory
 * @returns {WebAssembly.ModuleImports}
 */
export function wasi(memory) {
  /** @type {Record<string | symbol, (...values: any[]) => number>} */
  const calls = {
    clock_time_get(_clock, _precision, time) {
      new DataView(memory()).setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    random_get(bytes, size) {
      new Uint8Array(memory(), bytes, size).set(
        Array.from({ length: size }, () => Math.random() * 256),
      );
      return 0;
    },
    environ_sizes_get(count, size) {
      for (const at of [count, size]) new DataView(memory()).setUint32(at, 0, true);
      return 0;
    },
  };
  return new Proxy({}, { get: (_, name) => calls[name] ?? (() => NOT_SUPPORTED) });
}
