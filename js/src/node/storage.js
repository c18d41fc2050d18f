/** Tables in a folder, which the command may share. */
import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { SUFFIX } from "../paths.js";

/** @type {import("../store.js").OpenStorage} */
export function openStorage(folder) {
  if (folder === undefined) return undefined;
  const pathOf = (/** @type {string} */ name) => join(folder, name + SUFFIX);

  /** @param {string} name */
  async function describe(name) {
    const { size, mtimeMs } = await stat(pathOf(name));
    const read = async () => new Blob([await readFile(pathOf(name))]);
    return { name, bytes: size, time: mtimeMs, read };
  }

  return {
    bounded: false,
    async list() {
      const files = (await readdir(folder)).filter((file) => file.endsWith(SUFFIX));
      return Promise.all(files.map((file) => describe(file.slice(0, -SUFFIX.length))));
    },
    async write(name, blob) {
      // The command clears away a draft of this form if it is left behind.
      const draft = `${pathOf(randomUUID())}.tmp`;
      await mkdir(folder, { recursive: true });
      try {
        await writeFile(draft, new Uint8Array(await blob.arrayBuffer()));
        await rename(draft, pathOf(name));
      } finally {
        await rm(draft, { force: true });
      }
    },
    remove: (name) => rm(pathOf(name), { force: true }),
  };
}
