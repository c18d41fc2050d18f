/** Runs calls off the main thread. The first message is the module; the rest are requests. */
import { Library } from "./library.js";

/** @type {Promise<Library> | undefined} */
let loading;

self.onmessage = async ({ data }) => {
  if (!loading) {
    loading = Library.load(data, (event) => self.postMessage({ event }));
    return;
  }
  try {
    self.postMessage({ result: (await loading).ask(data) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
