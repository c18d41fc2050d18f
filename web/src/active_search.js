/** The one search that the user is waiting for, with its progress and Cancel. */
import { button, find, part } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Request, Result } from "./wasm.js" */
/** @import { WorkerClient } from "./worker_client.js" */

/** Quicker searches than this show no progress, so that nothing flickers. */
const QUIET_MILLISECONDS = 150;

export class ActiveSearch {
  /** @type {AbortController | undefined} */
  #current;
  #workerClient;

  /**
   * @param {WorkerClient} workerClient
   * @param {Game} game a move makes any answer stale
   */
  constructor(workerClient, game) {
    this.#workerClient = workerClient;
    game.on("move", () => this.#current?.abort());
    button("cancel").onclick = () => this.#current?.abort();
  }

  /**
   * Cancels any other.
   * @param {Request} request
   * @returns {Promise<Result | undefined>} nothing if it was cancelled
   */
  async run(request) {
    this.#current?.abort();
    const own = (this.#current = new AbortController());
    const opener = document.activeElement;
    this.#report({ status: "progress", task: "getting ready" });
    const timer = setTimeout(() => (part("working").hidden = false), QUIET_MILLISECONDS);
    const result = await this.#workerClient.ask(request, {
      signal: own.signal,
      onProgress: (event) => this.#report(event),
    });
    clearTimeout(timer);
    if (this.#current !== own) return undefined;
    if (document.activeElement === button("cancel") && opener instanceof HTMLElement)
      opener.focus();
    part("working").hidden = true;
    return result;
  }

  /** @param {Result} event */
  #report({ task, fraction }) {
    const bar = find("progress", HTMLProgressElement);
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
    part("task").textContent = task;
  }
}
