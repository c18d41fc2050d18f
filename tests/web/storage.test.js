/** The page's workers, and the tables that they keep between visits. */
import assert from "node:assert/strict";

import { PAGE, command, open, pageTest, press, text, visit } from "./page.js";

/** Hard enough to earn the first tables. */
const BOARD = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
const ADDRESS = String(new URLSearchParams({ board: BOARD }));
const SHORTEST = String(command("solve", BOARD).length);
/** One of the 17 boards that take 80 moves. */
const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/** Runs in the page. Notes what its workers say, on a device with room for two. */
function listen() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  Object.defineProperty(navigator, "deviceMemory", { value: 4 });
  const heard = (globalThis.heard = { workers: 0, read: [], write: [], event: [] });
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(url);
      heard.workers++;
      this.addEventListener("message", ({ data: [name, value] }) => heard[name]?.push(value));
    }
  };
}

/** Runs in the page. Gives the stored tables' names, after any damage to them. */
async function stored(damage) {
  const done = (request) => new Promise((end) => (request.onsuccess = () => end(request.result)));
  const database = await done(indexedDB.open("loyd"));
  const files = () => database.transaction("files", "readwrite").objectStore("files");
  const records = await done(files().getAll());
  for (const [index, record] of damage ? records.entries() : []) {
    const bytes = new Uint8Array(await record.blob.arrayBuffer());
    bytes[bytes.length - 1] ^= 1;
    await done(files().put({ ...record, blob: new Blob([index ? bytes : bytes.slice(0, -9)]) }));
  }
  const names = await done(files().getAllKeys());
  database.close();
  return names;
}

const heard = (page) => page.evaluate(() => globalThis.heard);

async function proves(page) {
  await text(page, "proof", /^proven/);
  assert.equal(await text(page, "shortest"), SHORTEST);
  return heard(page);
}

async function untilStored(page, names) {
  const patience = AbortSignal.timeout(60_000);
  while ((await page.evaluate(stored)).length < names.length) patience.throwIfAborted();
}

pageTest(
  "a later visit loads the tables, rebuilds damaged ones, and can remove them",
  { init: listen, board: BOARD },
  async (page) => {
    const { write: built } = await proves(page);
    assert.ok(built.length);
    await untilStored(page, built);

    await visit(page, ADDRESS);
    const later = await proves(page);
    assert.ok(later.read.length);
    assert.deepEqual(
      later.write.filter((name) => built.includes(name)),
      [],
    );

    await untilStored(page, [...built, ...later.write]);
    await page.evaluate(stored, true);
    await visit(page, ADDRESS);
    const { read, write, event } = await proves(page);
    assert.ok(read.length && read.every((name) => write.includes(name)));
    assert.match(
      event.find(({ status }) => status === "note").message[0].text,
      /rebuilt .* damaged/,
    );

    await open(page, "Goal");
    await open(page, "Play");
    await text(page, "stored-size", /[1-9].* MB/);
    await press(page, "Remove tables");
    await page.locator("#stored").waitFor({ state: "hidden" });
    assert.deepEqual(await page.evaluate(stored), []);
  },
);

pageTest("two tabs build the same tables at once", { init: listen }, async (page) => {
  const tabs = [page, await page.context().newPage()];
  await page.goto("about:blank");
  await Promise.all(tabs.map((tab) => tab.goto(`${PAGE}#${ADDRESS}`)));
  const [{ write }] = await Promise.all(tabs.map(proves));
  await untilStored(page, write);
  await visit(page, ADDRESS);
  const { read, event } = await proves(page);
  assert.ok(read.length && event.every(({ status }) => status !== "note"));
});

for (const [trouble, init] of Object.entries({
  "is refused"() {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  },
  "is full"() {
    IDBObjectStore.prototype.put = function (record) {
      const request = this.add(record);
      this.transaction.abort();
      return request;
    };
  },
  "never answers"() {
    IDBFactory.prototype.open = () => ({});
  },
}))
  pageTest(
    `a board is proven where storage ${trouble}`,
    { init: `${listen};listen();({${init}})["${trouble}"]()`, board: BOARD },
    async (page) => {
      assert.ok((await proves(page)).write.length);
    },
  );

pageTest(
  "two workers share a search, and Cancel keeps its solution and tables",
  { init: listen, board: HARDEST },
  async (page) => {
    await open(page, "Solve");
    await press(page, page.locator("#find"));
    await page.waitForFunction(() => globalThis.heard.event.some((event) => event.helper_nodes));
    await press(page, "Cancel");
    await page.locator("#working").waitFor({ state: "hidden" });
    const [, length, bound] = /^(\d+) moves, not proven.* (\d+)\.$/.exec(
      await text(page, "verdict"),
    );
    assert.ok(bound <= 80 && length >= 80);

    await page.evaluate((address) => (location.hash = address), ADDRESS);
    await text(page, "shortest", new RegExp(`^${SHORTEST}$`));
    const { workers, read, write } = await heard(page);
    assert.equal(workers, 2);
    assert.equal(new Set(write).size, write.length, "no table was built twice");
    assert.ok(read.length, "the helper loaded the leader's tables");
  },
);
