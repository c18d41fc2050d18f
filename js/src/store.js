/** The files of a solver's tables. The library checks each as it loads it, so trouble here costs
 * time and never an answer: what storage won't take stays in memory. */

/** @typedef {{ name: string, bytes: number, time: number, read: () => Promise<Blob> }} Entry */

/**
 * Outlasts the solver, and others may use it meanwhile. Any call may fail or hang.
 * @typedef {object} Storage
 * @property {boolean} bounded false if the user looks after its size
 * @property {() => Promise<Entry[]>} list
 * @property {(name: string, blob: Blob) => Promise<unknown>} write all of it, or nothing
 * @property {(name: string) => Promise<unknown>} remove
 */

/** @typedef {(place?: string) => Storage | undefined} OpenStorage */

/** The first call waits for the storage about as long as building the common tables takes. */
const OPENING_MILLISECONDS = 250;
const PATIENCE_MILLISECONDS = 2000;

/**
 * @param {Promise<unknown>} work
 * @returns {Promise<unknown>} when it has ended in any way, or taken too long
 */
const patiently = (work, milliseconds = PATIENCE_MILLISECONDS) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    work.then(resolve, resolve).then(() => clearTimeout(timer));
  });

export class Store {
  onChange = () => {};
  /** @type {Entry[]} as last seen */
  #stored = [];
  /** @type {Map<string, Entry>} */
  #unstored = new Map();
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #storage;
  #mostBytes;

  /**
   * @param {Storage | undefined} storage
   * @param {number} mostBytes
   */
  constructor(storage, mostBytes) {
    this.#storage = storage;
    this.#mostBytes = mostBytes;
    this.ready = patiently(this.#use(), OPENING_MILLISECONDS);
  }

  get #entries() {
    return [
      ...this.#stored.filter(({ name }) => !this.#unstored.has(name)),
      ...this.#unstored.values(),
    ];
  }

  get sizes() {
    return new Map(this.#entries.map(({ name, bytes }) => [name, bytes]));
  }

  /** @param {string} name */
  async read(name) {
    const entry = this.#entries.find((each) => each.name === name);
    return entry?.read().catch(() => undefined);
  }

  /**
   * @param {string} name
   * @param {Blob} blob
   */
  write(name, blob) {
    if (blob.size > this.#mostBytes) return;
    const entry = { name, bytes: blob.size, time: Date.now(), read: async () => blob };
    this.#unstored.set(name, entry);
    for (const old of this.#excess([...this.#unstored.values()])) this.#unstored.delete(old.name);
    this.onChange();
    this.#use(async (storage) => {
      if (storage.bounded) {
        const others = (await storage.list()).filter((each) => each.name !== name);
        for (const old of this.#excess([...others, entry])) await storage.remove(old.name);
      }
      await storage.write(name, blob);
      this.#stored = await storage.list();
      if (this.#unstored.get(name) === entry) this.#unstored.delete(name);
    });
  }

  async list() {
    await patiently(this.#use());
    return this.#entries
      .map(({ name, bytes }) => ({ name, bytes, stored: !this.#unstored.has(name) }))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** @param {string} [only] */
  async remove(only) {
    const meant = (/** @type {Entry} */ { name }) => only === undefined || name === only;
    for (const { name } of this.#entries.filter(meant)) this.#unstored.delete(name);
    this.onChange();
    await patiently(
      this.#use(async (storage) => {
        for (const { name } of (await storage.list()).filter(meant)) await storage.remove(name);
      }),
    );
  }

  /**
   * The oldest, that the rest leave no room for.
   * @param {Entry[]} entries
   */
  #excess(entries) {
    let bytes = 0;
    return entries
      .sort((a, b) => b.time - a.time)
      .filter((entry) => (bytes += entry.bytes) > this.#mostBytes);
  }

  /**
   * Makes a change after those before it, and looks at the storage again.
   * @param {(storage: Storage) => Promise<void>} [change]
   */
  #use(change) {
    const storage = this.#storage;
    if (!storage) return this.#turn;
    return (this.#turn = this.#turn
      .then(() => change?.(storage))
      .catch(() => {})
      .then(() => storage.list())
      .catch(() => [])
      .then((entries) => {
        this.#stored = entries;
        this.onChange();
      }));
  }
}
