/** Answers calls on the calling thread. */
import { failure, unbegun } from "./errors.js";
import { Library } from "./library.js";

/** @import { Request } from "./request.js" */
/** @import { Watcher } from "./watcher.js" */

export class Direct {
  library = new Library();
  /** @type {Watcher | undefined} of the call in hand */
  #watcher;

  /**
   * @param {WebAssembly.Module} module
   * @param {number} megabytes
   */
  load(module, megabytes) {
    const hear = (/** @type {number} */ event) => {
      this.#watcher?.event(this.library.read(event));
      return this.#watcher?.signal.aborted;
    };
    return this.library.load(module, { memory: `${megabytes}M` }, { hear });
  }

  /**
   * @param {Request} request
   * @param {Watcher} watcher
   */
  ask(request, watcher) {
    if (this.#watcher) return failure("usage", "a sync call can't be made during another");
    if (watcher.signal.aborted) return unbegun();
    this.#watcher = watcher;
    try {
      return this.library.end(request, this.library.begin(request)());
    } finally {
      this.#watcher = undefined;
    }
  }
}
