import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { createSolver } from "../../js/src/index.js";
import { Store } from "../../js/src/store.js";
import { native, newFolder } from "./native.js";

const BOARD = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
const heuristic = "5-5-5";
const [{ value }] = native(["estimate", BOARD, "--heuristic", heuristic]);

/** Gives the notes and the tables of a new solver that needs those tables. */
async function use(settings) {
  const solver = await createSolver(settings);
  const notes = [];
  const onNote = ({ message }) => notes.push(message);
  assert.equal((await solver.estimate(BOARD, { heuristic, onNote })).value, value);
  solver.close();
  return { notes, list: await solver.tables.list(), solver };
}

test("a folder's tables are the command's; they are loaded, or rebuilt if damaged", async () => {
  const [tables, truth] = [newFolder(), newFolder()];
  native(["estimate", BOARD, "--heuristic", heuristic], truth);
  const files = readdirSync(truth);
  const contents = (folder) => files.map((file) => readFileSync(join(folder, file)));
  const inodes = () => files.map((file) => statSync(join(tables, file)).ino);
  await use({ tables });
  assert.deepEqual(contents(tables), contents(truth));

  const before = inodes();
  assert.deepEqual((await use({ tables })).notes, []);
  assert.deepEqual(inodes(), before);

  truncateSync(join(tables, files[0]), 5000);
  writeFileSync(join(tables, files[1]), contents(tables)[1].fill(0x55, 6000, 6008));
  const { notes, list, solver } = await use({ tables });
  assert.equal(notes.filter((note) => /rebuilt .* damaged/.test(note)).length, 2);
  assert.deepEqual(contents(tables), contents(truth));

  await solver.tables.remove(list[0].name);
  assert.deepEqual(await solver.tables.list(), list.slice(1));
  await solver.tables.remove();
  assert.deepEqual(readdirSync(tables), []);
});

test("what a folder won't take stays in memory, within the bound", async () => {
  const tables = join(newFolder(), "file");
  writeFileSync(tables, "");
  const { list } = await use({ tables, storage: 0.15 });
  assert.deepEqual(
    list.map(({ stored }) => stored),
    [false],
  );
});

test("the oldest tables make way, whoever stored them", async () => {
  const kept = new Map([
    ["old", { bytes: 4, time: 1 }],
    ["new", { bytes: 4, time: 2 }],
  ]);
  const storage = {
    bounded: true,
    list: async () => [...kept].map(([name, entry]) => ({ name, ...entry })),
    write: async (name, blob) => kept.set(name, { bytes: blob.size, time: 3 }),
    remove: async (name) => kept.delete(name),
  };
  const store = new Store(storage, 10);
  store.write("mine", new Blob(["1234"]));
  store.write("too-large", new Blob(["12345678901"]));
  assert.deepEqual(
    await store.list(),
    ["mine", "new"].map((name) => ({ name, bytes: 4, stored: true })),
  );
});
