/** Tables in IndexedDB. As blobs they stay on the disk until a worker reads them. */

const FILES = "files";

/** @returns {Promise<IDBDatabase>} */
const openDatabase = (name = "loyd") =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "name" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {import("../store.js").OpenStorage} */
export function openStorage(name) {
  /**
   * Each use has a connection of its own, so that none is left to block or be broken by a clearing
   * of the site's data.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async function transact(mode, ask) {
    const database = await openDatabase(name);
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(FILES, mode);
      const request = ask(transaction.objectStore(FILES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  }

  return {
    bounded: true,
    async list() {
      const records = await transact("readonly", (files) => files.getAll());
      return records.map(({ name, blob, time }) => ({
        name,
        bytes: blob.size,
        time,
        read: async () => blob,
      }));
    },
    write: (name, blob) =>
      transact("readwrite", (files) => files.put({ name, blob, time: Date.now() })),
    remove: (name) => transact("readwrite", (files) => files.delete(name)),
  };
}
