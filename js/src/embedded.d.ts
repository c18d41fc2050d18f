// js/embed.py writes the module that this describes.

/** The WebAssembly, gzipped, in base64. */
export const wasm: string;

/** worker/main.js and what it imports, as one script. */
export const browserWorker: string;
export const nodeWorker: string;
