/** Gives the workers one call at a time, and starts new ones if they die. */
import { failure, unbegun } from "./errors.js";
import { Team } from "./team.js";

/** @import { Request } from "./request.js" */
/** @import { Result } from "./types/results.js" */
/** @import { Watcher } from "./watcher.js" */
/** @import { Store } from "./store.js" */
/** @import { Setup } from "./team.js" */

/** @typedef {{ request: Request, watcher: Watcher, resolve: (result: Result) => void }} Job */

export class Client {
  /** @type {Job[]} the first is running */
  #jobs = [];
  /** @type {Team | undefined} */
  #team;
  #closed = false;
  #setup;
  #store;

  /**
   * @param {Setup} setup
   * @param {Store} store
   */
  constructor(setup, store) {
    this.#setup = setup;
    this.#store = store;
    this.#team = this.#newTeam();
  }

  /**
   * @param {Request} request
   * @param {Watcher} watcher
   * @returns {Promise<Result>}
   */
  async ask(request, watcher) {
    await this.#store.ready;
    if (this.#closed) return failure("worker", "the solver is closed");
    if (watcher.signal.aborted) return unbegun();
    return new Promise((resolve) => {
      const job = { request, watcher, resolve };
      watcher.signal.addEventListener("abort", () => this.#cancel(job));
      if (this.#jobs.push(job) === 1) this.#runFirst();
    });
  }

  close() {
    this.#closed = true;
    this.#team?.end();
    for (const job of this.#jobs.splice(0)) job.resolve(failure("worker", "the solver is closed"));
  }

  /** @param {Job} job */
  #cancel(job) {
    const place = this.#jobs.indexOf(job);
    if (place === 0) this.#team?.interrupt();
    if (place > 0) this.#jobs.splice(place, 1)[0].resolve(unbegun());
  }

  #runFirst() {
    this.#team ??= this.#newTeam();
    this.#team.ask(this.#jobs[0].request);
  }

  /** @param {Result} result */
  #finish(result) {
    this.#jobs.shift()?.resolve(result);
    if (this.#jobs.length) this.#runFirst();
  }

  #newTeam() {
    return new Team(this.#setup, this.#store, {
      event: (event) => this.#jobs[0].watcher.event(event),
      item: (item) => this.#jobs[0].watcher.item(item),
      result: (result) => this.#finish(result),
      failure: (cause) => {
        this.#team = undefined;
        this.#finish(failure("worker", `the search failed: ${cause}`));
      },
    });
  }
}
