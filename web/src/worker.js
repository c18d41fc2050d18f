/** Runs searches off the page's thread. The first message is the module; the rest are requests. */
import { Library } from "./wasm.js";

/** @type {Promise<Library> | undefined} */
let loading;

onmessage = async ({ data }) => {
  if (!loading) {
    loading = Library.load(data, (event) => postMessage({ event }));
    return;
  }
  try {
    const library = await loading;
    postMessage({ result: library.ask(data), bytes: library.memory.byteLength });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
