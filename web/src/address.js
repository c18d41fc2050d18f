/** Keeps the page's state in the address's fragment, so that reloading, going back and sharing a
 * link all keep it. */
import { part } from "./dom.js";

/**
 * A part of the page that has fields there. `read` returns what is wrong with them, if anything.
 *
 * Anyone can write an address, so it holds no proof. What `remember` returns stays with this entry
 * of the browser's history instead, and `read` gets it back.
 * @typedef {object} Keeper
 * @property {() => Record<string, string | undefined>} write
 * @property {(fields: URLSearchParams, remembered: any) => string | undefined | void} read
 * @property {() => unknown} [remember]
 */

export const MOST_CHARACTERS = 100_000;

/** Browsers refuse over 100 changes of the history in 10 seconds, so past a burst they are gathered. */
const [BURST, WINDOW_MILLISECONDS, GATHER_MILLISECONDS] = [40, 10_000, 250];

/** A reload takes the address as it stands, so meanwhile the tab's storage has the one to follow. */
const UNWRITTEN = "loyd-address";

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} nothing where storage is refused or full
 */
function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export class Address {
  /** @type {Keeper[]} */
  #keepers = [];
  #reading = true;
  #newEntry = false;
  #queued = false;
  /** @type {number[]} when the latest changes were made */
  #times = [];

  /** @param {Keeper} keeper is read after those before it */
  keep(keeper) {
    this.#keepers.push(keeper);
  }

  /** Reads the address, now and whenever the visitor changes it. */
  start() {
    addEventListener("popstate", () => this.#read());
    const [written, unwritten] =
      withSession((storage) => storage.getItem(UNWRITTEN))?.split(" ") ?? [];
    if (written === location.hash) history.replaceState(history.state, "", unwritten);
    this.#read();
  }

  /** Writes the state once the change in hand is complete. */
  update() {
    if (this.#reading) return;
    const burst = performance.now() - (this.#times.at(-BURST) ?? -Infinity) < WINDOW_MILLISECONDS;
    const busy = burst && !this.#newEntry; // or Back would pass over the state that was left
    if (busy && !this.#queued) setTimeout(() => this.#write(), GATHER_MILLISECONDS);
    this.#queued ||= busy;
    queueMicrotask(() => {
      if (this.#queued)
        withSession((storage) => storage.setItem(UNWRITTEN, `${location.hash} ${this.#fragment}`));
      else this.#writeNow();
    });
  }

  /** Leaves the state as it is now in the history, for Back to return to. */
  leave() {
    if (this.#reading) return;
    this.#write();
    this.#newEntry = true;
    part("link-error").textContent = "";
    this.update();
  }

  get link() {
    this.#write();
    return location.href;
  }

  #read() {
    const tooLong = location.hash.length > MOST_CHARACTERS;
    const fields = new URLSearchParams(tooLong ? "" : location.hash.slice(1));
    const remembered = history.state;
    this.#reading = true;
    const errors = this.#keepers.map((keeper, index) => keeper.read(fields, remembered?.[index]));
    this.#reading = false;
    const error = tooLong ? "it is too long" : errors.filter(Boolean).join("; ");
    part("link-error").textContent = error && `In the link: ${error}`;
    this.#writeNow();
  }

  get #fragment() {
    const fields = this.#keepers.flatMap((keeper) => Object.entries(keeper.write()));
    const query = new URLSearchParams(
      fields.flatMap(([name, text]) => (text ? [[name, text]] : [])),
    );
    return `#${String(query).replace(/%2C|%2F|%3A/g, decodeURIComponent)}`;
  }

  /** A gathered write keeps the tab's note, as a reload may have taken the older address already. */
  #writeNow() {
    withSession((storage) => storage.removeItem(UNWRITTEN));
    this.#write();
  }

  #write() {
    const fragment = this.#fragment;
    const remembered = this.#keepers.map((keeper) => keeper.remember?.());
    const [moved, newEntry] = [fragment !== location.hash, this.#newEntry];
    this.#queued = this.#newEntry = false;
    if (!moved && JSON.stringify(remembered) === JSON.stringify(history.state)) return;
    this.#times = [...this.#times.slice(-BURST), performance.now()];
    history[moved && newEntry ? "pushState" : "replaceState"](remembered, "", fragment);
  }
}
