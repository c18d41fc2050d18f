/** A solver's workers: the leader, which answers calls, and the helpers that it has asked for. */
import { startWorker } from "#platform";

/** @import { Request } from "./request.js" */
/** @import { Result } from "./types/results.js" */
/** @import { Store } from "./store.js" */

/**
 * What goes between the main thread and a worker: a function's name, and its arguments.
 * @typedef {[string, ...any[]]} Message
 */

/**
 * @typedef {object} Thread
 * @property {(message: Message, ports?: MessagePort[]) => void} post
 * @property {(needed: boolean) => void} keepAlive whether a process must wait for it
 * @property {() => void} end
 */

/** @typedef {(onMessage: (message: Message) => void, onDeath: (cause: string) => void) => Thread} StartWorker */

/** @typedef {{ module: WebAssembly.Module, helpers: number, megabytes: number }} Setup */

/**
 * @typedef {object} Listener
 * @property {(event: Result) => void} event
 * @property {(item: Result) => void} item one of the results of a call that has many
 * @property {(result: Result) => void} result
 * @property {(cause: string) => void} failure after which the team has ended
 */

export class Team {
  /** @type {Set<Thread>} */
  #threads = new Set();
  /** @type {Map<string, Thread>} the holder of each */
  #locks = new Map();
  #leader;
  #setup;
  #store;
  #listener;

  /**
   * @param {Setup} setup
   * @param {Store} store
   * @param {Listener} listener
   */
  constructor(setup, store, listener) {
    this.#setup = setup;
    this.#store = store;
    this.#listener = listener;
    store.onChange = () => this.#threads.forEach((thread) => thread.post(["sizes", store.sizes]));
    this.#leader = this.#start();
  }

  /** @param {Request} request */
  ask(request) {
    this.#leader.keepAlive(true);
    this.#leader.post(["ask", request]);
  }

  interrupt() {
    this.#leader.post(["interrupt"]);
  }

  end() {
    this.#threads.forEach((thread) => this.#end(thread));
  }

  /** @param {Thread} thread */
  #end(thread) {
    thread.end();
    this.#threads.delete(thread);
    for (const [path, holder] of this.#locks) if (holder === thread) this.#locks.delete(path);
  }

  #start() {
    /** @type {(message: Message) => void} */
    const hear = ([name, ...values]) => {
      if (this.#threads.has(thread)) handlers[name](...values);
    };
    const thread = startWorker(hear, (cause) => hear(["failure", cause]));
    const handlers = this.#handlers(thread);
    this.#threads.add(thread);
    thread.post(["start", this.#setup]);
    thread.post(["sizes", this.#store.sizes]);
    return thread;
  }

  /**
   * @param {Thread} thread
   * @returns {Record<string, (...values: any[]) => void>}
   */
  #handlers(thread) {
    return {
      event: this.#listener.event,
      items: (items) => items.forEach((/** @type {Result} */ item) => this.#listener.item(item)),
      result: (result) => {
        thread.keepAlive(false);
        this.#listener.result(result);
      },
      // The leader would wait for ever for the tasks of a helper that has died.
      failure: (cause) => {
        this.end();
        this.#listener.failure(cause);
      },
      startHelper: (port) => this.#start().post(["serve", port], [port]),
      endHelpers: () => this.#threads.forEach((each) => each !== thread && this.#end(each)),
      read: async (name) => thread.post(["reply", await this.#store.read(name)]),
      write: (name, blob) => this.#store.write(name, blob),
      lock: (path) => {
        if (!this.#locks.has(path)) this.#locks.set(path, thread);
        thread.post(["reply", this.#locks.get(path) === thread]);
      },
      unlock: (path) => this.#locks.delete(path),
    };
  }
}
