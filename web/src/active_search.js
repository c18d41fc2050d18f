/** The one search that the visitor is waiting for, with its progress and Cancel; and one that runs
 * when there is no other. */
import { button, find, part, say } from "./dom.js";
import { spellTask } from "./messages.js";

/** @import { Result, Watch } from "loyd-solver" */
/** @import { Game } from "./game.js" */

/** Quicker searches than this show no progress, so that nothing flickers. */
const QUIET_MILLISECONDS = 150;

export class ActiveSearch {
  /** @type {AbortController | undefined} */
  #current;
  /** @type {{ search: (watch: Watch) => Promise<unknown>, running?: AbortController } | undefined} */
  #idle;
  /** @type {string | undefined} the current search's */
  #name;
  /** @type {((value?: unknown) => void)[]} called when no search is current */
  #waiting = [];

  /** @param {Game} game a move makes any answer stale */
  constructor(game) {
    game.on("move", () => this.drop());
    button("cancel").onclick = () => this.#current?.abort();
  }

  /**
   * Stops any other. Cancel makes the search answer at once, with what it knows.
   * @template T
   * @param {(watch: Watch) => Promise<T>} search
   * @param {string} [name] of a long one, for the line that says when another stops it
   * @returns {Promise<T | undefined>} nothing if another search or a move made it stale
   */
  async run(search, name) {
    if (this.#current && this.#name && this.#name !== name)
      say(`${this.#name} was stopped for this search. Its best so far is kept.`);
    this.#name = name;
    this.#current?.abort();
    this.#idle?.running?.abort();
    const own = (this.#current = new AbortController());
    const opener = document.activeElement;
    this.#report({ status: "progress", task: "getting ready" });
    const timer = setTimeout(() => (part("working").hidden = !this.#current), QUIET_MILLISECONDS);
    const result = await search({ signal: own.signal, onProgress: (event) => this.#report(event) });
    clearTimeout(timer);
    if (this.#current !== own) return undefined;
    if (document.activeElement === button("cancel") && opener instanceof HTMLElement)
      opener.focus();
    this.drop();
    return result;
  }

  /**
   * Runs a search, and again after any other that replaces it.
   * @template T
   * @param {(watch: Watch) => Promise<T>} search
   * @param {() => boolean} wanted
   * @returns {Promise<T | undefined>} nothing once it is no longer wanted
   */
  async runWhile(search, wanted) {
    while (wanted()) {
      const result = await this.run(search);
      if (result !== undefined) return wanted() ? result : undefined;
      while (this.#current) await new Promise((resolve) => this.#waiting.push(resolve));
    }
    return undefined;
  }

  /** Stops the search, whose answer is no longer wanted. */
  drop() {
    this.#current?.abort();
    this.#current = undefined;
    part("working").hidden = true;
    for (const resolve of this.#waiting.splice(0)) resolve();
    this.#resume();
  }

  /**
   * Runs a search unseen, in place of the last such. It gives way to any other, and then starts again.
   * @param {(watch: Watch) => Promise<unknown>} search
   */
  whenIdle(search) {
    this.#idle?.running?.abort();
    this.#idle = { search };
    if (!this.#current) this.#resume();
  }

  async #resume() {
    const idle = this.#idle;
    if (!idle || idle.running?.signal.aborted === false) return;
    const { signal } = (idle.running = new AbortController());
    await idle.search({ signal });
    if (!signal.aborted) this.#idle = undefined;
  }

  /** @param {Result} event */
  #report({ status, task, fraction }) {
    if (status !== "progress") return;
    const bar = find("progress", HTMLProgressElement);
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
    part("task").textContent = spellTask(task);
  }
}
