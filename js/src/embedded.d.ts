// web/assemble.py writes the module that this describes.

/** The WebAssembly, gzipped, in base64. */
export const wasm: string;

/** worker.js and what it imports, as one script. */
export const worker: string;
